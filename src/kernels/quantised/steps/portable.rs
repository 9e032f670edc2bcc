//! Plain Rust, for native processors that have no step of their own.

use super::{Kernel, Step, read};
use crate::kernels::lanes::keep_lanes_together;
use crate::kernels::quantised::tiling::Tiled;

pub const KERNELS: [Kernel; 1] = [Kernel::new("portable", |weights| Tiled::<_, 2, 1, 16>::boxed(Portable, weights))];

#[derive(Clone, Copy)]
struct Portable;

impl Step for Portable {
    type Value = i16;
    type Sums = [i32; 16];
    type Operand = [i16; 16];
    const LANES: usize = 16;
    const GROUP: usize = 1;

    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn inputs(self, values: &[i16], _: usize) -> [i16; 16] {
        [values[0]; 16]
    }

    #[inline(always)]
    fn weights(self, values: &[i16], _: usize) -> [i16; 16] {
        keep_lanes_together();
        read(values)
    }

    #[inline(always)]
    fn add(self, mut sums: [i32; 16], inputs: [i16; 16], weights: [i16; 16]) -> [i32; 16] {
        for lane in 0..16 {
            // Two 7-bit numbers have a 16-bit product.
            sums[lane] += i32::from(inputs[lane].wrapping_mul(weights[lane]));
        }
        sums
    }
}
