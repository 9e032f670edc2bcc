//! `pack.json`: what a pack holds, and the hash of each of its files.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::EncoderError;
use crate::encoder::network::Shape;

pub const PACK_FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum PackName {
    En,
    Multilingual,
    EnNli,
}

impl fmt::Display for PackName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub format: u32,
    pub name: PackName,
    /// Names the source model's weights, so that it outlives changes to the pack format.
    pub id: String,
    #[tsify(type = "unknown")]
    pub shape: Shape,
    /// The most tokens in one sequence, special ones included.
    pub window: usize,
    pub template: Template,
    pub tokenizer: PackFile,
    /// Position and type embeddings, and where each piece's row is.
    pub positions: PackFile,
    /// The embedding table. The first `common_parts` are always loaded; the others, when a text needs them.
    pub vocabulary: Vec<PackFile>,
    pub common_parts: usize,
    /// What comes before and after the layers, then each layer.
    pub network: Vec<PackFile>,
}

/// The special tokens around one text (`start`, `end`) and between two (`middle`).
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Template {
    pub start: u32,
    pub middle: Vec<u32>,
    pub end: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct PackFile {
    /// Holds the hash, so that a cached file is never out of date.
    pub name: String,
    pub bytes: usize,
    pub hash: String,
    /// In a site's copy of a pack, the size of the gzip file that stands in for this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gzipped: Option<usize>,
}

impl Manifest {
    pub fn parse(pack: PackName, json: &[u8]) -> Result<Self, EncoderError> {
        let manifest: Self = serde_json::from_slice(json)
            .map_err(|error| EncoderError::damaged(pack, format!("pack.json is not a pack's manifest ({error})")))?;
        let fault = if manifest.format != PACK_FORMAT {
            format!("it has format {}, and this version reads format {PACK_FORMAT}", manifest.format)
        } else if manifest.name != pack {
            format!("pack.json describes `{}`", manifest.name)
        } else if manifest.window < 2 * (manifest.template.middle.len() + 2)
            || manifest.network.len().checked_sub(1) != Some(manifest.shape.layers)
            || manifest.common_parts > manifest.vocabulary.len()
            || manifest.shape.width == 0
            || manifest.shape.classes != if pack == PackName::EnNli { 3 } else { 0 }
        {
            "pack.json contradicts itself".to_owned()
        } else {
            return Ok(manifest);
        };
        Err(EncoderError::damaged(pack, fault))
    }

    pub fn files(&self) -> impl Iterator<Item = &PackFile> {
        [&self.tokenizer, &self.positions].into_iter().chain(&self.vocabulary).chain(&self.network)
    }
}

impl PackFile {
    pub fn describe(label: &str, contents: &[u8]) -> Self {
        let hash = Self::hash(contents);
        Self { name: format!("{label}-{}.bin", &hash[..12]), bytes: contents.len(), hash, gzipped: None }
    }

    /// The manifest and the files come from one place, so the hash guards against damage, not forgery, and can be fast.
    pub fn hash(contents: &[u8]) -> String {
        format!("{:032x}", xxhash_rust::xxh3::xxh3_128(contents))
    }

    pub fn verify(&self, pack: PackName, contents: &[u8]) -> Result<(), EncoderError> {
        let Self { name, bytes, hash, .. } = self;
        let fault = match contents.len() {
            actual if actual != *bytes => format!("{name} has {actual} bytes where {bytes} were expected"),
            _ if Self::hash(contents) != *hash => format!("{name} does not match its hash"),
            _ => return Ok(()),
        };
        Err(EncoderError::damaged(pack, fault))
    }
}
