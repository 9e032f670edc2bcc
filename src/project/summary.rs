//! How the class did on one question.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use super::ProjectQuestion;
use super::groups::{Sayings, partition, wordings};
use super::sameness::AnswerKind;
use crate::grading::{Coverage, Grader};
use crate::sheets::Given;

const WRONG_ANSWERS_SHOWN: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuestionSummary {
    pub marked: usize,
    pub mean: Option<f64>,
    /// How many got each mark, the highest mark first.
    pub spread: Vec<(f64, usize)>,
    pub how_given: Vec<(Given, usize)>,
    /// The most missed first.
    pub points: Vec<MissedPoint>,
    /// Some marks have no ticks, so the grader's reading of those answers was counted.
    pub points_estimated: bool,
    /// Answers with less than half marks, the commonest first.
    pub wrong_answers: Vec<(String, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MissedPoint {
    pub wording: String,
    pub missed: usize,
    pub of: usize,
}

impl QuestionSummary {
    pub(super) fn of(question: &ProjectQuestion, sayings: &Sayings, grader: Option<&Grader>) -> Self {
        let marked = question.answers_where(|answer| answer.marking.mark.is_some());
        let marks = || question.answers.iter().filter_map(|answer| answer.marking.mark.as_ref());
        let value = |answer: usize| question.answers[answer].marking.value().unwrap_or_default();
        let max = question.setup.max.unwrap_or(f64::INFINITY);

        let by_mark = partition(&marked, |answer| value(answer).to_bits());
        let mut spread: Vec<_> = by_mark.iter().map(|answers| (value(answers[0]), answers.len())).collect();
        spread.sort_by(|a, b| b.0.total_cmp(&a.0));

        let ways = [Given::Typed, Given::Accepted, Given::AcceptedUnread, Given::Imported];
        let how_given = ways.map(|given| (given, marks().filter(|mark| mark.given == given).count()));

        let is_wrong = |&answer: &usize| value(answer) < max / 2.0 && sayings.get(answer).kind == AnswerKind::Written;
        let wrong: Vec<usize> = marked.iter().copied().filter(is_wrong).collect();
        let mut wrong = partition(&wrong, |answer| sayings.get(answer));
        wrong.sort_by_key(|group| Reverse(group.len()));
        let wrong_answers = wrong.iter().take(WRONG_ANSWERS_SHOWN).map(|group| {
            let commonest = wordings(question, group)[0][0];
            (question.answers[commonest].text.clone(), group.len())
        });

        Self {
            marked: marked.len(),
            mean: (!marked.is_empty()).then(|| question.marks().sum::<f64>() / marked.len() as f64),
            spread,
            how_given: how_given.into_iter().filter(|(_, count)| *count > 0).collect(),
            points: missed_points(question, &marked, grader),
            points_estimated: grader.is_some() && marks().any(|mark| mark.points.is_none()),
            wrong_answers: wrong_answers.collect(),
        }
    }
}

fn missed_points(question: &ProjectQuestion, marked: &[usize], grader: Option<&Grader>) -> Vec<MissedPoint> {
    let scheme = question.setup.scheme().unwrap_or_default();
    let made = |answer: usize, point: usize| match question.answers[answer].marking.mark.as_ref()?.points.as_ref() {
        Some(ticks) => ticks.get(point).copied(),
        None => Some(grader?.points(answer).get(point).is_some_and(|found| found.coverage == Coverage::Covered)),
    };
    let earning = scheme.points.iter().enumerate().filter(|(_, point)| point.marks >= 0.0);
    let counted = earning.map(|(index, point)| {
        let verdicts: Vec<bool> = marked.iter().filter_map(|&answer| made(answer, index)).collect();
        let missed = verdicts.iter().filter(|made| !**made).count();
        MissedPoint { wording: point.wordings.join(" / "), missed, of: verdicts.len() }
    });
    let mut points: Vec<_> = counted.filter(|point| point.of > 0).collect();
    points.sort_by_key(|point| Reverse(point.missed));
    points
}
