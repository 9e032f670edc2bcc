//! Why a file could not be read or written. Rows are numbered as a spreadsheet shows them.

use serde::Serialize;
use tsify::Tsify;

const BRING: &str = "Bring the typed answers as a CSV, XLSX, XLS or ODS file";

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SheetError {
    #[error("the file is empty")]
    EmptyFile,
    #[error("the file has a header but no rows under it")]
    NoRows,
    #[error("this is a photo or a scan, and Redpencil does not read handwriting. {BRING}")]
    Photo,
    #[error("this is a PDF. {BRING}")]
    Pdf,
    #[error("this is not a spreadsheet. {BRING}")]
    NotASpreadsheet,
    #[error("the file is protected by a password. Open it, save a copy without the password, and bring that")]
    PasswordProtected,
    #[error("the file is damaged or cut short ({reason}). Download or save it again")]
    DamagedFile { reason: String },
    #[error("the file is larger than {megabytes} MB. Split it, or remove what marking does not need")]
    FileTooLarge { megabytes: usize },
    #[error("the file unpacks to more than {megabytes} MB. Split it, or remove what marking does not need")]
    UnpacksTooLarge { megabytes: usize },
    #[error("the file has more than {rows} rows, {columns} columns or {cells} cells. Split it")]
    TableTooLarge { rows: usize, columns: usize, cells: usize },
    #[error("row {row} opens a quotation mark that it does not close, so the rows after it run together")]
    UnclosedQuote { row: usize },
    #[error("row {row} has more cells than the header. Put quotation marks round any text that holds a separator")]
    TooManyCells { row: usize },
    #[error("row {row} is empty, so it cannot be the header")]
    EmptyHeaderRow { row: usize },

    #[error("there is no `{name}` column. The columns are: {}", found.join(", "))]
    MissingColumn { name: String, found: Vec<String> },
    #[error("there is no `answer` column, and no column looks like answers. The columns are: {}", found.join(", "))]
    NoAnswerColumn { found: Vec<String> },
    #[error("the columns `{first}` and `{second}` seem to hold the same thing. Say which to use, or remove one")]
    RivalColumns { first: String, second: String },
    #[error("there is no sheet `{name}`. The sheets are: {}", found.join(", "))]
    MissingSheet { name: String, found: Vec<String> },
    #[error("several sheets hold answers: {}. Choose one", found.join(", "))]
    RivalSheets { found: Vec<String> },
    #[error("row {row}: `{value}` under `{column}` is not a number")]
    NotANumber { row: usize, column: String, value: String },
    #[error("row {row}: `{value}` under `{column}` is below zero")]
    BelowZero { row: usize, column: String, value: String },
    #[error("row {row}: the mark {mark} for question {question} is above its maximum of {max}")]
    MarkAboveMaximum { row: usize, question: String, mark: f64, max: f64 },
    #[error("row {row}: this question's maximum is {max} here, but {earlier} earlier")]
    TwoMaximums { row: usize, max: f64, earlier: f64 },
    #[error(
        "rows {row} and {other} are attempts by one student, and their dates do not show which came first. \
         Write the dates year first, or count each student's last row"
    )]
    UnclearAttemptOrder { row: usize, other: usize },
    #[error("row {row}: `{name}` is none of the class's questions, which are: {}", found.join(", "))]
    UnknownQuestion { row: usize, name: String, found: Vec<String> },
    #[error(
        "row {row}: the corrected scheme was edited, or comes from a newer Redpencil. Empty that cell, and correct the scheme again on the page"
    )]
    UnreadableScheme { row: usize },
    #[error("in the list of questions: {cause}")]
    InQuestions { cause: Box<SheetError> },

    #[error("the workbook could not be written ({reason}). Save as CSV instead")]
    CannotWriteWorkbook { reason: String },
    #[error("no student has every answer marked yet, so there is no total to import")]
    NoTotals,
    #[error("the gradebook could not recognise these students: the class has no email, ID number or username for them")]
    NoIdentifiers,
}

impl SheetError {
    pub(super) fn damaged(reason: impl ToString) -> Self {
        Self::DamagedFile { reason: reason.to_string() }
    }
}
