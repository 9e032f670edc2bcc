//! What each student is told.

use serde::Serialize;
use tsify::Tsify;

use super::Project;
use super::class::point_wordings;
use crate::grading::scheme::Scheme;
use crate::sheets::Student;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct StudentLine {
    pub student: Student,
    pub unmarked: usize,
    /// Absent until every answer is marked: a partial total would pass for a whole one.
    pub total: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct StudentReport {
    pub line: StudentLine,
    pub answers: Vec<ReportedAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ReportedAnswer {
    pub question: usize,
    pub answer: usize,
    pub id: String,
    pub wording: String,
    pub text: String,
    pub mark: Option<f64>,
    pub max: Option<f64>,
    /// The key points, if the mark was given by them.
    pub points: Vec<ReportedPoint>,
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ReportedPoint {
    pub wording: String,
    pub marks: f64,
    pub ticked: bool,
}

impl Project {
    /// One for each student, in the class's order.
    pub fn reports(&self) -> Vec<StudentReport> {
        let mut answers = vec![Vec::new(); self.students.len()];
        for (question_index, question) in self.questions.iter().enumerate() {
            let scheme = question.setup.scheme().unwrap_or_default();
            for (index, answer) in question.answers.iter().enumerate() {
                let ticks = answer.marking.mark.as_ref().and_then(|mark| mark.points.as_deref());
                answers[answer.student].push(ReportedAnswer {
                    question: question_index,
                    answer: index,
                    id: question.id.clone(),
                    wording: question.setup.wording.clone(),
                    text: answer.text.clone(),
                    mark: answer.marking.value(),
                    max: question.setup.max,
                    points: reported_points(&scheme, ticks.unwrap_or_default()),
                    comment: answer.marking.comment.clone(),
                });
            }
        }
        let reports = self.students.iter().zip(answers).map(|(student, answers)| {
            let line = StudentLine {
                student: student.clone(),
                unmarked: answers.iter().filter(|answer| answer.mark.is_none()).count(),
                total: answers.iter().map(|answer| answer.mark).sum::<Option<f64>>().filter(|_| !answers.is_empty()),
                max: answers.iter().map(|answer| answer.max).sum(),
            };
            StudentReport { line, answers }
        });
        reports.collect()
    }
}

/// Leaves out deductions that were not incurred, and the rest of an "any N" that was satisfied.
fn reported_points(scheme: &Scheme, ticks: &[bool]) -> Vec<ReportedPoint> {
    let points = || scheme.points.iter().zip(ticks.iter().copied());
    let is_satisfied = |group: usize| {
        let made = points().filter(|(point, ticked)| *ticked && point.group == Some(group)).count();
        scheme.groups.get(group).is_some_and(|group| made >= group.count)
    };
    let worded = points().zip(point_wordings(scheme));
    worded
        .filter(|((point, ticked), _)| *ticked || (point.marks >= 0.0 && !point.group.is_some_and(is_satisfied)))
        .map(|((point, ticked), wording)| ReportedPoint { wording, marks: point.marks, ticked })
        .collect()
}
