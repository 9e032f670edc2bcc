//! Products of float matrices.

use super::lanes::{Lanes, WIDTH, sum, vectorised};

const TILE_ROWS: usize = 4;
const TILE_VECTORS: usize = 2;

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len(), "a dot product needs vectors of one length");
    vectorised(
        #[inline(always)]
        || sum(a, b, |a, b| a * b),
    )
}

/// `out = a · b`, where `a` is m×k, `b` is k×n, and all three are row-major.
pub fn matmul_f32(m: usize, k: usize, n: usize, a: &[f32], b: &[f32], out: &mut [f32]) {
    let product = Product { m, k, n, a, a_strides: (k, 1), b, b_stride: n };
    vectorised(
        #[inline(always)]
        || product.write(out, n),
    );
}

/// An m×k matrix times a k×n matrix, each of which may be part of a larger one.
pub(super) struct Product<'a> {
    pub m: usize,
    pub k: usize,
    pub n: usize,
    pub a: &'a [f32],
    /// From one row of `a` to the next, and from one column to the next.
    pub a_strides: (usize, usize),
    pub b: &'a [f32],
    pub b_stride: usize,
}

impl Product<'_> {
    #[inline(always)]
    pub fn write(&self, out: &mut [f32], out_stride: usize) {
        let Self { m, k, n, .. } = *self;
        if m == 0 || n == 0 {
            return;
        }
        if k > 0 {
            assert!(self.a.len() > (m - 1) * self.a_strides.0 + (k - 1) * self.a_strides.1, "`a` is too short");
            assert!(self.b.len() >= (k - 1) * self.b_stride + n, "`b` is too short");
        }
        let mut column = 0;
        while column + TILE_VECTORS * WIDTH <= n {
            self.write_columns::<TILE_VECTORS>(
                &self.b[column.min(self.b.len())..],
                self.b_stride,
                column,
                out,
                out_stride,
            );
            column += TILE_VECTORS * WIDTH;
        }
        if column + WIDTH <= n {
            self.write_columns::<1>(&self.b[column.min(self.b.len())..], self.b_stride, column, out, out_stride);
            column += WIDTH;
        }
        if column < n {
            let mut last_columns = vec![0.0; k * WIDTH];
            for (row, padded) in last_columns.chunks_exact_mut(WIDTH).enumerate() {
                padded[..n - column].copy_from_slice(&self.b[row * self.b_stride..][column..n]);
            }
            self.write_columns::<1>(&last_columns, WIDTH, column, out, out_stride);
        }
    }

    /// `b` starts at `column`, and each of its k rows has `VECTORS` whole vectors.
    #[inline(always)]
    fn write_columns<const VECTORS: usize>(
        &self,
        b: &[f32],
        b_stride: usize,
        column: usize,
        out: &mut [f32],
        out_stride: usize,
    ) {
        for first_row in (0..self.m).step_by(TILE_ROWS) {
            // A short last tile repeats its last row.
            let rows: [usize; TILE_ROWS] = std::array::from_fn(|row| (first_row + row).min(self.m - 1));
            let mut sums = [[Lanes::splat(0.0); VECTORS]; TILE_ROWS];
            for depth in 0..self.k {
                let mut right = [Lanes::splat(0.0); VECTORS];
                for (vector, lanes) in right.iter_mut().enumerate() {
                    // SAFETY: `write` checked or padded `b` so that these vectors of each of its k rows exist.
                    let values =
                        unsafe { b.as_ptr().add(depth * b_stride + vector * WIDTH).cast::<[f32; WIDTH]>().read() };
                    *lanes = Lanes::from_array(values);
                }
                for (sums, row) in sums.iter_mut().zip(rows) {
                    // SAFETY: row < m and depth < k, and `write` checked the furthest such element.
                    let left = unsafe { *self.a.get_unchecked(row * self.a_strides.0 + depth * self.a_strides.1) };
                    for (sum, right) in sums.iter_mut().zip(right) {
                        *sum = *sum + Lanes::splat(left) * right;
                    }
                }
            }
            for (sums, row) in sums.into_iter().zip(rows) {
                let out = &mut out[row * out_stride..][column..self.n];
                for (vector, sum) in sums.into_iter().enumerate() {
                    sum.store(&mut out[vector * WIDTH..]);
                }
            }
        }
    }
}
