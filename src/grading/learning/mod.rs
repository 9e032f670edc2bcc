//! From an answer's profile to its mark: first with no marks, then corrected by the teacher's.

pub mod flags;
pub mod likeness;
pub mod process;
