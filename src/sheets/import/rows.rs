//! Telling students' rows from those that hold references, maximums or totals.

use std::sync::LazyLock;

use super::cells::{Cells, Marks, is_dash};
use crate::sheets::labels::{ColumnRole, Vocabulary};

#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    Student,
    /// Under each answer column it has that question's wording, reference or maximum.
    About(ColumnRole),
    Skipped,
}

pub fn row_kind(cells: &Cells, row: usize) -> RowKind {
    static SUMMARIES: LazyLock<Vocabulary> = LazyLock::new(|| {
        Vocabulary::of("total|totals|sum|average|mean|overall average|group average|合计|总计|平均|平均分|总平均")
    });
    let role_of = |column: usize| cells.columns[column].role;
    let filled = || (0..cells.columns.len()).filter(|&column| !is_dash(cells.at(row, column)));
    let names_students = cells.columns.iter().any(|column| column.role.names_student());
    let has_answer = || cells.columns_of(ColumnRole::Answer, None).iter().any(|&at| !cells.at(row, at).is_empty());
    if names_students && !has_answer() && filled().all(|column| role_of(column) == ColumnRole::Ignore) {
        return RowKind::Skipped;
    }

    // Such a row has its label, and no other word, where students have their names and numbers.
    let is_margin =
        |&column: &usize| role_of(column) != ColumnRole::Answer && Marks::parse(cells.at(row, column)).is_none();
    let is_aside = |&column: &usize| matches!(role_of(column), ColumnRole::Ignore | ColumnRole::Section);
    let mut margin = filled().filter(|column| !is_aside(column)).filter(is_margin);
    let is_nobodys = || !filled().any(|column| role_of(column).names_student());
    let label = match (margin.next(), margin.next()) {
        (None, _) if is_nobodys() => filled().find(is_margin),
        (only, None) => only,
        _ => None,
    };
    let Some(label) = label else { return RowKind::Student };
    let text = cells.at(row, label);
    let is_numbers =
        || filled().all(|column| column == label || is_aside(&column) || Marks::parse(cells.at(row, column)).is_some());
    let may_be_named = role_of(label).names_student() || role_of(label) == ColumnRole::Ignore;
    let is_last = row + 1 == cells.table.rows.len();
    if SUMMARIES.contains(text) && is_numbers() && (may_be_named || (is_last && !has_answer())) {
        return RowKind::Skipped;
    }
    match Vocabulary::common().meaning(text).map(|meaning| meaning.role).filter(|_| may_be_named && names_students) {
        // Max is also a name.
        Some(ColumnRole::Max)
            if is_numbers() && has_answer() && (!text.eq_ignore_ascii_case("max") || others_write_words(cells)) =>
        {
            RowKind::About(ColumnRole::Max)
        }
        Some(role @ (ColumnRole::Reference | ColumnRole::Question)) => RowKind::About(role),
        Some(ColumnRole::Answer) => RowKind::About(ColumnRole::Reference),
        _ => RowKind::Student,
    }
}

/// Whether every question has more answers in words than in numbers.
fn others_write_words(cells: &Cells) -> bool {
    cells.columns_of(ColumnRole::Answer, None).iter().all(|&column| {
        let numbers = cells.table.values(column).filter(|cell| Marks::parse(cell).is_some()).count();
        numbers <= 1 && cells.table.values(column).count() > 2
    })
}
