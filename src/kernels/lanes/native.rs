//! Arithmetic on `Lanes` in plain loops, which the compiler turns into whichever vectors `vectorised` has enabled.

use bytemuck::cast;

use super::{Lanes, each};

pub const WIDTH: usize = 16;

/// Runs `work`, which must be inlined to gain, compiled for the widest vectors that this processor has.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512bw")]
        fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if is_x86_feature_detected!("avx512bw") {
            // SAFETY: the feature was just detected.
            return unsafe { with_avx512(work) };
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the feature was just detected.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// Stops the compiler from vectorising the caller's loop instead of the lanes, which takes slow gathers and scatters.
#[inline(always)]
pub fn keep_lanes_together() {
    // SAFETY: it has no instructions.
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    unsafe {
        std::arch::asm!("", options(nomem, nostack, preserves_flags));
    }
}

/// Native compilers handle constants well, so nothing is hidden from them.
#[inline(always)]
pub fn opaque<T>(constant: T) -> T {
    constant
}

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([value; N])
    }

    #[inline(always)]
    pub fn from_integers(values: [i32; N]) -> Self {
        Self(each(|lane| values[lane] as f32))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(each(|lane| if self.0[lane] < other.0[lane] { other.0[lane] } else { self.0[lane] }))
    }

    /// Moves each lane's low bits into its exponent.
    #[inline(always)]
    pub fn low_bits_as_exponent(self) -> Self {
        Self(each(|lane| f32::from_bits(self.0[lane].to_bits() << 23)))
    }

    /// Each lane must be `ROUNDER` plus a byte.
    #[inline(always)]
    pub fn rounded_bytes(self) -> [u8; N] {
        each(|lane| self.0[lane].to_bits() as u8)
    }
}

macro_rules! on_bits {
    ($($method:ident: $choose:path),*) => {
        impl<const N: usize> Lanes<N> {
            $(#[inline(always)]
            pub fn $method(self, other: Self) -> Self {
                Self(each(|lane| cast($choose(cast(self.0[lane]), cast(other.0[lane])))))
            })*
        }
    };
}
on_bits!(min_as_signed: i32::min, max_as_signed: i32::max, min_as_unsigned: u32::min, max_as_unsigned: u32::max);

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<const N: usize> std::ops::$name for Lanes<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(each(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    };
}
operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);
operator!(Div, div);
