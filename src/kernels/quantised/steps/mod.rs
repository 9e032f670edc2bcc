//! The inner steps: the few instructions that differ from one processor to the next.

#[cfg(not(target_arch = "wasm32"))]
mod portable;
#[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
mod relaxed;
#[cfg(target_arch = "wasm32")]
mod simd;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::Pod;

use super::Kernel;

/// Multiplies a few inputs of one row by the matching weights of `LANES` columns, and adds to their sums.
///
/// Holding a value of the type shows that the processor has its instructions.
pub trait Step: Copy + Send + Sync + 'static {
    /// How inputs and weights are stored.
    type Value: Pod + Default + From<i8> + Send + Sync;
    /// `LANES` 32-bit integers.
    type Sums: Pod;
    /// The inputs or the weights of one step, in registers.
    type Operand: Copy;

    const LANES: usize;
    /// Values that one instruction takes from each column.
    const GROUP: usize = 4 / size_of::<Self::Value>();
    /// Groups that one step takes.
    const SPAN: usize = 1;
    /// Whether sums come out too large, by one term that depends on the row alone and one on the column alone.
    const HAS_SURPLUS: bool = false;

    /// How a weight in the given group is stored.
    #[inline(always)]
    fn weight(value: i8, _group: usize) -> Self::Value {
        value.into()
    }

    /// Runs `work` with the step's instructions enabled.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn zero(self) -> Self::Sums {
        bytemuck::Zeroable::zeroed()
    }

    /// `stride` leads from one group to the next.
    fn inputs(self, values: &[Self::Value], stride: usize) -> Self::Operand;
    fn weights(self, values: &[Self::Value], stride: usize) -> Self::Operand;
    fn add(self, sums: Self::Sums, inputs: Self::Operand, weights: Self::Operand) -> Self::Sums;
}

/// The start of `values`, as another type.
#[inline(always)]
fn read<T: Pod, Value: Pod>(values: &[Value]) -> T {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values[..size_of::<T>() / size_of::<Value>()]))
}

/// The kernels that this processor can run, whether or not it runs them correctly, likeliest fastest first.
pub fn candidates() -> Vec<Kernel> {
    let mut kernels = Vec::new();
    #[cfg(target_arch = "x86_64")]
    kernels.extend(x86::kernels());
    #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
    kernels.extend(relaxed::KERNELS);
    #[cfg(target_arch = "wasm32")]
    kernels.extend(simd::KERNELS);
    #[cfg(not(target_arch = "wasm32"))]
    kernels.extend(portable::KERNELS);
    kernels
}
