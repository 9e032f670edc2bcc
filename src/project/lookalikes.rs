//! Near-identical answers that were given different marks.

use serde::Serialize;
use tsify::Tsify;

use super::groups::{Sayings, partition};
use super::sameness::{AnswerKind, gist};
use super::{Project, ProjectQuestion};
use crate::text::is_unspaced;

/// The share of their character pairs that two answers must have in common (Dice's coefficient).
const LEAST_OVERLAP: f32 = 0.88;

/// Answers to one question that read alike but do not all have the same mark.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Lookalikes {
    pub question: usize,
    pub entries: Vec<Lookalike>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Lookalike {
    pub text: String,
    pub mark: f64,
    pub answers: Vec<usize>,
}

impl Project {
    pub fn lookalikes(&self) -> Vec<Lookalikes> {
        let sets = self.questions.iter().enumerate().flat_map(|(index, question)| {
            lookalike_sets(self, question).into_iter().map(move |entries| Lookalikes { question: index, entries })
        });
        sets.collect()
    }
}

/// Each set is an answer and those near it with another mark. No answer is in two sets.
fn lookalike_sets(project: &Project, question: &ProjectQuestion) -> Vec<Vec<Lookalike>> {
    let sayings = Sayings::of(project, question);
    let mut marked = question.answers_where(|answer| answer.marking.mark.is_some());
    marked.retain(|&answer| sayings.get(answer).kind != AnswerKind::Blank);
    let mark = |answer: usize| question.answers[answer].marking.value().unwrap_or_default();
    let mut left: Vec<(Outline, Lookalike)> =
        partition(&marked, |answer| (sayings.get(answer), mark(answer).to_bits()))
            .into_iter()
            .map(|answers| {
                let text = question.answers[answers[0]].text.clone();
                (Outline::of(&text), Lookalike { text, mark: mark(answers[0]), answers })
            })
            .collect();
    left.sort_by_key(|(_, entry)| entry.answers.len());

    let mut sets = Vec::new();
    while let Some((outline, entry)) = left.pop() {
        let near = left.extract_if(.., |(other, rival)| rival.mark != entry.mark && outline.is_near(other));
        let mut set: Vec<Lookalike> = near.map(|(_, rival)| rival).collect();
        if !set.is_empty() {
            set.insert(0, entry);
            sets.push(set);
        }
    }
    sets
}

struct Outline {
    /// Sorted, without repeats.
    pairs: Vec<[char; 2]>,
    /// One bit for each pair, by hash. Two answers differ in no more bits than pairs, which rules most out at once.
    sketch: [u64; 4],
    /// Answers that differ in a number, an operator or a negation have good reason for different marks.
    signature: String,
}

impl Outline {
    fn of(text: &str) -> Self {
        let (gist, signature) = gist(text);
        let padded = format!("^{}$", gist.to_lowercase());
        let is_spaced = !gist.chars().any(is_unspaced);
        let characters: Vec<char> = padded.chars().filter(|&c| is_spaced || c != ' ').collect();
        let mut pairs: Vec<[char; 2]> = characters.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        pairs.sort_unstable();
        pairs.dedup();
        let mut sketch = [0; 4];
        for [a, b] in &pairs {
            let bit = (*a as usize * 31 + *b as usize) % 256;
            sketch[bit / 64] |= 1 << (bit % 64);
        }
        Self { pairs, sketch, signature }
    }

    fn is_near(&self, other: &Self) -> bool {
        let total = self.pairs.len() + other.pairs.len();
        let most_unshared = (total as f32 * (1.0 - LEAST_OVERLAP)) as usize;
        let differing_bits: u32 = self.sketch.iter().zip(&other.sketch).map(|(a, b)| (a ^ b).count_ones()).sum();
        let shared = || self.pairs.iter().filter(|pair| other.pairs.binary_search(pair).is_ok()).count();
        differing_bits as usize <= most_unshared
            && self.signature == other.signature
            && total - 2 * shared() <= most_unshared
    }
}
