//! Steps on relaxed SIMD. A page cannot see which suits its processor, so they are timed.

use std::arch::wasm32::*;

use super::simd::wasm_step;
use super::{Kernel, Step, read};
use crate::kernels::quantised::tiling::Tiled;

pub const KERNELS: [Kernel; 3] = [
    Kernel::new("relaxed-winograd", |weights| Tiled::<_, 3, 2, 8>::boxed(Winograd, weights)),
    Kernel::new("relaxed-fused", |weights| Tiled::<_, 4, 2, 8>::boxed(Fused, weights)),
    Kernel::new("relaxed-paired", |weights| {
        Tiled::<_, 3, 2, 8>::boxed(Paired(std::hint::black_box(i16x8_splat(1))), weights)
    }),
];

/// One instruction where the processor has VNNI or Arm's dot product.
#[derive(Clone, Copy)]
struct Fused;

impl Step for Fused {
    wasm_step!(i8, 1, "relaxed-simd");

    #[inline(always)]
    fn add(self, sums: v128, [inputs]: Self::Operand, [weights]: Self::Operand) -> v128 {
        i32x4_relaxed_dot_i8x16_i7x16_add(weights, inputs, sums)
    }
}

/// For processors without VNNI: adds two 16-bit dot products before widening them, which four 7-bit products allow.
///
/// It carries its vector of ones, since browsers would rebuild a constant on every turn of the loop.
#[derive(Clone, Copy)]
struct Paired(v128);

impl Step for Paired {
    wasm_step!(i8, 2, "relaxed-simd");

    #[inline(always)]
    fn add(self, sums: v128, inputs: Self::Operand, weights: Self::Operand) -> v128 {
        let first = i16x8_relaxed_dot_i8x16_i7x16(weights[0], inputs[0]);
        let second = i16x8_relaxed_dot_i8x16_i7x16(weights[1], inputs[1]);
        i32x4_add(sums, i32x4_dot_i16x8(i16x8_add(first, second), self.0))
    }
}

/// Winograd's inner product: (x₀ + w₁)(x₁ + w₀) holds x₀w₀ + x₁w₁, so two additions replace every other
/// multiplication. That gains where adders would otherwise idle.
///
/// Weights are shifted by ±64 so that one factor fits a signed byte and the other an unsigned one. Reading that byte
/// as unsigned is allowed but not promised, and VNNI does it; elsewhere the known-answer test rules this step out.
#[derive(Clone, Copy)]
struct Winograd;

impl Step for Winograd {
    wasm_step!(i8, 2, "relaxed-simd");
    const HAS_SURPLUS: bool = true;

    #[inline(always)]
    fn weight(value: i8, group: usize) -> i8 {
        value.wrapping_add(if group.is_multiple_of(2) { 64 } else { -64 })
    }

    #[inline(always)]
    fn add(self, sums: v128, inputs: Self::Operand, weights: Self::Operand) -> v128 {
        i32x4_relaxed_dot_i8x16_i7x16_add(i8x16_add(inputs[0], weights[1]), i8x16_add(inputs[1], weights[0]), sums)
    }
}
