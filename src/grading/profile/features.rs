//! How well an answer covers a reference, word by word.

use std::collections::BTreeSet;

use super::{Columns, column_maxima, grams};
use crate::encoder::Passage;
use crate::models::mutual_attention::attend;

/// Each grows with how much of the reference is covered, up to about 1.
pub type Features = [f32; 8];

/// Mutual attention is only read over this many words a side, since its cost grows with their product.
const ATTENDED_WORDS: usize = 200;

pub struct ReferenceWords {
    passage: Passage,
    columns: Columns,
    /// Two weightings of the words. Both discount those that the question gives away.
    by_rarity: Vec<f32>,
    by_length: Vec<f32>,
    /// Character n-grams that the question lacks.
    own_grams: BTreeSet<u64>,
}

impl ReferenceWords {
    pub fn new(reference: &Passage, question: &Passage) -> Self {
        let columns = Columns::new(reference.vectors.view());
        let novelty: Vec<f32> =
            column_maxima(columns.cosines(question).view()).iter().map(|given| 1.05 - given).collect();
        let by_rarity = (0..novelty.len()).map(|word| rarity(reference, word) * novelty[word]).collect();
        let by_length =
            reference.lengths.iter().zip(&novelty).map(|(length, novelty)| length * length * novelty).collect();
        let (all_grams, given_grams) = (grams::of_characters(&reference.text), grams::of_characters(&question.text));
        // In "Is it A or B?" the whole reference is in the question.
        let own_grams =
            Some(&all_grams - &given_grams).filter(|own| own.len() * 8 > all_grams.len()).unwrap_or(all_grams);
        Self { passage: reference.clone(), columns, by_rarity, by_length, own_grams }
    }

    /// Also gives each reference word's best match.
    pub fn compare(&self, answer: &Passage, grams: &BTreeSet<u64>, question: &Passage) -> (Features, Vec<f32>) {
        let reference = &self.passage;
        let matches = column_maxima(self.columns.cosines(answer).view());
        let cosine = reference.sentence.dot(&answer.sentence);
        // A reference of symbols alone has no words, and is matched as a whole.
        let mean = |values: &[f32], weights: &[f32]| weighted_mean(values, weights).unwrap_or(cosine);
        let closeness: Vec<f32> = matches.iter().map(|best| ((best - 0.4) / 0.4).clamp(0.0, 1.0)).collect();
        let mut worst = matches.clone();
        worst.sort_by(f32::total_cmp);
        worst.truncate((matches.len() / 5).max(1));
        let [attended_reference, attended_answer] = [reference, answer]
            .map(|passage| passage.vectors.slice(ndarray::s![..passage.words.len().min(ATTENDED_WORDS), ..]));
        let features = [
            mean(&closeness, &self.by_rarity),
            mean(&matches, &self.by_rarity),
            mean(&matches, &self.by_length),
            mean(&matches, &attend(attended_reference, attended_answer).weights.to_vec()),
            mean(&worst, &vec![1.0; worst.len()]),
            self.own_grams.intersection(grams).count() as f32 / self.own_grams.len().max(1) as f32,
            cosine,
            cosine_beyond(reference, answer, question),
        ];
        (features, matches)
    }
}

/// Stands in for inverse document frequency, which a single answer or a small class could not give.
fn rarity(passage: &Passage, word: usize) -> f32 {
    // BERT's first two thousand pieces are unused slots and single characters.
    const SINGLE_CHARACTERS: u32 = 1990;
    const OF_A_NUMBER: f32 = 6.0;
    if passage.word(word).chars().any(char::is_numeric) {
        return OF_A_NUMBER;
    }
    (2.0 + passage.rarest_pieces[word].saturating_sub(SINGLE_CHARACTERS) as f32 / 10.0).ln()
}

fn weighted_mean(values: &[f32], weights: &[f32]) -> Option<f32> {
    let total: f32 = weights.iter().sum();
    (total > 0.0).then(|| values.iter().zip(weights).map(|(value, weight)| value * weight).sum::<f32>() / total)
}

/// The cosine of the two sentence vectors once the question's direction is taken out of both.
fn cosine_beyond(reference: &Passage, answer: &Passage, question: &Passage) -> f32 {
    let [a, b] = [reference, answer]
        .map(|passage| &passage.sentence - &question.sentence * passage.sentence.dot(&question.sentence));
    a.dot(&b) / ((a.dot(&a) * b.dot(&b)).sqrt() + 1e-3)
}
