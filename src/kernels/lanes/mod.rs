//! A vector of floats, so that each float kernel is written once.

#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod target;

#[cfg(not(target_arch = "wasm32"))]
pub use target::keep_lanes_together;
pub use target::{Lanes, WIDTH, vectorised};

/// Adding this to a small float rounds it, and leaves the integer in the low bits.
pub const ROUNDER: f32 = 12_582_912.0;

/// Sums keep this many partial totals on every target, which fixes their rounding.
const PARTIALS: usize = 16;

impl Lanes {
    /// The first `WIDTH` values; zeros stand in for any that are missing.
    #[inline(always)]
    pub fn load(values: &[f32]) -> Self {
        match values.first_chunk() {
            Some(whole) => Self::from_array(*whole),
            None => Self::from_array(padded(values)),
        }
    }

    /// Writes as many lanes as fit.
    #[inline(always)]
    pub fn store(self, values: &mut [f32]) {
        match values.first_chunk_mut() {
            Some(whole) => *whole = self.to_array(),
            None => values.copy_from_slice(&self.to_array()[..values.len()]),
        }
    }
}

#[cold]
fn padded(values: &[f32]) -> [f32; WIDTH] {
    std::array::from_fn(|lane| values.get(lane).copied().unwrap_or(0.0))
}

/// Replaces each vector of `values` by `change` of it and of the vectors at the same place in `others`.
#[inline(always)]
pub fn update<const N: usize>(
    values: &mut [f32],
    others: [&[f32]; N],
    mut change: impl FnMut(Lanes, [Lanes; N]) -> Lanes,
) {
    let length = values.len();
    let (vectors, rest) = values.as_chunks_mut::<WIDTH>();
    let count = vectors.len();
    let other_vectors = others.map(|other| &other.as_chunks::<WIDTH>().0[..count]);
    for index in 0..count {
        let mut beside = [Lanes::splat(0.0); N];
        for (lanes, other) in beside.iter_mut().zip(other_vectors) {
            *lanes = Lanes::from_array(other[index]);
        }
        vectors[index] = change(Lanes::from_array(vectors[index]), beside).to_array();
    }
    if !rest.is_empty() {
        change(Lanes::load(rest), others.map(|other| Lanes::load(&other[count * WIDTH..length]))).store(rest);
    }
}

/// The sum of `term` over two slices of one length. `term` of two zeros must be zero.
#[inline(always)]
pub fn sum(a: &[f32], b: &[f32], term: impl Fn(Lanes, Lanes) -> Lanes) -> f32 {
    let mut partials = [Lanes::splat(0.0); PARTIALS / WIDTH];
    let ((a_blocks, a_rest), (b_blocks, b_rest)) = (a.as_chunks::<PARTIALS>(), b.as_chunks::<PARTIALS>());
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        for (index, partial) in partials.iter_mut().enumerate() {
            *partial = *partial + term(Lanes::load(&a[index * WIDTH..]), Lanes::load(&b[index * WIDTH..]));
        }
    }
    for (partial, (a, b)) in partials.iter_mut().zip(a_rest.chunks(WIDTH).zip(b_rest.chunks(WIDTH))) {
        *partial = *partial + term(Lanes::load(a), Lanes::load(b));
    }
    let mut totals = [0.0; PARTIALS];
    for (index, partial) in partials.into_iter().enumerate() {
        partial.store(&mut totals[index * WIDTH..]);
    }
    let quarter = |lane: usize| (totals[lane] + totals[lane + 4]) + (totals[lane + 8] + totals[lane + 12]);
    (quarter(0) + quarter(1)) + (quarter(2) + quarter(3))
}
