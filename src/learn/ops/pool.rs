//! Operations that reduce groups of rows to one row each.

use std::ops::Range;

use ndarray::{Axis, s};

use super::{flat, flat_mut};
use crate::learn::{Matrix, Var};

impl Var {
    /// Each column's maximum over each group of rows. Groups may overlap but not be empty.
    /// Of equal values only the first gets the gradient.
    pub fn max_of<Group: IntoIterator<Item = usize>>(&self, groups: impl IntoIterator<Item = Group>) -> Var {
        let (values, width) = (flat(&self.value), self.value.ncols());
        let (mut maxima, mut winners) = (Vec::new(), Vec::<u32>::new());
        for group in groups {
            let start = maxima.len();
            maxima.resize(start + width, f32::NEG_INFINITY);
            winners.resize(start + width, 0);
            for row in group {
                let candidates = &values[row * width..][..width];
                for ((best, winner), &value) in maxima[start..].iter_mut().zip(&mut winners[start..]).zip(candidates) {
                    *winner = if value > *best { row as u32 } else { *winner };
                    *best = if value > *best { value } else { *best };
                }
            }
        }
        let maxima = Matrix::from_shape_vec((maxima.len() / width, width), maxima).expect("whole rows were added");
        Var::new(maxima).via(self, move |gradient, sum| {
            let sum = flat_mut(sum);
            for (winners, gradient) in winners.chunks_exact(width).zip(flat(gradient).chunks_exact(width)) {
                for (column, (&winner, gradient)) in winners.iter().zip(gradient).enumerate() {
                    sum[winner as usize * width + column] += gradient;
                }
            }
        })
    }

    /// The mean of each range of rows, or zeros for an empty range.
    pub fn mean_of(&self, ranges: &[Range<usize>]) -> Var {
        let mut means = Matrix::zeros((ranges.len(), self.value.ncols()));
        for (mut mean, range) in means.rows_mut().into_iter().zip(ranges) {
            mean.scaled_add(
                1.0 / range.len().max(1) as f32,
                &self.value.slice(s![range.clone(), ..]).sum_axis(Axis(0)),
            );
        }
        let ranges = ranges.to_vec();
        Var::new(means).via(self, move |gradient, sum| {
            for (gradient, range) in gradient.rows().into_iter().zip(ranges) {
                sum.slice_mut(s![range.clone(), ..]).scaled_add(1.0 / range.len() as f32, &gradient);
            }
        })
    }
}
