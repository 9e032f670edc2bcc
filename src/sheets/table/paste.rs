//! Text that was pasted rather than saved.

use super::delimited;
use super::grid::{Grid, check_file_size, clean};
use crate::sheets::SheetError;
use crate::sheets::labels::is_header_label;

/// Commas split a paste only under a header that shows it to be CSV: answers are full of them.
pub fn read_pasted(text: &str) -> Result<Grid, SheetError> {
    check_file_size(text.len())?;
    let has_header = |grid: &Grid| {
        let header = grid.header();
        let labels = header.iter().filter(|cell| is_header_label(cell)).count();
        let is_even = grid.rows.iter().filter(|row| row.cells.len() == header.len()).count() * 2 > grid.rows.len();
        header.len() > 1 && (labels > 1 || (labels == 1 && is_even))
    };
    // A spreadsheet quotes a cell that has line breaks; a person who types a quotation mark means one.
    let is_from_spreadsheet = |grid: &Grid| {
        let has_columns = grid.rows.iter().filter(|row| row.cells.len() > 1).count() * 2 > grid.rows.len();
        has_columns || grid.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.contains('\n'))
    };
    let grid = match delimited::read(text) {
        Ok(grid) if has_header(&grid) => grid,
        Err(error @ SheetError::UnclosedQuote { .. }) if has_header(&delimited::read(&text.replace('"', ""))?) => {
            return Err(error);
        }
        _ => match delimited::read_cells(text) {
            Ok(grid) if is_from_spreadsheet(&grid) => grid,
            Err(error) if text.contains('\t') => return Err(error),
            _ => read_lines(text)?,
        },
    };
    if grid.rows.is_empty() { Err(SheetError::EmptyFile) } else { Ok(grid) }
}

fn read_lines(text: &str) -> Result<Grid, SheetError> {
    let mut grid = Grid::of_text();
    for (number, line) in (1..).zip(text.lines().map(clean)).filter(|(_, line)| !line.is_empty()) {
        grid.push(number, vec![line])?;
    }
    Ok(grid)
}
