//! What a check found, before it is weighed.

use serde::{Deserialize, Serialize};

use crate::grading::FlagKind;

/// The kinds of evidence. Each has its own measured reliability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cue {
    /// The whole answer plainly wrong: yes for no, a right statement denied, another option, or the wrong order.
    Verdict,
    /// A clause of the reference with a negation, an antonym or a comparison turned round.
    Reversal,
    Swap,
    /// A copy of the reference in which one word has become an unlike one.
    Substitution,
    /// The English NLI model's view.
    Inference,
    WrongNumber,
    KeywordList,
    Shuffled,
    Repeated,
    CopiedQuestion,
    Hedging,
    AddressesMarker,
}

impl Cue {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether honest answers show it often enough for a trained model to have to decide.
    pub fn is_weighed(self) -> bool {
        matches!(
            self,
            Self::Reversal | Self::Swap | Self::Substitution | Self::Inference | Self::WrongNumber | Self::Hedging
        )
    }

    pub fn is_jumble(self) -> bool {
        matches!(self, Self::KeywordList | Self::Shuffled | Self::Repeated | Self::CopiedQuestion)
    }

    pub fn kind(self) -> FlagKind {
        match self {
            Self::Verdict | Self::Reversal | Self::Swap | Self::Substitution | Self::Inference => {
                FlagKind::Contradiction
            }
            Self::WrongNumber => FlagKind::WrongNumber,
            Self::KeywordList => FlagKind::KeywordList,
            Self::Shuffled => FlagKind::Shuffled,
            Self::Repeated => FlagKind::Repeated,
            Self::CopiedQuestion => FlagKind::CopiedQuestion,
            Self::Hedging => FlagKind::Hedging,
            Self::AddressesMarker => FlagKind::AddressesMarker,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Clue {
    pub cue: Cue,
    /// From 0 to 1: how closely the answer fits the pattern.
    pub strength: f32,
    /// The terms of the answer that caused it.
    pub terms: Vec<usize>,
}

impl Clue {
    pub fn new(cue: Cue, strength: f32, terms: impl IntoIterator<Item = usize>) -> Self {
        Self { cue, strength, terms: terms.into_iter().collect() }
    }
}

pub fn strongest(clues: impl IntoIterator<Item = Clue>) -> Option<Clue> {
    clues.into_iter().reduce(|best, clue| if clue.strength > best.strength { clue } else { best })
}
