//! Buffers that start on a cache line, so that no vector load or store straddles two.

use std::ops::{Deref, DerefMut};

use bytemuck::Zeroable;

const CACHE_LINE: usize = 64;

pub struct Aligned<T> {
    values: Vec<T>,
    start: usize,
}

impl<T: Zeroable> Aligned<T> {
    pub fn zeros(length: usize) -> Self {
        let spare = CACHE_LINE / size_of::<T>();
        let mut values = bytemuck::zeroed_vec::<T>(length + spare);
        let start = values.as_ptr().align_offset(CACHE_LINE).min(spare);
        values.truncate(start + length);
        Self { values, start }
    }

    pub fn truncate(&mut self, length: usize) {
        self.values.truncate(self.start + length);
    }
}

impl<T: Zeroable + Copy> From<&[T]> for Aligned<T> {
    fn from(values: &[T]) -> Self {
        let mut copy = Self::zeros(values.len());
        copy.copy_from_slice(values);
        copy
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.values[self.start..]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[self.start..]
    }
}
