//! Where a command's table goes: to standard output, or whole or not at all to `--out`.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use redpencil::sheets::{self, FileFormat, Sheet};
use tempfile::NamedTempFile;

#[derive(clap::Args)]
pub struct Output {
    /// Write to this .csv or .xlsx file instead of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Output {
    /// Refuses, before any work is done, a file that cannot be written or that is one of the inputs.
    pub fn check(&self, inputs: &[impl AsRef<Path>]) -> anyhow::Result<()> {
        let Some(path) = &self.out else { return Ok(()) };
        check_target("--out", path, inputs)?;
        format_of(path).map(drop)
    }

    pub fn write(&self, sheet: &Sheet) -> anyhow::Result<()> {
        self.write_with_extras(sheet, &[])
    }

    /// A workbook also gets the `extras`, as further sheets.
    pub fn write_with_extras(&self, sheet: &Sheet, extras: &[Sheet]) -> anyhow::Result<()> {
        let Some(path) = &self.out else { return print(&sheets::write_verbatim(sheet)) };
        let bytes = match format_of(path)? {
            FileFormat::Csv => sheets::write(sheet, FileFormat::Csv)?,
            FileFormat::Xlsx => sheets::write_workbook(&[sheet].into_iter().chain(extras).collect::<Vec<_>>())?,
        };
        write_whole(path, &bytes)
    }
}

/// Refuses a path that cannot be written or that is one of the inputs. `option` is the one that gave it.
pub fn check_target(option: &str, path: &Path, inputs: &[impl AsRef<Path>]) -> anyhow::Result<()> {
    if let Ok(existing) = path.canonicalize() {
        let is_input = inputs.iter().any(|input| input.as_ref().canonicalize().is_ok_and(|input| input == existing));
        ensure!(!is_input, "{option} {} would overwrite the input. Choose another name", path.display());
        ensure!(existing.is_file(), "{option} {} is not a file", path.display());
    }
    draft_beside(path).map(drop)
}

/// Leaves either the whole new file, or whatever was there before.
pub fn write_whole(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let mut draft = draft_beside(path)?;
    let written = draft.write_all(bytes).and_then(|()| draft.as_file().sync_all());
    written.and_then(|()| Ok(draft.persist(path).map(drop)?)).with_context(|| cannot_write(path))
}

/// A reader such as `head` may stop listening, and that is no failure.
pub fn print(bytes: &[u8]) -> anyhow::Result<()> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot write to standard output"),
        _ => Ok(()),
    }
}

fn format_of(path: &Path) -> anyhow::Result<FileFormat> {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "csv" => Ok(FileFormat::Csv),
        Some(extension) if extension == "xlsx" => Ok(FileFormat::Xlsx),
        _ => bail!("--out {} must end in .csv or .xlsx", path.display()),
    }
}

/// In the same folder, so that putting it in place is one rename.
fn draft_beside(path: &Path) -> anyhow::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    NamedTempFile::new_in(folder)
        .map_err(|error| std::io::Error::from(error.kind()))
        .with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
