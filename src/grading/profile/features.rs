//! How an answer's words line up with a reference's.

use super::{Columns, column_maxima};
use crate::encoder::Passage;

pub type Features = [f32; 1];

pub struct ReferenceWords {
    columns: Columns,
}

impl ReferenceWords {
    pub fn new(reference: &Passage, _question: &Passage) -> Self {
        Self { columns: Columns::new(reference.vectors.view()) }
    }

    /// Also gives each reference word's best match.
    pub fn compare(&self, answer: &Passage, _question: &Passage) -> (Features, Vec<f32>) {
        let matches = column_maxima(self.columns.cosines(answer).view());
        ([matches.iter().sum::<f32>() / matches.len().max(1) as f32], matches)
    }
}
