//! Reading class files and writing marks.

mod class;
mod error;
mod export;
mod guard;
mod identity;
mod import;
mod labels;
mod language;
mod late;
mod notation;
mod number;
mod table;
mod write;

pub use class::{Class, ClassAnswer, ClassQuestion, Given, Student};
pub use error::SheetError;
pub use export::{ExportKind, ExportOutlook, export, workbook_sheets};
pub use identity::free_id;
pub use import::{
    AttemptRule, ClassPreview, ClassSource, ClassSummary, ColumnPreview, Import, ImportOptions, LayoutName,
    QuestionSummary, RoleChoice, SheetProblem, read_class,
};
pub use labels::ColumnRole;
pub use language::ExportLanguage;
pub use late::LateMatch;
pub use number::parse_number;
pub use table::{MAX_FILE_BYTES, Table, check_file_size, read_table};
pub use write::{Cell, FileFormat, Sheet, write, write_verbatim, write_workbook};
