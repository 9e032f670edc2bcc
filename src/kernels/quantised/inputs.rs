//! Quantising one row of inputs.

use super::INPUT_LIMIT;
use crate::kernels::lanes::{Lanes, ROUNDER, WIDTH};

/// An input is about `lowest + step × its level`.
#[derive(Clone, Copy, Default)]
pub struct Range {
    pub lowest: f32,
    pub step: f32,
}

/// `scaled` is working space, and `levels` gets the result. Both must hold the row, padded to whole vectors.
#[inline(always)]
pub fn quantise(row: &[f32], input_scales: &[f32], scaled: &mut [[f32; WIDTH]], levels: &mut [u8]) -> Range {
    let (mut low, mut high) = (Lanes::splat(0.0), Lanes::splat(0.0));
    let mut scale = |x: Lanes, slot: &mut [f32; WIDTH]| {
        (low, high) = (low.min(x), high.max(x));
        *slot = x.to_array();
    };
    let ((vectors, rest), (scale_vectors, scale_rest)) = (row.as_chunks(), input_scales.as_chunks());
    for ((x, factor), slot) in vectors.iter().zip(scale_vectors).zip(scaled.iter_mut()) {
        scale(Lanes::from_array(*x) * Lanes::from_array(*factor), slot);
    }
    if !rest.is_empty() {
        scale(Lanes::load(rest) * Lanes::load(scale_rest), &mut scaled[vectors.len()]);
    }
    let lowest = low.to_array().into_iter().fold(0.0, |a, b| if b < a { b } else { a });
    let highest = high.to_array().into_iter().fold(0.0, |a, b| if b > a { b } else { a });
    let step = ((highest - lowest) / f32::from(INPUT_LIMIT)).max(1e-20);

    let (offset, per_step) = (Lanes::splat(lowest), Lanes::splat(1.0 / step));
    for (x, levels) in scaled.iter().zip(levels.as_chunks_mut().0) {
        *levels = ((Lanes::from_array(*x) - offset) * per_step + Lanes::splat(ROUNDER)).low_bytes();
    }
    Range { lowest, step }
}
