//! A table whose columns have roles: getting at a row's cells by what they hold.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::columns::{Column, ranked};
use super::html::html_to_text;
use super::layouts::Layout;
use crate::sheets::guard::unguard;
use crate::sheets::labels::{ColumnRole, Vocabulary};
use crate::sheets::table::excerpt;
use crate::sheets::{SheetError, Table, parse_number};
use crate::text::fold;

pub struct Cells<'a> {
    pub table: &'a Table,
    pub layout: &'a Layout,
    pub columns: &'a [Column],
    /// The columns of each role and owner, the surest first.
    places: HashMap<(ColumnRole, Option<usize>), Vec<usize>>,
}

impl<'a> Cells<'a> {
    pub fn new(table: &'a Table, layout: &'a Layout, columns: &'a [Column]) -> Self {
        let mut places = HashMap::new();
        for column in columns {
            let alike =
                || ranked(columns, column.role).into_iter().filter(|&at| columns[at].owner == column.owner).collect();
            places.entry((column.role, column.owner)).or_insert_with(alike);
        }
        Self { table, layout, columns, places }
    }

    /// `owner` is the answer column, for a role that accompanies one.
    pub fn columns_of(&self, role: ColumnRole, owner: Option<usize>) -> &[usize] {
        self.places.get(&(role, owner)).map_or(&[], Vec::as_slice)
    }

    /// The cell, empty if it holds only the layout's sign for a missing value.
    pub fn at(&self, row: usize, column: usize) -> &'a str {
        let cell = self.table.rows[row][column].as_str();
        match cell {
            _ if self.layout.blank.contains(&cell) => "",
            _ if self.layout.is_guarded => unguard(cell),
            _ => cell,
        }
    }

    /// The row's first value for the role, or nothing.
    pub fn value(&self, row: usize, role: ColumnRole, owner: Option<usize>) -> &'a str {
        self.columns_of(role, owner)
            .iter()
            .map(|&column| self.at(row, column))
            .find(|cell| !cell.is_empty())
            .unwrap_or("")
    }

    /// A cell of prose, without markup.
    pub fn prose(&self, cell: &str) -> String {
        if self.layout.is_html { html_to_text(cell) } else { cell.to_owned() }
    }

    /// The mark, maximum or step that accompanies the answer column.
    pub fn marks(&self, row: usize, role: ColumnRole, owner: Option<usize>) -> Result<Marks, SheetError> {
        self.columns_of(role, owner).first().map_or(Ok(Marks::default()), |&column| self.marks_at(row, column))
    }

    pub fn marks_at(&self, row: usize, column: usize) -> Result<Marks, SheetError> {
        let marks = Marks::parse(self.at(row, column));
        if let Some(marks) =
            marks.filter(|marks| [marks.value, marks.out_of].iter().flatten().all(|&number| number >= 0.0))
        {
            return Ok(marks);
        }
        let value = excerpt(self.at(row, column));
        let (row, column) = (self.table.row_numbers[row], self.table.column_name(column));
        Err(if marks.is_some() {
            SheetError::BelowZero { row, column, value }
        } else {
            SheetError::NotANumber { row, column, value }
        })
    }
}

/// A cell such as `2`, `1,5`, `3分`, `2.00 / 3` or `-- / 3`.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub value: Option<f64>,
    pub out_of: Option<f64>,
}

impl Marks {
    pub fn parse(cell: &str) -> Option<Self> {
        if cell.is_empty() {
            return Some(Self::default());
        }
        // Most cells that are asked about are sentences, and folding those is slow.
        if cell.len() > 60 {
            return None;
        }
        let folded = fold(cell);
        match folded.split_once('/') {
            Some((value, out_of)) => Some(Self { value: amount(value)?, out_of: Some(amount(out_of)??) }),
            None => Some(Self { value: amount(&folded)?, out_of: None }),
        }
    }
}

/// Nothing if the text cannot be read; `Some(None)` if it says that there is no mark.
fn amount(text: &str) -> Option<Option<f64>> {
    static UNMARKED: LazyLock<Vocabulary> =
        LazyLock::new(|| Vocabulary::of("not yet graded|needs grading|requires grading|unmarked|仍未评分|未评分"));
    let text = text.trim();
    let units = ["marks", "mark", "points", "point", "pts", "分"];
    let digits = units.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text);
    parse_number(digits).map(Some).or_else(|| (is_dash(text) || UNMARKED.contains(text)).then_some(None))
}

/// Whether the cell is empty but for dashes.
pub fn is_dash(cell: &str) -> bool {
    cell.chars().all(|c| matches!(c, '-' | '–' | '—' | '－'))
}
