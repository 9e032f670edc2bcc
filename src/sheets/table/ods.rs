//! Keeping the leading zeros and per cent signs of an ODS file.

use std::io::{self, Cursor, Write};
use std::sync::LazyLock;

use regex::bytes::Regex;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// The same workbook, in which numbers shown as `00417` or `50%` are that text.
///
/// An ODS cell stores both its value and what it shows, but calamine gives only the value.
pub fn with_shown_numbers_as_text(bytes: &[u8]) -> ZipResult<Vec<u8>> {
    static FORMATTED: LazyLock<Regex> = LazyLock::new(|| {
        let value = r#"office:value-type="(?:float|percentage)" office:value="[^"]*""#;
        Regex::new(&format!("{value}([^>]*><text:p>(?:0[0-9]+|[^<]*%)</text:p>)")).expect("a valid pattern")
    });
    let mut original = ZipArchive::new(Cursor::new(bytes))?;
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..original.len() {
        let mut entry = original.by_index(index)?;
        let mut contents = Vec::new();
        io::copy(&mut entry, &mut contents)?;
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        copy.start_file(String::from_utf8_lossy(entry.name_raw()), options)?;
        copy.write_all(&FORMATTED.replace_all(&contents, br#"office:value-type="string"$1"#))?;
    }
    Ok(copy.finish()?.into_inner())
}
