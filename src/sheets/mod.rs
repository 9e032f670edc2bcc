//! Reading class files and writing marks.

mod class;
mod error;
mod guard;
pub mod labels;
mod number;
pub mod table;
mod write;

pub use class::{Class, ClassAnswer, ClassQuestion, Given, Student};
pub use error::SheetError;
pub use number::parse_number;
pub use table::{MAX_FILE_BYTES, Table, read_table};
pub use write::{Cell, FileFormat, Sheet, write, write_verbatim, write_workbook};
