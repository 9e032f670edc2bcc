//! Reading a file that a command was given.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use redpencil::sheets::MAX_FILE_BYTES;

/// Reads no more of an oversized file than its reader needs in order to refuse it.
pub fn read_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}
