//! The quantised matrix product, where nearly all of the encoder's time goes.
//!
//! Weights are signed 7-bit integers with a scale for each output. Inputs become unsigned 7-bit integers with a scale
//! and an offset for each row, so a token's result never depends on its neighbours. Seven bits let every processor
//! add the products exactly.

mod inputs;
mod panel;
mod selection;
mod steps;
mod tiling;

pub use selection::Kernel;

pub const WEIGHT_LIMIT: i8 = 63;
const INPUT_LIMIT: u8 = 127;

/// A linear layer as stored: `y = (x ∘ input_scales) · (scales ∘ values)ᵀ + bias`.
#[derive(Clone, Copy)]
pub struct Weights<'a> {
    /// One row for each output, within ±`WEIGHT_LIMIT`.
    pub values: &'a [i8],
    pub scales: &'a [f32],
    pub bias: &'a [f32],
    /// Evens out the inputs before they are quantised, so that a few large ones do not use up the range.
    pub input_scales: &'a [f32],
}

/// A linear layer, laid out for one kernel.
pub trait QuantisedMatrix: Send + Sync {
    /// Writes one row of `out` for each row of `input`.
    fn apply(&self, input: &[f32], out: &mut [f32]);
}
