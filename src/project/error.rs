use serde::Serialize;
use tsify::Tsify;

/// Why a project could not be opened or a command was refused. The project is then as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ProjectError {
    #[error("this is not a Redpencil project file")]
    NotAProject,
    #[error("the file is larger than {megabytes} MB, which no project file is")]
    ProjectTooLarge { megabytes: usize },
    #[error("the project is damaged: {cause}")]
    DamagedProject { cause: String },
    #[error("the project was saved by a newer Redpencil (format {version})")]
    NewerProject { version: u64 },
    #[error("the class has no answers")]
    EmptyClass,
    #[error("the question needs a maximum mark above zero and at most 1,000,000")]
    MaxNeeded,
    #[error("the step must be above zero and at most the maximum")]
    UnusableStep,
    #[error("a question's wording, or its references and wrong answers together, must not exceed {most} characters")]
    QuestionTooLong { most: usize },
    #[error("key point {point} needs a wording, and a cap or tolerance cannot be negative")]
    UnusablePoint { point: usize },
    #[error("\"{text}\" is not a mark")]
    NotAMark { text: String },
    #[error("{mark} is not between 0 and {max}")]
    MarkOutOfRange { mark: f64, max: f64 },
    #[error("a mark of {mark} has been given, so the maximum cannot be {max}")]
    MaxBelowMark { mark: f64, max: f64 },
    #[error("there is no suggestion to accept")]
    NothingSuggested,
    #[error("the suggestion has just changed")]
    SuggestionChanged,
    #[error("suggestions are provisional until the contradiction check has run")]
    StillChecking,
    #[error("confident answers can be accepted unread only after a spot check has passed")]
    SpotCheckNeeded,
    #[error("this was changed in another tab")]
    ChangedElsewhere,
    #[error("there is no such question, answer or key point")]
    NoSuchItem,
}
