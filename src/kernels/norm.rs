//! Layer normalisation.

use super::lanes::{Lanes, sum, update, vectorised};

/// Adds `residual`, if any, to `rows`; gives each row mean 0 and variance 1; then applies `gain` and `bias`.
pub fn add_and_normalise(rows: &mut [f32], residual: Option<&[f32]>, gain: &[f32], bias: &[f32], epsilon: f32) {
    let width = gain.len();
    vectorised(
        #[inline(always)]
        || {
            for (index, row) in rows.chunks_exact_mut(width).enumerate() {
                if let Some(residual) = residual {
                    update(row, [&residual[index * width..]], |x, [residual]| x + residual);
                }
                let mean = Lanes::splat(sum(row, row, |x, _| x) / width as f32);
                update(row, [], |x, []| x - mean);
                let variance = sum(row, row, |x, _| x * x) / width as f32;
                let scale = Lanes::splat(1.0 / (variance + epsilon).sqrt());
                update(row, [gain, bias], |x, [gain, bias]| x * scale * gain + bias);
            }
        },
    );
}
