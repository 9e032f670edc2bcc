//! The published methods applied to a user's file: what the page, the library and the command line all call.

mod document_links;
mod error;
mod marked_question;
mod model_file;
mod pair_steps;
mod predicting;
mod suggestion;
mod task;
mod training;

pub use document_links::ViewLinks;
pub use error::LearningError;
pub use marked_question::{AttentionScores, QuestionModel};
pub use model_file::{ModelSummary, TrainedModel};
pub use pair_steps::{PairSteps, PyramidSteps};
pub use predicting::{LabelChance, Prediction, with_predictions};
pub use task::{LearningTask, Method, texts_in};
pub use training::TrainingOutcome;
