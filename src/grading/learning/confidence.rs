//! The chance that the teacher agrees with a suggestion, and when that is enough to call it confident.

use super::logistic::sigmoid;
use crate::grading::Scale;

/// With fewer marks than this, too little is known of the teacher's strictness to promise anything.
const FEWEST_MARKS: usize = 5;
/// The chance for an answer whose very text the teacher has marked, until their own repeats say otherwise.
const REPEAT_AGREEMENT: f64 = 0.975;
const REPEAT_AGREEMENT_WEIGHT: f64 = 20.0;

/// What the agreement model reads.
pub type Signs = [f32; 6];

/// A bell curve for one answer's share of the maximum.
#[derive(Clone, Copy)]
pub struct Prediction {
    pub mean: f64,
    pub deviation: f64,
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

/// How the grader has done on this teacher's marks, each predicted from the others.
pub struct Record {
    scale: Scale,
    marks: usize,
    /// How much more often it was right than it expected to be, as a shift in log odds.
    luck: f64,
}

impl Record {
    pub fn new(held_out: impl Iterator<Item = (f64, Prediction)>, scale: Scale) -> Self {
        let (mut marks, mut surplus, mut information) = (0, 0.0, 2.0);
        for (share, prediction) in held_out {
            let chance = prediction.chance_near(prediction.mean, scale);
            let agreed = scale.agree(scale.round(prediction.mean * scale.max), share * scale.max);
            marks += 1;
            surplus += f64::from(agreed) - chance;
            information += chance * (1.0 - chance);
        }
        Self { scale, marks, luck: surplus / information }
    }

    pub fn signs(&self, prediction: Prediction, share: f64, prior: f64) -> Signs {
        let scale = self.scale;
        let log_odds = |prediction: Prediction| {
            let chance = prediction.chance_near(share, scale);
            (chance / (1.0 - chance)).ln()
        };
        let usual = Prediction { deviation: if scale.is_right_or_wrong() { 0.33 } else { 0.22 }, ..prediction };
        let suggested = scale.round(share * scale.max) / scale.max;
        let few_marks = 1.0 / (1.0 + self.marks as f64).sqrt();
        let at_an_end = f64::from(!(0.01..0.99).contains(&suggested));
        [log_odds(prediction), log_odds(usual), few_marks, self.luck, at_an_end, (prior - suggested).abs()]
            .map(|sign| sign as f32)
    }
}

/// The confidence for a text that has a mark, given how often marks on identical texts agreed and disagreed.
pub fn of_repeat(agreed: usize, disagreed: usize) -> f64 {
    (REPEAT_AGREEMENT * REPEAT_AGREEMENT_WEIGHT + agreed as f64)
        / (REPEAT_AGREEMENT_WEIGHT + (agreed + disagreed) as f64)
}

/// The least confidence that is called confident. The promise is 95% over all such answers, most of which are well above
/// this; the margin is wider while there are few marks to calibrate on.
pub fn threshold(marks: usize) -> f64 {
    if marks < FEWEST_MARKS { 0.97 } else { 0.925 + 0.1 / marks as f64 }
}

pub fn is_enough(confidence: f64, marks: usize, is_repeat: bool) -> bool {
    (is_repeat || marks >= FEWEST_MARKS) && confidence >= threshold(marks)
}
