//! A text with a vector for each term, and for each stretch that could make a point.

use std::ops::Range;

use ndarray::{Array1, Array2};

use crate::encoder::Passage;
use crate::grading::reading::{Clause, Reading, unit, vector_at};

/// The most clauses that one point is looked for in.
const LONGEST_WINDOW: usize = 3;

pub struct EncodedText {
    pub reading: Reading,
    pub term_vectors: Array2<f32>,
    /// Runs of clauses.
    pub windows: Vec<Range<usize>>,
    pub window_vectors: Array2<f32>,
}

impl EncodedText {
    /// From the text encoded as a whole, where each word's vector is coloured by all the rest.
    pub fn whole(reading: Reading, passage: &Passage) -> Self {
        let clause_vector = |clause: &Clause| vector_at(passage, reading.bytes(clause.terms.clone()));
        let clauses: Vec<_> = reading.clauses.iter().map(clause_vector).collect();
        let terms: Vec<_> = reading.terms.iter().map(|term| vector_at(passage, term.bytes.clone())).collect();
        Self::new(reading, passage.sentence.len(), &terms, &clauses)
    }

    /// From a passage for each clause.
    pub fn by_clause(reading: Reading, passages: Vec<Passage>, width: usize) -> Self {
        let mut terms = Vec::new();
        for (clause, passage) in reading.clauses.iter().zip(&passages) {
            let start = reading.bytes(clause.terms.clone()).start;
            let own = reading.terms[clause.terms.clone()].iter();
            terms.extend(own.map(|term| vector_at(passage, term.bytes.start - start..term.bytes.end - start)));
        }
        Self::new(reading, width, &terms, &passages.into_iter().map(|passage| passage.sentence).collect::<Vec<_>>())
    }

    fn new(reading: Reading, width: usize, terms: &[Array1<f32>], clauses: &[Array1<f32>]) -> Self {
        let runs = (1..=LONGEST_WINDOW).flat_map(|count| (count..=clauses.len()).map(move |end| end - count..end));
        let windows: Vec<Range<usize>> = runs.collect();
        let weighted =
            |clause: usize| &clauses[clause] * (reading.weight(reading.clauses[clause].terms.clone()) + 0.1).sqrt();
        let mean =
            |run: &Range<usize>| unit(run.clone().fold(Array1::zeros(width), |sum, clause| sum + weighted(clause)));
        let stack =
            |rows: &[Array1<f32>]| Array2::from_shape_fn((rows.len(), width), |(row, column)| rows[row][column]);
        Self {
            term_vectors: stack(terms),
            window_vectors: stack(&windows.iter().map(mean).collect::<Vec<_>>()),
            windows,
            reading,
        }
    }
}
