//! From a file as some system exported it to a class.

mod assemble;
mod attempts;
mod cells;
mod columns;
mod guess;
mod heading;
mod html;
mod layouts;
mod moment;
mod options;
mod preview;
mod question_sheet;
mod questions;
mod rows;
mod source;
mod students;

pub use layouts::LayoutName;
pub use options::{AttemptRule, ImportOptions, RoleChoice};
pub use preview::{ClassPreview, ClassSummary, ColumnPreview, QuestionSummary, SheetProblem};
pub use source::ClassSource;

use super::labels::ColumnRole;
use super::table::Grid;
use super::{Class, ClassAnswer, SheetError, Table};
use assemble::{Assembled, assemble};
use cells::Cells;
use columns::{Column, assign_roles, check_roles, with_role};
use layouts::Layout;
use question_sheet::apply_question_list;

/// Reads a class file with no corrections.
pub fn read_class(bytes: &[u8]) -> Result<Class, SheetError> {
    Import::new(&ClassSource::file(bytes)?, None, &ImportOptions::default())?.class()
}

/// A source whose columns have been given roles. It can be previewed even if no class can be read from it yet.
pub struct Import<'a> {
    source: &'a ClassSource,
    questions_file: Option<&'a [u8]>,
    options: &'a ImportOptions,
    /// The first is read. There are several if the teacher has yet to choose.
    sheets: Vec<&'a Grid>,
    header_row: usize,
    table: Table,
    layout: &'static Layout,
    columns: Vec<Column>,
}

impl<'a> Import<'a> {
    pub fn new(
        source: &'a ClassSource,
        questions_file: Option<&'a [u8]>,
        options: &'a ImportOptions,
    ) -> Result<Self, SheetError> {
        let sheets = source.answer_sheets(options.sheet.as_deref())?;
        let header_row = options.header_row.unwrap_or_else(|| source.header_number(sheets[0]));
        let table = Table::under(sheets[0], header_row)?;
        let layout = Layout::of(&table.header);
        let columns = assign_roles(&table, layout, &options.roles)?;
        Ok(Self { source, questions_file, options, sheets, header_row, table, layout, columns })
    }

    /// The whole class, or the first thing that is wrong.
    pub fn class(&self) -> Result<Class, SheetError> {
        Ok(self.assemble()?.class)
    }

    /// The question's id as the answer's row has it. It lacks the suffix that tells apart two questions with one id.
    pub fn written_question_id(&self, answer: &ClassAnswer) -> Option<&str> {
        let mut id_columns = with_role(&self.columns, ColumnRole::QuestionId);
        let (Some(column), None) = (id_columns.next(), id_columns.next()) else { return None };
        let has_one_answer = with_role(&self.columns, ColumnRole::Answer).count() == 1;
        Some(self.table.rows[answer.source_row?][column].as_str()).filter(|id| has_one_answer && !id.is_empty())
    }

    fn assemble(&self) -> Result<Assembled, SheetError> {
        if self.sheets.len() > 1 {
            return Err(SheetError::RivalSheets { found: self.sheets.iter().map(|grid| grid.name.clone()).collect() });
        }
        check_roles(&self.table, self.layout, &self.columns)?;
        let mut assembled = assemble(&Cells::new(&self.table, self.layout, &self.columns), self.options.attempt)?;
        self.describe_questions(&mut assembled.class)
            .map_err(|cause| SheetError::InQuestions { cause: Box::new(cause) })?;
        self.check_marks(&mut assembled.class)?;
        Ok(assembled)
    }

    fn question_sheet(&self) -> Option<&Grid> {
        self.source.question_sheet(Some(self.sheets[0]))
    }

    /// A file of questions takes the place of a sheet of them.
    fn describe_questions(&self, class: &mut Class) -> Result<(), SheetError> {
        let file = self.questions_file.map(ClassSource::file).transpose()?;
        let grid = match &file {
            Some(file) => file.question_sheet(None).or(file.grids.first()),
            None if self.options.skip_questions_sheet => None,
            None => self.question_sheet(),
        };
        grid.map_or(Ok(()), |grid| apply_question_list(&Table::of(grid)?, &mut class.questions))
    }

    fn check_marks(&self, class: &mut Class) -> Result<(), SheetError> {
        for answer in &class.answers {
            let question = &class.questions[answer.question];
            if let Some((mark, max)) = answer.mark.zip(question.max).filter(|(mark, max)| mark > max) {
                let row = answer.source_row.map_or(0, |row| self.table.row_numbers[row]);
                return Err(SheetError::MarkAboveMaximum { row, question: question.id.clone(), mark, max });
            }
        }
        // Systems give 0 as the maximum of a question whose points were never set.
        class.questions.iter_mut().for_each(|question| question.max = question.max.filter(|&max| max > 0.0));
        Ok(())
    }
}
