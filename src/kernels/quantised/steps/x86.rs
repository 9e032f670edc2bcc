//! Native steps for x86-64, offered only where their instructions are detected.

use std::arch::x86_64::*;

use super::winograd::{ByteStep, Winograd};
use super::{Kernel, Step, read, run_with};
use crate::kernels::quantised::tiling::Tiled;

pub fn kernels() -> impl Iterator<Item = Kernel> {
    let avx2 = is_x86_feature_detected!("avx2");
    let avx512 = is_x86_feature_detected!("avx512vnni") && is_x86_feature_detected!("avx512bw");
    // At this width Intel's processors add on the ports that multiply, while AMD's have two more.
    #[allow(unused_unsafe, reason = "it is safe to call only from Rust 1.94")]
    // SAFETY: every x86-64 processor has the instruction.
    let is_amd = unsafe { __cpuid(0) }.ebx == u32::from_le_bytes(*b"Auth");
    [
        (
            avx512 && is_amd,
            Kernel::new("avx512-winograd", |weights| Tiled::<_, 6, 2, 32>::boxed(Winograd(Avx512Vnni), weights)),
        ),
        (avx512, Kernel::new("avx512-vnni", |weights| Tiled::<_, 6, 4, 64>::boxed(Avx512Vnni, weights))),
        (
            avx2 && is_x86_feature_detected!("avxvnni"),
            Kernel::new("avx-vnni", |weights| Tiled::<_, 6, 2, 16>::boxed(AvxVnni, weights)),
        ),
        (avx2, Kernel::new("avx2", |weights| Tiled::<_, 6, 2, 16>::boxed(Avx2, weights))),
    ]
    .into_iter()
    .filter_map(|(detected, kernel)| detected.then_some(kernel))
}

macro_rules! vnni_step {
    ($name:ident, $features:literal, $vector:ty, $splat:ident, $dot:ident) => {
        #[derive(Clone, Copy)]
        struct $name;

        impl Step for $name {
            type Level = u8;
            type Sums = $vector;
            type Operand = $vector;
            const LANES: usize = size_of::<$vector>() / 4;

            run_with!($features);

            #[inline(always)]
            fn inputs(self, levels: &[u8]) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $splat(read(levels)) }
            }

            #[inline(always)]
            fn weights(self, values: &[i8], _: usize) -> $vector {
                read(values)
            }

            #[inline(always)]
            fn add(self, sums: $vector, inputs: &mut $vector, weights: $vector) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $dot(sums, *inputs, weights) }
            }
        }
    };
}
vnni_step!(Avx512Vnni, "avx512vnni,avx512bw", __m512i, _mm512_set1_epi32, _mm512_dpbusd_epi32);
vnni_step!(AvxVnni, "avxvnni,avx2", __m256i, _mm256_set1_epi32, _mm256_dpbusd_avx_epi32);

impl ByteStep for Avx512Vnni {
    #[inline(always)]
    fn add_bytes(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: as in `run`.
        unsafe { _mm512_add_epi8(a, b) }
    }

    #[inline(always)]
    fn even_groups_moved_up(self, values: __m512i) -> __m512i {
        // SAFETY: as in `run`.
        unsafe { _mm512_slli_epi64::<32>(values) }
    }
}

#[derive(Clone, Copy)]
struct Avx2;

impl Step for Avx2 {
    type Level = u8;
    type Sums = __m256i;
    type Operand = __m256i;
    const LANES: usize = 8;
    const IS_NARROW: bool = true;

    run_with!("avx2");

    #[inline(always)]
    fn inputs(self, levels: &[u8]) -> __m256i {
        // SAFETY: as in `run`.
        unsafe { _mm256_set1_epi32(read(levels)) }
    }

    #[inline(always)]
    fn weights(self, values: &[i8], _: usize) -> __m256i {
        read(values)
    }

    #[inline(always)]
    fn add(self, sums: __m256i, inputs: &mut __m256i, weights: __m256i) -> __m256i {
        // SAFETY: as in `run`.
        unsafe { _mm256_add_epi16(sums, _mm256_maddubs_epi16(*inputs, weights)) }
    }

    #[inline(always)]
    fn widen(self, sums: __m256i, narrow: __m256i) -> __m256i {
        // SAFETY: as in `run`.
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(narrow, _mm256_set1_epi16(1))) }
    }
}
