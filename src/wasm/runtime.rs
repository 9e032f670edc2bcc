//! The engine's packs, and the calls on plain text: `embed`, `infer`, `compare` and `grade`.

use js_sys::{Float32Array, Function, Reflect};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::host::EncoderHost;
use super::thrown;
use crate::encoder::{Encoders, Inference, PackName, Passage};
use crate::grading::{Comparison, GradeRequest, GradedAnswer, MemoryCache, Question, compare};

#[wasm_bindgen(typescript_custom_section)]
const MATRICES: &str = r#"
export interface Comparison {
  /** Cosines, row by row: a row for each word of `a`, a column for each word of `b`. */
  matrix: Float32Array;
  /** Mutual attention's weight on each word of `a`. */
  attention: Float32Array;
}
"#;

#[wasm_bindgen]
pub struct Runtime {
    pub(crate) encoders: Encoders,
    /// Callers grade the same answers again and again, with more marks or one more answer.
    last_graded: MemoryCache,
}

#[wasm_bindgen]
impl Runtime {
    #[wasm_bindgen(constructor)]
    pub fn new(host: EncoderHost) -> Self {
        Self { encoders: Encoders::new(host), last_graded: MemoryCache::default() }
    }

    /// Checks a language setting, and loads its pack unless that depends on the texts.
    pub async fn prepare(&self, language: String) -> Result<(), JsValue> {
        Question { language: Some(language.clone()), ..Question::default() }.check().map_err(thrown)?;
        if language != "auto" {
            self.encoders.get(self.encoders.choose(Some(&language), [])).await.map_err(thrown)?;
        }
        Ok(())
    }

    /// The pack follows from `language` alone, so that vectors from separate calls can be compared.
    pub async fn embed(&self, texts: Vec<String>, language: Option<String>) -> Result<Vec<Float32Array>, JsValue> {
        let pack = self.encoders.choose(Some(language.as_deref().filter(|&tag| tag != "auto").unwrap_or("mul")), []);
        let encoder = self.encoders.get(pack).await.map_err(thrown)?;
        let mut vectors = Vec::with_capacity(texts.len());
        let keep = |_, passage: Passage| vectors.push(passage.sentence.to_vec()[..].into());
        encoder.encode_each(&texts, &[], keep).await.map_err(thrown)?;
        Ok(vectors)
    }

    /// For each pair, the chances of contradiction, entailment and neither.
    pub async fn infer(&self, premises: Vec<String>, hypotheses: Vec<String>) -> Result<Vec<f32>, JsValue> {
        let encoder = self.encoders.get(PackName::EnNli).await.map_err(thrown)?;
        let pairs: Vec<_> = premises.into_iter().zip(hypotheses).collect();
        let mut chances = Vec::new();
        let keep = |found: Inference| chances.extend([found.contradiction, found.entailment, found.neutral]);
        encoder.infer_each(&pairs, keep).await.map_err(thrown)?;
        Ok(chances)
    }

    #[wasm_bindgen(unchecked_return_type = "Comparison")]
    pub async fn compare(&self, a: String, b: String, language: Option<String>) -> Result<JsValue, JsValue> {
        comparison_to_js(&compare(&self.encoders, &a, &b, language.as_deref()).await.map_err(thrown)?)
    }

    /// `progress` is called with the work done and its total.
    pub async fn grade(&self, request: Ts<GradeRequest>, progress: Function) -> Result<Vec<Ts<GradedAnswer>>, JsValue> {
        let request = request.to_rust().map_err(JsError::from)?;
        let report = |done: usize, total: usize| drop(progress.call2(&JsValue::NULL, &done.into(), &total.into()));
        let graded = request.grade(&self.encoders, &self.last_graded, report).await.map_err(thrown)?;
        Ok(graded.iter().map(Tsify::into_ts).collect::<Result<_, _>>().map_err(JsError::from)?)
    }
}

pub fn comparison_to_js(comparison: &Comparison) -> Result<JsValue, JsValue> {
    let object = JsValue::from(comparison.into_js().map_err(JsError::from)?);
    for (name, values) in [("matrix", &comparison.matrix), ("attention", &comparison.attention)] {
        Reflect::set(&object, &name.into(), &Float32Array::from(&values[..]))?;
    }
    Ok(object)
}
