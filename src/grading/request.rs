//! One question and its answers in, each answer's suggestion and evidence out: the library's `grade`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Cache, Coverage, Flag, FlagKind, Grader, GradingError, Question, Status, Teaching};
use crate::encoder::Encoders;
use crate::text::Span;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GradeRequest {
    #[tsify(optional, type = "string | null")]
    pub question: Option<String>,
    /// Model answers or mark schemes, any of which is right.
    #[serde(default)]
    pub references: Vec<String>,
    #[serde(default)]
    pub wrong_answers: Vec<String>,
    #[tsify(optional, type = "number | null")]
    pub max: Option<f64>,
    #[tsify(optional, type = "number | null")]
    pub step: Option<f64>,
    #[tsify(optional)]
    pub language: Option<String>,
    pub answers: Vec<AnswerToGrade>,
}

#[derive(Deserialize, Tsify)]
pub struct AnswerToGrade {
    pub text: String,
    /// An answer that has a mark teaches.
    #[tsify(optional, type = "number | null")]
    pub mark: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct GradedAnswer {
    pub suggested: Option<f64>,
    pub expected: Option<f64>,
    pub confidence: Option<f64>,
    pub status: Status,
    pub flags: Vec<FlagKind>,
    /// Each flag, with the words that caused it.
    pub evidence: Vec<Flag>,
    pub points: Vec<GradedPoint>,
    /// The maximum that was stated or worked out.
    pub max: f64,
    /// 1 for the answer whose mark would teach most, 2 for the next, up to 20.
    pub mark_next: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct GradedPoint {
    pub text: String,
    pub marks: f64,
    pub coverage: Coverage,
    pub spans: Vec<Span>,
}

/// How many answers `mark_next` ranks.
const RANKED: usize = 20;

impl GradeRequest {
    pub async fn grade(
        self,
        encoders: &Encoders,
        cache: &dyn Cache,
        progress: impl FnMut(usize, usize),
    ) -> Result<Vec<GradedAnswer>, GradingError> {
        let Self { question, references, wrong_answers, max, step, language, answers } = self;
        let wording = question.unwrap_or_default();
        let question = Question { wording, references, wrong_answers, max, step, language, ..Question::default() };
        let marks = || answers.iter().filter_map(|answer| answer.mark);
        question.check()?;
        question.check_marks(answers.iter().map(|answer| answer.mark))?;
        let texts: Vec<&str> = answers.iter().map(|answer| answer.text.as_str()).collect();
        let mut grader = Grader::read_and_check_with(encoders, &question, &texts, Some(cache), progress).await?;

        let teaching: Vec<Teaching> = answers.iter().map(|answer| Teaching::from(answer.mark)).collect();
        let (suggestions, next) = (grader.suggest(&teaching), grader.mark_next(&teaching, RANKED));
        let max = question.scale(marks()).max;
        let graded = suggestions.into_iter().enumerate().map(|(row, suggestion)| GradedAnswer {
            suggested: suggestion.suggested,
            expected: suggestion.expected,
            confidence: suggestion.confidence,
            status: suggestion.status,
            evidence: grader.flags(row).iter().filter(|flag| suggestion.flags.contains(&flag.kind)).cloned().collect(),
            flags: suggestion.flags,
            points: graded_points(&grader, row),
            max,
            mark_next: next.iter().position(|&chosen| chosen == row).map(|rank| rank + 1),
        });
        Ok(graded.collect())
    }
}

fn graded_points(grader: &Grader, row: usize) -> Vec<GradedPoint> {
    let points = grader.scheme().into_iter().flat_map(|scheme| &scheme.points).enumerate();
    let graded = points.map(|(index, point)| {
        let evidence = grader.points(row).get(index);
        GradedPoint {
            text: point.wordings.first().cloned().unwrap_or_default(),
            marks: point.marks,
            coverage: evidence.map_or(Coverage::NotFound, |evidence| evidence.coverage),
            spans: evidence.map(|evidence| evidence.spans.clone()).unwrap_or_default(),
        }
    });
    graded.collect()
}
