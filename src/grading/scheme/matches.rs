//! The chance that one answer makes each key point.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::PointFinder;
use super::value_check::ValueCheck;
use crate::encoder::Inference;
use crate::grading::calibration::{Calibration, log_odds};
use crate::grading::checks::SoleFact;
use crate::grading::{Coverage, PointEvidence};
use crate::text::Span;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct PointMatch {
    /// Which wording matched best.
    pub target: usize,
    pub chance: f32,
    pub value: ValueCheck,
    /// The clauses that matched, in bytes.
    pub stretch: Range<usize>,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Matches {
    /// Absent where the answer has no words, or the wrong value.
    pub(super) points: Vec<Option<PointMatch>>,
    pub(super) decides_marks: bool,
}

impl Matches {
    pub const NLI_MODEL: &str = "points-en-nli";

    /// One for each point, in the scheme's order.
    pub fn evidence(&self) -> Vec<PointEvidence> {
        let evidence = |found: &Option<PointMatch>| {
            let (chance, spans) = found.as_ref().map_or((0.0, &[][..]), |found| (found.chance, &found.spans));
            // Teachers differ on a number without its unit.
            let lacks_unit = found.as_ref().is_some_and(|found| found.value == ValueCheck::UnitMissing);
            let chance = if lacks_unit { chance.min(0.6) } else { chance };
            let coverage = match chance {
                0.7.. => Coverage::Covered,
                0.3.. => Coverage::Unsure,
                _ => Coverage::NotFound,
            };
            PointEvidence {
                coverage,
                chance,
                spans: if coverage == Coverage::NotFound { Vec::new() } else { spans.to_vec() },
            }
        };
        self.points.iter().map(evidence).collect()
    }

    /// A scheme of one point is its reference, so what the checks know of the whole answer holds for that point.
    pub fn settle(&mut self, sole_fact: Option<SoleFact>) {
        match (&mut self.points[..], sole_fact) {
            ([Some(only)], Some(SoleFact::Given)) => only.chance = only.chance.max(0.99),
            ([Some(only)], Some(SoleFact::Missing)) => only.chance = 0.0,
            _ => {}
        }
    }

    /// The points that are worth the NLI model's time. It cannot compare values.
    fn in_doubt(&self) -> impl Iterator<Item = (usize, &PointMatch)> {
        let points = self.points.iter().enumerate().filter_map(|(index, found)| Some((index, found.as_ref()?)));
        points.filter(|(_, found)| {
            self.decides_marks && found.value == ValueCheck::NoValue && (0.08..0.99).contains(&found.chance)
        })
    }

    /// What to ask the NLI model: for each point in doubt, its clauses against its wording, and the reverse.
    pub fn nli_pairs(&self, finder: &PointFinder, answer: &str) -> Vec<(String, String)> {
        let both_ways = self.in_doubt().flat_map(|(_, found)| {
            let (said, wanted) =
                (as_sentence(&answer[found.stretch.clone()]), as_sentence(&finder.targets[found.target].text));
            [(said.clone(), wanted.clone()), (wanted, said)]
        });
        both_ways.collect()
    }

    /// For each point in doubt, its index and the features of `NLI_MODEL`. The inferences are those of `nli_pairs`.
    pub fn nli_features(&self, inferences: &[Inference]) -> Vec<(usize, Vec<f32>)> {
        let features = |found: &PointMatch, both: &[Inference]| {
            let chances = both.iter().flat_map(|inference| [inference.contradiction, inference.entailment]);
            chances.chain([found.chance]).map(log_odds).collect()
        };
        self.in_doubt().zip(inferences.chunks(2)).map(|((index, found), both)| (index, features(found, both))).collect()
    }

    pub fn weigh(&mut self, inferences: &[Inference], calibration: &Calibration) {
        for (index, features) in self.nli_features(inferences) {
            if let Some(found) = &mut self.points[index] {
                found.chance = calibration.models[Self::NLI_MODEL].chance(&features);
            }
        }
    }
}

/// The model was trained on sentences with a capital and a full stop.
fn as_sentence(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}
