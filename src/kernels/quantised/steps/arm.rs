//! The native step for 64-bit Arm processors with the dot product instruction, such as Apple's.

use std::arch::aarch64::int32x4_t;
use std::arch::{asm, is_aarch64_feature_detected};

use bytemuck::cast;

use super::{Kernel, Step, read, run_with};
use crate::kernels::quantised::tiling::Tiled;

pub fn kernel() -> Option<Kernel> {
    let kernel = Kernel::new("neon-dot", |weights| Tiled::<_, 5, 4, 16>::boxed(NeonDot, weights));
    is_aarch64_feature_detected!("dotprod").then_some(kernel)
}

#[derive(Clone, Copy)]
struct NeonDot;

impl Step for NeonDot {
    type Level = u8;
    type Sums = int32x4_t;
    type Operand = int32x4_t;
    const LANES: usize = 4;

    run_with!("dotprod");

    #[inline(always)]
    fn inputs(self, levels: &[u8]) -> int32x4_t {
        cast([read::<f32, _>(levels); 4])
    }

    #[inline(always)]
    fn weights(self, values: &[i8], _: usize) -> int32x4_t {
        read(values)
    }

    #[inline(always)]
    fn add(self, sums: int32x4_t, inputs: &mut int32x4_t, weights: int32x4_t) -> int32x4_t {
        // The instruction reads one lane. Passing only that one lets a plain load fill it.
        let [inputs, ..]: [f32; 4] = cast(*inputs);
        // SAFETY: as in `run`.
        unsafe { signed_dot(sums, inputs, weights) }
    }
}

/// Stable Rust has no intrinsic for it.
#[inline]
#[target_feature(enable = "dotprod")]
fn signed_dot(mut sums: int32x4_t, inputs: f32, weights: int32x4_t) -> int32x4_t {
    // SAFETY: it touches only these registers.
    unsafe {
        asm!(
            "sdot {sums:v}.4s, {weights:v}.16b, {inputs:v}.4b[0]",
            sums = inout(vreg) sums,
            weights = in(vreg) weights,
            inputs = in(vreg) inputs,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}
