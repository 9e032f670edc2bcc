//! What an answer is worth before any mark is known.

use super::Weights;
use super::logistic::sigmoid;
use crate::encoder::PackName;
use crate::grading::Scale;
use crate::grading::examined::{Answer, Examined};

/// Where part marks exist, an answer with an even chance of full marks is worth three quarters: the logit of that.
const PART_MARKS_SHIFT: f64 = 1.1;
/// Below this chance of full marks an answer is more and more likely beside the point, and part marks fade.
const RELEVANT_CHANCE: f64 = 0.35;

/// The inputs before the NLI model's state.
#[cfg(not(target_arch = "wasm32"))]
pub const NAMED_INPUTS: usize = size_of::<crate::grading::profile::Features>() / size_of::<f32>() + 4;

/// The alignment features, then whatever the NLI model has said. `None` without a reference.
pub fn inputs(answer: &Answer) -> Option<Vec<f32>> {
    let mut inputs = answer.profile.features?.to_vec();
    if let Some(inference) = &answer.inference {
        let against_neutral = |chance: f32| ((chance + 1e-4) / (inference.neutral + 1e-4)).ln();
        inputs.extend([inference.entailment, inference.contradiction]);
        inputs.extend([inference.entailment, inference.contradiction].map(against_neutral));
        inputs.extend(&inference.state);
    }
    Some(inputs)
}

/// Each answer's log odds of full marks.
pub fn logits(examined: &Examined, weights: &Weights) -> Vec<f64> {
    let judged = examined.answers.iter().map(|answer| {
        let head = match (examined.pack, &answer.inference) {
            (PackName::Multilingual, _) => &weights.multilingual,
            (_, None) => &weights.english,
            (_, Some(_)) => &weights.english_checked,
        };
        Some(head.logit(&inputs(answer)?))
    });
    judged.collect::<Option<_>>().unwrap_or_else(|| without_reference(&examined.answers))
}

/// Answers that say more of what the class says tend to be better. It is too weak to show, but helps the first marks.
fn without_reference(answers: &[Answer]) -> Vec<f64> {
    let breadth: ndarray::Array1<f64> =
        answers.iter().map(|answer| f64::from(answer.profile.landmark_matches.iter().sum::<f32>())).collect();
    let (mean, deviation) = (breadth.mean().unwrap_or(0.0), breadth.std(0.0).max(1e-3));
    breadth.iter().map(|breadth| 0.45 * (breadth - mean) / deviation - 0.8).collect()
}

/// The share of the maximum that a logit is worth.
pub fn share(logit: f64, scale: Scale) -> f64 {
    let chance = sigmoid(logit);
    let part_marks = if scale.is_right_or_wrong() { 0.0 } else { sigmoid(logit + PART_MARKS_SHIFT) - chance };
    chance + part_marks * (chance / RELEVANT_CHANCE).min(1.0)
}
