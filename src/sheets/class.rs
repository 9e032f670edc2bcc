//! A class as it comes in from a file and goes out to one.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::grading::Question;
use crate::grading::scheme::Scheme;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Class {
    pub students: Vec<Student>,
    pub questions: Vec<ClassQuestion>,
    /// At most one for each student and question. A question that a student was not shown has none.
    pub answers: Vec<ClassAnswer>,
}

/// Whatever the file does not say of a student is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Student {
    /// Never empty, and unique in the class: different students whose ids collide get a suffix.
    pub id: String,
    pub name: String,
    /// The school's number for the student.
    pub number: String,
    pub email: String,
    pub username: String,
    pub canvas_id: String,
    pub section: String,
    /// The student has no finished attempt, so a blank is not yet worth zero.
    pub unfinished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassQuestion {
    /// Never empty, and unique in the class.
    pub id: String,
    pub wording: String,
    pub references: Vec<String>,
    /// The teacher's correction of the scheme that was read from the references.
    #[serde(default)]
    pub scheme: Option<Scheme>,
    pub wrong_answers: Vec<String>,
    /// Present only if stated.
    pub max: Option<f64>,
    pub step: Option<f64>,
    /// The wording of the points that `ClassAnswer::points` ticks.
    pub key_points: Vec<String>,
}

impl From<&ClassQuestion> for Question {
    fn from(question: &ClassQuestion) -> Self {
        let ClassQuestion { wording, references, scheme, wrong_answers, max, step, .. } = question.clone();
        Self { wording, references, scheme, wrong_answers, max, step, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassAnswer {
    /// An index into `Class::students`.
    pub student: usize,
    /// An index into `Class::questions`.
    pub question: usize,
    pub text: String,
    /// A mark that the teacher gave or accepted; never a mere suggestion.
    pub mark: Option<f64>,
    /// Present exactly when `mark` is.
    pub given: Option<Given>,
    /// Which of the question's key points were ticked, if the mark was given that way.
    pub points: Option<Vec<bool>>,
    pub comment: String,
    /// The index into `Table::rows` of the row that it was read from. Exports ignore it.
    pub source_row: Option<usize>,
}

/// How a mark was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Given {
    /// It was already in the class file.
    Imported,
    /// Typed, or added up from ticked key points.
    Typed,
    /// A suggestion that the teacher read and accepted.
    Accepted,
    /// A suggestion accepted without being read. It does not teach.
    AcceptedUnread,
}
