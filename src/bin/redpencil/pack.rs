//! `redpencil pack`

use std::path::PathBuf;

use clap::ValueEnum;
use redpencil::encoder::building::{build_pack, build_standard_pack, is_built};
use redpencil::encoder::{PackName, packs_folder};

#[derive(clap::Args)]
pub struct Arguments {
    /// A model of your own: a folder with config.json, tokenizer.json and model.safetensors
    #[arg(requires = "name")]
    model: Option<PathBuf>,
    /// The pack to build [default: all three]
    #[arg(long)]
    name: Option<PackName>,
    /// The folder of packs [default: the one that the other commands read]
    #[arg(long)]
    packs: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let packs = arguments.packs.unwrap_or_else(packs_folder);
    for &pack in PackName::value_variants().iter().filter(|&&pack| arguments.name.is_none_or(|name| name == pack)) {
        match &arguments.model {
            Some(model) => eprintln!("Wrote pack {} to {}", build_pack(model, pack, &packs)?.id, packs.display()),
            None if is_built(pack, &packs) => eprintln!("The {pack} pack is ready"),
            None => build_standard_pack(pack, &packs)?,
        }
    }
    Ok(())
}
