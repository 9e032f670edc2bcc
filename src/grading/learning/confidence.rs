//! The chance that the teacher agrees with a suggestion, and when that is enough to call it confident.

use serde::{Deserialize, Serialize};

use super::estimate::Prior;
use crate::grading::Scale;
use crate::learn::{Logistic, sigmoid};

const PROMISE: f64 = 0.95;

/// The chance for an answer whose very text the teacher has marked, until their own repeats say otherwise, and how
/// many repeats that counts for. A part mark on a fine scale is given again less often than any other.
const REPEAT_AGREEMENT: (f64, f64) = (0.975, 20.0);
const FINE_REPEAT_AGREEMENT: (f64, f64) = (0.92, 8.0);
const MOST_COARSE_STEPS: f64 = 5.0;

/// The marks that were this likely to be agreed with are the ones that test the confident answers' promise.
const TESTING_CHANCE: f64 = 0.8;
/// The model's own estimate counts for as much as this many of the teacher's disagreements.
const MODEL_WEIGHT: f64 = 1.5;
/// A lucky run may lower the odds of disagreeing no further than this.
const LEAST_DOUBT: f64 = 0.8;

/// What the agreement models read.
pub type Signs = [f32; 14];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Agreement {
    pub right_or_wrong: Logistic,
    pub part_marks: Logistic,
}

#[derive(Clone, Copy)]
pub struct Setting {
    pub scale: Scale,
    pub has_reference: bool,
    /// Whether a mark scheme's points decide the first estimates.
    pub follows_scheme: bool,
}

/// A bell curve for one answer's share of the maximum.
#[derive(Clone, Copy)]
pub struct Prediction {
    pub mean: f64,
    pub deviation: f64,
    pub prior: Prior,
}

impl Prediction {
    /// The chance of a mark that agrees with the one nearest to `share`. Whatever lies past an end counts as that end.
    fn chance_near(self, share: f64, scale: Scale) -> f64 {
        let (suggested, step) = (scale.round(share * scale.max) / scale.max, scale.step / scale.max);
        let reach = ((0.1001 / step).floor() + 0.5) * step;
        // The logistic curve at this slope is within 0.01 of the normal one.
        let below = |bound: f64| sigmoid(1.702 * (bound - self.mean) / self.deviation);
        let upper = if suggested + reach > 1.0 { 1.0 } else { below(suggested + reach) };
        let lower = if suggested - reach < 0.0 { 0.0 } else { below(suggested - reach) };
        (upper - lower).clamp(0.002, 0.998)
    }
}

/// The agreement model, corrected by how it does on this teacher's marks.
pub struct Calibrated<'a> {
    model: &'a Logistic,
    setting: Setting,
    /// The teacher's marks, as shares, in order.
    shares: Vec<f64>,
    class_prior: f64,
    /// Multiplies the odds of disagreeing.
    doubt: f64,
}

impl<'a> Calibrated<'a> {
    /// `held_out` has each mark, as a share, with what the other marks predict of it.
    pub fn new(agreement: &'a Agreement, setting: Setting, class_prior: f64, held_out: &[(f64, Prediction)]) -> Self {
        let scale = setting.scale;
        let mut shares: Vec<f64> = held_out.iter().map(|&(share, _)| share).collect();
        shares.sort_by(f64::total_cmp);
        let model = if scale.is_right_or_wrong() { &agreement.right_or_wrong } else { &agreement.part_marks };
        let uncorrected = Self { model, setting, shares, class_prior, doubt: 1.0 };
        let (mut disagreed, mut expected) = (MODEL_WEIGHT, MODEL_WEIGHT);
        for &(share, prediction) in held_out {
            let chance = uncorrected.chance(&uncorrected.signs(prediction, prediction.mean));
            if chance >= TESTING_CHANCE {
                disagreed += f64::from(!scale.agree(scale.round(prediction.mean * scale.max), share * scale.max));
                expected += 1.0 - chance;
            }
        }
        Self { doubt: (disagreed / expected).max(LEAST_DOUBT), ..uncorrected }
    }

    pub fn chance(&self, signs: &Signs) -> f64 {
        sigmoid(self.model.logit(signs) - self.doubt.ln())
    }

    /// For suggesting the mark nearest to `share`.
    pub fn signs(&self, prediction: Prediction, share: f64) -> Signs {
        let scale = self.setting.scale;
        let log_odds = |prediction: Prediction| {
            let chance = prediction.chance_near(share, scale);
            (chance / (1.0 - chance)).ln()
        };
        let usual = Prediction { deviation: if scale.is_right_or_wrong() { 0.33 } else { 0.22 }, ..prediction };
        let suggested = scale.round(share * scale.max) / scale.max;
        let few_marks = 1.0 / (1.0 + self.shares.len() as f64).sqrt();
        let (is_full, is_zero) = (f64::from(suggested > 0.99), f64::from(suggested < 0.01));
        let marks_below = |bound: f64| self.shares.partition_point(|&share| share < bound);
        let like_it = marks_below(suggested + 0.1001) - marks_below(suggested - 0.1001);
        let habit = ((like_it + 1) as f64 / (self.shares.len() - like_it + 1) as f64).ln();
        let unguided = f64::from(!self.setting.has_reference);
        [
            log_odds(prediction),
            (log_odds(prediction) - 2.0).max(0.0),
            log_odds(usual),
            few_marks,
            is_full,
            is_zero,
            // Where the whole class resembles the reference, resembling it proves less.
            is_full * self.class_prior,
            (prediction.prior.share - suggested).abs(),
            (2.0 * suggested - 1.0) * prediction.prior.lead,
            habit,
            is_full * habit,
            unguided,
            unguided * log_odds(usual),
            unguided * is_full,
        ]
        .map(|sign| sign as f32)
    }
}

/// The confidence for a text that has this mark, given how often marks on identical texts agreed and disagreed.
pub fn of_repeat(mark: f64, scale: Scale, agreed: usize, disagreed: usize) -> f64 {
    let is_fine = scale.max > MOST_COARSE_STEPS * scale.step && 0.0 < mark && mark < scale.max;
    let (chance, weight) = if is_fine { FINE_REPEAT_AGREEMENT } else { REPEAT_AGREEMENT };
    (chance * weight + agreed as f64) / (weight + (agreed + disagreed) as f64)
}

/// The promise is over all confident answers, most of which are well above the bar. With few marks too little is known of
/// the teacher to promise anything, and the bar stays higher for a while after. Part marks, or no reference, take longer.
pub fn is_enough(confidence: f64, marks: usize, is_repeat: bool, setting: Setting) -> bool {
    let (fewest_marks, bar) = match (setting.scale.is_right_or_wrong(), setting.has_reference) {
        (true, true) => (5, 0.925),
        (true, false) => (10, 0.93),
        (false, _) => (10, 0.945),
    };
    if is_repeat { confidence >= PROMISE } else { marks >= fewest_marks && confidence >= bar + 0.05 / marks as f64 }
}
