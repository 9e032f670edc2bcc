//! Products of float matrices.

use super::lanes::{Lanes, WIDTH, last_columns, sum, unrolled, vectorised};

const TILE_ROWS: usize = 4;
/// Any more sums would not fit in the registers of a browser on x86, or of AVX2 or Arm.
const TILE_COLUMNS: usize = if cfg!(target_arch = "wasm32") { 2 * WIDTH } else { WIDTH };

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
        let (in_tiles, in_vectors) = (n / TILE_COLUMNS * TILE_COLUMNS, n / WIDTH * WIDTH);
        let b_from = |column: usize| &self.b[column.min(self.b.len())..];
        for column in (0..in_tiles).step_by(TILE_COLUMNS) {
            self.write_columns::<TILE_COLUMNS>(b_from(column), self.b_stride, &mut out[column..], out_stride);
        }
        if in_tiles < in_vectors {
            self.write_columns::<WIDTH>(b_from(in_tiles), self.b_stride, &mut out[in_tiles..], out_stride);
        }
        if in_vectors < n {
            let b = last_columns((0..k).map(|row| &self.b[row * self.b_stride..][in_vectors..n]));
            let mut last = vec![0.0; m * WIDTH];
            self.write_columns::<WIDTH>(b.as_flattened(), WIDTH, &mut last, WIDTH);
            for (row, last) in last.chunks(WIDTH).enumerate() {
                out[row * out_stride..][in_vectors..n].copy_from_slice(&last[..n - in_vectors]);
            }
        }
    }

    /// Each of `b`'s k rows must have `COLUMNS` values.
    #[inline(always)]
    fn write_columns<const COLUMNS: usize>(&self, b: &[f32], b_stride: usize, out: &mut [f32], out_stride: usize) {
        for first_row in (0..self.m).step_by(TILE_ROWS) {
            // A short last tile repeats its last row.
            let rows: [usize; TILE_ROWS] = std::array::from_fn(|row| (first_row + row).min(self.m - 1));
            let mut sums = [Lanes::<COLUMNS>::splat(0.0); TILE_ROWS];
            let mut lefts = rows.map(|row| self.a.as_ptr().wrapping_add(row * self.a_strides.0));
            let mut rights = b.as_ptr();
            for _ in 0..self.k {
                // SAFETY: `write` checked or padded `b` so that these values of each of its k rows exist.
                let right = Lanes::from_array(unsafe { rights.cast::<[f32; COLUMNS]>().read() });
                rights = rights.wrapping_add(b_stride);
                for (sum, left) in sums.iter_mut().zip(&mut lefts) {
                    // SAFETY: it is in one of the m rows and k columns, and `write` checked the furthest of those.
                    *sum = *sum + Lanes::splat(unsafe { left.read() }) * right;
                    *left = left.wrapping_add(self.a_strides.1);
                }
            }
            unrolled::<TILE_ROWS>(
                #[inline(always)]
                |row| sums[row].store(&mut out[rows[row] * out_stride..]),
            );
        }
    }
}
