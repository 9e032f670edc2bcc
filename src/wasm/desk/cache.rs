//! The grader's `Cache`, provided by JavaScript.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use js_sys::Uint8Array;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::grading::{Cache, CacheEntry, MemoryCache};

#[wasm_bindgen(typescript_custom_section)]
const PROJECT_CACHE: &str = r#"
/** What the grader has worked out for one project. Neither call fails, and either may lose an entry. */
export interface ProjectCache {
  get(question: number, entry: CacheEntry): Promise<Uint8Array | undefined>;
  put(question: number, entry: CacheEntry, bytes: Uint8Array): Promise<void>;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "ProjectCache")]
    pub type ProjectCache;

    #[wasm_bindgen(method)]
    async fn get(this: &ProjectCache, question: usize, entry: JsValue) -> JsValue;
    #[wasm_bindgen(method)]
    fn put(this: &ProjectCache, question: usize, entry: JsValue, bytes: Uint8Array);
}

/// Where one project's entries go.
pub enum Caches {
    Stored(Rc<ProjectCache>),
    InMemory(RefCell<HashMap<usize, Rc<MemoryCache>>>),
}

impl Caches {
    pub fn new(stored: Option<ProjectCache>) -> Self {
        stored.map_or_else(|| Self::InMemory(RefCell::default()), |project| Self::Stored(Rc::new(project)))
    }

    pub fn of(&self, question: usize) -> Rc<dyn Cache> {
        match self {
            Self::Stored(project) => Rc::new(QuestionCache { project: project.clone(), question }),
            Self::InMemory(caches) => caches.borrow_mut().entry(question).or_default().clone(),
        }
    }
}

struct QuestionCache {
    project: Rc<ProjectCache>,
    question: usize,
}

impl Cache for QuestionCache {
    fn get(&self, entry: CacheEntry) -> LocalBoxFuture<'_, Option<Vec<u8>>> {
        let bytes = self.project.get(self.question, name(entry));
        bytes.map(|bytes| Some(bytes.dyn_into::<Uint8Array>().ok()?.to_vec())).boxed_local()
    }

    fn put(&self, entry: CacheEntry, bytes: Vec<u8>) {
        self.project.put(self.question, name(entry), bytes[..].into());
    }
}

fn name(entry: CacheEntry) -> JsValue {
    entry.into_js().unwrap_throw().into()
}
