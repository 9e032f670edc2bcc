//! Errors and turn-taking, for every part of the boundary.

use std::fmt::Display;

use js_sys::{Promise, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

/// An `Error` whose message is English and whose `detail` lets the page say it in another language.
pub fn thrown(error: impl Display + Serialize) -> JsValue {
    let thrown = JsValue::from(js_sys::Error::new(&error.to_string()));
    if let Ok(detail) = error.serialize(&serde_wasm_bindgen::Serializer::json_compatible()) {
        // Setting a property of a fresh object cannot fail.
        let _ = Reflect::set(&thrown, &"detail".into(), &detail);
    }
    thrown
}

/// Lets waiting messages in. A timer would do too, but browsers delay those by 4 ms or, in a hidden tab, a second.
#[cfg_attr(feature = "sheets-module", expect(dead_code))]
pub async fn yield_now() {
    let channel = MessageChannel::new().unwrap_throw();
    let turn = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL).unwrap_throw();
    let _ = JsFuture::from(turn).await;
    channel.port1().close();
}

pub fn from_js<T: Tsify<JsType: Clone> + serde::de::DeserializeOwned>(value: Ts<T>) -> Result<T, JsError> {
    Ok(value.to_rust()?)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(value.into_ts().map_err(JsError::from)?)
}
