//! What the checks found in one answer, and which of it deserves a flag.

use serde::Serialize;

use super::Cue;
use crate::encoder::Inference;
use crate::grading::{Flag, FlagKind};
use crate::text::Span;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Finding {
    pub cue: Cue,
    pub strength: f32,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Findings {
    pub(super) found: Vec<Finding>,
    pub(super) closest_reference: usize,
    pub(super) likeness: [f32; 2],
    /// The words that the references lack, to point at when only the NLI model sees a contradiction.
    pub(super) own_words: Vec<Span>,
    /// The NLI model's chances of contradiction and of entailment.
    pub(super) inference: Option<[f32; 2]>,
}

impl Findings {
    /// The reference to give the NLI model as its hypothesis, with the answer as its premise.
    pub fn closest_reference(&self) -> usize {
        self.closest_reference
    }

    pub fn weigh(&mut self, inference: &Inference) {
        self.inference = Some([inference.contradiction, inference.entailment]);
    }

    /// At most one of each kind.
    pub fn flags(&self) -> Vec<Flag> {
        let mut flags: Vec<Flag> = Vec::new();
        for finding in self.found.iter().filter(|finding| finding.strength >= 0.7) {
            flags.push(Flag { kind: finding.cue.kind(), spans: finding.spans.clone(), reliability: 0.85 });
        }
        if self.inference.is_some_and(|[contradiction, _]| contradiction > 0.97) {
            flags.push(Flag { kind: FlagKind::Contradiction, spans: self.own_words.clone(), reliability: 0.8 });
        }
        flags.dedup_by_key(|flag| flag.kind);
        flags
    }
}
