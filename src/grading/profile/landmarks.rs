//! Word vectors drawn from the class, against which every answer is measured. They need no reference.

use ndarray::Array2;

use crate::encoder::Passage;

/// How many answers the landmarks are drawn from.
pub const LANDMARK_ANSWERS: usize = 128;
const LANDMARKS: usize = 512;

pub fn landmarks(answers: &[Passage], width: usize) -> Array2<f32> {
    let words: Vec<_> = answers.iter().flat_map(|answer| answer.vectors.rows()).collect();
    let count = words.len().min(LANDMARKS);
    Array2::from_shape_fn((count, width), |(landmark, axis)| words[landmark * words.len() / count][axis])
}
