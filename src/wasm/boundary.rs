//! Errors and values, for every part of the boundary.

use std::fmt::Display;

use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An `Error` whose message is English and whose `detail` lets the page say it in another language.
pub fn thrown(error: impl Display + Serialize) -> JsValue {
    let thrown = JsValue::from(js_sys::Error::new(&error.to_string()));
    if let Ok(detail) = error.serialize(&serde_wasm_bindgen::Serializer::json_compatible()) {
        // Setting a property of a fresh object cannot fail.
        let _ = Reflect::set(&thrown, &"detail".into(), &detail);
    }
    thrown
}

pub fn from_js<T: Tsify<JsType: Clone> + serde::de::DeserializeOwned>(value: Ts<T>) -> Result<T, JsError> {
    Ok(value.to_rust()?)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(value.into_ts().map_err(JsError::from)?)
}
