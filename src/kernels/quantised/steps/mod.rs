//! The inner steps: the few instructions that differ from one processor to the next.

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(not(target_arch = "wasm32"))]
mod portable;
#[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
mod relaxed;
#[cfg(target_arch = "wasm32")]
mod simd;
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "relaxed-simd")))]
mod winograd;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::Pod;

use super::Kernel;

/// Multiplies a few inputs of one row by the matching weights of `LANES` columns, and adds to their sums.
///
/// Holding a value of the type shows that the processor has its instructions.
pub trait Step: Copy + Send + Sync + 'static {
    /// How a quantised input is stored.
    type Level: Pod + From<u8>;
    /// `LANES` 32-bit integers.
    type Sums: Pod + Send + Sync;
    /// The inputs or the weights of one step, in registers.
    type Operand: Copy;

    const LANES: usize;
    /// Values that one instruction takes from each column.
    const GROUP: usize = 4 / size_of::<Self::Level>();
    /// Groups that one step takes.
    const SPAN: usize = 1;
    /// Whether sums come out too large, by one term that depends on the row alone and one on the column alone.
    const HAS_SURPLUS: bool = false;
    /// Whether `add` keeps each sum as two 16-bit halves, which go to `widen` before they could overflow.
    const IS_NARROW: bool = false;

    /// Runs `work` with the step's instructions enabled.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    fn inputs(self, levels: &[Self::Level]) -> Self::Operand;
    /// `stride` leads from one group to the next.
    fn weights(self, values: &[i8], stride: usize) -> Self::Operand;
    /// What it leaves in `inputs` goes on to the next vector of columns.
    fn add(self, sums: Self::Sums, inputs: &mut Self::Operand, weights: Self::Operand) -> Self::Sums;

    /// Changes how one turn's weights are stored.
    #[inline(always)]
    fn rewrite(_turn: &mut [i8]) {}

    /// How much greater a row's surplus is than that of a row of zeros.
    #[inline(always)]
    fn surplus(self, _levels: &[Self::Level]) -> i32 {
        0
    }

    fn widen(self, _sums: Self::Sums, _narrow: Self::Sums) -> Self::Sums {
        unreachable!("only narrow steps widen")
    }
}

/// `Step::run` for a native step, which must be made only after its features are detected.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! run_with {
    ($features:literal) => {
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = $features)]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: holding the step shows that its features were detected.
            unsafe { enabled(work) }
        }
    };
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use run_with;

/// The start of `values`, as another type.
#[inline(always)]
fn read<T: Pod, Value: Pod>(values: &[Value]) -> T {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values[..size_of::<T>() / size_of::<Value>()]))
}

/// The kernels that this processor can run, whether or not it runs them correctly, fastest first.
pub fn candidates() -> Vec<Kernel> {
    let mut kernels = Vec::new();
    #[cfg(target_arch = "x86_64")]
    kernels.extend(x86::kernels());
    #[cfg(target_arch = "aarch64")]
    kernels.extend(arm::kernel());
    #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
    kernels.extend(relaxed::kernels());
    #[cfg(target_arch = "wasm32")]
    kernels.extend(simd::KERNELS);
    #[cfg(not(target_arch = "wasm32"))]
    kernels.extend(portable::KERNELS);
    kernels
}
