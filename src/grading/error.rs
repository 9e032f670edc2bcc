//! What can stop a question from being graded.

use serde::Serialize;
use tsify::Tsify;

use crate::encoder::EncoderError;

#[derive(Clone, Debug, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum GradingError {
    #[error("the maximum must be a number above 0 and at most 1,000,000, not {max}")]
    BadMaximum { max: f64 },
    #[error("the step must be a number above 0 and no larger than the maximum, not {step}")]
    BadStep { step: f64 },
    #[error("the language must be `auto` or a tag such as `en` or `zh`, not `{language}`")]
    BadLanguage { language: String },
    #[error("a question's wording, or its references and wrong answers together, must not exceed {most} characters")]
    QuestionTooLong { most: usize },
    #[error("a mark must be a number from 0 to 1,000,000, not {mark}")]
    BadMark { mark: f64 },
    #[error("the mark {mark} is above the maximum of {max}")]
    MarkAboveMaximum { mark: f64, max: f64 },
    #[error("answer {answer}: {cause}")]
    InAnswer { answer: usize, cause: Box<GradingError> },
    #[error(transparent)]
    #[serde(untagged)]
    Encoder(#[from] EncoderError),
}
