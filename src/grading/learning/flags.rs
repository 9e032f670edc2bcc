//! What the teacher's marks say about each check on this question.

use std::collections::{BTreeMap, BTreeSet};

use crate::grading::{Flag, FlagKind};
use crate::text::fold;

/// A check's measured reliability counts for as much as this many of the teacher's marks.
const MEASURED_WEIGHT: f64 = 3.0;

#[derive(Default)]
pub struct FlagLessons {
    /// For each kind, how many flagged answers got full marks, and how many got half or less.
    verdicts: BTreeMap<FlagKind, (f64, f64)>,
    /// The flagged words of answers that got full marks.
    accepted: BTreeSet<(FlagKind, String)>,
}

impl FlagLessons {
    /// `share` is the mark as a share of the maximum.
    pub fn learn(&mut self, text: &str, flags: &[Flag], share: f64) {
        for flag in flags {
            let (overruled, upheld) = self.verdicts.entry(flag.kind).or_default();
            if share >= 0.9 {
                *overruled += 1.0;
                self.accepted.insert((flag.kind, flagged_words(text, flag)));
            } else if share <= 0.5 {
                *upheld += 1.0;
            }
        }
    }

    /// The flag's reliability on this question, or `None` if the teacher has shown that it does not apply.
    pub fn reliability(&self, text: &str, flag: &Flag) -> Option<f64> {
        let (overruled, upheld) = self.verdicts.get(&flag.kind).copied().unwrap_or_default();
        let is_lifted = match flag.kind {
            _ if overruled == 0.0 => false,
            // Accepting one list accepts the style; accepting one "not" says nothing of the next.
            FlagKind::KeywordList | FlagKind::Shuffled | FlagKind::Repeated if overruled >= upheld => true,
            kind => self.accepted.contains(&(kind, flagged_words(text, flag))),
        };
        let measured = f64::from(flag.reliability) * MEASURED_WEIGHT;
        (!is_lifted).then(|| (measured + upheld) / (MEASURED_WEIGHT + upheld + overruled))
    }
}

fn flagged_words(text: &str, flag: &Flag) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let words = flag.spans.iter().filter_map(|span| units.get(span.start..span.end)).map(String::from_utf16_lossy);
    let words = words.collect::<Vec<_>>().join(" ");
    // A lone "not" could stand in any sentence.
    fold(if flag.kind == FlagKind::Contradiction && words.chars().count() <= 8 { text } else { &words })
}
