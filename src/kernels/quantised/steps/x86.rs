//! Native steps for x86-64, offered only where their instructions are detected.

use std::arch::x86_64::*;

use super::{Kernel, Step, read};
use crate::kernels::quantised::tiling::Tiled;

pub fn kernels() -> impl Iterator<Item = Kernel> {
    let avx2 = is_x86_feature_detected!("avx2");
    [
        (
            is_x86_feature_detected!("avx512vnni") && is_x86_feature_detected!("avx512bw"),
            Kernel::new("avx512-vnni", |weights| Tiled::<_, 6, 4, 64>::boxed(Avx512Vnni, weights)),
        ),
        (
            avx2 && is_x86_feature_detected!("avxvnni"),
            Kernel::new("avx-vnni", |weights| Tiled::<_, 6, 2, 16>::boxed(AvxVnni, weights)),
        ),
        (avx2, Kernel::new("avx2", |weights| Tiled::<_, 3, 2, 16>::boxed(Avx2, weights))),
    ]
    .into_iter()
    .filter_map(|(detected, kernel)| detected.then_some(kernel))
}

macro_rules! run_with {
    ($features:literal) => {
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = $features)]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `kernels` makes this step only after detecting its features.
            unsafe { enabled(work) }
        }
    };
}

macro_rules! vnni_step {
    ($name:ident, $features:literal, $vector:ty, $splat:ident, $dot:ident) => {
        #[derive(Clone, Copy)]
        struct $name;

        impl Step for $name {
            type Value = i8;
            type Sums = $vector;
            type Operand = $vector;
            const LANES: usize = size_of::<$vector>() / 4;

            run_with!($features);

            #[inline(always)]
            fn inputs(self, values: &[i8], _: usize) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $splat(read(values)) }
            }

            #[inline(always)]
            fn weights(self, values: &[i8], _: usize) -> $vector {
                read(values)
            }

            #[inline(always)]
            fn add(self, sums: $vector, inputs: $vector, weights: $vector) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $dot(sums, inputs, weights) }
            }
        }
    };
}
vnni_step!(Avx512Vnni, "avx512vnni,avx512bw", __m512i, _mm512_set1_epi32, _mm512_dpbusd_epi32);
vnni_step!(AvxVnni, "avxvnni,avx2", __m256i, _mm256_set1_epi32, _mm256_dpbusd_avx_epi32);

/// Adds two 16-bit dot products before widening them; four 7-bit products cannot overflow.
#[derive(Clone, Copy)]
struct Avx2;

impl Step for Avx2 {
    type Value = i8;
    type Sums = __m256i;
    type Operand = [__m256i; 2];
    const LANES: usize = 8;
    const SPAN: usize = 2;

    run_with!("avx2");

    #[inline(always)]
    fn inputs(self, values: &[i8], stride: usize) -> Self::Operand {
        // SAFETY: as in `run`.
        unsafe { [_mm256_set1_epi32(read(values)), _mm256_set1_epi32(read(&values[stride..]))] }
    }

    #[inline(always)]
    fn weights(self, values: &[i8], stride: usize) -> Self::Operand {
        [read(values), read(&values[stride..])]
    }

    #[inline(always)]
    fn add(self, sums: __m256i, inputs: Self::Operand, weights: Self::Operand) -> __m256i {
        // SAFETY: as in `run`.
        unsafe {
            let first = _mm256_maddubs_epi16(inputs[0], weights[0]);
            let second = _mm256_maddubs_epi16(inputs[1], weights[1]);
            _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_add_epi16(first, second), _mm256_set1_epi16(1)))
        }
    }
}
