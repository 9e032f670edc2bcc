//! Quantising a BERT or RoBERTa folder into a pack.

mod checkpoint;
mod layers;
mod rounding;
mod sources;
mod vocabulary;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use safetensors::Dtype;
use safetensors::tensor::TensorView;

use super::{Manifest, PACK_FORMAT, PackFile, PackName};
use checkpoint::Checkpoint;
pub use sources::{build_standard_pack, is_built};
use vocabulary::Vocabulary;

/// Writes the pack made from `model` into `packs`, replacing any of that name only once it is whole.
pub fn build_pack(model: &Path, name: PackName, packs: &Path) -> Result<Manifest> {
    let read =
        |file: &str| fs::read(model.join(file)).with_context(|| format!("cannot read {}", model.join(file).display()));
    let weights = read("model.safetensors")?;
    let checkpoint = Checkpoint::new(name, &read("config.json")?, read("sentence_bert_config.json").ok(), &weights)?;
    let vocabulary = Vocabulary::new(&read("tokenizer.json")?, &checkpoint)?;

    fs::create_dir_all(packs)?;
    let draft = tempfile::tempdir_in(packs)?;
    let folder = draft.path().join("pack");
    fs::create_dir(&folder)?;
    let write = |label: &str, contents: &[u8]| -> Result<PackFile> {
        let file = PackFile::describe(label, contents);
        fs::write(folder.join(&file.name), contents)?;
        Ok(file)
    };
    let network = layers::quantise(&checkpoint, &vocabulary.template)?;
    let manifest = Manifest {
        format: PACK_FORMAT,
        name,
        id: format!("{name}-{}", &PackFile::hash(&weights)[..12]),
        shape: checkpoint.shape,
        window: checkpoint.window,
        tokenizer: write("tokenizer", &vocabulary.tokenizer)?,
        positions: write("positions", &vocabulary.positions)?,
        vocabulary: vocabulary.parts.iter().map(|(label, rows)| write(label, rows)).collect::<Result<_>>()?,
        common_parts: vocabulary.common_parts,
        network: network.iter().map(|file| write("network", file)).collect::<Result<_>>()?,
        template: vocabulary.template,
    };
    fs::write(folder.join("pack.json"), serde_json::to_vec_pretty(&manifest)?)?;

    let destination = packs.join(name.to_string());
    if destination.exists() {
        fs::rename(&destination, draft.path().join("replaced"))?;
    }
    fs::rename(&folder, destination)?;
    Ok(manifest)
}

/// A safetensors file being put together. Its readers know each tensor's type and shape.
#[derive(Default)]
struct TensorFile(Vec<(String, Vec<u8>)>);

impl TensorFile {
    fn add<T: bytemuck::Pod>(&mut self, name: impl Into<String>, values: &[T]) {
        self.0.push((name.into(), bytemuck::cast_slice(values).to_vec()));
    }

    fn finish(&self) -> Result<Vec<u8>> {
        let views =
            self.0.iter().map(|(name, bytes)| Ok((name, TensorView::new(Dtype::U8, vec![bytes.len()], bytes)?)));
        Ok(safetensors::serialize(views.collect::<Result<Vec<_>>>()?, None)?)
    }
}
