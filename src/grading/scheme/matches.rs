//! How well one answer matches each key point, and the chance that it makes each.

use serde::Serialize;

use super::PointFinder;
use crate::encoder::Inference;
use crate::grading::{Coverage, PointEvidence};
use crate::text::Span;

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum ValueCheck {
    #[default]
    NoValue,
    Met,
    Unstated,
    UnitMissing,
    Wrong,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Measures {
    pub shared_words: f32,
    pub shared_anywhere: f32,
    pub close_words: f32,
    pub close_anywhere: f32,
    pub furthest_word: f32,
    pub closest_word: f32,
    pub window_fit: f32,
    pub whole_fit: f32,
    pub fit_beyond_question: f32,
    pub question_likeness: f32,
    pub lead_over_other_points: f32,
    pub contradiction: f32,
    pub opposite_words: f32,
    pub value_met: f32,
    pub length: f32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct PointMatch {
    /// Which wording matched best.
    pub target: usize,
    pub measures: Measures,
    pub value: ValueCheck,
    pub spans: Vec<Span>,
    /// The NLI model's chances of contradiction and of entailment.
    pub inference: Option<[f32; 2]>,
}

impl PointMatch {
    pub fn chance(&self, is_multilingual: bool) -> f32 {
        let m = &self.measures;
        let score = 8.0 * (m.close_words - 0.65) + 6.0 * (m.window_fit - 0.55) + 4.0 * m.value_met
            - 6.0 * m.contradiction
            - f32::from(is_multilingual) * 0.5
            + self.inference.map_or(0.0, |[against, with]| 2.0 * (with - against) - 0.5);
        if self.value == ValueCheck::Wrong { 0.02 } else { 1.0 / (1.0 + (-score).exp()) }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Matches {
    /// Absent for a point without a wording.
    pub(super) points: Vec<Option<PointMatch>>,
    pub(super) is_multilingual: bool,
    pub(super) is_marked: bool,
}

impl Matches {
    /// One for each point, in the scheme's order.
    pub fn evidence(&self) -> Vec<PointEvidence> {
        let evidence = |found: &Option<PointMatch>| {
            let chance = found.as_ref().map_or(0.0, |found| found.chance(self.is_multilingual));
            let coverage = match chance {
                0.7.. => Coverage::Covered,
                0.3.. => Coverage::Unsure,
                _ => Coverage::NotFound,
            };
            let spans = found.as_ref().filter(|_| coverage != Coverage::NotFound).map(|found| found.spans.clone());
            PointEvidence { coverage, chance, spans: spans.unwrap_or_default() }
        };
        self.points.iter().map(evidence).collect()
    }

    /// What to ask the NLI model, with the answer as the premise. Empty for a scheme without marks.
    pub fn hypotheses<'a>(&self, finder: &'a PointFinder) -> Vec<&'a str> {
        let points = self.points.iter().flatten().filter(|found| self.is_marked && found.value != ValueCheck::Wrong);
        points.map(|found| finder.targets[found.target].text.as_str()).collect()
    }

    /// Takes the NLI model's view of each of `hypotheses`, in order.
    pub fn weigh(&mut self, inferences: &[Inference]) {
        let points = self.points.iter_mut().flatten().filter(|found| found.value != ValueCheck::Wrong);
        for (found, inference) in points.zip(inferences) {
            found.inference = Some([inference.contradiction, inference.entailment]);
        }
    }
}
