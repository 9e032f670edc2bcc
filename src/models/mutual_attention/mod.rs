//! Mutual attention: how much an answer attends to each word of the reference.

mod attention;
mod marker;

pub use attention::{Attention, attend};
pub use marker::{Marker, mark_classes};

use crate::learn::metrics::accuracy;

/// The method's three classes: 0 for no marks, 1 for part marks, 2 for full marks.
pub fn mark_class(mark: f64, max: f64) -> usize {
    if mark <= 0.0 { 0 } else { 1 + usize::from(mark >= max) }
}

/// ACR: the share of answers put in exactly the teacher's class.
pub fn absolute_correct_rate(truth: &[usize], predicted: &[usize]) -> Option<f64> {
    accuracy(truth, predicted)
}

/// BCR: the share on which teacher and model agree whether any marks are due.
pub fn basic_correct_rate(truth: &[usize], predicted: &[usize]) -> Option<f64> {
    let [truth, predicted] = [truth, predicted].map(|classes| classes.iter().map(|&c| c > 0).collect::<Vec<_>>());
    accuracy(&truth, &predicted)
}
