//! The methods' intermediate matrices, as typed arrays and as images.

use js_sys::Float32Array;
use ndarray::{Array3, ArrayView2, Axis};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use web_sys::ImageData;

use crate::grading::Comparison;
use crate::models::match_pyramid::{FeatureMaps, Picture};
use crate::tasks::{LabelChance, PairSteps, PyramidSteps, ViewLinks};
use crate::wasm::runtime::comparison_to_js;

/// A blue that shows on light and on dark paper. Strength is opacity, so one image serves both themes.
const INK: [u8; 3] = [38, 116, 208];

/// Values row by row.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Values(
    #[serde(with = "preserve")]
    #[tsify(type = "Float32Array")]
    Float32Array,
);

impl Values {
    fn of<'a>(values: impl IntoIterator<Item = &'a f32>) -> Self {
        Self(values.into_iter().copied().collect::<Vec<_>>()[..].into())
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MethodSteps {
    #[serde(with = "preserve")]
    #[tsify(type = "Comparison")]
    comparison: JsValue,
    mutual_attention: AttentionSteps,
    /// Absent if no model was given and the pack is not the one that the shipped model was trained with.
    match_pyramid: Option<PyramidLayers>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AttentionSteps {
    /// Shaped like the comparison's matrix, as is `beta`.
    alpha: Values,
    beta: Values,
    /// The mean of beta's rows: a weight for each word of `b`.
    answer_weights: Values,
    /// The attention on each word of `a`.
    weights: Values,
    /// From a network trained on the question whose reference is `a`.
    chances: Option<Vec<LabelChance>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PyramidLayers {
    /// What each map of `picture` is.
    pictures: Vec<Picture>,
    picture: Vec<FeatureMap>,
    first: Vec<FeatureMap>,
    pooled: Vec<FeatureMap>,
    second: Vec<FeatureMap>,
    last: Vec<FeatureMap>,
    chances: Vec<LabelChance>,
    has_linear_vote: bool,
}

#[derive(Serialize, Tsify)]
pub struct FeatureMap {
    rows: usize,
    columns: usize,
    values: Values,
    /// The highest value, which the image shows at full strength.
    peak: f32,
    #[serde(with = "preserve")]
    #[tsify(type = "ImageData | undefined")]
    image: JsValue,
}

impl MethodSteps {
    pub fn of(steps: PairSteps, paints: bool) -> Result<Self, JsValue> {
        let PairSteps { passages: [a, b], attention, mark_chances, pyramid } = steps;
        Ok(Self {
            comparison: comparison_to_js(&Comparison::of(&a, &b))?,
            mutual_attention: AttentionSteps {
                alpha: Values::of(&attention.alpha),
                beta: Values::of(&attention.beta),
                answer_weights: Values::of(&attention.answer_weights),
                weights: Values::of(&attention.weights),
                chances: mark_chances,
            },
            match_pyramid: pyramid.map(|pyramid| PyramidLayers::of(pyramid, paints)).transpose()?,
        })
    }
}

impl PyramidLayers {
    fn of(steps: PyramidSteps, paints: bool) -> Result<Self, JsValue> {
        let PyramidSteps {
            pictures,
            picture,
            maps: FeatureMaps { first, pooled, second, last },
            chances,
            has_linear_vote,
        } = steps;
        let maps = |layer: Array3<f32>| {
            layer.axis_iter(Axis(2)).map(|map| FeatureMap::of(map, paints)).collect::<Result<_, _>>()
        };
        Ok(Self {
            pictures,
            picture: maps(picture)?,
            first: maps(first)?,
            pooled: maps(pooled)?,
            second: maps(second)?,
            last: maps(last)?,
            chances,
            has_linear_vote,
        })
    }
}

impl FeatureMap {
    fn of(map: ArrayView2<f32>, paints: bool) -> Result<Self, JsValue> {
        let peak = map.fold(0.0, |peak, value| value.max(peak));
        let image = if paints { paint(map, peak)?.into() } else { JsValue::UNDEFINED };
        Ok(Self { rows: map.nrows(), columns: map.ncols(), values: Values::of(map), peak, image })
    }
}

fn paint(map: ArrayView2<f32>, peak: f32) -> Result<ImageData, JsValue> {
    let [red, green, blue] = INK;
    let pixels: Vec<u8> = map.iter().flat_map(|value| [red, green, blue, (255.0 * value / peak) as u8]).collect();
    // A copy, since an image made from the slice itself would be a view of memory that is about to be freed.
    ImageData::new_with_js_u8_clamped_array(&pixels[..].into(), map.ncols() as u32)
}

#[derive(Serialize, Tsify)]
pub struct DocumentLinks(Vec<SideViewLinks>);

#[derive(Serialize, Tsify)]
pub struct SideViewLinks {
    view: String,
    sentences: Vec<String>,
    keywords: Vec<String>,
    /// A row for each sentence, which totals 1 over the keywords.
    attention: Values,
}

impl DocumentLinks {
    pub fn of(links: Vec<ViewLinks>) -> Self {
        let convert = |ViewLinks { view, sentences, keywords, attention }| SideViewLinks {
            view,
            sentences,
            keywords,
            attention: Values::of(&attention),
        };
        Self(links.into_iter().map(convert).collect())
    }
}
