//! Where a reading's terms meet the encoder's word vectors.

use std::ops::Range;

use ndarray::Array1;

use super::Reading;
use crate::encoder::Passage;

impl Reading {
    /// Where these terms are in the text. There must be at least one.
    pub fn bytes(&self, terms: Range<usize>) -> Range<usize> {
        self.terms[terms.start].bytes.start..self.terms[terms.end - 1].bytes.end
    }
}

/// The encoder's words that overlap these bytes of the passage.
pub fn words_at(passage: &Passage, bytes: Range<usize>) -> Range<usize> {
    let first = passage.words.partition_point(|word| word.bytes.end <= bytes.start);
    first..passage.words.partition_point(|word| word.bytes.start < bytes.end).max(first)
}

/// The mean vector of those words, of length 1, or zero if there are none.
pub fn vector_at(passage: &Passage, bytes: Range<usize>) -> Array1<f32> {
    let mut sum = Array1::zeros(passage.vectors.ncols());
    for word in words_at(passage, bytes) {
        sum.scaled_add(passage.lengths[word], &passage.vectors.row(word));
    }
    unit(sum)
}

pub fn unit(vector: Array1<f32>) -> Array1<f32> {
    let length = vector.dot(&vector).sqrt();
    vector / length.max(1e-6)
}
