//! The small, fixed-size record that is kept of each answer once its word vectors are dropped.

mod features;
mod grams;
mod landmarks;

use std::collections::BTreeSet;

use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::checks::{signature, turning_terms};
use crate::encoder::Passage;
use crate::kernels::matmul_f32;
pub use features::Features;
use features::ReferenceWords;
pub use landmarks::{LANDMARK_ANSWERS, landmarks};

/// Past this many words, references add no more to the likeness of two answers.
const MOST_REFERENCE_WORDS: usize = 256;

#[derive(Serialize, Deserialize)]
pub struct Profile {
    /// Against the reference that it covers best, if there is one.
    pub features: Option<Features>,
    pub sentence: Vec<f32>,
    pub spelling: Vec<f32>,
    pub wording: Vec<f32>,
    /// Its numbers, operators and negations, which vectors barely tell apart.
    pub signature: Vec<f32>,
    /// How well each word of the references is matched.
    pub reference_matches: Vec<f32>,
    /// How well each landmark, a word drawn from the class, is matched.
    pub landmark_matches: Vec<f32>,
    pub log_length: [f32; 1],
    /// The hashes of its turning terms, less those that the references have.
    pub turning_terms: Vec<u64>,
}

pub struct Profiler {
    question: Passage,
    references: Vec<ReferenceWords>,
    landmarks: Columns,
    reference_turning_terms: BTreeSet<String>,
}

impl Profiler {
    pub fn new(question: &Passage, references: &[Passage], landmarks: ArrayView2<f32>) -> Self {
        let reference_turning_terms = references.iter().flat_map(|reference| turning_terms(&reference.text)).collect();
        let references = references.iter().map(|reference| ReferenceWords::new(reference, question)).collect();
        Self { question: question.clone(), references, landmarks: Columns::new(landmarks), reference_turning_terms }
    }

    pub fn profile(&self, answer: &Passage) -> Profile {
        let characters = grams::of_characters(&answer.text);
        let (features, matches): (Vec<Features>, Vec<_>) =
            self.references.iter().map(|reference| reference.compare(answer, &characters, &self.question)).unzip();
        let coverage = |features: &Features| features.iter().sum::<f32>();
        let signs = signature(&answer.text).split_whitespace().map(|sign| xxh3_64(sign.as_bytes())).collect();
        let own_turning_terms = turning_terms(&answer.text).filter(|term| !self.reference_turning_terms.contains(term));
        Profile {
            features: features.into_iter().max_by(|a, b| coverage(a).total_cmp(&coverage(b))),
            sentence: answer.sentence.to_vec(),
            spelling: grams::bucketed(&characters, 1024, 0.5),
            wording: grams::bucketed(&grams::of_words(answer), 1024, 0.0),
            signature: grams::bucketed(&signs, 64, 0.0),
            reference_matches: matches.into_iter().flatten().take(MOST_REFERENCE_WORDS).collect(),
            landmark_matches: column_maxima(self.landmarks.cosines(answer).view()),
            log_length: [(answer.words.len() as f32).ln_1p()],
            turning_terms: own_turning_terms.map(|term| xxh3_64(term.as_bytes())).collect(),
        }
    }
}

/// Word vectors stored as columns, ready to be compared with many answers.
struct Columns(Array2<f32>);

impl Columns {
    fn new(vectors: ArrayView2<f32>) -> Self {
        Self(vectors.t().as_standard_layout().into_owned())
    }

    /// A row for each word of the passage.
    fn cosines(&self, passage: &Passage) -> Array2<f32> {
        let (words, (width, columns)) = (passage.words.len(), self.0.dim());
        let mut cosines = vec![0.0; words * columns];
        let [a, b] = [&passage.vectors, &self.0].map(|matrix| matrix.as_slice().expect("both are row-major"));
        matmul_f32(words, width, columns, a, b, &mut cosines);
        Array2::from_shape_vec((words, columns), cosines).expect("the size was taken from the shape")
    }
}

/// Never below zero, so that an empty text matches nothing.
fn column_maxima(matrix: ArrayView2<f32>) -> Vec<f32> {
    let mut maxima = vec![0.0f32; matrix.ncols()];
    for row in matrix.rows() {
        maxima.iter_mut().zip(row).for_each(|(best, &value)| *best = if value > *best { value } else { *best });
    }
    maxima
}
