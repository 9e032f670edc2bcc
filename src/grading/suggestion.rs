//! What the grader is told about an answer, and what it says of it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::text::Span;

/// What the teacher has said of one answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Teaching {
    pub mark: Option<f64>,
    /// Which key points the teacher ticked, in the scheme's order, if the mark was given that way.
    pub points: Option<Vec<bool>>,
    pub dismissed_flags: Vec<FlagKind>,
}

impl From<Option<f64>> for Teaching {
    fn from(mark: Option<f64>) -> Self {
        Self { mark, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Suggestion {
    /// The mark to give, a multiple of the step. Absent where there is neither a reference nor a mark to go on, or the
    /// answer is too long to read.
    pub suggested: Option<f64>,
    /// The unrounded estimate behind `suggested`.
    pub expected: Option<f64>,
    /// The estimated chance that the teacher's mark is within a tenth of the maximum of `suggested`.
    pub confidence: Option<f64>,
    pub status: Status,
    pub flags: Vec<FlagKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Blank,
    Marked,
    Confident,
    Review,
}

/// A reason to distrust an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum FlagKind {
    /// A negation, an antonym, or two things swapped.
    Contradiction,
    WrongNumber,
    KeywordList,
    Shuffled,
    Repeated,
    CopiedQuestion,
    Hedging,
    AddressesMarker,
    /// Not read at all, so it has no suggestion.
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Flag {
    pub kind: FlagKind,
    /// The words of the answer that caused it.
    pub spans: Vec<Span>,
    /// The chance that an answer flagged on this evidence does not deserve its apparent mark.
    pub reliability: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Coverage {
    Covered,
    Unsure,
    NotFound,
}

/// What an answer says of one key point.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PointEvidence {
    pub coverage: Coverage,
    /// The chance that the answer makes the point.
    pub chance: f32,
    /// The words of the answer that cover it.
    pub spans: Vec<Span>,
}
