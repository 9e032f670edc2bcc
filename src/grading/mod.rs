//! Suggesting marks for the answers to one question.

pub mod checks;
pub mod scheme;
mod suggestion;

pub use suggestion::{Coverage, Flag, FlagKind, PointEvidence, Status, Suggestion, Teaching};
