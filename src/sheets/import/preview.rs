//! What was found in a file, for the teacher to check before anything is imported.

use serde::Serialize;
use tsify::Tsify;

use super::assemble::Assembled;
use super::{Import, LayoutName};
use crate::sheets::SheetError;
use crate::sheets::identity::is_rounded;
use crate::sheets::labels::ColumnRole;
use crate::sheets::table::excerpt;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassPreview {
    pub layout: LayoutName,
    /// Empty unless the file is a workbook.
    pub sheets: Vec<String>,
    pub sheet: String,
    /// The workbook's list of questions, whether or not it is used.
    pub questions_sheet: Option<String>,
    /// 0 if there is no header.
    pub header_row: usize,
    pub columns: Vec<ColumnPreview>,
    /// Exactly one of `summary` and `problem` is present.
    pub summary: Option<ClassSummary>,
    pub problem: Option<SheetProblem>,
}

/// Shaped like the errors that are thrown to the page.
#[derive(Debug, Serialize, Tsify)]
pub struct SheetProblem {
    pub message: String,
    pub detail: SheetError,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ColumnPreview {
    pub header: String,
    pub role: ColumnRole,
    /// The index of the answer column that this one accompanies.
    pub owner: Option<usize>,
    pub example: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassSummary {
    pub students: usize,
    pub answers: usize,
    pub blanks: usize,
    pub marks: usize,
    pub questions: Vec<QuestionSummary>,
    /// Attempts beyond each student's first.
    pub repeat_attempts: usize,
    /// Students with no finished attempt.
    pub unfinished: usize,
    /// Students who share an id, and were kept apart with a suffix.
    pub shared_ids: usize,
    /// A spreadsheet has rounded long student numbers, and they cannot be recovered.
    pub has_rounded_ids: bool,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct QuestionSummary {
    pub id: String,
    pub wording: String,
    pub references: Vec<String>,
    pub max: Option<f64>,
    pub answers: usize,
    pub blanks: usize,
    pub marks: usize,
}

impl Import<'_> {
    pub fn preview(&self) -> ClassPreview {
        let column = |index: usize| ColumnPreview {
            header: excerpt(&self.table.header[index]),
            role: self.columns[index].role,
            owner: self.columns[index].owner,
            // The first value may be from a row of references.
            example: excerpt(self.table.values(index).take(2).last().unwrap_or("")),
        };
        let assembled = self.assemble();
        ClassPreview {
            layout: self.layout.name,
            sheets: self.source.sheet_names(),
            sheet: self.sheets[0].name.clone(),
            questions_sheet: self.question_sheet().map(|grid| grid.name.clone()),
            header_row: self.header_row,
            columns: (0..self.columns.len()).map(column).collect(),
            problem: assembled
                .as_ref()
                .err()
                .map(|error| SheetProblem { message: error.to_string(), detail: error.clone() }),
            summary: assembled.ok().map(summarise),
        }
    }
}

fn summarise(Assembled { class, repeat_attempts, shared_ids }: Assembled) -> ClassSummary {
    let mut questions: Vec<QuestionSummary> = class
        .questions
        .into_iter()
        .map(|it| QuestionSummary {
            id: it.id,
            wording: it.wording,
            references: it.references,
            max: it.max,
            ..Default::default()
        })
        .collect();
    for answer in &class.answers {
        let question = &mut questions[answer.question];
        question.answers += 1;
        question.blanks += usize::from(answer.text.is_empty());
        question.marks += usize::from(answer.mark.is_some());
    }
    ClassSummary {
        students: class.students.len(),
        answers: class.answers.len(),
        blanks: questions.iter().map(|question| question.blanks).sum(),
        marks: questions.iter().map(|question| question.marks).sum(),
        questions,
        repeat_attempts,
        unfinished: class.students.iter().filter(|student| student.unfinished).count(),
        shared_ids,
        has_rounded_ids: class.students.iter().any(|student| is_rounded(&student.number)),
    }
}
