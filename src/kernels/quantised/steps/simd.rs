//! The step for every browser with wasm SIMD, and what the wasm steps share.

use std::arch::wasm32::*;

use super::{Kernel, Step, read};
use crate::kernels::quantised::tiling::Tiled;

pub const KERNELS: [Kernel; 1] = [Kernel::new("simd", |weights| Tiled::<_, 4, 2, 8>::boxed(Simd, weights))];

/// The members of a step that takes `$span` groups at a time, loading each into one vector.
macro_rules! wasm_step {
    ($value:ty, $span:literal, $features:literal) => {
        type Value = $value;
        type Sums = v128;
        type Operand = [v128; $span];
        const LANES: usize = 4;
        const SPAN: usize = $span;

        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            // Never inlined: browsers optimise a hot function for its next call, not for the running one.
            #[inline(never)]
            #[target_feature(enable = $features)]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            enabled(work)
        }

        #[inline(always)]
        fn inputs(self, values: &[$value], stride: usize) -> Self::Operand {
            std::array::from_fn(|group| i32x4_splat(read(&values[group * stride..])))
        }

        #[inline(always)]
        fn weights(self, values: &[$value], stride: usize) -> Self::Operand {
            std::array::from_fn(|group| read(&values[group * stride..]))
        }
    };
}
#[cfg(feature = "relaxed-simd")]
pub(super) use wasm_step;

#[derive(Clone, Copy)]
struct Simd;

impl Step for Simd {
    wasm_step!(i16, 1, "simd128");

    #[inline(always)]
    fn add(self, sums: v128, [inputs]: Self::Operand, [weights]: Self::Operand) -> v128 {
        i32x4_add(sums, i32x4_dot_i16x8(inputs, weights))
    }
}
