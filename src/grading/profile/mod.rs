//! The small, fixed-size record that is kept of each answer once its word vectors are dropped.

mod compact;
mod features;
mod grams;
mod landmarks;

use std::collections::BTreeSet;

use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::checks::{signature, turning_terms};
use crate::encoder::{Inference, Passage};
use crate::kernels::matmul_f32;
pub use compact::{Centre, Compact};
pub use features::Features;
use features::ReferenceWords;
pub use landmarks::{LANDMARK_ANSWERS, landmarks};

/// Past this many words, references add no more to the likeness of two answers.
const MOST_REFERENCE_WORDS: usize = 256;
/// Enough that a paragraph's n-grams seldom collide.
const GRAM_BITS: usize = 8192;
/// Any part of the NLI model's state measures distance about as well as the whole.
const STATE_AXES: usize = 256;

#[derive(Serialize, Deserialize)]
pub struct Profile {
    /// Against the reference that it covers best, if there is one.
    pub features: Option<Features>,
    pub sentence: Compact,
    pub spelling: Compact,
    pub wording: Compact,
    /// Its numbers, operators and negations, which vectors barely tell apart.
    pub signature: Compact,
    /// How well each word of the references is matched.
    pub reference_matches: Compact,
    /// How well each landmark, a word drawn from the class, is matched.
    pub landmark_matches: Compact,
    pub log_length: Compact,
    /// Part of the NLI model's state, once the check has run.
    pub inference: Compact,
    pub words: usize,
    /// The hashes of its turning terms, less those that the references have.
    pub turning_terms: Vec<u64>,
}

impl Profile {
    pub fn add_inference(&mut self, inference: &Inference) {
        self.inference = Compact::new(&inference.state.iter().copied().take(STATE_AXES).collect::<Vec<_>>());
    }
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
        let signature = signature(&answer.text);
        let signs = signature.split_whitespace().map(|sign| xxh3_64(sign.as_bytes()));
        let own_turning_terms = turning_terms(&answer.text).filter(|term| !self.reference_turning_terms.contains(term));
        let reference_matches: Vec<f32> = matches.into_iter().flatten().take(MOST_REFERENCE_WORDS).collect();
        // Loose likenesses are mostly noise, so close ones are made to count for more.
        let mut landmark_matches = column_maxima(self.landmarks.cosines(answer).view());
        landmark_matches.iter_mut().for_each(|best| *best *= best.sqrt());
        Profile {
            features: features.into_iter().max_by(|a, b| coverage(a).total_cmp(&coverage(b))),
            sentence: Compact::new(&answer.sentence.to_vec()),
            spelling: Compact::of_set(characters, GRAM_BITS, 0.5),
            wording: Compact::of_set(grams::of_words(answer), GRAM_BITS, 0.0),
            signature: Compact::of_set(signs, 512, 0.0),
            reference_matches: Compact::new(&reference_matches),
            landmark_matches: Compact::new(&landmark_matches),
            log_length: Compact::new(&[(answer.words.len() as f32).ln_1p()]),
            inference: Compact::default(),
            words: answer.words.len(),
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
