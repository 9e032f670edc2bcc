//! Near-identical answers that were given different marks.

use std::cell::OnceCell;
use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use super::ProjectQuestion;
use super::groups::{Sayings, partition};
use super::sameness::AnswerKind;
use crate::grading::checks::signature;
use crate::text::{is_too_long, is_unspaced};

/// The share of their character pairs that two answers must have in common (Dice's coefficient).
const LEAST_OVERLAP: f32 = 0.88;
const SKETCH_WORDS: usize = 8;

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

/// Each set is an answer and those near it with another mark. No answer is in two sets.
pub(super) fn lookalike_sets(question: &ProjectQuestion, sayings: &Sayings) -> Vec<Vec<Lookalike>> {
    let mut marked = question.answers_where(|answer| answer.marking.mark.is_some() && !is_too_long(&answer.text));
    marked.retain(|&answer| sayings.get(answer).kind != AnswerKind::Blank);
    let mark = |answer: usize| question.answers[answer].marking.value().unwrap_or_default();
    let outline = |answers: Vec<usize>| {
        Outline::new(&question.answers[answers[0]].text, sayings.gist(answers[0]), mark(answers[0]), answers)
    };
    let groups = partition(&marked, |answer| (sayings.get(answer), mark(answer).to_bits()));
    let mut outlines: Vec<Outline> = groups.into_iter().map(outline).collect();
    // Those with one mark and about one size then stand together, and only such runs need be searched.
    outlines.sort_by_key(|outline| (outline.mark.to_bits(), outline.pairs.len()));
    let sketches: Vec<Sketch> = outlines.iter().map(Outline::sketch).collect();
    let indices: Vec<usize> = (0..outlines.len()).collect();
    let by_mark: Vec<&[usize]> = indices.chunk_by(|&a, &b| outlines[a].mark == outlines[b].mark).collect();

    let mut commonest_first = indices.clone();
    commonest_first.sort_by_key(|&index| Reverse(outlines[index].answers.len()));
    let mut is_taken = vec![false; outlines.len()];
    let mut sets = Vec::new();
    for index in commonest_first {
        if std::mem::replace(&mut is_taken[index], true) {
            continue;
        }
        let (outline, sketch) = (&outlines[index], &sketches[index]);
        let mut set = vec![index];
        for rivals in by_mark.iter().filter(|rivals| outlines[rivals[0]].mark != outline.mark) {
            let is_too_far =
                |rival: usize| sketch.size.abs_diff(sketches[rival].size) > sketch.leeway(&sketches[rival]);
            let start = rivals.partition_point(|&rival| sketches[rival].size < sketch.size && is_too_far(rival));
            let end = rivals.partition_point(|&rival| sketches[rival].size < sketch.size || !is_too_far(rival));
            let is_near = |&&rival: &&usize| {
                !is_taken[rival] && sketch.may_be_near(&sketches[rival]) && outline.is_near(&outlines[rival])
            };
            set.extend(rivals[start..end].iter().filter(is_near));
        }
        if set.len() > 1 {
            set.iter().for_each(|&member| is_taken[member] = true);
            sets.push(set.iter().map(|&member| outlines[member].entry()).collect());
        }
    }
    sets
}

/// The answers that say one thing and have one mark.
struct Outline<'a> {
    text: &'a str,
    mark: f64,
    answers: Vec<usize>,
    /// Neighbouring characters: sorted, without repeats.
    pairs: Vec<u64>,
    /// Answers that differ in a number, an operator or a negation have good reason for different marks.
    signature: OnceCell<String>,
}

impl<'a> Outline<'a> {
    fn new(text: &'a str, gist: &str, mark: f64, answers: Vec<usize>) -> Self {
        let padded = format!("^{}$", gist.to_lowercase());
        let is_spaced = !gist.chars().any(is_unspaced);
        let characters = padded.chars().filter(|&c| is_spaced || c != ' ').map(u64::from);
        let mut pairs: Vec<u64> = characters.clone().zip(characters.skip(1)).map(|(a, b)| a << 32 | b).collect();
        pairs.sort_unstable();
        pairs.dedup();
        Self { text, mark, answers, pairs, signature: OnceCell::new() }
    }

    fn sketch(&self) -> Sketch {
        let mut bits = [0; SKETCH_WORDS];
        for pair in &self.pairs {
            let bit = xxhash_rust::xxh3::xxh3_64(&pair.to_le_bytes()) as usize % (64 * SKETCH_WORDS);
            bits[bit / 64] ^= 1 << (bit % 64);
        }
        Sketch { size: self.pairs.len(), bits }
    }

    fn is_near(&self, other: &Self) -> bool {
        let total = self.pairs.len() + other.pairs.len();
        let shared = self.pairs.iter().filter(|pair| other.pairs.binary_search(pair).is_ok()).count();
        total - 2 * shared <= most_unshared(total) && self.signature() == other.signature()
    }

    fn signature(&self) -> &str {
        self.signature.get_or_init(|| signature(self.text))
    }

    fn entry(&self) -> Lookalike {
        Lookalike { text: self.text.to_owned(), mark: self.mark, answers: self.answers.clone() }
    }
}

/// Each pair flips one bit, so two answers differ in no more bits than pairs. That rules nearly all out at once.
struct Sketch {
    size: usize,
    bits: [u64; SKETCH_WORDS],
}

impl Sketch {
    fn leeway(&self, other: &Self) -> usize {
        most_unshared(self.size + other.size)
    }

    fn may_be_near(&self, other: &Self) -> bool {
        let differing: u32 = self.bits.iter().zip(&other.bits).map(|(a, b)| (a ^ b).count_ones()).sum();
        differing as usize <= self.leeway(other)
    }
}

/// Of the pairs that two answers have between them.
fn most_unshared(total: usize) -> usize {
    (total as f32 * (1.0 - LEAST_OVERLAP)) as usize
}
