//! Tables on their way in, and results on their way out.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::sheets::{self, FileFormat, Table};
use crate::tasks::{
    AttentionScores, LearningTask, Method, ModelSummary, Prediction, QuestionModel, TrainingOutcome, with_predictions,
};
use crate::wasm::boundary::{from_js, to_js};
use crate::wasm::thrown;

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TextTable {
    header: Vec<String>,
    /// Each is as long as the header.
    rows: Vec<Vec<String>>,
    /// What a message calls each row.
    row_numbers: Vec<usize>,
}

impl From<TextTable> for Table {
    fn from(TextTable { header, rows, row_numbers }: TextTable) -> Self {
        Self { header, rows, row_numbers }
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Predictions(pub Vec<Prediction>);

#[derive(Serialize, Tsify)]
pub struct TrainedTask {
    pub summary: ModelSummary,
    pub outcome: TrainingOutcome,
}

#[derive(Serialize, Tsify)]
pub struct TrainedQuestion {
    reference: String,
    scores: AttentionScores,
    /// For the unmarked answers. `row` is an index into the class's answers.
    predictions: Vec<Prediction>,
}

impl TrainedQuestion {
    pub fn of(model: &QuestionModel) -> Self {
        Self { reference: model.reference.clone(), scores: model.scores, predictions: model.predictions.clone() }
    }
}

#[wasm_bindgen(js_name = readTextTable)]
pub fn read_text_table(bytes: &[u8]) -> Result<Ts<TextTable>, JsValue> {
    let Table { header, rows, row_numbers } = sheets::read_table(bytes).map_err(thrown)?;
    to_js(&TextTable { header, rows, row_numbers })
}

#[wasm_bindgen(js_name = suggestTask)]
pub fn suggest_task(table: Ts<TextTable>, method: Ts<Method>) -> Result<Ts<LearningTask>, JsValue> {
    to_js(&LearningTask::suggested(&from_js(table)?.into(), from_js(method)?))
}

/// The table with its predictions, as XLSX or else CSV.
#[wasm_bindgen(js_name = writePredictions)]
pub fn write_predictions(
    table: Ts<TextTable>,
    predictions: Ts<Predictions>,
    as_workbook: bool,
) -> Result<Vec<u8>, JsValue> {
    let sheet = with_predictions(&from_js(table)?.into(), &from_js(predictions)?.0);
    sheets::write(&sheet, if as_workbook { FileFormat::Xlsx } else { FileFormat::Csv }).map_err(thrown)
}
