//! Arithmetic on `Lanes` in 128-bit wasm vectors.

use std::arch::wasm32::*;

use bytemuck::{Pod, cast};

use super::{BLOCK, Lanes, ROUNDER};

pub const WIDTH: usize = 4;

/// Wasm has one vector width, so there is nothing to select.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// The lanes are in vectors already.
#[inline(always)]
pub fn keep_lanes_together() {}

/// Makes a constant come from memory. Browsers would otherwise rebuild it, in three instructions, at each use.
#[inline(always)]
pub fn opaque<T>(constant: T) -> T {
    std::hint::black_box(constant)
}

#[inline(always)]
fn vector<T: Pod>(values: &[T], index: usize) -> v128 {
    cast(values.as_chunks::<WIDTH>().0[index])
}

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    fn from_vectors(vector: impl Fn(usize) -> v128) -> Self {
        const { assert!(N.is_multiple_of(WIDTH)) };
        let mut values = [0.0; N];
        for (index, slot) in values.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            *slot = cast(vector(index));
        }
        Self(values)
    }

    #[inline(always)]
    fn combined(self, other: Self, instruction: impl Fn(v128, v128) -> v128) -> Self {
        Self::from_vectors(|index| instruction(vector(&self.0, index), vector(&other.0, index)))
    }

    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self::from_vectors(|_| f32x4_splat(value))
    }

    #[inline(always)]
    pub fn from_integers(values: [i32; N]) -> Self {
        Self::from_vectors(|index| f32x4_convert_i32x4(vector(&values, index)))
    }

    /// The "pseudo" form is one instruction on x86, where the NaN-aware one is eight.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.combined(other, |a, b| f32x4_pmax(a, b))
    }

    /// Moves each lane's low bits into its exponent.
    #[inline(always)]
    pub fn low_bits_as_exponent(self) -> Self {
        Self::from_vectors(|index| i32x4_shl(vector(&self.0, index), 23))
    }
}

impl Lanes {
    /// Each lane must be `ROUNDER` plus a byte. Shifts gather them, since the compiler makes a mess of narrowing.
    #[inline(always)]
    pub fn rounded_bytes(self) -> [u8; BLOCK] {
        const ROUNDERS: u32 = ROUNDER.to_bits().wrapping_mul(0x0101_0101);
        let shifted = |index: usize| u32x4_shl(vector(&self.0, index), 8 * index as u32);
        let total = u32x4_add(u32x4_add(shifted(0), shifted(1)), u32x4_add(shifted(2), shifted(3)));
        let across = u32x4_sub(total, u32x4_splat(ROUNDERS));
        cast(u8x16_shuffle::<0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15>(across, across))
    }
}

macro_rules! on_bits {
    ($($method:ident: $instruction:ident),*) => {
        impl<const N: usize> Lanes<N> {
            $(#[inline(always)]
            pub fn $method(self, other: Self) -> Self {
                self.combined(other, |a, b| $instruction(a, b))
            })*
        }
    };
}
on_bits!(min_as_signed: i32x4_min, max_as_signed: i32x4_max, min_as_unsigned: u32x4_min, max_as_unsigned: u32x4_max);

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl<const N: usize> std::ops::$name for Lanes<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.combined(other, |a, b| $instruction(a, b))
            }
        }
    };
}
operator!(Add, add, f32x4_add);
operator!(Sub, sub, f32x4_sub);
operator!(Mul, mul, f32x4_mul);
operator!(Div, div, f32x4_div);
