//! An answer aligned with everything that it is checked against.

use super::clause_pair::ClausePair;
use crate::grading::reading::{Alignment, Reading};

/// A reference, and which of its terms the question has already given.
pub struct Reference {
    pub reading: Reading,
    pub asked: Vec<bool>,
}

impl Reference {
    pub fn new(reading: Reading, question: &Reading) -> Self {
        Self { asked: reading.terms.iter().map(|term| question.mentions(term)).collect(), reading }
    }
}

pub struct Comparison<'a> {
    pub answer: &'a Reading,
    pub question: Alignment<'a>,
    pub references: Vec<Alignment<'a>>,
    /// For each reference, which of its terms are in the question.
    pub asked: Vec<&'a [bool]>,
}

impl<'a> Comparison<'a> {
    pub fn new(answer: &'a Reading, question: &'a Reading, references: &'a [Reference]) -> Self {
        Self {
            answer,
            question: Alignment::new(answer, question),
            references: references.iter().map(|reference| Alignment::new(answer, &reference.reading)).collect(),
            asked: references.iter().map(|reference| reference.asked.as_slice()).collect(),
        }
    }

    /// The references, then the question.
    pub fn sources(&self) -> impl Iterator<Item = &Alignment<'a>> + Clone {
        self.references.iter().chain([&self.question])
    }

    pub fn is_borrowed(&self, term: usize) -> bool {
        self.sources().any(|source| source.is_borrowed(term))
    }

    /// The share of the answer's content that is in a reference or the question.
    pub fn borrowed_share(&self) -> f32 {
        let borrowed = self.answer.weight(self.answer.all().filter(|&term| self.is_borrowed(term)));
        borrowed / self.answer.weight(self.answer.all()).max(0.5)
    }

    /// For each clause of the answer, its pairs with every clause that shares a term with it.
    pub fn clause_pairs(&self) -> Vec<Vec<ClausePair<'_>>> {
        let unasked = vec![false; self.question.reference.terms.len()];
        let sources: Vec<_> = self.sources().zip(self.asked.iter().copied().chain([unasked.as_slice()])).collect();
        let pairs_of = |clause| {
            let clauses = sources
                .iter()
                .flat_map(|(source, asked)| source.reference.clauses.iter().map(move |other| (*source, other, asked)));
            clauses.filter_map(|(source, other, asked)| ClausePair::new(source, clause, other, asked)).collect()
        };
        self.answer.clauses.iter().map(pairs_of).collect()
    }
}
