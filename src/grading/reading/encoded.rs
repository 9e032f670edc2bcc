//! Where a reading's terms meet the encoder's word vectors.

use std::ops::Range;

use ndarray::Array1;

use super::Reading;
use crate::encoder::Passage;

impl Reading {
    /// The encoder's words that these terms overlap.
    pub fn words(&self, terms: Range<usize>, passage: &Passage) -> Range<usize> {
        let (start, end) = (self.terms[terms.start].bytes.start, self.terms[terms.end - 1].bytes.end);
        let first = passage.words.partition_point(|word| word.bytes.end <= start);
        first..passage.words.partition_point(|word| word.bytes.start < end).max(first)
    }

    /// The mean vector of these terms, of length 1, or zero if they are only symbols.
    pub fn vector(&self, terms: Range<usize>, passage: &Passage) -> Array1<f32> {
        let mut sum = Array1::zeros(passage.vectors.ncols());
        for word in self.words(terms, passage) {
            sum.scaled_add(passage.lengths[word], &passage.vectors.row(word));
        }
        let length = sum.dot(&sum).sqrt();
        sum / length.max(1e-12)
    }
}
