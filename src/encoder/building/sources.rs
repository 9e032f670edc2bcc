//! The published models behind the standard packs, and fetching them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha256};
use ureq::tls::{RootCerts, TlsConfig};

use super::build_pack;
use crate::encoder::{Manifest, PackFile, PackName};

struct Source {
    owner: &'static str,
    model: &'static str,
    revision: &'static str,
    /// Names and SHA-256 hashes.
    files: &'static [(&'static str, &'static str)],
}

fn source(pack: PackName) -> Source {
    match pack {
        PackName::En => Source {
            owner: "sentence-transformers",
            model: "all-MiniLM-L6-v2",
            revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
            files: &[
                ("config.json", "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41"),
                ("sentence_bert_config.json", "fc1993fde0a95c24ec6c022539d41cf6e2f7c9721e5415d6fb6897472a9cd4b7"),
                ("tokenizer.json", "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
                ("model.safetensors", "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
            ],
        },
        PackName::Multilingual => Source {
            owner: "sentence-transformers",
            model: "paraphrase-multilingual-MiniLM-L12-v2",
            revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
            files: &[
                ("config.json", "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e"),
                ("sentence_bert_config.json", "70f4448f31320443fe3557cacea5abf2dcc4915dda8c80646bec9f3bb0aa5a1f"),
                ("tokenizer.json", "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"),
                ("model.safetensors", "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"),
            ],
        },
        PackName::EnNli => Source {
            owner: "cross-encoder",
            model: "nli-MiniLM2-L6-H768",
            revision: "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
            files: &[
                ("config.json", "8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3"),
                ("tokenizer.json", "82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6"),
                ("model.safetensors", "ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35"),
            ],
        },
    }
}

/// Whether `packs` has a readable manifest for the pack, and every file that it lists, undamaged.
pub fn is_built(pack: PackName, packs: &Path) -> bool {
    let folder = packs.join(pack.to_string());
    let manifest = fs::read(folder.join("pack.json")).ok().and_then(|json| Manifest::parse(pack, &json).ok());
    let is_whole =
        |file: &PackFile| fs::read(folder.join(&file.name)).is_ok_and(|bytes| file.verify(pack, &bytes).is_ok());
    manifest.is_some_and(|manifest| manifest.files().all(is_whole))
}

/// Builds a standard pack from the folder `REDPENCIL_MODELS`, or else from `HF_ENDPOINT` or huggingface.co.
pub fn build_standard_pack(pack: PackName, packs: &Path) -> Result<()> {
    let source = source(pack);
    fs::create_dir_all(packs).with_context(|| format!("cannot create {}", packs.display()))?;
    let downloads = tempfile::tempdir_in(packs)?;
    let folder = match setting("REDPENCIL_MODELS") {
        Some(models) => PathBuf::from(models).join(source.model),
        None => {
            download(&source, downloads.path())?;
            downloads.path().to_owned()
        }
    };
    for (name, expected) in source.files {
        let path = folder.join(name);
        let contents = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let actual: String = Sha256::digest(contents).iter().map(|byte| format!("{byte:02x}")).collect();
        ensure!(
            actual == *expected,
            "{name} is not that of {} at revision {}: its hash differs",
            source.model,
            source.revision
        );
    }
    eprintln!("Quantising the {pack} pack into {}", packs.display());
    build_pack(&folder, pack, packs).map(drop)
}

fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn download(source: &Source, folder: &Path) -> Result<()> {
    let Source { owner, model, revision, files } = source;
    let endpoint = setting("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".to_owned());
    eprintln!("Downloading {owner}/{model} from {endpoint}");
    let agent = ureq::Agent::config_builder()
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .timeout_connect(Some(Duration::from_secs(30)))
        .build()
        .new_agent();
    for (name, _) in *files {
        let url = format!("{}/{owner}/{model}/resolve/{revision}/{name}", endpoint.trim_end_matches('/'));
        let fetch = || -> Result<()> {
            let body = agent.get(&url).call()?.into_body();
            let bar = ProgressBar::new(body.content_length().unwrap_or(0)).with_message(*name);
            bar.set_style(ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes}")?);
            io::copy(&mut bar.wrap_read(body.into_reader()), &mut File::create(folder.join(name))?)?;
            bar.finish_and_clear();
            Ok(())
        };
        fetch().or_else(|_| fetch()).with_context(|| {
            format!("cannot download {url}. Set HF_ENDPOINT to a mirror, or REDPENCIL_MODELS to a folder that holds {model}/")
        })?;
    }
    Ok(())
}
