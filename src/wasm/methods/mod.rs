//! The published methods across the boundary.

mod drawing;
mod shelf;
mod tables;

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::boundary::{from_js, to_js};
use super::{Runtime, thrown};
use crate::encoder::{Encoders, has_letter_beyond_english};
use crate::sheets::Class;
use crate::tasks::{LearningTask, ModelSummary, PairSteps, QuestionModel, TrainedModel};
use crate::wasm::text_table::{Predictions, TextTable};
use drawing::{DocumentLinks, MethodSteps};
use shelf::{Kept, Shelf, Watcher};
use tables::{TrainedQuestion, TrainedTask};

/// Whether the English pack would make nonsense of any of the text.
#[wasm_bindgen(js_name = isBeyondEnglish)]
pub fn is_beyond_english(text: &str) -> bool {
    has_letter_beyond_english(text)
}

/// Trains models and keeps them, each under an id that the caller chooses.
#[wasm_bindgen]
pub struct Workbench {
    encoders: Encoders,
    shelf: Shelf,
}

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new(runtime: &Runtime) -> Self {
        Self { encoders: runtime.encoders.clone(), shelf: Shelf::default() }
    }

    /// Cancels the job with this id, and forgets its model.
    pub fn release(&self, id: &str) {
        self.shelf.release(id);
    }

    pub async fn train(
        &self,
        id: String,
        table: Ts<TextTable>,
        task: Ts<LearningTask>,
        wants_baseline: bool,
        on_progress: Option<Function>,
    ) -> Result<Ts<TrainedTask>, JsValue> {
        let (table, watcher) = (from_js(table)?.into(), &mut Watcher::new(on_progress));
        let job = TrainedModel::train(&self.encoders, &table, from_js(task)?, wants_baseline, watcher);
        let (model, outcome) = self.shelf.run(&id, job).await?;
        let result = to_js(&TrainedTask { summary: model.summary(), outcome });
        self.shelf.keep(id, Kept::Model(model.into()));
        result
    }

    #[wasm_bindgen(js_name = trainQuestion)]
    pub async fn train_question(
        &self,
        id: String,
        marked: Ts<Class>,
        question: usize,
        nest_degree: usize,
        on_progress: Option<Function>,
    ) -> Result<Ts<TrainedQuestion>, JsValue> {
        let (class, watcher) = (from_js(marked)?, &mut Watcher::new(on_progress));
        let model = self
            .shelf
            .run(&id, QuestionModel::train(&self.encoders, &class, question, (nest_degree, 0), watcher))
            .await?;
        let result = to_js(&TrainedQuestion::of(&model));
        self.shelf.keep(id, Kept::Question(model.into()));
        result
    }

    /// Lets the page refuse a huge file without reading it.
    #[wasm_bindgen(js_name = checkModelSize)]
    pub fn check_model_size(bytes: f64) -> Result<(), JsValue> {
        TrainedModel::check_file_size(bytes as usize).map_err(thrown)
    }

    pub async fn open(&self, id: String, bytes: Vec<u8>) -> Result<Ts<ModelSummary>, JsValue> {
        let model = self.shelf.run(&id, TrainedModel::open(&self.encoders, &bytes)).await?;
        let summary = to_js(&model.summary());
        self.shelf.keep(id, Kept::Model(model.into()));
        summary
    }

    pub fn save(&self, id: &str) -> Result<Vec<u8>, JsValue> {
        Ok(self.shelf.model(id)?.save())
    }

    /// Releasing `job` cancels this and leaves the model.
    pub async fn predict(
        &self,
        job: String,
        id: String,
        table: Ts<TextTable>,
        only_unlabelled: bool,
        on_progress: Option<Function>,
    ) -> Result<Ts<Predictions>, JsValue> {
        let (model, table, watcher) = (self.shelf.model(&id)?, from_js(table)?.into(), &mut Watcher::new(on_progress));
        let rows = model.rows_to_predict(&table, only_unlabelled).map_err(thrown)?;
        to_js(&Predictions(self.shelf.run(&job, model.predict(&self.encoders, &table, &rows, watcher)).await?))
    }

    /// For the table's first row.
    pub async fn links(&self, id: String, table: Ts<TextTable>) -> Result<Ts<DocumentLinks>, JsValue> {
        let links = self.shelf.model(&id)?.links(&self.encoders, &from_js(table)?.into(), 0).await.map_err(thrown)?;
        to_js(&DocumentLinks::of(links))
    }

    /// `id` names a model for pairs or for a question, which then decides the pack. `paints` adds `ImageData`.
    pub async fn steps(
        &self,
        a: String,
        b: String,
        language: Option<String>,
        id: Option<String>,
        paints: bool,
    ) -> Result<Ts<MethodSteps>, JsValue> {
        let steps = match id.map(|id| self.shelf.get(&id)).transpose()? {
            Some(Kept::Model(model)) => model.steps(&self.encoders, [&a, &b]).await,
            Some(Kept::Question(model)) => model.steps(&self.encoders, [&a, &b]).await,
            None => PairSteps::of(&self.encoders, [&a, &b], language.as_deref()).await,
        };
        to_js(&MethodSteps::of(steps.map_err(thrown)?, paints)?)
    }
}
