//! What the linear model reads, and how it is weighted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ndarray::{Axis, s};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Matrix;
use super::stored::StoredMatrix;
use crate::text::fold;

#[derive(Clone, Debug, Default)]
pub struct Features {
    /// With repeats. Weighted by TF-IDF.
    pub terms: Vec<u32>,
    /// Numbers in units of their own. Each is standardised.
    pub measures: Vec<f32>,
    /// Coordinates of encoder vectors. They are centred and scaled together.
    pub vector: Vec<f32>,
    /// How much the vector counts beside the terms, whose weights have length 1. The same for every row.
    pub vector_length: f32,
}

/// A word's number. The same word in another `role` gets another.
pub fn term(word: &str, role: u32) -> u32 {
    xxh3_64_with_seed(word.as_bytes(), role.into()) as u32
}

/// A term for each word (each character, in Chinese) and for each two neighbours.
pub fn terms_in(text: &str) -> Vec<u32> {
    let mut terms = Vec::new();
    let mut previous = None;
    for word in fold(text).unicode_words() {
        terms.extend(previous.map(|previous| term(word, previous)));
        terms.push(*previous.insert(term(word, 0)));
    }
    terms
}

const MOST_TERMS: usize = 60_000;
/// How much each measure counts beside the terms. Chosen on training rows.
const MEASURE_SPREAD: f32 = 0.2;

/// Positions and values. Position 0 is a constant, for the bias.
pub(super) type SparseRow = Vec<(u32, f32)>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Weighting {
    /// Sorted.
    terms: Vec<u32>,
    /// One row: each term's inverse document frequency.
    rarity: StoredMatrix,
    /// Two rows: the mean and the factor of each measure and coordinate.
    scaling: StoredMatrix,
}

impl Weighting {
    /// `rows` is not empty.
    pub fn of(rows: &[Features]) -> Self {
        let mut frequencies = BTreeMap::<u32, usize>::new();
        for (term, _) in rows.iter().flat_map(|row| counted(&row.terms)) {
            *frequencies.entry(term).or_default() += 1;
        }
        let mut common: Vec<_> = frequencies.into_iter().filter(|&(_, rows)| rows > 1).collect();
        common.sort_by_key(|&(_, rows)| Reverse(rows));
        common.truncate(MOST_TERMS);
        common.sort();
        let rarity = |(_, index): (usize, usize)| 1.0 + ((rows.len() + 1) as f32 / (common[index].1 + 1) as f32).ln();
        Self {
            terms: common.iter().map(|&(term, _)| term).collect(),
            rarity: StoredMatrix::new(Matrix::from_shape_fn((1, common.len()), rarity)),
            scaling: StoredMatrix::new(scaling(rows)),
        }
    }

    /// How many positions there are, or `None` if the parts disagree, as in a damaged file.
    pub fn width(&self) -> Option<usize> {
        let (rows, numbers) = self.scaling.values().dim();
        (rows == 2 && self.rarity.values().dim() == (1, self.terms.len())).then_some(1 + numbers + self.terms.len())
    }

    pub fn weigh(&self, features: &Features) -> SparseRow {
        let numbers = numbers(features).zip(self.scaling.values().columns()).map(|(n, by)| (n - by[0]) * by[1]);
        let mut row: SparseRow = (0..).zip([1.0].into_iter().chain(numbers)).collect();
        let first_term = row.len();
        row.extend(counted(&features.terms).into_iter().filter_map(|(term, count)| {
            let index = self.terms.binary_search(&term).ok()?;
            Some(((first_term + index) as u32, (1.0 + (count as f32).ln()) * self.rarity.values()[(0, index)]))
        }));
        let length = row[first_term..].iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
        row[first_term..].iter_mut().for_each(|(_, weight)| *weight /= length.max(1e-6));
        row
    }
}

fn numbers(features: &Features) -> impl Iterator<Item = f32> {
    features.measures.iter().chain(&features.vector).copied()
}

fn counted(terms: &[u32]) -> Vec<(u32, usize)> {
    let mut terms = terms.to_vec();
    terms.sort_unstable();
    terms.chunk_by(u32::eq).map(|same| (same[0], same.len())).collect()
}

fn scaling(rows: &[Features]) -> Matrix {
    let shape = (rows.len(), numbers(&rows[0]).count());
    let table = Matrix::from_shape_vec(shape, rows.iter().flat_map(numbers).collect()).expect("rows are alike");
    let (measures, variances) = (rows[0].measures.len(), table.var_axis(Axis(0), 0.0));
    let vector_variance = variances.slice(s![measures..]).sum();
    let means = table.sum_axis(Axis(0)) / rows.len() as f32;
    // The floors keep something that hardly varied in training from swamping the rest when it does.
    Matrix::from_shape_fn((2, shape.1), |(row, column)| match row {
        0 => means[column],
        _ if column < measures => MEASURE_SPREAD / variances[column].sqrt().max(0.05),
        _ => rows[0].vector_length / vector_variance.sqrt().max(0.3),
    })
}
