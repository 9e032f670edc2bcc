//! Steps on relaxed SIMD.

use std::arch::wasm32::*;
use std::hint::black_box;

use super::simd::wasm_step;
use super::winograd::{ByteStep, Winograd};
use super::{Kernel, Step, read};
use crate::kernels::quantised::tiling::Tiled;

/// A page cannot see its processor, but can tell the kinds apart by their answers. Only VNNI passes the known-answer
/// test with `Winograd`. On x86 without VNNI `Fused` takes three instructions, and on Arm `Paired` takes four.
pub fn kernels() -> [Kernel; 3] {
    let winograd = Kernel::new("relaxed-winograd", |weights| Tiled::<_, 4, 2, 8>::boxed(Winograd(Fused), weights));
    let fused = Kernel::new("relaxed-fused", |weights| Tiled::<_, 4, 2, 8>::boxed(Fused, weights));
    let paired = Kernel::new("relaxed-paired", |weights| Tiled::<_, 4, 2, 8>::boxed(Paired(i16x8_splat(1)), weights));
    if is_x86() { [winograd, paired, fused] } else { [fused, paired, winograd] }
}

/// Where a 7-bit operand has its eighth bit set, x86 reads it as unsigned, and Arm as signed.
#[target_feature(enable = "relaxed-simd")]
fn is_x86() -> bool {
    i16x8_extract_lane::<0>(i16x8_relaxed_dot_i8x16_i7x16(black_box(i8x16_splat(1)), black_box(u8x16_splat(128)))) > 0
}

/// One instruction where the processor has VNNI or Arm's dot product.
#[derive(Clone, Copy)]
struct Fused;

impl Step for Fused {
    wasm_step!(u8, read, "relaxed-simd");

    #[inline(always)]
    fn add(self, sums: v128, &mut inputs: &mut v128, weights: v128) -> v128 {
        i32x4_relaxed_dot_i8x16_i7x16_add(weights, inputs, sums)
    }
}

/// Reading the inputs as whole unsigned bytes is allowed but not promised. VNNI does it.
impl ByteStep for Fused {
    #[inline(always)]
    fn add_bytes(self, a: v128, b: v128) -> v128 {
        i8x16_add(a, b)
    }

    #[inline(always)]
    fn even_groups_moved_up(self, values: v128) -> v128 {
        i64x2_shl(values, 32)
    }
}

/// For x86 without VNNI: pairs of products, added in 16 bits for as long as the weights allow.
///
/// It carries its vector of ones, since browsers would rebuild a constant at each use.
#[derive(Clone, Copy)]
struct Paired(v128);

impl Step for Paired {
    wasm_step!(u8, read, "relaxed-simd");
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn add(self, sums: v128, &mut inputs: &mut v128, weights: v128) -> v128 {
        i16x8_add(sums, i16x8_relaxed_dot_i8x16_i7x16(weights, inputs))
    }

    #[inline(always)]
    fn widen(self, sums: v128, narrow: v128) -> v128 {
        i32x4_add(sums, i32x4_dot_i16x8(narrow, self.0))
    }
}
