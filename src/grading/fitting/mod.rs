//! Fitting the grader's weights to marked questions.

mod regression;

use super::Scale;
use super::evaluation::{MarkedQuestion, Shown};
use super::learning::confidence::{Agreement, Signs};
use super::learning::head::SHARED_INPUTS;
use super::learning::{Weights, head};
use crate::encoder::PackName;
use crate::learn::Logistic;
use regression::{Example, fit};

/// A question with more answers than this weighs no more.
const QUESTION_WEIGHT: f64 = 40.0;
const FEATURE_PENALTY: f64 = 30.0;
const STATE_PENALTY: f64 = 800.0;
const FOLDS: usize = 4;
const SIMULATED_MARKS: [usize; 8] = [0, 1, 3, 5, 10, 20, 40, 100];

/// Questions whose teachers were about equally strict.
pub struct TrainingSet {
    pub questions: Vec<MarkedQuestion>,
    /// Its weight in the heads. At zero it only calibrates confidence.
    pub head_weight: f64,
    /// Whether its strictness is the one to ship. Each other set gets a level of its own, which is then dropped.
    pub sets_the_level: bool,
    pub calibrates_confidence: bool,
}

/// Gives the contents of weights.json.
pub fn fit_weights(sets: &mut [TrainingSet]) -> serde_json::Result<String> {
    // Confidence is judged with heads that never saw the question, as it will be in use.
    let without_fold: Vec<Weights> = (0..FOLDS).map(|fold| fit_heads(sets, Some(fold))).collect();
    let mut examples = [Vec::new(), Vec::new()];
    for set in sets.iter_mut().filter(|set| set.calibrates_confidence) {
        let (count, mut simulated) = (set.questions.len(), Vec::new());
        for (index, question) in set.questions.iter_mut().enumerate() {
            question.grader.use_weights(without_fold[fold_of(index, count)].clone());
            simulate(question, &mut simulated);
        }
        // Large sets count for more, but not in proportion.
        let weight = 100.0 / (simulated.len() as f64).sqrt();
        for (scale, signs, agreed) in simulated {
            let example = Example { inputs: signs.to_vec(), target: agreed.into(), weight, group: 0 };
            examples[usize::from(scale.is_right_or_wrong())].push(example);
        }
    }
    let [part_marks, right_or_wrong] = examples.map(|examples| fit(&examples, |_| 1.0));
    serde_json::to_string(&Weights { agreement: Agreement { right_or_wrong, part_marks }, ..fit_heads(sets, None) })
}

/// Neighbouring questions share a topic, so they share a fold.
fn fold_of(question: usize, questions: usize) -> usize {
    question * 3 * FOLDS / questions % FOLDS
}

fn fit_heads(sets: &[TrainingSet], left_out: Option<usize>) -> Weights {
    Weights {
        english: fit_head(sets, left_out, PackName::En, SHARED_INPUTS),
        english_checked: fit_head(sets, left_out, PackName::En, usize::MAX),
        multilingual: fit_head(sets, left_out, PackName::Multilingual, SHARED_INPUTS),
        ..Weights::default()
    }
}

fn fit_head(sets: &[TrainingSet], left_out: Option<usize>, pack: PackName, most_inputs: usize) -> Logistic {
    let mut examples = Vec::new();
    for (index, set) in sets.iter().enumerate().filter(|(_, set)| set.head_weight > 0.0) {
        for (place, question) in set.questions.iter().enumerate() {
            if question.grader.pack() != pack || left_out == Some(fold_of(place, set.questions.len())) {
                continue;
            }
            let examined = &question.grader.examined;
            let weight = set.head_weight * (QUESTION_WEIGHT / question.answers.len() as f64).min(1.0);
            let inputs: Vec<_> = head::inputs(&examined.answers).collect();
            for (answer, text) in question.answers.iter().zip(&examined.rows) {
                let Some(mut inputs) = text.and_then(|text| inputs[text].clone()) else { continue };
                inputs.truncate(most_inputs);
                let group = if set.sets_the_level { 0 } else { index + 1 };
                examples.push(Example { inputs, target: answer.mark / question.scale.max, weight, group });
            }
        }
    }
    fit(&examples, |input| if input < SHARED_INPUTS + 4 { FEATURE_PENALTY } else { STATE_PENALTY })
}

/// Plays the question's teacher, and notes whether each suggestion would have been agreed with.
fn simulate(question: &mut MarkedQuestion, outcomes: &mut Vec<(Scale, Signs, bool)>) {
    let total = question.answers.len();
    for count in SIMULATED_MARKS.into_iter().filter(|count| count + 3 <= total) {
        let chosen = (count <= 20).then_some(Shown::Chosen { count });
        for shown in [1, 2].map(|seed| Shown::Random { count, seed }).into_iter().chain(chosen) {
            let teaching = question.teaching(shown);
            let scale = question.grader.learn(&teaching).setting.scale;
            let estimates = &question.grader.knowledge.estimates;
            for (answer, text) in question.answers.iter().zip(&question.grader.examined.rows) {
                let Some(estimate) = text.map(|text| &estimates[text]) else { continue };
                let agreed = scale.agree(scale.round(estimate.share * scale.max), answer.mark);
                outcomes.extend(estimate.confidence.map(|(_, signs)| (scale, signs, agreed)));
            }
        }
    }
}
