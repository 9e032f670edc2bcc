//! A scheme as the teacher sees and corrects it, and the mark that its points add up to.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::grading::PointEvidence;
use crate::text::is_unspaced;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scheme {
    pub points: Vec<KeyPoint>,
    pub groups: Vec<PointGroup>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct KeyPoint {
    /// Ways to make the point, the main one first. Any one earns it.
    pub wordings: Vec<String>,
    /// Negative for a deduction, and zero for a point that is evidence only.
    pub marks: f64,
    /// An index into the scheme's groups.
    pub group: Option<usize>,
    /// Makes the point required: an answer without it gets at most this mark.
    pub cap_if_missing: Option<f64>,
    /// How far a number may be from the one in the wording, in the wording's unit.
    pub tolerance: Option<f64>,
}

/// "Any two of": only the best `count` points of the group earn marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct PointGroup {
    pub count: usize,
}

/// Marks closer than this are the same mark.
const ROUNDING: f64 = 1e-6;

impl Scheme {
    /// Whether any point earns marks.
    pub fn is_marked(&self) -> bool {
        self.points.iter().any(|point| point.marks > 0.0)
    }

    /// Whether the points decide the mark. Those that total less than a stated maximum are evidence only.
    pub fn decides(&self, stated_max: Option<f64>) -> bool {
        self.is_marked() && stated_max.is_none_or(|max| self.total() >= max - ROUNDING)
    }

    /// The mark of an answer that makes every point and earns no deduction.
    pub fn total(&self) -> f64 {
        self.mark(&self.points.iter().map(|point| point.marks >= 0.0).collect::<Vec<_>>())
    }

    /// The mark for the ticked points, never below zero. Points past the end of `ticked` count as not ticked.
    pub fn mark(&self, ticked: &[bool]) -> f64 {
        let mut sum = 0.0;
        let mut cap = f64::INFINITY;
        let mut grouped = vec![Vec::new(); self.groups.len()];
        for (index, point) in self.points.iter().enumerate() {
            let is_ticked = ticked.get(index).copied().unwrap_or(false);
            match point.group.and_then(|group| grouped.get_mut(group)) {
                _ if !is_ticked => cap = cap.min(point.cap_if_missing.unwrap_or(cap)),
                Some(group) if point.marks > 0.0 => group.push(point.marks),
                _ => sum += point.marks,
            }
        }
        for (group, mut marks) in self.groups.iter().zip(grouped) {
            marks.sort_by(|a, b| b.total_cmp(a));
            sum += marks.iter().take(group.count).sum::<f64>();
        }
        // So that three points of 0.1 make 0.3.
        (sum.min(cap).max(0.0) * ROUNDING.recip()).round() / ROUNDING.recip()
    }

    /// The mark for the points that are more likely made than not.
    pub fn likeliest_mark(&self, evidence: &[PointEvidence]) -> f64 {
        self.mark(&evidence.iter().map(|point| point.chance >= 0.5).collect::<Vec<_>>())
    }

    /// The mean mark over every threshold on the chances, which respects groups and caps.
    pub fn expected_mark(&self, evidence: &[PointEvidence]) -> f64 {
        let mut thresholds: Vec<f32> = evidence.iter().map(|point| point.chance).chain([0.0, 1.0]).collect();
        thresholds.sort_by(f32::total_cmp);
        let mark_at = |least: f32| self.mark(&evidence.iter().map(|point| point.chance >= least).collect::<Vec<_>>());
        thresholds.windows(2).map(|pair| f64::from(pair[1] - pair[0]) * mark_at(pair[1])).sum()
    }

    /// The scheme as a model answer: no marks, headings or deductions.
    pub fn plain_text(&self) -> String {
        let sentences = self.points.iter().filter(|point| point.marks >= 0.0).map(|point| {
            let sentence = point.wordings.join(" / ");
            let stop = if sentence.chars().any(is_unspaced) { "。" } else { ". " };
            sentence + stop
        });
        sentences.collect::<String>().trim_end().to_owned()
    }
}
