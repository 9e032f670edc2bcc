//! Dot products of signed bytes, and of bits.

use super::lanes::vectorised;

pub fn dot_bytes(a: &[i8], b: &[i8]) -> i32 {
    assert_eq!(a.len(), b.len(), "a dot product needs vectors of one length");
    vectorised(
        #[inline(always)]
        || a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum(),
    )
}

pub fn dot_bits(a: &[u64], b: &[u64]) -> u32 {
    assert_eq!(a.len(), b.len(), "a dot product needs vectors of one length");
    vectorised(
        #[inline(always)]
        || a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum(),
    )
}
