//! The marking desk, for the Grade page.

mod cache;

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};
use js_sys::{Function, Promise};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::cache::{Caches, ProjectCache};
use super::pacing::Pace;
use super::{Runtime, thrown};
use crate::grading::Question;
use crate::project::desk::{Command, Desk, DeskView, GroupWording, Note};
use crate::project::{EditedQuestion, Lookalikes, PastQuestion, Project, QuestionSummary, StudentReport};
use crate::sheets::Class;

#[derive(Serialize, Tsify)]
pub struct DeskUpdate {
    view: DeskView,
    /// To append to the journal.
    records: Vec<String>,
    note: Option<Note>,
}

/// Lets the page refuse a huge file without reading it.
#[wasm_bindgen(js_name = checkProjectSize)]
pub fn check_project_size(bytes: f64) -> Result<(), JsValue> {
    Project::check_file_size(bytes as usize).map_err(thrown)
}

#[wasm_bindgen]
pub struct MarkingDesk {
    desk: Rc<RefCell<Desk>>,
    caches: Caches,
    job: RefCell<Option<AbortHandle>>,
}

#[wasm_bindgen]
impl MarkingDesk {
    /// Without a cache, what the grader works out lasts only as long as the desk.
    #[wasm_bindgen(constructor)]
    pub fn open(records: Vec<String>, cache: Option<ProjectCache>) -> Result<Self, JsValue> {
        let desk = Desk::open(&records, js_sys::Math::random().to_bits()).map_err(thrown)?;
        Ok(Self { desk: Rc::new(RefCell::new(desk)), caches: Caches::new(cache), job: RefCell::default() })
    }

    /// Without a command, this only reports how things stand.
    pub fn run(&self, command: Option<Ts<Command>>) -> Result<Ts<DeskUpdate>, JsValue> {
        let mut desk = self.desk.borrow_mut();
        let note = match command {
            Some(command) => desk.run(command.to_rust().map_err(JsError::from)?).map_err(thrown)?,
            None => None,
        };
        Ok(DeskUpdate { view: desk.view(), records: desk.take_records(), note }.into_ts().map_err(JsError::from)?)
    }

    /// Does the grader's next job in place of any under way. `progress` gets how many answers are done, and of how many.
    #[wasm_bindgen(unchecked_return_type = "Promise<void>")]
    pub fn read(&self, runtime: &Runtime, progress: Function) -> Promise {
        let (desk, encoders) = (self.desk.clone(), runtime.encoders.clone());
        let next = desk.borrow().next_job().map(|job| (self.caches.of(job.question), job));
        let (work, handle) = abortable(async move {
            let Some((cache, job)) = next else { return Ok(()) };
            let reports = Pace::default();
            let report = |done: usize, total: usize| {
                if reports.is_due() || done == total {
                    drop(progress.call2(&JsValue::NULL, &done.into(), &total.into()));
                }
            };
            job.run(&encoders, &*cache, report).await.map(|result| desk.borrow_mut().finish_job(result))
        });
        self.stop_reading();
        self.job.replace(Some(handle));
        wasm_bindgen_futures::future_to_promise(async {
            work.await.unwrap_or(Ok(())).map(|()| JsValue::UNDEFINED).map_err(thrown)
        })
    }

    #[wasm_bindgen(js_name = stopReading)]
    pub fn stop_reading(&self) {
        self.job.take().inspect(AbortHandle::abort);
    }

    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&self, theirs: Vec<String>, unsaved: Vec<String>) -> Result<usize, JsValue> {
        self.desk.borrow_mut().catch_up(&theirs, &unsaved).map_err(thrown)
    }

    pub fn group(&self) -> Result<Vec<Ts<GroupWording>>, JsError> {
        each_into_ts(&self.desk.borrow().group())
    }

    pub fn summary(&self) -> Result<Ts<QuestionSummary>, JsError> {
        Ok(self.desk.borrow().summary().into_ts()?)
    }

    pub fn lookalikes(&self) -> Result<Vec<Ts<Lookalikes>>, JsError> {
        each_into_ts(&self.desk.borrow().lookalikes())
    }

    pub fn reports(&self) -> Result<Vec<Ts<StudentReport>>, JsError> {
        each_into_ts(&self.desk.borrow().project().reports())
    }

    #[wasm_bindgen(js_name = toClass)]
    pub fn to_class(&self) -> Result<Ts<Class>, JsError> {
        Ok(self.desk.borrow().project().to_class().into_ts()?)
    }
}

#[wasm_bindgen(js_name = projectFromClass)]
pub fn project_from_class(name: &str, class: Ts<Class>) -> Result<String, JsValue> {
    Ok(Project::from_class(name, &class.to_rust().map_err(JsError::from)?).map_err(thrown)?.to_file())
}

/// The project file for a journal. A project file is a journal of one record, so this also checks one.
#[wasm_bindgen(js_name = projectFile)]
pub fn project_file(records: Vec<String>) -> Result<String, JsValue> {
    Ok(Project::from_journal(&records).map_err(thrown)?.to_file())
}

#[wasm_bindgen(js_name = pastQuestions)]
pub fn past_questions(records: Vec<String>) -> Result<Vec<Ts<PastQuestion>>, JsValue> {
    Ok(each_into_ts(&Project::from_journal(&records).map_err(thrown)?.past_questions())?)
}

#[wasm_bindgen(js_name = readEdit)]
pub fn read_edit(setup: Ts<Question>, earlier_total: Option<f64>) -> Result<Ts<EditedQuestion>, JsError> {
    Ok(EditedQuestion::of(setup.to_rust()?, earlier_total).into_ts()?)
}

fn each_into_ts<Item: Tsify<JsType: Clone> + Serialize>(items: &[Item]) -> Result<Vec<Ts<Item>>, JsError> {
    items.iter().map(|item| Ok(Ts::from_rust(item)?)).collect()
}
