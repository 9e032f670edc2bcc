//! Operations that only move values about.

use std::ops::Range;

use ndarray::{Axis, Slice};

use super::{add_scaled, flat, flat_mut};
use crate::learn::{Matrix, Var};

impl Var {
    /// A range of rows (axis 0) or of columns (axis 1).
    pub fn part(&self, axis: Axis, range: Range<usize>) -> Var {
        let range = Slice::from(range);
        Var::new(self.value.slice_axis(axis, range).to_owned())
            .via(self, move |gradient, sum| sum.slice_axis_mut(axis, range).scaled_add(1.0, gradient))
    }

    /// One or more matrices, one below the other (axis 0) or side by side (axis 1).
    pub fn join(axis: Axis, parts: &[Var]) -> Var {
        let mut shape = parts[0].value.raw_dim();
        shape[axis.index()] = parts.iter().map(|part| part.value.len_of(axis)).sum();
        let ranges = ranges_of(parts.iter().map(|part| part.value.len_of(axis))).into_iter().map(Slice::from);
        let mut joined = Matrix::zeros(shape);
        for (part, range) in parts.iter().zip(ranges.clone()) {
            joined.slice_axis_mut(axis, range).assign(&part.value);
        }
        parts.iter().zip(ranges).fold(Var::new(joined), |result, (part, range)| {
            result.via(part, move |gradient, sum| *sum += &gradient.slice_axis(axis, range))
        })
    }

    /// The named rows in the given order, with a row of zeros for each `None`.
    pub fn pick_rows(&self, rows: impl IntoIterator<Item = Option<usize>>) -> Var {
        let rows: Vec<_> = rows.into_iter().collect();
        let mut picked = Matrix::zeros((rows.len(), self.value.ncols()));
        let moves: Vec<_> = rows.iter().enumerate().filter_map(|(to, from)| Some((to, (*from)?))).collect();
        for &(to, from) in &moves {
            picked.row_mut(to).assign(&self.value.row(from));
        }
        Var::new(picked).via(self, move |gradient, sum| {
            for (to, from) in moves {
                sum.row_mut(from).scaled_add(1.0, &gradient.row(to));
            }
        })
    }

    pub fn transposed(&self) -> Var {
        Var::new(self.value.clone().reversed_axes()).via(self, |gradient, sum| *sum += &gradient.t())
    }

    /// The same values, in reading order, shared out among `rows` rows.
    pub fn flattened(&self, rows: usize) -> Var {
        let shape = (rows, self.value.len() / rows);
        Var::new(self.value.clone().into_shape_with_order(shape).expect("the rows divide the values"))
            .via(self, |gradient, sum| add_scaled(flat_mut(sum), 1.0, flat(gradient)))
    }
}

/// Where runs of the given lengths lie when they follow one another.
pub fn ranges_of(lengths: impl IntoIterator<Item = usize>) -> Vec<Range<usize>> {
    let mut end = 0;
    let next = |length| {
        end += length;
        end - length..end
    };
    lengths.into_iter().map(next).collect()
}
