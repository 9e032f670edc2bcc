//! Suggesting marks for the answers to one question.

pub mod checks;
mod comparison;
mod reading;
pub mod scheme;
mod suggestion;

pub use comparison::{ComparedText, ComparedWord, Comparison, compare};
pub use suggestion::{Coverage, Flag, FlagKind, PointEvidence, Status, Suggestion, Teaching};
