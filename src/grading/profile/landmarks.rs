//! Word vectors drawn from the class, against which every answer is measured. They need no reference.

use std::collections::HashMap;

use ndarray::Array2;

use crate::encoder::Passage;
use crate::text::fold;

/// How many answers the landmarks are drawn from.
pub const LANDMARK_ANSWERS: usize = 128;
const LANDMARKS: usize = 512;

/// A word's share of the landmarks grows only with the fourth root of its count, or "the" would have most of them.
pub fn landmarks(answers: &[Passage], width: usize) -> Array2<f32> {
    let spellings = |answer: &Passage| (0..answer.words.len()).map(|word| fold(answer.word(word))).collect::<Vec<_>>();
    let words: Vec<String> = answers.iter().flat_map(spellings).collect();
    let mut counts: HashMap<&str, f64> = HashMap::new();
    words.iter().for_each(|word| *counts.entry(word).or_default() += 1.0);
    let weight = |word: &String| counts[word.as_str()].sqrt().sqrt() / counts[word.as_str()];

    let spacing = words.iter().map(weight).sum::<f64>() / LANDMARKS as f64;
    let (mut chosen, mut owed) = (Array2::zeros((0, width)), spacing / 2.0);
    for (word, vector) in words.iter().zip(answers.iter().flat_map(|answer| answer.vectors.rows())) {
        owed += weight(word);
        if owed >= spacing {
            owed %= spacing;
            chosen.push_row(vector).expect("every word has the encoder's width");
        }
    }
    chosen
}
