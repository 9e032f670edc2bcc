//! From the bytes of a file to a header and rows of text.

mod delimited;
mod file;
mod grid;
mod header;
mod ods;
mod paste;
mod workbook;

pub(super) use file::read_grids;
pub(super) use grid::Grid;
pub use grid::{MAX_FILE_BYTES, check_file_size};
pub(super) use paste::read_pasted;

use super::SheetError;
use super::labels::{is_header_label, label_key};
use grid::{GridRow, check_size};

/// Every cell is trimmed text. Titles, empty rows and empty columns are gone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub header: Vec<String>,
    /// Each is as long as the header.
    pub rows: Vec<Vec<String>>,
    /// Each row's number as a spreadsheet shows it, for messages.
    pub row_numbers: Vec<usize>,
}

/// Reads CSV, TSV, XLSX, XLS or ODS. Of several sheets it takes the first with a familiar header, else the longest.
pub fn read_table(bytes: &[u8]) -> Result<Table, SheetError> {
    let grids = read_grids(bytes)?;
    let familiar = grids.iter().find(|grid| grid.header().iter().any(|cell| is_header_label(cell)));
    let grid = familiar.or(grids.iter().max_by_key(|grid| grid.rows.len())).ok_or(SheetError::EmptyFile)?;
    Table::of(grid)
}

impl Table {
    pub(super) fn of(grid: &Grid) -> Result<Self, SheetError> {
        Self::under(grid, grid.header_number())
    }

    /// The table whose header is the row of that number, or which has none if the number is 0.
    pub(super) fn under(grid: &Grid, header_number: usize) -> Result<Self, SheetError> {
        let header: &[String] = match grid.rows.iter().find(|row| row.number == header_number) {
            Some(row) => &row.cells,
            None if header_number == 0 => &[],
            None => return Err(SheetError::EmptyHeaderRow { row: header_number }),
        };
        // Files that were joined end to end repeat their header.
        let is_data = |row: &&GridRow| row.number > header_number && (header.len() < 2 || row.cells != header);
        let body: Vec<&GridRow> = grid.rows.iter().filter(is_data).collect();
        if body.is_empty() {
            return Err(SheetError::NoRows);
        }
        if grid.is_delimited && !header.is_empty() {
            check_no_cell_was_split(&body, header.len())?;
        }

        let lines = || body.iter().map(|row| row.cells.as_slice()).chain([header]);
        let width = lines().map(<[String]>::len).max().unwrap_or(0);
        check_size(body.len(), width)?;
        let is_used = |&column: &usize| lines().any(|cells| cells.get(column).is_some_and(|cell| !cell.is_empty()));
        let used: Vec<usize> = (0..width).filter(is_used).collect();
        let pick = |cells: &[String]| used.iter().map(|&at| cells.get(at).cloned().unwrap_or_default()).collect();
        Ok(Self {
            header: pick(header),
            rows: body.iter().map(|row| pick(&row.cells)).collect(),
            row_numbers: body.iter().map(|row| row.number).collect(),
        })
    }

    /// The column of that name, whatever its case and spacing.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns_named(name).next()
    }

    /// The same, for a column that must be there exactly once.
    pub fn require(&self, name: &str) -> Result<usize, SheetError> {
        match self.columns_named(name).collect::<Vec<_>>()[..] {
            [] => Err(SheetError::MissingColumn { name: name.to_owned(), found: self.column_names() }),
            [column] => Ok(column),
            [first, second, ..] => Err(self.rivals(first, second)),
        }
    }

    fn columns_named(&self, name: &str) -> impl Iterator<Item = usize> {
        let key = label_key(name);
        (0..self.header.len()).filter(move |&column| label_key(&self.header[column]) == key)
    }

    /// How a message names the column: by the start of its header, or else its position.
    pub(super) fn column_name(&self, column: usize) -> String {
        let header = &self.header[column];
        if header.is_empty() { format!("#{}", column + 1) } else { excerpt(header) }
    }

    pub(super) fn column_names(&self) -> Vec<String> {
        (0..self.header.len()).map(|column| self.column_name(column)).collect()
    }

    pub(super) fn rivals(&self, first: usize, second: usize) -> SheetError {
        SheetError::RivalColumns { first: self.column_name(first), second: self.column_name(second) }
    }

    /// The cells of a column that are not empty.
    pub(super) fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row[column].as_str()).filter(|cell| !cell.is_empty())
    }
}

/// The start of a text, on one line.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let start: String = text.chars().take(LENGTH).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(LENGTH).is_some() { start + "…" } else { start }
}

/// A separator typed without quotes splits a cell, and would shift the rest of its row into the wrong columns.
fn check_no_cell_was_split(body: &[&GridRow], width: usize) -> Result<(), SheetError> {
    let all_end_in_separators = body.iter().all(|row| row.cells.len() == body[0].cells.len());
    let was_split = |row: &&&GridRow| {
        row.cells.len() > width && !(all_end_in_separators && row.cells[width..].iter().all(String::is_empty))
    };
    body.iter().find(was_split).map_or(Ok(()), |row| Err(SheetError::TooManyCells { row: row.number }))
}
