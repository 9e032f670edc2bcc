//! What an encoding worker runs.

use wasm_bindgen::prelude::*;

use crate::encoder::network::{self, Batch};
use crate::kernels::Kernel;

#[wasm_bindgen(js_name = fastestKernel)]
pub fn fastest_kernel() -> Result<String, JsError> {
    let kernel = Kernel::fastest().ok_or_else(|| JsError::new("this browser computes WebAssembly SIMD wrongly"))?;
    Ok(kernel.name().to_owned())
}

#[wasm_bindgen]
pub struct Network(network::Network);

#[wasm_bindgen]
impl Network {
    #[wasm_bindgen(constructor)]
    pub fn new(shape: JsValue, kernel: &str, ends: &[u8]) -> Result<Self, JsError> {
        let found = Kernel::candidates().into_iter().find(|found| found.name() == kernel && found.is_correct());
        let kernel = found.ok_or_else(|| JsError::new(&format!("the kernel `{kernel}` does not work here")))?;
        Ok(Self(network::Network::new(serde_wasm_bindgen::from_value(shape)?, kernel, ends)?))
    }

    #[wasm_bindgen(js_name = addLayer)]
    pub fn add_layer(&mut self, file: &[u8]) -> Result<(), JsError> {
        Ok(self.0.add_layer(file)?)
    }

    pub fn forward(&self, embeddings: Vec<f32>, lengths: Vec<u32>, taps: Vec<u32>) -> Vec<f32> {
        self.0.forward(Batch { embeddings, lengths, taps }, &mut |_, _| {})
    }
}
