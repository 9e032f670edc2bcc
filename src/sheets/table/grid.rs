//! A sheet's cells before its header is known, and the limits on how many there can be.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::header::find_header;
use crate::sheets::SheetError;
use crate::text::is_blank;

const MEGABYTE: usize = 1 << 20;
pub const MAX_FILE_BYTES: usize = 100 * MEGABYTE;
pub const MAX_UNPACKED_BYTES: usize = 300 * MEGABYTE;
const MAX_ROWS: usize = 200_000;
const MAX_COLUMNS: usize = 2_000;
pub const MAX_CELLS: usize = 5_000_000;

pub const UNPACKS_TOO_LARGE: SheetError = SheetError::UnpacksTooLarge { megabytes: MAX_UNPACKED_BYTES / MEGABYTE };
pub const TABLE_TOO_LARGE: SheetError =
    SheetError::TableTooLarge { rows: MAX_ROWS, columns: MAX_COLUMNS, cells: MAX_CELLS };

pub fn check_file_size(bytes: usize) -> Result<(), SheetError> {
    if bytes > MAX_FILE_BYTES { Err(SheetError::FileTooLarge { megabytes: MAX_FILE_BYTES / MEGABYTE }) } else { Ok(()) }
}

pub fn check_size(rows: usize, columns: usize) -> Result<(), SheetError> {
    if rows > MAX_ROWS || columns > MAX_COLUMNS || rows * columns > MAX_CELLS {
        return Err(TABLE_TOO_LARGE);
    }
    Ok(())
}

/// What all the sheets of a workbook take in memory. A file stores a repeated text once and an empty cell not at all,
/// so its own size does not bound this.
#[derive(Default)]
pub struct Footprint {
    cells: usize,
    text_bytes: usize,
}

impl Footprint {
    pub fn add(&mut self, cells: usize, text_bytes: usize) -> Result<(), SheetError> {
        self.cells = self.cells.saturating_add(cells);
        self.text_bytes = self.text_bytes.saturating_add(text_bytes);
        match self {
            _ if self.cells > MAX_CELLS => Err(TABLE_TOO_LARGE),
            _ if self.text_bytes > MAX_UNPACKED_BYTES => Err(UNPACKS_TOO_LARGE),
            _ => Ok(()),
        }
    }
}

#[derive(Debug, Default)]
pub struct Grid {
    /// Empty unless it is a sheet of a workbook.
    pub name: String,
    pub rows: Vec<GridRow>,
    pub is_delimited: bool,
    widest: usize,
}

#[derive(Debug)]
pub struct GridRow {
    /// Counted from 1, empty rows included.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Grid {
    pub fn of_workbook(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn of_text() -> Self {
        Self { is_delimited: true, ..Self::default() }
    }

    /// Adds a row of cells that have been through `clean`.
    pub fn push(&mut self, number: usize, cells: Vec<String>) -> Result<(), SheetError> {
        self.widest = self.widest.max(cells.len());
        // The header is not one of the rows that the limit counts.
        check_size(self.rows.len(), self.widest)?;
        self.rows.push(GridRow { number, cells });
        Ok(())
    }

    /// The number of the row that looks like the header.
    pub fn header_number(&self) -> usize {
        find_header(&self.rows).map_or(0, |row| row.number)
    }

    pub fn header(&self) -> &[String] {
        find_header(&self.rows).map_or(&[], |row| &row.cells)
    }
}

/// A cell's text without what nobody can see: space round it, padding, and the way accents and line ends are stored.
pub fn clean(cell: &str) -> String {
    let text = cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}'));
    if is_blank(text) {
        return String::new();
    }
    let composed = if text.is_ascii() || is_nfc(text) { text.to_owned() } else { text.nfc().collect() };
    if composed.contains('\r') { unix_line_ends(&composed) } else { composed }
}

pub fn unix_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
