//! A vector kept at a byte or a bit a value, so that a large class is small in memory and quick to compare.

use serde::{Deserialize, Serialize};

use crate::kernels::{dot, dot_bits, dot_bytes};

/// Its values are `step` times its `levels`, followed by `step` times its `bits`. A vector has one or the other.
#[derive(Default, Serialize, Deserialize)]
pub struct Compact {
    step: f32,
    levels: Vec<i8>,
    bits: Vec<u64>,
}

impl Compact {
    pub fn new(values: &[f32]) -> Self {
        let step = values.iter().fold(1e-12, |largest, value| value.abs().max(largest)) / f32::from(i8::MAX);
        let levels = values.iter().map(|value| (value / step).round_ties_even() as i8).collect();
        Self { step, levels, bits: Vec::new() }
    }

    /// A set, in `size` bits. Its squared length is the number of members raised to `growth`.
    pub fn of_set(hashes: impl IntoIterator<Item = u64>, size: usize, growth: f32) -> Self {
        let mut bits = vec![0; size / 64];
        hashes.into_iter().for_each(|hash| bits[(hash % size as u64) as usize / 64] |= 1 << (hash % 64));
        let members = dot_bits(&bits, &bits).max(1) as f32;
        Self { step: members.powf((growth - 1.0) / 2.0), levels: Vec::new(), bits }
    }

    pub fn dot(&self, other: &Self) -> f64 {
        let product = if self.bits.is_empty() {
            f64::from(dot_bytes(&self.levels, &other.levels))
        } else {
            f64::from(dot_bits(&self.bits, &other.bits))
        };
        f64::from(self.step) * f64::from(other.step) * product
    }

    pub fn sum(&self) -> f64 {
        self.entries().map(|(_, value)| f64::from(value)).sum()
    }

    fn len(&self) -> usize {
        self.levels.len() + 64 * self.bits.len()
    }

    /// Values with their places. Bits that are zero are left out.
    fn entries(&self) -> impl Iterator<Item = (usize, f32)> {
        let ones = self.bits.iter().enumerate().flat_map(|(index, &word)| {
            let without_lowest = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
            without_lowest.take_while(|&word| word != 0).map(move |word| 64 * index + word.trailing_zeros() as usize)
        });
        let levels = self.levels.iter().map(|&level| f32::from(level) * self.step).enumerate();
        levels.chain(ones.map(|place| (place, self.step)))
    }
}

/// The mean of some vectors.
pub struct Centre(Vec<f32>);

impl Centre {
    pub fn of<'a>(vectors: impl ExactSizeIterator<Item = &'a Compact>) -> Self {
        let (share, mut mean) = (1.0 / vectors.len() as f32, Vec::new());
        for vector in vectors {
            mean.resize(vector.len(), 0.0);
            vector.entries().for_each(|(place, value)| mean[place] += share * value);
        }
        Self(mean)
    }

    pub fn square(&self) -> f64 {
        dot(&self.0, &self.0).into()
    }

    pub fn dot(&self, vector: &Compact) -> f64 {
        vector.entries().map(|(place, value)| f64::from(self.0[place] * value)).sum()
    }
}
