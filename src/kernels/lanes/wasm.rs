//! `Lanes` as one 128-bit wasm vector.

use std::arch::wasm32::*;

pub const WIDTH: usize = 4;

#[derive(Clone, Copy)]
pub struct Lanes(v128);

/// Wasm has one vector width, so there is nothing to select.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Lanes {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(f32x4_splat(value))
    }

    #[inline(always)]
    pub fn from_array(values: [f32; WIDTH]) -> Self {
        Self(bytemuck::cast(values))
    }

    #[inline(always)]
    pub fn from_integers(values: [i32; WIDTH]) -> Self {
        Self(f32x4_convert_i32x4(bytemuck::cast(values)))
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; WIDTH] {
        bytemuck::cast(self.0)
    }

    // The "pseudo" forms are one instruction on x86, where the NaN-aware ones are eight.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(f32x4_pmin(self.0, other.0))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(f32x4_pmax(self.0, other.0))
    }

    /// Moves each lane's low bits into its exponent.
    #[inline(always)]
    pub fn low_bits_as_exponent(self) -> Self {
        Self(i32x4_shl(self.0, 23))
    }

    #[inline(always)]
    pub fn low_bytes(self) -> [u8; WIDTH] {
        let gathered = i8x16_swizzle(self.0, i8x16(0, 4, 8, 12, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1));
        u32x4_extract_lane::<0>(gathered).to_le_bytes()
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl std::ops::$name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($instruction(self.0, other.0))
            }
        }
    };
}
operator!(Add, add, f32x4_add);
operator!(Sub, sub, f32x4_sub);
operator!(Mul, mul, f32x4_mul);
operator!(Div, div, f32x4_div);
