//! Tables on their way in, and results on their way out.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::sheets::Table;
use crate::tasks::{AttentionScores, LearningTask, Method, ModelSummary, Prediction, QuestionModel, TrainingOutcome};
use crate::wasm::boundary::{from_js, to_js};
use crate::wasm::text_table::TextTable;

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

#[wasm_bindgen(js_name = suggestTask)]
pub fn suggest_task(table: Ts<TextTable>, method: Ts<Method>) -> Result<Ts<LearningTask>, JsValue> {
    to_js(&LearningTask::suggested(&from_js(table)?.into(), from_js(method)?))
}

/// Where a model's columns are in a header, whose names may differ in case and spacing. Past its end if nowhere.
#[wasm_bindgen(js_name = columnsIn)]
pub fn columns_in(header: Vec<String>, names: Vec<String>) -> Vec<usize> {
    let table = Table { header, rows: Vec::new(), row_numbers: Vec::new() };
    names.iter().map(|name| table.column(name).unwrap_or(table.header.len())).collect()
}
