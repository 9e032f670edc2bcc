//! Dot products of signed bytes, and of bits.

use super::lanes::vectorised;

pub fn dot_bytes(a: &[i8], b: &[i8]) -> i32 {
    assert_eq!(a.len(), b.len(), "a dot product needs vectors of one length");
    let (done, total) = dot_whole_vectors(a, b);
    vectorised(
        #[inline(always)]
        || total + a[done..].iter().zip(&b[done..]).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>(),
    )
}

/// How many values it took, and their dot product. For wasm the compiler would take only four at a time.
#[cfg(target_arch = "wasm32")]
fn dot_whole_vectors(a: &[i8], b: &[i8]) -> (usize, i32) {
    use std::arch::wasm32::*;

    let (a, b, mut sums) = (a.as_chunks::<16>().0, b.as_chunks::<16>().0, i32x4_splat(0));
    for (&a, &b) in a.iter().zip(b) {
        let (a, b) = (bytemuck::cast(a), bytemuck::cast(b));
        let low = i32x4_dot_i16x8(i16x8_extend_low_i8x16(a), i16x8_extend_low_i8x16(b));
        let high = i32x4_dot_i16x8(i16x8_extend_high_i8x16(a), i16x8_extend_high_i8x16(b));
        sums = i32x4_add(sums, i32x4_add(low, high));
    }
    (16 * a.len(), bytemuck::cast::<_, [i32; 4]>(sums).iter().sum())
}

#[cfg(not(target_arch = "wasm32"))]
fn dot_whole_vectors(_: &[i8], _: &[i8]) -> (usize, i32) {
    (0, 0)
}

pub fn dot_bits(a: &[u64], b: &[u64]) -> u32 {
    assert_eq!(a.len(), b.len(), "a dot product needs vectors of one length");
    vectorised(
        #[inline(always)]
        || a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum(),
    )
}
