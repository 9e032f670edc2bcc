use serde::Serialize;
use tsify::Tsify;

use crate::encoder::{EncoderError, PackName};
use crate::sheets::SheetError;

/// Why a model could not be trained, opened or used.
#[derive(Debug, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LearningError {
    #[error("no row has anything under `{column}`, so there is nothing to learn from. Label some rows first")]
    NoLabelledRows { column: String },
    #[error("every labelled row says `{label}`. Training needs at least two different labels")]
    OneLabel { label: String },
    #[error("`{column}` holds {count} different labels, and the most is {most}. Is it the right column?")]
    TooManyLabels { column: String, count: usize, most: usize },
    #[error("row {row} has a text of more than {most} characters. Shorten it, or remove the row")]
    RowTooLong { row: usize, most: usize },
    #[error("the column `{column}` is used twice. Each view, and the labels, need a column of their own")]
    ColumnUsedTwice { column: String },
    #[error("MatchPyramid compares exactly two columns of text")]
    NeedsTwoTexts,
    #[error("TVCA and MVCA need a main view and at least one side view")]
    NeedsSideView,
    #[error("a kernel's size must be from 1 to {largest}, not {size}")]
    ImpossibleKernel { size: usize, largest: usize },
    #[error("a view's limit must be at least 1")]
    ZeroLimit,
    #[error("the nest degree must be 2, 3, 4 or 6, not {degree}")]
    ImpossibleNestDegree { degree: usize },
    #[error("`{language}` is not a language tag such as `en` or `zh`")]
    NotALanguageTag { language: String },

    #[error("this is not a Redpencil model file")]
    NotAModel,
    #[error("the file is larger than {megabytes} MB, which no model file is")]
    ModelTooLarge { megabytes: usize },
    #[error("this model file has version {version}, which this Redpencil cannot read. Use a newer one")]
    NewerModel { version: u64 },
    #[error("this model file is damaged ({reason})")]
    DamagedModel { reason: String },
    #[error(
        "this model was trained with another `{pack}` pack than the one here, so it would misread every text. Train it again"
    )]
    OtherPack { pack: PackName },
    #[error(
        "{} is not English, and this model uses the `en` pack. Train it with another language, such as `zh`",
        row.map_or("the text".into(), |row| format!("row {row}"))
    )]
    NotEnglish { row: Option<usize> },
    #[error("this model classifies documents; it does not match pairs")]
    NotAPairModel,
    #[error("this model matches pairs; it does not classify documents")]
    NotADocumentModel,

    #[error("it was cancelled")]
    Cancelled,
    #[error("the model is no longer in memory. Train or open it again")]
    ModelGone,

    #[error("question {question} has no reference answer, which mutual attention needs")]
    NoReference { question: String },
    #[error("question {question} needs marked answers of at least two kinds among no marks, part marks and full marks")]
    TooFewMarks { question: String },

    #[error(transparent)]
    #[serde(untagged)]
    Sheet(#[from] SheetError),
    #[error(transparent)]
    #[serde(untagged)]
    Encoder(#[from] EncoderError),
}
