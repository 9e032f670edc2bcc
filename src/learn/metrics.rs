//! Measures of agreement. Each takes the truth first, and is `None` where it is undefined.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

fn ratio(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| part / whole)
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    ratio(sum, count)
}

pub fn accuracy<Class: PartialEq>(truth: &[Class], predicted: &[Class]) -> Option<f64> {
    mean(truth.iter().zip(predicted).map(|(a, b)| f64::from(a == b)))
}

/// The F1 of one class against all the others.
pub fn f1(truth: &[usize], predicted: &[usize], class: usize) -> Option<f64> {
    let hits = truth.iter().zip(predicted).filter(|&(&a, &b)| a == class && b == class).count();
    let mentions = truth.iter().chain(predicted).filter(|&&other| other == class).count();
    ratio(2.0 * hits as f64, mentions as f64)
}

/// The mean F1 of the classes that occur on either side.
pub fn macro_f1(truth: &[usize], predicted: &[usize]) -> Option<f64> {
    let classes: BTreeSet<usize> = truth.iter().chain(predicted).copied().collect();
    mean(classes.into_iter().filter_map(|class| f1(truth, predicted, class)))
}

fn covariance(a: &[f64], b: &[f64]) -> Option<f64> {
    let (mean_a, mean_b) = (mean(a.iter().copied())?, mean(b.iter().copied())?);
    mean(a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)))
}

pub fn pearson(truth: &[f64], predicted: &[f64]) -> Option<f64> {
    // Rounding gives a constant such as 0.1 a tiny variance, so ask the values themselves.
    let varies = |values: &[f64]| values.iter().any(|&value| value != values[0]);
    if !varies(truth) || !varies(predicted) {
        return None;
    }
    ratio(covariance(truth, predicted)?, (covariance(truth, truth)? * covariance(predicted, predicted)?).sqrt())
}

pub fn rmse(truth: &[f64], predicted: &[f64]) -> Option<f64> {
    mean(truth.iter().zip(predicted).map(|(a, b)| (a - b).powi(2))).map(f64::sqrt)
}

/// Cohen's kappa, where a disagreement costs the square of the distance between the two class numbers.
pub fn quadratic_weighted_kappa(truth: &[usize], predicted: &[usize]) -> Option<f64> {
    let [a, b] = [truth, predicted].map(|classes| classes.iter().map(|&class| class as f64).collect::<Vec<_>>());
    let offset = mean(a.iter().copied())? - mean(b.iter().copied())?;
    let cost_by_chance = covariance(&a, &a)? + covariance(&b, &b)? + offset * offset;
    ratio(2.0 * covariance(&a, &b)?, cost_by_chance)
}

/// Agreement where each row has a set of labels. Precision, recall and F1 are micro averages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LabelScores {
    pub rows: usize,
    /// The share of rows whose whole set is right.
    pub accuracy: f64,
    pub precision: f64,
    pub recall: f64,
    pub f1: f64,
    pub hamming_loss: f64,
}

pub fn label_scores(truth: &[Vec<usize>], predicted: &[Vec<usize>], label_count: usize) -> Option<LabelScores> {
    let shared = |(a, b): (&Vec<usize>, &Vec<usize>)| a.iter().filter(|label| b.contains(label)).count();
    let total = |sets: &[Vec<usize>]| sets.iter().map(Vec::len).sum::<usize>() as f64;
    let rows = || truth.iter().zip(predicted);
    let (hits, wanted, given) = (rows().map(shared).sum::<usize>() as f64, total(truth), total(predicted));
    Some(LabelScores {
        rows: truth.len(),
        accuracy: mean(rows().map(|(a, b)| f64::from(a.len() == b.len() && shared((a, b)) == a.len())))?,
        precision: ratio(hits, given).unwrap_or(0.0),
        recall: ratio(hits, wanted).unwrap_or(0.0),
        f1: ratio(2.0 * hits, wanted + given).unwrap_or(0.0),
        hamming_loss: ratio(wanted + given - 2.0 * hits, (truth.len() * label_count) as f64)?,
    })
}
