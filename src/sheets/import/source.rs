//! The sheets of a file or a paste, and which of them hold the answers and the questions.

use std::collections::HashSet;

use super::columns::assign_roles;
use super::heading::Title;
use super::layouts::Layout;
use super::question_sheet::is_question_list;
use crate::sheets::labels::{ColumnRole, Vocabulary, is_header_label};
use crate::sheets::table::{Grid, read_grids, read_pasted};
use crate::sheets::{SheetError, Table};
use crate::text::fold;

pub struct ClassSource {
    pub(super) grids: Vec<Grid>,
    /// Pasted text may be answers alone, whereas a file must say what its columns are.
    may_lack_header: bool,
}

impl ClassSource {
    /// A CSV, TSV, XLSX, XLS or ODS file.
    pub fn file(bytes: &[u8]) -> Result<Self, SheetError> {
        Ok(Self { grids: read_grids(bytes)?, may_lack_header: false })
    }

    /// Cells copied from a spreadsheet, the text of a CSV file, or answers one to a line.
    pub fn pasted(text: &str) -> Result<Self, SheetError> {
        Ok(Self { grids: vec![read_pasted(text)?], may_lack_header: true })
    }

    pub(super) fn header_number(&self, grid: &Grid) -> usize {
        let header = grid.header();
        let is_first = grid.rows.first().is_some_and(|first| first.cells == header);
        // A first answer can be `name`, or end in a question mark, so one column needs the very word.
        let is_header = match header {
            [only] => is_first && Vocabulary::common().meaning(only).is_some_and(|it| it.role == ColumnRole::Answer),
            _ => {
                header.iter().any(|cell| is_header_label(cell))
                    || header.iter().skip(1).all(|cell| Title::parse(cell).asks())
            }
        };
        if self.may_lack_header && !is_header { 0 } else { grid.header_number() }
    }

    pub(super) fn sheet_names(&self) -> Vec<String> {
        self.grids.iter().map(|grid| grid.name.clone()).filter(|name| !name.is_empty()).collect()
    }

    /// The named sheet, or else those that look most like a class. There is at least one.
    pub(super) fn answer_sheets(&self, name: Option<&str>) -> Result<Vec<&Grid>, SheetError> {
        if let Some(name) = name {
            let grid = self.grids.iter().find(|grid| fold(&grid.name) == fold(name));
            let missing = || SheetError::MissingSheet { name: name.to_owned(), found: self.sheet_names() };
            return Ok(vec![grid.ok_or_else(missing)?]);
        }
        if let [only] = &self.grids[..] {
            return Ok(vec![only]);
        }
        let likeness: Vec<Likeness> = self.grids.iter().map(likeness_to_class).collect();
        let best = likeness.iter().copied().max().unwrap_or(Likeness::None);
        let alike = self.grids.iter().zip(likeness).filter(|(_, likeness)| *likeness == best).map(|(grid, _)| grid);
        Ok(alike.take(if best == Likeness::None { 1 } else { usize::MAX }).collect())
    }

    /// The first list of questions in another sheet than that of the answers.
    pub(super) fn question_sheet(&self, answers: Option<&Grid>) -> Option<&Grid> {
        let others = self.grids.iter().filter(|&grid| answers.is_none_or(|answers| !std::ptr::eq(grid, answers)));
        others.into_iter().find(|grid| Table::of(grid).is_ok_and(|table| is_question_list(&table)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    None,
    /// Its `Answer` column may hold the model answers.
    QuestionList,
    Answers,
    AnswersWithNames,
}

fn likeness_to_class(grid: &Grid) -> Likeness {
    let Ok(table) = Table::of(grid) else { return Likeness::None };
    let columns = assign_roles(&table, Layout::of(&table.header), &[]).unwrap_or_default();
    let repeats_a_question = || {
        let question =
            columns.iter().position(|column| matches!(column.role, ColumnRole::QuestionId | ColumnRole::Question));
        question.is_some_and(|at| table.values(at).collect::<HashSet<_>>().len() < table.rows.len())
    };
    if !columns.iter().any(|column| column.role == ColumnRole::Answer) {
        Likeness::None
    } else if is_question_list(&table) && !repeats_a_question() {
        Likeness::QuestionList
    } else if columns.iter().any(|column| column.role.names_student() && column.is_sure()) {
        Likeness::AnswersWithNames
    } else {
        Likeness::Answers
    }
}
