//! Everything that is stored. Suggestions are not: they follow from this.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::grading::scheme::Scheme;
use crate::grading::{FlagKind, Question};
use crate::sheets::{Given, Student};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Project {
    pub name: String,
    pub students: Vec<Student>,
    pub questions: Vec<ProjectQuestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProjectQuestion {
    pub id: String,
    pub setup: Question,
    pub answers: Vec<Answer>,
    /// Marked answers from an earlier class. They teach, and are never shown or exported.
    pub past: Vec<PastAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// An index into `Project::students`.
    pub student: usize,
    pub text: String,
    pub marking: Marking,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct PastAnswer {
    pub text: String,
    pub marking: Marking,
}

/// All that the teacher has done to one answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Marking {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dismissed: Vec<FlagKind>,
    /// Set on answers taken out of their group. Those taken out together share the value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apart: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Mark {
    pub value: f64,
    pub given: Given,
    /// The key points that add up to it, in the scheme's order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<bool>>,
    /// Marks above zero given to an unflagged answer before every check had run: a flag may yet turn up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unchecked: bool,
}

/// `unchecked` is cleared behind the teacher's back, which must neither split a group nor block an undo.
impl PartialEq for Mark {
    fn eq(&self, other: &Self) -> bool {
        (self.value, self.given, &self.points) == (other.value, other.given, &other.points)
    }
}

impl Marking {
    pub fn is_unchecked(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.unchecked)
    }

    pub fn value(&self) -> Option<f64> {
        self.mark.as_ref().map(|mark| mark.value)
    }

    /// The mark, if it is the teacher's own judgement.
    pub fn teaching_mark(&self) -> Option<&Mark> {
        self.mark.as_ref().filter(|mark| mark.given != Given::AcceptedUnread)
    }
}

impl ProjectQuestion {
    pub fn marks(&self) -> impl Iterator<Item = f64> {
        self.answers.iter().filter_map(|answer| answer.marking.value())
    }

    /// The scheme, if its points add up to the mark rather than being evidence only.
    pub fn deciding_scheme(&self) -> Option<Scheme> {
        self.setup.scheme().filter(|scheme| scheme.decides(self.setup.max))
    }

    /// The answers that `keep` picks, as indices.
    pub fn answers_where(&self, keep: impl Fn(&Answer) -> bool) -> Vec<usize> {
        (0..self.answers.len()).filter(|&index| keep(&self.answers[index])).collect()
    }
}
