//! A few floats side by side, so that each float kernel is written once.

#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod target;

use target::keep_lanes_together;
pub use target::{WIDTH, opaque, vectorised};

/// Adding this to a small float rounds it, and leaves the integer in the low bits.
pub const ROUNDER: f32 = 12_582_912.0;

/// Floats taken at a time along a row. It is the same on every target, which fixes the rounding of sums.
pub const BLOCK: usize = 16;

/// `N` is a multiple of `WIDTH`. Where that makes several vectors, their arithmetic overlaps.
#[derive(Clone, Copy)]
pub struct Lanes<const N: usize = BLOCK>([f32; N]);

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    pub fn from_array(values: [f32; N]) -> Self {
        keep_lanes_together();
        Self(values)
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; N] {
        self.0
    }

    /// Positive floats are ordered as their bits are, and negative ones the other way round. Comparing bits takes one
    /// instruction everywhere, which comparing floats does not.
    #[inline(always)]
    pub fn clamp(self, lowest_negative: Self, highest_positive: Self) -> Self {
        self.min_as_signed(highest_positive).min_as_unsigned(lowest_negative)
    }

    /// The first `N` values; zeros stand in for any that are missing.
    #[inline(always)]
    pub fn load(values: &[f32]) -> Self {
        match values.first_chunk() {
            Some(whole) => Self::from_array(*whole),
            None => Self::from_array(padded(values)),
        }
    }

    /// `values` must have room for every lane.
    #[inline(always)]
    pub fn store(self, values: &mut [f32]) {
        *values.first_chunk_mut().expect("room for every lane") = self.0;
    }
}

#[inline(always)]
fn each<T: Copy + Default, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut values = [T::default(); N];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(lane);
    }
    values
}

#[cold]
fn padded<const N: usize>(values: &[f32]) -> [f32; N] {
    each(|lane| values.get(lane).copied().unwrap_or(0.0))
}

/// Pads the ends of a matrix's rows, each shorter than a vector, to whole vectors.
pub fn last_columns<'a>(ends: impl Iterator<Item = &'a [f32]>) -> Vec<[f32; WIDTH]> {
    ends.map(padded).collect()
}

/// `for index in 0..N`, written out, so that an array of vectors that `work` indexes can stay in registers.
#[inline(always)]
pub fn unrolled<const N: usize>(mut work: impl FnMut(usize)) {
    const { assert!(N <= 6) };
    macro_rules! calls {
        ($($index:literal)*) => { $(if $index < N { work($index) })* };
    }
    calls!(0 1 2 3 4 5);
}

/// Replaces each block of `values` by `change` of it and of the blocks at the same place in `others`.
#[inline(always)]
pub fn update<const N: usize>(
    values: &mut [f32],
    others: [&[f32]; N],
    mut change: impl FnMut(Lanes, [Lanes; N]) -> Lanes,
) {
    let length = values.len();
    let (blocks, rest) = values.as_chunks_mut::<BLOCK>();
    let count = blocks.len();
    let other_blocks = others.map(|other| &other.as_chunks::<BLOCK>().0[..count]);
    for index in 0..count {
        let mut beside = [Lanes::splat(0.0); N];
        for (lanes, other) in beside.iter_mut().zip(other_blocks) {
            *lanes = Lanes::from_array(other[index]);
        }
        blocks[index] = change(Lanes::from_array(blocks[index]), beside).to_array();
    }
    if !rest.is_empty() {
        let changed = change(Lanes::load(rest), others.map(|other| Lanes::load(&other[count * BLOCK..length])));
        rest.copy_from_slice(&changed.to_array()[..rest.len()]);
    }
}

/// The sum of `term` over two slices of one length. `term` of two zeros must be zero.
#[inline(always)]
pub fn sum(a: &[f32], b: &[f32], term: impl Fn(Lanes, Lanes) -> Lanes) -> f32 {
    let mut partials = Lanes::splat(0.0);
    let ((a_blocks, a_rest), (b_blocks, b_rest)) = (a.as_chunks(), b.as_chunks());
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        partials = partials + term(Lanes::from_array(*a), Lanes::from_array(*b));
    }
    if !a_rest.is_empty() {
        partials = partials + term(Lanes::load(a_rest), Lanes::load(b_rest));
    }
    let totals = partials.to_array();
    let quarter = |lane: usize| (totals[lane] + totals[lane + 4]) + (totals[lane + 8] + totals[lane + 12]);
    (quarter(0) + quarter(1)) + (quarter(2) + quarter(3))
}
