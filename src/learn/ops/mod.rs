//! The operations of the tape, as methods of `Var`.

mod arithmetic;
mod arrange;
mod convolve;
mod normalise;
mod pool;

use ndarray::ArrayRef2;

pub use arrange::ranges_of;
pub use convolve::{ImageSize, MAPS_AT_ONCE};
pub use normalise::softmax_rows;

pub(super) fn flat(matrix: &ArrayRef2<f32>) -> &[f32] {
    matrix.as_slice().expect("the tape keeps matrices row-major")
}

pub(super) fn flat_mut(matrix: &mut ArrayRef2<f32>) -> &mut [f32] {
    matrix.as_slice_mut().expect("the tape keeps matrices row-major")
}

#[inline]
pub(super) fn add_scaled(sum: &mut [f32], scale: f32, values: &[f32]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += scale * value;
    }
}
