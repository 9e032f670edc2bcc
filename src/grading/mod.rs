//! Suggesting marks for the answers to one question.

mod cache;
pub mod calibration;
mod check_job;
pub mod checks;
mod comparison;
mod error;
#[cfg(not(target_arch = "wasm32"))]
pub mod evaluation;
mod examined;
#[cfg(not(target_arch = "wasm32"))]
pub mod fitting;
mod grader;
mod knowledge;
mod learning;
mod lesson;
mod profile;
mod question;
mod reading;
mod request;
pub mod scheme;
mod suggestion;

pub use cache::{Cache, CacheEntry, MemoryCache};
pub use check_job::{CheckJob, Checked};
pub use comparison::{ComparedText, ComparedWord, Comparison, compare};
pub use error::GradingError;
pub use grader::{Grader, grade};
pub use question::{LARGEST_MARK, Question, Scale};
pub use reading::Framing;
pub use request::{GradeRequest, GradedAnswer};
pub use suggestion::{Coverage, Flag, FlagKind, PointEvidence, Status, Suggestion, Teaching};
