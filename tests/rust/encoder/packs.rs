use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use futures::executor::block_on;
use redpencil::encoder::{Encoders, Manifest, PackName, packs_folder};

fn manifest(pack: PackName) -> Manifest {
    Manifest::parse(pack, &fs::read(packs_folder().join(pack.to_string()).join("pack.json")).unwrap()).unwrap()
}

fn copy_english_pack(packs: &Path) -> PathBuf {
    fs::create_dir(packs.join("en")).unwrap();
    for file in fs::read_dir(packs_folder().join("en")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), packs.join("en").join(file.file_name())).unwrap();
    }
    packs.join("en")
}

#[test]
fn a_damaged_pack_is_named_and_loads_once_repaired() {
    let packs = tempfile::tempdir().unwrap();
    let folder = copy_english_pack(packs.path());
    let encoders = Encoders::from_folder(packs.path());
    let layer = manifest(PackName::En).network[2].name.clone();
    type Damage = fn(&mut Vec<u8>);
    let damages: [(&str, Damage, &str); 3] = [
        (&layer, |bytes| bytes[5000] ^= 1, "does not match its hash"),
        (&layer, |bytes| bytes.truncate(100), "has 100 bytes"),
        ("pack.json", |bytes| *bytes = b"<!doctype html>".to_vec(), "not a pack's manifest"),
    ];
    for (name, damage, cause) in damages {
        let whole = fs::read(folder.join(name)).unwrap();
        let mut damaged = whole.clone();
        damage(&mut damaged);
        fs::write(folder.join(name), damaged).unwrap();
        let message = block_on(encoders.get(PackName::En)).err().unwrap().to_string();
        assert!(
            message.contains("`en` model pack is damaged") && message.contains(cause) && message.contains(name),
            "{message}"
        );
        fs::write(folder.join(name), whole).unwrap();
    }
    assert!(block_on(encoders.get(PackName::En)).is_ok());
}

#[test]
fn a_pack_that_passes_its_hashes_but_computes_nonsense_is_called_damaged() {
    let packs = tempfile::tempdir().unwrap();
    let mut manifest = manifest(PackName::En);
    manifest.shape.epsilon = -1e9;
    fs::write(copy_english_pack(packs.path()).join("pack.json"), serde_json::to_vec(&manifest).unwrap()).unwrap();
    let encoder = block_on(Encoders::from_folder(packs.path()).get(PackName::En)).unwrap();
    assert!(block_on(encoder.encode(&["Ice floats."])).unwrap_err().to_string().contains("model pack is damaged"));
}

#[test]
fn packs_are_within_their_sizes() {
    for (pack, megabytes) in [(PackName::En, 20), (PackName::Multilingual, 85), (PackName::EnNli, 70)] {
        let sizes: Vec<usize> = manifest(pack).files().map(|file| file.bytes).collect();
        assert!(sizes.iter().sum::<usize>() <= megabytes * 1_000_000, "{pack}");
        assert!(sizes.iter().all(|&size| size < 25_000_000), "{pack}");
    }
}

#[test]
fn a_local_model_with_the_wrong_hash_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("all-MiniLM-L6-v2")).unwrap();
    fs::write(folder.path().join("all-MiniLM-L6-v2/config.json"), "{}").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_redpencil"));
    command.args(["pack", "--name", "en", "--packs"]).arg(folder.path()).env("REDPENCIL_MODELS", folder.path());
    let output = command.output().unwrap();
    assert!(!output.status.success() && !folder.path().join("en").exists());
    assert!(String::from_utf8(output.stderr).unwrap().contains("config.json is not that of all-MiniLM-L6-v2"));
}
