//! Giving the marks back. Only marks are written, never suggestions, and a total only when it is complete.

mod gradebooks;
mod marks;
mod totals;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Class, ExportLanguage, Sheet, SheetError};
use gradebooks::Gradebook;
use totals::totals;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum ExportKind {
    /// A row for each student, with the total
    Students,
    /// A row for each answer; it reads back in whole
    Answers,
    /// The file that Moodle's gradebook imports
    Moodle,
    /// The file that Canvas's gradebook imports
    Canvas,
}

/// `title` names the item in a gradebook.
pub fn export(class: &Class, kind: ExportKind, title: &str, language: ExportLanguage) -> Result<Sheet, SheetError> {
    match kind {
        ExportKind::Students => Ok(marks::by_student(class, language)),
        ExportKind::Answers => Ok(marks::by_answer(class, language)),
        ExportKind::Moodle => Gradebook::moodle(class).sheet_for_moodle(title),
        ExportKind::Canvas => Gradebook::canvas(class).sheet_for_canvas(title),
    }
}

/// The sheets of the marks workbook: one for students, and one for answers.
pub fn workbook_sheets(class: &Class, language: ExportLanguage) -> [Sheet; 2] {
    [marks::by_student(class, language), marks::by_answer(class, language)]
}

/// What the exports will leave out.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExportOutlook {
    pub students: usize,
    pub questions: usize,
    pub unmarked_answers: usize,
    /// Students who have a total, because all their answers are marked.
    pub totals: usize,
    /// Of those, the ids of the students whom each gradebook could not recognise.
    pub unknown_to_moodle: Vec<String>,
    pub unknown_to_canvas: Vec<String>,
}

impl ExportOutlook {
    pub fn of(class: &Class) -> Self {
        Self {
            students: class.students.len(),
            questions: class.questions.len(),
            unmarked_answers: class.answers.iter().filter(|answer| answer.mark.is_none()).count(),
            totals: totals(class).iter().filter(|total| total.marks.is_some()).count(),
            unknown_to_moodle: Gradebook::moodle(class).unknown_ids(),
            unknown_to_canvas: Gradebook::canvas(class).unknown_ids(),
        }
    }
}
