//! Agreement figures over a set of trials.

use super::Outcome;
use crate::grading::Status;
use crate::learn::metrics::{accuracy, macro_f1, mean, pearson, quadratic_weighted_kappa, rmse};
use crate::models::mutual_attention::{absolute_correct_rate, basic_correct_rate, mark_class};

/// Each figure is absent where it is undefined.
pub struct Scores {
    pub answers: usize,
    pub figures: Vec<(&'static str, Option<f64>)>,
}

impl Scores {
    /// Each trial is one question's outcomes. QWK is the mean over trials; every other figure pools their answers.
    pub fn of(trials: &[Vec<Outcome>]) -> Self {
        let all: Vec<&Outcome> = trials.iter().flatten().collect();
        let (true_steps, steps) = all.iter().map(|outcome| in_steps(outcome)).unzip::<_, _, Vec<_>, Vec<_>>();
        let (marks, expected): (Vec<f64>, Vec<f64>) =
            all.iter().filter_map(|outcome| Some((outcome.answer.mark, outcome.suggestion.expected?))).unzip();
        let class = |outcome: &&Outcome| {
            [outcome.answer.mark, suggested(outcome)].map(|mark| mark_class(mark, outcome.scale.max)).into()
        };
        let (true_classes, classes): (Vec<usize>, Vec<usize>) = all.iter().map(class).unzip();
        let (true_ways, ways): (Vec<usize>, Vec<usize>) = all.iter().filter_map(|outcome| three_way(outcome)).unzip();
        let kappa = |trial: &Vec<Outcome>| {
            let (truth, predicted): (Vec<usize>, Vec<usize>) = trial.iter().map(in_steps).unzip();
            quadratic_weighted_kappa(&truth, &predicted)
        };
        let share = |among: fn(&Outcome) -> bool, counts: fn(&Outcome) -> bool| {
            mean(all.iter().filter(|outcome| among(outcome)).map(|outcome| f64::from(counts(outcome))))
        };
        let agrees = |outcome: &Outcome| outcome.scale.agree(outcome.answer.mark, suggested(outcome));
        let is_confident = |outcome: &Outcome| outcome.suggestion.status == Status::Confident;
        let is_right = |outcome: &Outcome| is_full(outcome, outcome.answer.mark);
        let figures = vec![
            ("accuracy", accuracy(&true_steps, &steps)),
            ("macro_f1", macro_f1(&true_steps, &steps)),
            ("r", pearson(&marks, &expected)),
            ("rmse", rmse(&marks, &expected)),
            ("qwk", mean(trials.iter().filter_map(kappa))),
            ("acr", absolute_correct_rate(&true_classes, &classes)),
            ("bcr", basic_correct_rate(&true_classes, &classes)),
            ("agreement", share(|_| true, agrees)),
            ("mean_confidence", mean(all.iter().filter_map(|outcome| outcome.suggestion.confidence))),
            ("confident_share", share(|_| true, is_confident)),
            ("confident_precision", share(is_confident, agrees)),
            ("right_flagged", share(is_right, is_flagged)),
            (
                "right_full_unflagged",
                share(is_right, |outcome| is_full(outcome, suggested(outcome)) && !is_flagged(outcome)),
            ),
            (
                "wrong_passed_unflagged",
                share(
                    |outcome| outcome.answer.mark == 0.0,
                    |outcome| suggested(outcome) > outcome.scale.max / 2.0 && !is_flagged(outcome),
                ),
            ),
            ("three_way_accuracy", accuracy(&true_ways, &ways)),
            ("three_way_macro_f1", macro_f1(&true_ways, &ways)),
        ];
        Self { answers: all.len(), figures }
    }
}

fn suggested(outcome: &Outcome) -> f64 {
    outcome.suggestion.suggested.unwrap_or(0.0)
}

fn is_flagged(outcome: &Outcome) -> bool {
    !outcome.suggestion.flags.is_empty()
}

fn is_full(outcome: &Outcome, mark: f64) -> bool {
    mark >= outcome.scale.round(outcome.scale.max)
}

/// The teacher's mark and the suggestion.
fn in_steps(outcome: &Outcome) -> (usize, usize) {
    [outcome.answer.mark, suggested(outcome)].map(|mark| (mark / outcome.scale.step).round() as usize).into()
}

/// Correct at full marks, else contradictory if so judged, else incorrect: the teacher's class and the suggested one.
fn three_way(outcome: &Outcome) -> Option<(usize, usize)> {
    let class = |mark: f64, contradicts: bool| if is_full(outcome, mark) { 2 } else { usize::from(contradicts) };
    Some((
        class(outcome.answer.mark, outcome.answer.is_contradictory?),
        class(suggested(outcome), outcome.seems_contradictory),
    ))
}
