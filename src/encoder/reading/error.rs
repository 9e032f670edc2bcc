//! What can go wrong between a text and its vectors.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::PackName;

#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum EncoderError {
    #[error("the `{pack}` model pack could not be loaded: {cause}")]
    PackMissing { pack: PackName, cause: String },
    #[error("the `{pack}` model pack is damaged: {cause}")]
    PackDamaged { pack: PackName, cause: String },
    #[error("this offline file does not carry the `{pack}` model pack")]
    PackNotCarried { pack: PackName },
    #[error("a text is longer than {most} characters. Shorten it, or split it")]
    TextTooLong { most: usize },
    #[error("the texts are too long to compare word by word: they make more than {most} pairs of words")]
    TooManyWordPairs { most: usize },
    #[error("encoding failed: {cause}")]
    EncodingFailed { cause: String },
}

impl EncoderError {
    pub fn damaged(pack: PackName, cause: impl Display) -> Self {
        Self::PackDamaged { pack, cause: cause.to_string() }
    }

    pub fn failed(cause: impl Display) -> Self {
        Self::EncodingFailed { cause: cause.to_string() }
    }
}
