//! How a long job shares its thread.

use std::cell::Cell;

use js_sys::{Date, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

/// Milliseconds between reports, and between turns for other messages.
const INTERVAL: f64 = 30.0;

/// When something that should not happen too often last did.
#[derive(Default)]
pub struct Pace(Cell<f64>);

impl Pace {
    pub fn is_due(&self) -> bool {
        let now = Date::now();
        let is_due = (now - self.0.get()).abs() >= INTERVAL;
        if is_due {
            self.0.set(now);
        }
        is_due
    }
}

/// Lets waiting messages in. A timer would do too, but browsers delay those by 4 ms or, in a hidden tab, a second.
pub async fn yield_now() {
    let channel = MessageChannel::new().unwrap_throw();
    let turn = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL).unwrap_throw();
    let _ = JsFuture::from(turn).await;
    channel.port1().close();
}
