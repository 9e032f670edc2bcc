//! From an answer's profile to its mark: first with no marks, then corrected by the teacher's.

pub mod confidence;
pub mod estimate;
pub mod flags;
pub mod head;
pub mod likeness;
pub mod process;
pub mod ticks;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::learn::Logistic;

/// All that the grader learnt before it met a teacher. `redpencil fit-grader` reproduces weights.json.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Weights {
    /// The chance of full marks: with the `en` pack before and after the NLI check, and with `multilingual`.
    pub english: Logistic,
    pub english_checked: Logistic,
    pub multilingual: Logistic,
    /// The chance that the teacher agrees with a suggestion.
    pub agreement: confidence::Agreement,
}

impl Weights {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            serde_json::from_str(include_str!("weights.json")).expect("weights.json is written by serde")
        });
        &SHIPPED
    }
}
