//! What passes between the module that reads and writes files and the one that learns from them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::sheets::Table;
use crate::tasks::Prediction;

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TextTable {
    pub header: Vec<String>,
    /// Each is as long as the header.
    pub rows: Vec<Vec<String>>,
    /// What a message calls each row.
    pub row_numbers: Vec<usize>,
}

impl From<TextTable> for Table {
    fn from(TextTable { header, rows, row_numbers }: TextTable) -> Self {
        Self { header, rows, row_numbers }
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Predictions(pub Vec<Prediction>);
