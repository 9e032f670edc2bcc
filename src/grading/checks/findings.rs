//! What the checks found in one answer, and which of it deserves a flag.

use serde::{Deserialize, Serialize};

use super::clue::{Clue, Cue};
use super::sole_fact::SoleFact;
use crate::encoder::Inference;
use crate::grading::calibration::{Calibration, log_odds};
use crate::grading::reading::Reading;
use crate::grading::{Flag, FlagKind};
use crate::text::Span;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Finding {
    pub cue: Cue,
    pub strength: f32,
    pub spans: Vec<Span>,
}

impl Finding {
    pub fn of(clue: Clue, answer: &Reading) -> Self {
        Self { cue: clue.cue, strength: clue.strength, spans: answer.spans(clue.terms) }
    }
}

/// How close the whole answer is to the reference. A trap is a close copy; a student's own words are not.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Likeness {
    /// The share of the answer that is in the references or the question.
    pub borrowed: f32,
    /// The share of the closest reference that is in the answer.
    pub covered: f32,
    /// The share of the answer that stands beside the same word as in a reference.
    pub verbatim: f32,
    /// The logarithm of the answer's length.
    pub length: f32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    pub(super) found: Vec<Finding>,
    pub(super) closest_reference: usize,
    pub(super) likeness: Likeness,
    /// The words that the references lack, to point at when only the NLI model sees a contradiction.
    pub(super) own_words: Vec<Span>,
    /// Shared with answers that have the same words.
    pub(super) bag: u64,
    /// The NLI model's chances of contradiction and of entailment.
    pub(super) inference: Option<[f32; 2]>,
    /// It bounds the first estimate, and raises no flag.
    pub sole_fact: Option<SoleFact>,
}

/// One finding, ready to be weighed.
pub struct Evidence<'a> {
    pub cue: Cue,
    pub strength: f32,
    /// The name of the model that weighs it, and that model's features. Absent where the pattern alone is enough.
    pub model: Option<(String, Vec<f32>)>,
    spans: &'a [Span],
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
        let calibration = Calibration::shipped();
        let flag = |(evidence, chance): (Evidence, f32)| calibration.flag(evidence.cue, evidence.spans, chance);
        self.raised(calibration).into_iter().map(flag).collect()
    }

    /// The evidence behind each flag, with its chance.
    pub fn raised(&self, calibration: &Calibration) -> Vec<(Evidence<'_>, f32)> {
        let chance = |evidence: &Evidence| match &evidence.model {
            Some((name, features)) => calibration.models[name].chance(features).max(self.least_chance(evidence)),
            None => evidence.strength,
        };
        let mut raised: Vec<_> = self
            .evidence()
            .map(|evidence| (chance(&evidence), evidence))
            .filter(|(chance, _)| *chance >= 0.5)
            .collect();
        // A jumble says nothing, so it contradicts nothing.
        if raised.iter().any(|(_, evidence)| evidence.cue.is_jumble()) {
            raised.retain(|(_, evidence)| evidence.model.is_none());
        }
        // The NLI model cannot point at words, so any other evidence goes first.
        let order = |evidence: &Evidence| (evidence.cue.kind(), evidence.cue == Cue::Inference);
        raised.sort_by(|a, b| order(&a.1).cmp(&order(&b.1)).then(b.0.total_cmp(&a.0)));
        raised.dedup_by_key(|(_, evidence)| evidence.cue.kind());
        raised.into_iter().map(|(chance, evidence)| (evidence, chance)).collect()
    }

    /// A short reversal made only of the reference's and the question's words needs no model, however it is trimmed.
    fn least_chance(&self, evidence: &Evidence) -> f32 {
        let is_plain = self.likeness.borrowed > 0.99 && self.likeness.length <= 2.3;
        if evidence.cue == Cue::Reversal && evidence.strength >= 0.78 && is_plain { 0.6 } else { 0.0 }
    }

    pub fn evidence(&self) -> impl Iterator<Item = Evidence<'_>> {
        // A loose likeness to a reversed clause counts only beside the NLI model's view.
        let is_loose = |finding: &&Finding| finding.cue == Cue::Reversal && finding.strength < 0.6;
        let found = self
            .found
            .iter()
            .filter(move |finding| !is_loose(finding))
            .map(|finding| (finding.cue, finding.strength, finding.spans.as_slice()));
        let reversal = self
            .found
            .iter()
            .filter(|finding| finding.cue == Cue::Reversal)
            .map(|finding| finding.strength)
            .fold(0.0, f32::max);
        let reversed = self.found.iter().find(|finding| finding.cue == Cue::Reversal);
        let spans = reversed.map_or(self.own_words.as_slice(), |finding| &finding.spans);
        // The NLI model calls unrelated texts contradictory, and cannot compare values.
        let is_about_reference = self.likeness.borrowed >= 0.45 && !spans.is_empty();
        let inferred = self.inference.filter(|_| is_about_reference).map(|_| (Cue::Inference, reversal, spans));
        found.chain(inferred).map(|(cue, strength, spans)| Evidence {
            cue,
            strength,
            model: self.model(cue, strength),
            spans,
        })
    }

    fn model(&self, cue: Cue, strength: f32) -> Option<(String, Vec<f32>)> {
        let Likeness { borrowed, covered, verbatim, length } = self.likeness;
        let copy = (verbatim - 0.7).max(0.0) / 0.3 * covered;
        // Length counts only against long answers, which have more clauses to go wrong by chance.
        let mut features = vec![
            strength,
            strength.powi(4),
            borrowed,
            covered,
            verbatim,
            copy,
            copy * strength,
            (length - 2.0).max(0.0),
        ];
        let inference = self.inference.filter(|_| cue.kind() == FlagKind::Contradiction);
        features.extend(inference.into_iter().flatten().map(log_odds));
        let suffix = if inference.is_some() && cue != Cue::Inference { "-with-nli" } else { "" };
        cue.is_weighed().then(|| (cue.name() + suffix, features))
    }
}
