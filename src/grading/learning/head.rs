//! What an answer is worth before any mark is known.

use ndarray::{Array1, ArrayView1};

use super::Weights;
use crate::encoder::PackName;
use crate::grading::Scale;
use crate::grading::examined::{Answer, Examined};
use crate::learn::sigmoid;

/// Where part marks exist, an answer with an even chance of full marks is worth three quarters: the logit of that.
const PART_MARKS_SHIFT: f64 = 1.1;
/// Below this chance of full marks an answer is more and more likely beside the point, and part marks fade.
const RELEVANT_CHANCE: f64 = 0.35;

/// How many inputs every head has: the features, and typicality. The NLI model adds four more, and then its state.
#[cfg(not(target_arch = "wasm32"))]
pub const SHARED_INPUTS: usize = size_of::<crate::grading::profile::Features>() / size_of::<f32>() + 1;

/// What the head reads of each answer. `None` without a reference.
pub fn inputs(answers: &[Answer]) -> impl Iterator<Item = Option<Vec<f32>>> {
    answers.iter().zip(typicalities(answers)).map(|(answer, typicality)| {
        let mut inputs = [&answer.profile.features?[..], &[typicality]].concat();
        if let Some(inference) = &answer.inference {
            let against_neutral = |chance: f32| ((chance + 1e-4) / (inference.neutral + 1e-4)).ln();
            inputs.extend([inference.entailment, inference.contradiction]);
            inputs.extend([inference.entailment, inference.contradiction].map(against_neutral));
            inputs.extend(&inference.state);
        }
        Some(inputs)
    })
}

/// Right answers resemble each other more than wrong ones do. This is measured among the unflagged answers, around their
/// average, so it orders a class without making it seem better or worse.
fn typicalities(answers: &[Answer]) -> Vec<f32> {
    fn sentence(answer: &Answer) -> ArrayView1<'_, f32> {
        ArrayView1::from(&answer.profile.sentence)
    }
    let unflagged: Vec<_> = answers.iter().filter(|answer| answer.findings.flags().is_empty()).map(sentence).collect();
    let Some(total) =
        unflagged.iter().map(|vector| vector.to_owned()).reduce(|a, b| a + b).filter(|_| unflagged.len() > 1)
    else {
        return vec![0.0; answers.len()];
    };
    let (length, count) = (total.dot(&total).sqrt().max(1e-6), unflagged.len() as f32);
    answers.iter().map(|answer| sentence(answer).dot(&total) / length - length / count).collect()
}

/// Each answer's log odds of full marks.
pub fn logits(examined: &Examined, weights: &Weights) -> Vec<f64> {
    let judged = examined.answers.iter().zip(inputs(&examined.answers)).map(|(answer, inputs)| {
        let head = match (examined.pack, &answer.inference) {
            (PackName::Multilingual, _) => &weights.multilingual,
            (_, None) => &weights.english,
            (_, Some(_)) => &weights.english_checked,
        };
        Some(head.logit(&inputs?))
    });
    judged.collect::<Option<_>>().unwrap_or_else(|| without_reference(&examined.answers))
}

/// Answers that say more of what the class says tend to be better. It is too weak to show, but helps the first marks.
fn without_reference(answers: &[Answer]) -> Vec<f64> {
    let breadth: Array1<f64> =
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
