//! How alike two answers are, which decides how much a mark for one says about the other.

use ndarray::{Array1, Array2, Axis, s};

use super::process::Covariance;
use crate::grading::examined::Answer;
use crate::kernels::dot;

const LEVEL: f64 = 0.3;
const NOISE: f64 = 0.25;

pub struct Likeness {
    /// A row for each answer, such that dot products are likenesses.
    coordinates: Array2<f32>,
}

impl Likeness {
    pub fn new(answers: &[Answer]) -> Self {
        let views: [fn(&Answer) -> &[f32]; 4] = [
            |answer| &answer.profile.views.sentence,
            |answer| &answer.profile.views.grams,
            |answer| &answer.profile.views.reference_matches,
            |answer| &answer.profile.views.landmark_matches,
        ];
        let widths = views.map(|view| answers.first().map_or(0, |answer| view(answer).len()));
        let mut coordinates = Array2::zeros((answers.len(), widths.iter().sum()));
        let mut start = 0;
        for (view, width) in views.into_iter().zip(widths) {
            let mut block = coordinates.slice_mut(s![.., start..start + width]);
            block.assign(&Array2::from_shape_fn((answers.len(), width), |(row, axis)| view(&answers[row])[axis]));
            let mean = block.sum_axis(Axis(0)) / answers.len().max(1) as f32;
            block -= &mean;
            block *= 0.5 / (block.pow2().sum() / answers.len().max(1) as f32).sqrt().max(1e-3);
            start += width;
        }
        Self { coordinates }
    }

    fn of(&self, a: usize, b: usize) -> f64 {
        let [a, b] = [a, b].map(|answer| self.coordinates.row(answer).to_slice().expect("rows are contiguous"));
        LEVEL + f64::from(dot(a, b))
    }
}

impl Covariance for Likeness {
    fn noise(&self) -> f64 {
        NOISE
    }

    fn diagonal(&self) -> Array1<f64> {
        (0..self.coordinates.nrows()).map(|answer| self.of(answer, answer)).collect()
    }

    fn between(&self, rows: &[usize], columns: usize) -> Array2<f64> {
        Array2::from_shape_fn((rows.len(), columns), |(row, column)| self.of(rows[row], column))
    }
}
