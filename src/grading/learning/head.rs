//! What an answer is worth before any mark is known.

use ndarray::Array1;

use super::Weights;
use crate::encoder::PackName;
use crate::grading::Scale;
use crate::grading::checks::SoleFact;
use crate::grading::examined::{Answer, Examined};
use crate::grading::profile::{Centre, Compact, Profile};
use crate::grading::scheme::Matches;
use crate::learn::sigmoid;

/// Where part marks exist, an answer with an even chance of full marks is worth three quarters: the logit of that.
const PART_MARKS_SHIFT: f64 = 1.1;
/// Below this chance of full marks an answer is more and more likely beside the point, and part marks fade.
const RELEVANT_CHANCE: f64 = 0.35;

/// Logits where just one name or value is wanted. The training sets have too few such questions for a head to learn from.
const LEAST_IF_GIVEN: f64 = 2.2;
const MOST_IF_REPLACED: f64 = -1.5;
const MOST_IF_MISSING: f64 = -4.0;

/// How many inputs every head has. The NLI model adds four more, and then its state.
#[cfg(not(target_arch = "wasm32"))]
pub const SHARED_INPUTS: usize = size_of::<crate::grading::profile::Features>() / size_of::<f32>() + 4;

/// What the head reads of each answer. `None` without a reference.
pub fn inputs(answers: &[Answer]) -> impl Iterator<Item = Option<Vec<f32>>> {
    let usual_meaning = typicalities(answers, |profile| &profile.sentence);
    let usual_spelling = typicalities(answers, |profile| &profile.spelling);
    answers.iter().enumerate().map(move |(index, answer)| {
        let points = answer.matches.iter().flat_map(Matches::evidence).map(|point| point.chance);
        let points: Array1<f32> = points.collect();
        let mut inputs = answer.profile.features?.to_vec();
        inputs.extend([points.mean().unwrap_or(0.0), points.fold(0.0, |best, point| point.max(best))]);
        inputs.extend([usual_meaning[index], usual_spelling[index]]);
        if let Some(inference) = &answer.inference {
            let against_neutral = |chance: f32| ((chance + 1e-4) / (inference.neutral + 1e-4)).ln();
            inputs.extend([inference.entailment, inference.contradiction]);
            inputs.extend([inference.entailment, inference.contradiction].map(against_neutral));
            inputs.extend(&inference.state);
        }
        Some(inputs)
    })
}

/// Right answers resemble each other more than wrong ones do. This is each answer's cosine with the unflagged answers'
/// mean, less their average one, so it orders a class without making it seem better or worse.
fn typicalities(answers: &[Answer], view: fn(&Profile) -> &Compact) -> Vec<f32> {
    let unflagged = answers.iter().filter(|answer| answer.findings.flags().is_empty());
    let unflagged: Vec<&Compact> = unflagged.map(|answer| view(&answer.profile)).collect();
    if unflagged.len() < 2 {
        return vec![0.0; answers.len()];
    }
    let centre = Centre::of(unflagged.iter().copied());
    let square = centre.square();
    let cosine = |vector: &Compact| centre.dot(vector) / (square * vector.dot(vector)).sqrt().max(1e-6);
    let average = unflagged.iter().copied().map(cosine).sum::<f64>() / unflagged.len() as f64;
    answers.iter().map(|answer| (cosine(view(&answer.profile)) - average) as f32).collect()
}

/// Each answer's log odds of full marks.
pub fn logits(examined: &Examined, weights: &Weights) -> Vec<f64> {
    let judged = examined.answers.iter().zip(inputs(&examined.answers)).map(|(answer, inputs)| {
        let head = match (examined.pack, &answer.inference) {
            (PackName::Multilingual, _) => &weights.multilingual,
            (_, None) => &weights.english,
            (_, Some(_)) => &weights.english_checked,
        };
        let logit = head.logit(&inputs?);
        Some(match answer.findings.sole_fact {
            Some(SoleFact::Given) => logit.max(LEAST_IF_GIVEN),
            // The English pack tells a name's siblings from its synonyms.
            Some(SoleFact::Replaced) if examined.pack == PackName::Multilingual => logit.min(MOST_IF_REPLACED),
            Some(SoleFact::Missing) => logit.min(MOST_IF_MISSING),
            _ => logit,
        })
    });
    judged.collect::<Option<_>>().unwrap_or_else(|| without_reference(&examined.answers))
}

/// Answers that say more of what the class says tend to be better. It is too weak to show, but helps the first marks.
fn without_reference(answers: &[Answer]) -> Vec<f64> {
    let breadth: Array1<f64> = answers.iter().map(|answer| answer.profile.landmark_matches.sum()).collect();
    let (mean, deviation) = (breadth.mean().unwrap_or(0.0), breadth.std(0.0).max(1e-3));
    breadth.iter().map(|breadth| 0.45 * (breadth - mean) / deviation - 0.8).collect()
}

/// The head's order carries over to new questions better than its level, so as marks come, less is made of the level
/// and a little less of the order. The factors were chosen with the weights in `likeness`.
pub fn tempered(logit: f64, class_logit: f64, marks: usize) -> f64 {
    let taught = 0.72 * (logit - class_logit) + 0.5 * class_logit - 0.35;
    logit + (taught - logit) * marks as f64 / (marks + 2) as f64
}

/// The share of the maximum that a logit is worth.
pub fn share(logit: f64, scale: Scale) -> f64 {
    let chance = sigmoid(logit);
    let part_marks = if scale.is_right_or_wrong() { 0.0 } else { sigmoid(logit + PART_MARKS_SHIFT) - chance };
    chance + part_marks * (chance / RELEVANT_CHANCE).min(1.0)
}
