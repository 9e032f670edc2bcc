//! The step for every browser with wasm SIMD, and what the wasm steps share.

use std::arch::wasm32::*;

use super::{Kernel, Step, read};
use crate::kernels::quantised::tiling::Tiled;

/// A fourth row would gain a little in Safari and Node, but halves the speed in Firefox.
pub const KERNELS: [Kernel; 1] = [Kernel::new("simd", |weights| Tiled::<_, 3, 2, 8>::boxed(Simd, weights))];

/// The members of a step whose operands are one wasm vector each.
macro_rules! wasm_step {
    ($level:ty, $load:ident, $features:literal) => {
        type Level = $level;
        type Sums = v128;
        type Operand = v128;
        const LANES: usize = 4;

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
        fn inputs(self, levels: &[$level]) -> v128 {
            i32x4_splat(read(levels))
        }

        #[inline(always)]
        fn weights(self, values: &[i8], _: usize) -> v128 {
            $load(values)
        }
    };
}
#[cfg(feature = "relaxed-simd")]
pub(super) use wasm_step;

/// Widening the weights as they are read halves the memory that a pack takes.
#[inline(always)]
fn read_widened(values: &[i8]) -> v128 {
    // SAFETY: it reads these eight bytes, with any alignment.
    unsafe { i16x8_load_extend_i8x8(values[..8].as_ptr()) }
}

#[derive(Clone, Copy)]
struct Simd;

impl Step for Simd {
    wasm_step!(i16, read_widened, "simd128");

    #[inline(always)]
    fn add(self, sums: v128, &mut inputs: &mut v128, weights: v128) -> v128 {
        i32x4_add(sums, i32x4_dot_i16x8(inputs, weights))
    }
}
