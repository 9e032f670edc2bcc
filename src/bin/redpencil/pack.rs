//! `redpencil pack`

use std::path::PathBuf;

use redpencil::encoder::building::build_pack;
use redpencil::encoder::{PackName, packs_folder};

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder with config.json, tokenizer.json and model.safetensors
    model: PathBuf,
    /// The pack to make or replace
    #[arg(long)]
    name: PackName,
    /// The folder of packs [default: the one that the other commands read]
    #[arg(long)]
    packs: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let packs = arguments.packs.unwrap_or_else(packs_folder);
    let manifest = build_pack(&arguments.model, arguments.name, &packs)?;
    eprintln!("Wrote pack {} to {}", manifest.id, packs.display());
    Ok(())
}
