//! XLSX, XLS and ODS. Hidden sheets are left unread.

use std::io::Cursor;

use calamine::{
    Data, ExcelDateTime, Ods, OdsError, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError,
};

use super::grid::{Footprint, Grid, MAX_CELLS, TABLE_TOO_LARGE, check_size, clean};
use super::ods::{check_expanded_size, with_shown_numbers_as_text};
use crate::sheets::SheetError;
use crate::sheets::number::tidy;

type Source<'a> = Cursor<&'a [u8]>;

/// Read cell by cell, for the number formats and so that the limits apply before memory is spent.
pub fn read_xlsx(bytes: &[u8]) -> Result<Vec<Grid>, SheetError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(SheetError::damaged)?;
    let (mut grids, mut footprint) = (Vec::new(), Footprint::default());
    for name in visible_sheets(&workbook) {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(SheetError::damaged)?;
        let mut sheet = SheetBuilder::new(name, &mut footprint);
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(SheetError::damaged)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let text = shown(&cell.get_value().clone().into(), format.map_or("", |format| &format.format_code));
            let (row, column) = cell.get_position();
            sheet.put(row as usize, column as usize, text)?;
        }
        grids.push(sheet.finish()?);
    }
    Ok(grids)
}

/// The container of XLS also holds Word documents, and any XLSX that has a password.
pub fn read_xls(bytes: &[u8]) -> Result<Vec<Grid>, SheetError> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(workbook) => read_ranges(workbook),
        Err(XlsError::Password) => Err(SheetError::PasswordProtected),
        Err(XlsError::CellLimitExceeded { .. }) => Err(TABLE_TOO_LARGE),
        Err(error) => match Xlsx::new(Cursor::new(bytes)) {
            Err(XlsxError::Password) => Err(SheetError::PasswordProtected),
            _ => Err(SheetError::damaged(error)),
        },
    }
}

pub fn read_ods(bytes: &[u8]) -> Result<Vec<Grid>, SheetError> {
    check_expanded_size(bytes)?;
    let bytes = with_shown_numbers_as_text(bytes).map_err(SheetError::damaged)?;
    read_ranges(Ods::new(Cursor::new(bytes.as_slice())).map_err(|error| match error {
        OdsError::Password => SheetError::PasswordProtected,
        OdsError::InvalidMime(_) => SheetError::NotASpreadsheet,
        other => SheetError::damaged(other),
    })?)
}

fn read_ranges<'a>(mut workbook: impl Reader<Source<'a>, Error: ToString>) -> Result<Vec<Grid>, SheetError> {
    let (mut grids, mut footprint) = (Vec::new(), Footprint::default());
    for name in visible_sheets(&workbook) {
        let range = workbook.worksheet_range(&name).map_err(SheetError::damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = SheetBuilder::new(name, &mut footprint);
        for (row, column, value) in range.used_cells() {
            sheet.put(top as usize + row, left as usize + column, shown(value, ""))?;
        }
        grids.push(sheet.finish()?);
    }
    Ok(grids)
}

fn visible_sheets<'a>(workbook: &impl Reader<Source<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let visible = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    visible.map(|sheet| sheet.name.clone()).collect()
}

/// Gathers cells, which come row by row.
struct SheetBuilder<'a> {
    footprint: &'a mut Footprint,
    grid: Grid,
    row: usize,
    cells: Vec<String>,
}

impl<'a> SheetBuilder<'a> {
    fn new(name: String, footprint: &'a mut Footprint) -> Self {
        Self { footprint, grid: Grid::of_workbook(name), row: 0, cells: Vec::new() }
    }

    fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), SheetError> {
        if text.is_empty() {
            return Ok(());
        }
        check_size(1, column.saturating_add(1))?;
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        self.footprint.add((column + 1).saturating_sub(self.cells.len()), text.len())?;
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), SheetError> {
        if self.cells.is_empty() { Ok(()) } else { self.grid.push(self.row + 1, std::mem::take(&mut self.cells)) }
    }

    fn finish(mut self) -> Result<Grid, SheetError> {
        self.end_row()?;
        Ok(self.grid)
    }
}

/// The cell as the teacher sees it, but for rounding.
fn shown(value: &Data, format: &str) -> String {
    match value {
        Data::String(text) => clean(text),
        Data::Float(number) => shown_number(*number, format),
        Data::Int(number) => shown_number(*number as f64, format),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(time) => shown_time(time),
        other => other.to_string(),
    }
}

fn shown_number(number: f64, format: &str) -> String {
    const LARGEST_EXACT: f64 = (1u64 << 53) as f64;
    if number.abs() > LARGEST_EXACT {
        // Written out in full, a long id would seem whole although its last digits are gone.
        format!("{number:E}").replace('E', "E+")
    } else if format.ends_with('%') {
        format!("{}%", tidy(number * 100.0))
    } else if format.bytes().all(|symbol| symbol == b'0') {
        // Such a format is how a sheet keeps the leading zeros of an id.
        format!("{:0width$}", tidy(number), width = format.len())
    } else {
        tidy(number).to_string()
    }
}

fn shown_time(time: &ExcelDateTime) -> String {
    const SECONDS_A_DAY: f64 = 86_400.0;
    if time.is_duration() || time.as_f64() < 1.0 {
        let total = (time.as_f64() * SECONDS_A_DAY).round() as u64;
        let hours_and_minutes = format!("{}:{:02}", total / 3600, total / 60 % 60);
        return if total.is_multiple_of(60) {
            hours_and_minutes
        } else {
            format!("{hours_and_minutes}:{:02}", total % 60)
        };
    }
    match time.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}
