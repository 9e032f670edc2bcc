//! Quantising one row of inputs.

use bytemuck::cast;

use super::INPUT_LIMIT;
use crate::kernels::lanes::{BLOCK, Lanes, ROUNDER, opaque};

/// An input is about `lowest + step × its level`.
#[derive(Clone, Copy, Default)]
pub struct Range {
    pub lowest: f32,
    pub step: f32,
}

/// `scaled` is working space, and `levels` gets the result. Both must hold the row, padded to whole blocks.
#[inline(always)]
pub fn quantise<Level: From<u8>>(
    row: &[f32],
    input_scales: &[f32],
    scaled: &mut [[f32; BLOCK]],
    levels: &mut [Level],
) -> Range {
    // As in `Lanes::clamp`, the extremes are found by their bits.
    let (mut low, mut high) = (Lanes::splat(-0.0), Lanes::splat(0.0));
    let mut scale = |x: Lanes, slot: &mut [f32; BLOCK]| {
        (low, high) = (low.max_as_unsigned(x), high.max_as_signed(x));
        *slot = x.to_array();
    };
    let ((blocks, rest), (scale_blocks, scale_rest)) = (row.as_chunks(), input_scales.as_chunks());
    for ((x, factor), slot) in blocks.iter().zip(scale_blocks).zip(scaled.iter_mut()) {
        scale(Lanes::from_array(*x) * Lanes::from_array(*factor), slot);
    }
    if !rest.is_empty() {
        scale(Lanes::load(rest) * Lanes::load(scale_rest), &mut scaled[blocks.len()]);
    }
    let lowest: f32 = cast(cast::<_, [u32; BLOCK]>(low.to_array()).iter().fold(0, |a, &b| b.max(a)));
    let highest: f32 = cast(cast::<_, [i32; BLOCK]>(high.to_array()).iter().fold(0, |a, &b| b.max(a)));
    let step = ((highest - lowest) / f32::from(INPUT_LIMIT)).max(1e-20);

    let (offset, per_step, rounder) = (Lanes::splat(lowest), Lanes::splat(1.0 / step), Lanes::splat(opaque(ROUNDER)));
    for (x, levels) in scaled.iter().zip(levels.as_chunks_mut::<BLOCK>().0) {
        let bytes = ((Lanes::from_array(*x) - offset) * per_step + rounder).rounded_bytes();
        levels.iter_mut().zip(bytes).for_each(|(level, byte)| *level = byte.into());
    }
    Range { lowest, step }
}
