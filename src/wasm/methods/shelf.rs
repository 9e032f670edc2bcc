//! The jobs under way, and the models that they leave.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::learn::{LearningProgress, Monitor};
use crate::tasks::{LearningError, QuestionModel, TrainedModel};
use crate::wasm::boundary::to_js;
use crate::wasm::pacing::{Pace, yield_now};
use crate::wasm::thrown;

#[derive(Clone)]
pub enum Kept {
    Model(Rc<TrainedModel>),
    Question(Rc<QuestionModel>),
}

#[derive(Default)]
pub struct Shelf {
    jobs: RefCell<HashMap<String, AbortHandle>>,
    models: RefCell<HashMap<String, Kept>>,
}

impl Shelf {
    pub async fn run<T>(&self, id: &str, job: impl Future<Output = Result<T, LearningError>>) -> Result<T, JsValue> {
        let (job, handle) = abortable(job);
        self.jobs.borrow_mut().insert(id.into(), handle);
        let result = job.await;
        self.jobs.borrow_mut().remove(id);
        result.unwrap_or(Err(LearningError::Cancelled)).map_err(thrown)
    }

    pub fn keep(&self, id: String, model: Kept) {
        self.models.borrow_mut().insert(id, model);
    }

    pub fn release(&self, id: &str) {
        self.jobs.borrow().get(id).inspect(|job| job.abort());
        self.models.borrow_mut().remove(id);
    }

    pub fn get(&self, id: &str) -> Result<Kept, JsValue> {
        self.models.borrow().get(id).cloned().ok_or_else(|| thrown(LearningError::ModelGone))
    }

    pub fn model(&self, id: &str) -> Result<Rc<TrainedModel>, JsValue> {
        match self.get(id)? {
            Kept::Model(model) => Ok(model),
            Kept::Question(_) => Err(thrown(LearningError::ModelGone)),
        }
    }
}

/// Passes progress to a callback, and lets a Cancel or a keystroke through.
pub struct Watcher {
    callback: Option<Function>,
    reports: Pace,
    pauses: Pace,
}

impl Watcher {
    pub fn new(callback: Option<Function>) -> Self {
        Self { callback, reports: Pace::default(), pauses: Pace::default() }
    }
}

impl Monitor for Watcher {
    fn report(&mut self, progress: LearningProgress) {
        let must_arrive = match progress {
            LearningProgress::Encoding { done, total } => done == total,
            LearningProgress::Training { point, .. } | LearningProgress::Checking { point, .. } => point.is_some(),
        };
        if let Some(callback) = self.callback.as_ref().filter(|_| must_arrive || self.reports.is_due())
            && let Ok(progress) = to_js(&progress)
        {
            // A listener's failure is no reason to lose the training.
            let _ = callback.call1(&JsValue::NULL, &progress.into());
        }
    }

    async fn pause(&mut self) {
        if self.pauses.is_due() {
            yield_now().await;
        }
    }
}
