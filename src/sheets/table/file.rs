//! What kind of file this is. Its name does not say: Blackboard's `.xls` is text.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use zip::ZipArchive;
use zip::result::ZipError;

use super::grid::{Grid, MAX_UNPACKED_BYTES, UNPACKS_TOO_LARGE, check_file_size};
use super::{delimited, workbook};
use crate::sheets::SheetError;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The sheets that hold anything; there is at least one.
pub fn read_grids(bytes: &[u8]) -> Result<Vec<Grid>, SheetError> {
    check_file_size(bytes.len())?;
    let mut grids = match bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => return Err(SheetError::Pdf),
        _ if is_photo(bytes) => return Err(SheetError::Photo),
        [b'P', b'K', 3, 4, ..] => read_archive(bytes)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::read_xls(bytes)?,
        _ => vec![read_text(bytes)?],
    };
    grids.retain(|grid| !grid.rows.is_empty());
    if grids.is_empty() { Err(SheetError::EmptyFile) } else { Ok(grids) }
}

fn is_photo(bytes: &[u8]) -> bool {
    const OFFSETS_AND_SIGNATURES: [(usize, &[u8]); 10] = [
        (0, b"\xff\xd8\xff"),
        (0, b"\x89PNG"),
        (0, b"GIF87a"),
        (0, b"GIF89a"),
        (0, b"II*\0"),
        (0, b"MM\0*"),
        (8, b"WEBPVP8"),
        (4, b"ftyphei"),
        (4, b"ftypmif"),
        (4, b"ftypavif"),
    ];
    OFFSETS_AND_SIGNATURES
        .iter()
        .any(|(at, signature)| bytes.get(*at..).is_some_and(|rest| rest.starts_with(signature)))
}

fn read_text(bytes: &[u8]) -> Result<Grid, SheetError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if is_not_a_table(&text) {
        return Err(SheetError::NotASpreadsheet);
    }
    if is_malformed {
        return Err(SheetError::damaged("some characters cannot be read"));
    }
    delimited::read(&text)
}

/// Binary data, or a web page, a rich-text document or JSON.
fn is_not_a_table(text: &str) -> bool {
    const OPENINGS: [&str; 8] = ["<!doctype", "<html", "<?xml", "<table", "{\\rtf", "{\"", "{\n", "[{"];
    let start = text.trim_start().chars().take(2000).collect::<String>().to_lowercase();
    let controls = start.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count();
    controls * 20 > start.chars().count().max(40) || OPENINGS.iter().any(|opening| start.starts_with(opening))
}

fn read_archive(bytes: &[u8]) -> Result<Vec<Grid>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(explain)?;
    let names = unpack_all(&mut archive)?;
    let has = |name: &str| names.iter().any(|entry| entry.eq_ignore_ascii_case(name));
    if has("xl/workbook.xml") {
        return workbook::read_xlsx(bytes);
    }
    if has("content.xml") {
        return workbook::read_ods(bytes);
    }
    // Google Forms zips its one CSV file.
    let is_csv = |name: &str| name.to_lowercase().ends_with(".csv") && !name.starts_with("__MACOSX");
    let [only] = (0..names.len()).filter(|&index| is_csv(&names[index])).collect::<Vec<_>>()[..] else {
        return Err(SheetError::NotASpreadsheet);
    };
    let mut text = Vec::new();
    archive.by_index(only).map_err(explain)?.read_to_end(&mut text).map_err(SheetError::damaged)?;
    Ok(vec![read_text(&text)?])
}

/// Checks the true size and the checksum of every entry before any is believed, and gives their names.
fn unpack_all(archive: &mut Archive) -> Result<Vec<String>, SheetError> {
    let mut allowance = MAX_UNPACKED_BYTES as u64;
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(explain)?;
        names.push(String::from_utf8_lossy(entry.name_raw()).replace('\\', "/"));
        if entry.size() > allowance {
            return Err(UNPACKS_TOO_LARGE);
        }
        let size = io::copy(&mut entry.take(allowance + 1), &mut io::sink()).map_err(SheetError::damaged)?;
        allowance = allowance.checked_sub(size).ok_or(UNPACKS_TOO_LARGE)?;
    }
    Ok(names)
}

fn explain(error: ZipError) -> SheetError {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => SheetError::PasswordProtected,
        other => SheetError::damaged(other),
    }
}
