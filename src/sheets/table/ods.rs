//! What an ODS file needs before calamine reads it.

use std::io::{self, BufReader, Cursor, Write};
use std::sync::LazyLock;

use quick_xml::events::{BytesStart, Event};
use regex::bytes::Regex;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::grid::Footprint;
use crate::sheets::SheetError;

/// A few bytes can repeat a row or a cell a million times, and calamine writes out every one up to the last value.
pub fn check_expanded_size(bytes: &[u8]) -> Result<(), SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(SheetError::damaged)?;
    let content = archive.by_name("content.xml").map_err(SheetError::damaged)?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    let (mut buffer, mut footprint) = (Vec::new(), Footprint::default());
    // Up to the end of the current row and cell, and up to the end of the sheet's last value.
    let (mut rows, mut columns, mut used) = (0usize, 0usize, (0usize, 0usize));
    let (mut row_copies, mut cell_copies) = (1usize, 1usize);
    let area = |(rows, columns): (usize, usize)| rows.saturating_mul(columns);
    loop {
        buffer.clear();
        let (before, mut text_bytes) = (area(used), 0);
        // What is wrong with the XML is for calamine to say: it may be a password.
        match reader.read_event_into(&mut buffer).unwrap_or(Event::Eof) {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => (rows, used) = (0, (0, 0)),
                "table:table-row" => {
                    row_copies = count(&tag, "table:number-rows-repeated");
                    (rows, columns) = (rows.saturating_add(row_copies), 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let copies = count(&tag, "table:number-columns-repeated");
                    (columns, cell_copies) = (columns.saturating_add(copies), copies.saturating_mul(row_copies));
                    if tag.contains("office:") || tag.contains("table:formula") {
                        (used, text_bytes) = ((rows, used.1.max(columns)), value_bytes(&tag));
                    }
                }
                "text:s" => text_bytes = count(&tag, "text:c"),
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => cell_copies = 1,
            Event::Text(text) => text_bytes = text.trim().len(),
            Event::Eof => return Ok(()),
            _ => {}
        }
        footprint.add(area(used).saturating_sub(before), text_bytes.saturating_mul(cell_copies))?;
    }
}

fn count(tag: &BytesStart, name: &str) -> usize {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    attribute.map_or(1, |attribute| attribute.value.parse().unwrap_or(usize::MAX))
}

fn value_bytes(tag: &BytesStart) -> usize {
    tag.attributes().flatten().map(|attribute| attribute.value.len()).max().unwrap_or(0)
}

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
