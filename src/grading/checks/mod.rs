//! Reasons to distrust an answer that looks like the reference.

mod checker;
mod clause_pair;
mod clue;
mod comparison;
mod copied;
mod demands;
mod denial;
mod doctored;
mod exact;
mod exchange;
mod findings;
mod hedging;
mod letters;
mod marker;
mod misplaced;
mod order;
mod padding;
mod reversal;
mod signature;
mod sole_fact;
mod substitution;
mod swaps;
mod twins;
mod word_salad;
mod wrong_number;

pub use checker::Checker;
pub(super) use checker::contradiction_clues;
pub use clue::Cue;
pub(super) use comparison::{Comparison, Reference};
pub use findings::{Evidence, Findings};
pub use signature::signature;
pub(super) use signature::turning_terms;
pub use sole_fact::SoleFact;
pub(super) use substitution::replacements;
pub(super) use twins::Twins;
