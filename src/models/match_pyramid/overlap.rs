//! What a picture cannot show, for the linear model: which words differ, and totals over the whole pair.

use std::collections::BTreeSet;

use ndarray::{Array1, Axis};

use super::pair::Grids;
use crate::learn::{Features, Matrix, term};

/// Chosen on training rows.
const VECTOR_LENGTH: f32 = 0.6;

pub(super) fn features(grids: &Grids) -> Features {
    let [a, b] = grids.passages;
    let [log_a, log_b] = grids.words.each_ref().map(|words| (words.len() as f32).ln_1p());
    let mut features = Features {
        measures: vec![a.sentence.dot(&b.sentence), log_a, log_b, (log_a - log_b).abs()],
        terms: terms(&grids.words),
        vector: (&a.sentence - &b.sentence).abs().to_vec(),
        vector_length: VECTOR_LENGTH,
    };
    for (side, passage) in grids.passages.into_iter().enumerate() {
        for grid in [&grids.embedding, &grids.middle, &grids.last] {
            let missed = misses(grid, side);
            let worst = missed.fold(0.0, |worst, &miss| miss.max(worst));
            let squares = missed.dot(&missed) / missed.len().max(1) as f32;
            features.measures.extend([missed.mean().unwrap_or(1.0), worst, missed.sum().max(0.0).ln_1p(), squares]);
        }
        let unmatched = misses(&grids.last, side).dot(&passage.vectors);
        features.vector.extend(&unmatched / unmatched.dot(&unmatched).sqrt().max(0.1));
    }
    let letters = grids.words.each_ref().map(|words| words.join(" ").chars().collect::<Vec<_>>());
    features.measures.extend([1, 2, 3, 4].into_iter().flat_map(|length| shared_runs(&grids.words, length)));
    features.measures.extend([1, 2, 3, 5].into_iter().flat_map(|length| shared_runs(&letters, length)));
    features.measures.extend(numbers(&grids.words));
    features
}

/// How far each word of one side is from its best match on the other.
fn misses(grid: &Matrix, side: usize) -> Array1<f32> {
    1.0 - grid.fold_axis(Axis(1 - side), 0.0, |best, value| value.max(*best))
}

/// Each word, marked as only in the first text, only in the second, or in both.
fn terms([a, b]: &[Vec<String>; 2]) -> Vec<u32> {
    let (a, b) = (BTreeSet::from_iter(a), BTreeSet::from_iter(b));
    a.union(&b).map(|word| term(word, u32::from(a.contains(word)) + 2 * u32::from(b.contains(word)))).collect()
}

/// The share of each text's runs of `length` items that the other has too.
fn shared_runs<Item: Ord>(texts: &[Vec<Item>; 2], length: usize) -> [f32; 2] {
    let [a, b] = texts.each_ref().map(|items| items.windows(length).collect::<BTreeSet<_>>());
    let shared = a.intersection(&b).count() as f32;
    [a, b].map(|runs| shared / runs.len().max(1) as f32)
}

/// Different numbers have similar vectors, so they are compared as written.
fn numbers(words: &[Vec<String>; 2]) -> [f32; 5] {
    let [a, b] =
        words.each_ref().map(|words| BTreeSet::from_iter(words.iter().filter(|w| w.contains(char::is_numeric))));
    let counts = [a.difference(&b).count(), b.difference(&a).count(), a.intersection(&b).count()];
    let [only_a, only_b, both] = counts.map(|count| (count as f32).ln_1p());
    [only_a, only_b, both, f32::from(only_a * only_b > 0.0), f32::from(a == b && both > 0.0)]
}
