//! Writing rows as CSV or XLSX.

use std::borrow::Cow;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::SheetError;
use super::guard::guard;
use super::number::tidy;
use crate::text::{is_unspaced, utf16_length};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The name of its tab in a workbook.
    pub name: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    Number(f64),
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Csv,
    Xlsx,
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Option<f64>> for Cell {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::Empty, Self::Number)
    }
}

impl Cell {
    fn text(&self, for_spreadsheet: bool) -> Cow<'_, str> {
        match self {
            Self::Text(text) if for_spreadsheet => guard(text),
            Self::Text(text) => text.into(),
            Self::Number(number) => tidy(*number).to_string().into(),
            Self::Empty => "".into(),
        }
    }
}

/// A file for a spreadsheet to open: no text in it runs as a formula, and Chinese is not garbled.
pub fn write(sheet: &Sheet, format: FileFormat) -> Result<Vec<u8>, SheetError> {
    match format {
        FileFormat::Csv => Ok(csv_bytes(sheet, true)),
        FileFormat::Xlsx => write_workbook(&[sheet]),
    }
}

/// CSV for another program to read, with every text as it is.
pub fn write_verbatim(sheet: &Sheet) -> Vec<u8> {
    csv_bytes(sheet, false)
}

fn csv_bytes(sheet: &Sheet, for_spreadsheet: bool) -> Vec<u8> {
    let (mut bytes, terminator) =
        if for_spreadsheet { ("\u{feff}".into(), Terminator::CRLF) } else { (Vec::new(), Terminator::Any(b'\n')) };
    let header: Vec<Cell> = sheet.header.iter().map(|label| label.as_str().into()).collect();
    for row in [&header].into_iter().chain(&sheet.rows) {
        let texts: Vec<Cow<str>> = row.iter().map(|cell| cell.text(for_spreadsheet)).collect();
        // Spreadsheets may also split at these, and what followed would then start a cell unguarded.
        let may_be_split = for_spreadsheet && texts.iter().any(|text| text.contains([';', '\t']));
        let style = if may_be_split { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
        let mut writer = WriterBuilder::new().quote_style(style).terminator(terminator).from_writer(&mut bytes);
        writer.write_record(texts.iter().map(|text| text.as_bytes())).expect("writing to memory cannot fail");
    }
    bytes
}

pub fn write_workbook(sheets: &[&Sheet]) -> Result<Vec<u8>, SheetError> {
    let mut workbook = Workbook::new();
    let filled = sheets.iter().try_for_each(|sheet| fill(workbook.add_worksheet(), sheet));
    filled
        .and_then(|()| workbook.save_to_buffer())
        .map_err(|error| SheetError::CannotWriteWorkbook { reason: error.to_string() })
}

fn fill(worksheet: &mut Worksheet, sheet: &Sheet) -> Result<(), XlsxError> {
    let number_format = Format::new().set_align(FormatAlign::Top);
    // The prefix keeps a cell text even after the teacher edits it.
    let text_format = number_format.clone().set_text_wrap().set_quote_prefix();
    let header_format = text_format.clone().set_bold();
    if !sheet.name.is_empty() {
        worksheet.set_name(&sheet.name)?;
    }
    worksheet.set_freeze_panes(1, 0)?;
    for (column, label) in (0..).zip(&sheet.header) {
        worksheet.write_string_with_format(0, column, fitted(label), &header_format)?;
        worksheet.set_column_width(column, column_width(sheet, column.into()))?;
    }
    for (row, cells) in (1..).zip(&sheet.rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => worksheet.write_string_with_format(row, column, fitted(text), &text_format)?,
                Cell::Number(number) => {
                    worksheet.write_number_with_format(row, column, tidy(*number), &number_format)?
                }
                Cell::Empty => continue,
            };
        }
    }
    Ok(())
}

/// The text, or as much as a workbook's cell holds with a note that says so. It is then still too long to be graded.
fn fitted(text: &str) -> Cow<'_, str> {
    const CAPACITY: usize = 32_767;
    const NOTE: &str = " […cut to fit this cell; a CSV export has the whole text. 已截断，完整内容请导出 CSV。]";
    if text.len() <= CAPACITY || utf16_length(text) <= CAPACITY {
        return text.into();
    }
    let kept: Vec<u16> = text.encode_utf16().take(CAPACITY - NOTE.len()).collect();
    (String::from_utf16_lossy(&kept) + NOTE).into()
}

/// Wide enough for the first rows, in widths of a digit. Longer texts wrap.
fn column_width(sheet: &Sheet, column: usize) -> f64 {
    const WIDEST: usize = 60;
    let width = |text: &str| text.chars().take(WIDEST).map(|c| if is_unspaced(c) { 2 } else { 1 }).sum::<usize>();
    let cells = sheet.rows.iter().take(200).filter_map(|row| row.get(column));
    let widest = cells.map(|cell| width(&cell.text(false))).fold(width(&sheet.header[column]), usize::max);
    (widest + 3).min(WIDEST) as f64
}
