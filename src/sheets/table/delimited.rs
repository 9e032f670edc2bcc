//! CSV, TSV and pasted cells.

use std::borrow::Cow;
use std::cell::LazyCell;

use regex::{Captures, Regex};

use super::grid::{Grid, check_size, clean, unix_line_ends};
use super::header::SEARCHED_ROWS;
use crate::sheets::SheetError;
use crate::sheets::guard::unguard;
use crate::sheets::labels::{is_header_label, pattern};

/// A character that no text holds. As the separator, it makes each line one cell.
const UNUSED: char = '\x1f';
/// Where several fit equally well, the last is taken.
const SEPARATORS: [char; 6] = ['，', '|', ';', ',', '\t', UNUSED];
const SAMPLED_CHARACTERS: usize = 1 << 20;

/// Reads the text with the separator that makes the best table of its first rows.
pub fn read(text: &str) -> Result<Grid, SheetError> {
    if text.chars().all(|c| c.is_whitespace() || SEPARATORS.contains(&c)) {
        return Ok(Grid::of_text());
    }
    let text = prepare(text);
    let start = &text[..text.char_indices().nth(SAMPLED_CHARACTERS).map_or(text.len(), |(end, _)| end)];
    let start = &start[..start.match_indices('\n').nth(20 * SEARCHED_ROWS).map_or(start.len(), |(end, _)| end + 1)];
    let fit = |&separator: &char| {
        let mut sample = Grid::of_text();
        // The rows before a fault are enough to judge by, and reading the whole text reports it.
        let _ = split(start, separator, &mut sample);
        fitness(&sample)
    };
    read_prepared(&text, SEPARATORS.into_iter().max_by_key(fit).unwrap_or(UNUSED))
}

/// Reads cells copied from a spreadsheet, or lines of which each is one cell.
pub fn read_cells(text: &str) -> Result<Grid, SheetError> {
    read_prepared(&prepare(text), '\t')
}

fn read_prepared(text: &str, separator: char) -> Result<Grid, SheetError> {
    let mut grid = Grid::of_text();
    split(text, separator, &mut grid)?;
    Ok(grid)
}

/// Makes every line end in `\n`, and empties the lines of a code fence that was copied with the table.
fn prepare(text: &str) -> String {
    let text = unix_line_ends(text);
    let fenced = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    let table = fenced.map_or(text.as_str(), |inside| inside.trim_start_matches(char::is_alphabetic));
    format!("{table}\n")
}

/// Familiar labels in the header count first; then, if most rows are as wide as it, that width.
fn fitness(sample: &Grid) -> (usize, usize) {
    let header = sample.header();
    let matching = sample.rows.iter().filter(|row| row.cells.len() == header.len()).count();
    let width = if matching * 2 > sample.rows.len() { header.len().max(1) } else { 1 };
    (header.iter().filter(|cell| is_header_label(cell)).count(), width)
}

fn split(text: &str, separator: char, grid: &mut Grid) -> Result<(), SheetError> {
    // The parser splits at one byte, so a wider separator is swapped for one and back.
    let delimiter = if separator.is_ascii() { separator } else { UNUSED };
    let text: Cow<str> = if delimiter == separator { text.into() } else { text.replace(separator, "\x1f").into() };
    let restore = |cell: &str| if delimiter == separator { clean(cell) } else { clean(&cell.replace(UNUSED, "，")) };

    let text = close_up_quotes(&text, delimiter);
    let well_formed = LazyCell::new(|| well_formed_row(delimiter));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let (mut record, mut start, mut number) = (csv::StringRecord::new(), 0, 0);
    while reader.read_record(&mut record).map_err(SheetError::damaged)? {
        let end = reader.position().byte() as usize;
        let written = text[start..end].trim_start_matches('\n');
        number += 1 + (end - start - written.len());
        start = end;
        if record.as_slice().contains('\n') && !well_formed.is_match(written) {
            return Err(SheetError::UnclosedQuote { row: number });
        }
        if record.as_slice().trim().is_empty() && record.len() > 1 {
            continue;
        }
        check_size(1, record.len())?;
        let cells: Vec<String> = record.iter().map(|cell| restore(unguard(cell.trim_start()))).collect();
        // In a file of one column, `""` is how a program writes a blank answer rather than an empty line.
        let is_blank_answer = separator == UNUSED && written == "\"\"\n" && !grid.rows.is_empty();
        if is_blank_answer || cells.iter().any(|cell| !cell.is_empty()) {
            grid.push(number, cells)?;
        }
    }
    Ok(())
}

/// Removes spaces between a separator and an opening quote, which the parser would take for unquoted text.
fn close_up_quotes(text: &str, delimiter: char) -> Cow<'_, str> {
    // Few files have any, and compiling the pattern for each separator is most of the work on a small one.
    if !text.match_indices(" \"").any(|(at, _)| text[..at].trim_end_matches(' ').ends_with(delimiter)) {
        return text.into();
    }
    let spaced = pattern(&format!(r#"\x{:02x} +"+"#, delimiter as u8));
    spaced.replace_all(text, |found: &Captures| {
        let found = found.get_match();
        let quotes = found.as_str()[1..].trim_start();
        let is_empty_cell = quotes.len() == 2 && text[found.end()..].starts_with([delimiter, '\n']);
        // Other pairs are quotation marks inside a quoted cell.
        if quotes.len() == 1 || is_empty_cell { format!("{delimiter}{quotes}") } else { found.as_str().to_owned() }
    })
}

/// The parser forgives a stray quotation mark by joining rows, which would lose answers.
fn well_formed_row(delimiter: char) -> Regex {
    let delimiter = format!(r"\x{:02x}", delimiter as u8);
    let cell = format!(r#"(?:"(?:[^"]|"")*" *|[^"{delimiter}\n][^{delimiter}\n]*|)"#);
    pattern(&format!(r"\A{cell}(?:{delimiter}{cell})*\n\z"))
}
