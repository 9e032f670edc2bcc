//! From text to word vectors: everything around the network.

pub(super) mod embeddings;
mod encoder;
mod encoders;
mod error;
mod language;
mod manifest;
mod passage;
pub(super) mod tokenizer;
pub(super) mod unigram;

pub use encoder::{Encoder, Inference};
pub use encoders::{Encoders, Host, Pending};
pub use error::EncoderError;
pub use language::{choose_pack, has_letter_beyond_english, is_in_another_script, is_language_setting};
pub use manifest::{Manifest, PACK_FORMAT, PackFile, PackName, Template};
pub use passage::{Passage, Word};
