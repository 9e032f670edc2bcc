//! For native processors that have no step of their own, in whatever vectors they all have.

use bytemuck::cast;
use wide::{i16x8, i32x4};

use super::{Kernel, Step, read};
use crate::kernels::quantised::tiling::Tiled;

pub const KERNELS: [Kernel; 1] = [Kernel::new("portable", |weights| Tiled::<_, 4, 2, 8>::boxed(Portable, weights))];

#[derive(Clone, Copy)]
struct Portable;

/// The low byte of each pair, and the high byte.
#[inline(always)]
fn split(pairs: i16x8) -> [i16x8; 2] {
    [pairs << 8 >> 8, pairs >> 8]
}

impl Step for Portable {
    type Level = u8;
    type Sums = i16x8;
    type Operand = [i16x8; 2];
    const LANES: usize = 4;
    const IS_NARROW: bool = true;

    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn inputs(self, levels: &[u8]) -> Self::Operand {
        split(cast(i32x4::splat(read(levels))))
    }

    #[inline(always)]
    fn weights(self, values: &[i8], _: usize) -> Self::Operand {
        split(read(values))
    }

    #[inline(always)]
    fn add(self, sums: i16x8, inputs: &mut Self::Operand, weights: Self::Operand) -> i16x8 {
        sums + inputs[0] * weights[0] + inputs[1] * weights[1]
    }

    #[inline(always)]
    fn widen(self, sums: i16x8, narrow: i16x8) -> i16x8 {
        cast(cast::<_, i32x4>(sums) + narrow.dot(i16x8::splat(1)))
    }
}
