//! An answer that has the very words of one with full marks, but swapped or shuffled. The teacher's marks then stand in
//! for a reference, which may be absent or worded quite differently.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64;

use super::comparison::{Comparison, Reference};
use super::findings::Finding;
use super::{Findings, swaps, word_salad};
use crate::grading::Flag;
use crate::grading::calibration::Calibration;
use crate::grading::reading::{Lexicon, Reading};

/// Texts with the same words soon repeat each other's order too.
const MOST_MODELS: usize = 3;

/// The same for texts that have the same content words, in any order.
pub(super) fn bag_of(reading: &Reading) -> u64 {
    let words = reading.terms.iter().filter(|term| term.is_content()).map(|term| xxh3_64(term.key.as_bytes()));
    words.fold(0, u64::wrapping_add)
}

pub struct Twins {
    /// The texts that share their words with another.
    families: Vec<Vec<usize>>,
    /// For a text and a model, what is wrong with the text. Each pair is compared once.
    compared: HashMap<(usize, usize), Option<Flag>>,
}

impl Twins {
    pub fn new<'a>(findings: impl Iterator<Item = &'a Findings>) -> Self {
        let mut bags: Vec<(u64, usize)> = findings.map(|findings| findings.bag).zip(0..).collect();
        bags.sort_unstable();
        let families = bags.chunk_by(|a, b| a.0 == b.0).filter(|family| family.len() > 1);
        let families = families.map(|family| family.iter().map(|&(_, text)| text).collect()).collect();
        Self { families, compared: HashMap::new() }
    }

    /// Flags each unmarked text that is out of order beside all its twins that have full marks, unless it has a flag
    /// already. `shares` are the marks as shares of the maximum.
    pub fn add_flags(&mut self, texts: &[String], shares: &[Option<f64>], flags: &mut [Vec<Flag>]) {
        for family in &self.families {
            let has_full_marks = |&&text: &&usize| shares[text].is_some_and(|share| share >= 0.9);
            let models: Vec<usize> = family.iter().filter(has_full_marks).take(MOST_MODELS).copied().collect();
            for &text in family {
                if shares[text].is_some() || !flags[text].is_empty() {
                    continue;
                }
                let against = |&model: &usize| {
                    self.compared.entry((text, model)).or_insert_with(|| disorder(&texts[text], &texts[model])).clone()
                };
                let faults: Option<Vec<Flag>> = models.iter().map(against).collect();
                flags[text].extend(faults.into_iter().flatten().next());
            }
        }
    }
}

fn disorder(text: &str, model: &str) -> Option<Flag> {
    let (lexicon, no_question) = (Lexicon::latin_for(&[model]), Reading::default());
    let (answer, model) = (Reading::new(text, lexicon), [Reference::new(Reading::new(model, lexicon), &no_question)]);
    let comparison = Comparison::new(&answer, &no_question, &model);
    let shuffled = || word_salad::shuffled(&comparison, &vec![true; answer.terms.len()]);
    let swapped = swaps::swapped(&comparison, &comparison.clause_pairs()).filter(|clue| clue.strength > 0.95);
    let clue = swapped.or_else(shuffled)?;
    let Finding { cue, spans, .. } = Finding::of(clue, &answer);
    Some(Calibration::shipped().flag(cue, &spans, 0.5))
}
