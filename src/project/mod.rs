//! A class being marked: what is stored of it, and the desk at which a teacher works on it.

mod change;
mod class;
pub mod desk;
mod error;
mod file;
mod groups;
mod late;
mod lookalikes;
mod model;
mod reports;
mod sameness;
mod setup;
mod summary;

pub use error::ProjectError;
pub use late::LateTally;
pub use lookalikes::Lookalikes;
pub use model::{Answer, Mark, Marking, PastAnswer, Project, ProjectQuestion};
pub use reports::{StudentLine, StudentReport};
pub use sameness::AnswerKind;
pub use setup::{Draft, EditedQuestion, PastQuestion};
pub use summary::QuestionSummary;
