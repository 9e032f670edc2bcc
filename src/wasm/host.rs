//! The encoder's `Host`, provided by JavaScript.

use futures::FutureExt;
use js_sys::{Float32Array, Reflect, Uint8Array, Uint32Array};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::thrown;
use crate::encoder::network::Batch;
use crate::encoder::{EncoderError, Host, Manifest, PackFile, PackName, Pending};

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = r#"
export interface EncoderHost {
  readonly parallelism: number;
  carries(pack: PackName): boolean;
  manifest(pack: PackName): Promise<Uint8Array>;
  read(pack: PackName, file: PackFile): Promise<Uint8Array>;
  prepare(manifest: Manifest): Promise<void>;
  run(pack: PackName, embeddings: Float32Array, lengths: Uint32Array, taps: Uint32Array): Promise<Float32Array>;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "EncoderHost")]
    pub type EncoderHost;

    #[wasm_bindgen(method, getter, js_name = parallelism)]
    fn workers(this: &EncoderHost) -> usize;
    #[wasm_bindgen(method, js_name = carries)]
    fn has_pack(this: &EncoderHost, pack: String) -> bool;
    #[wasm_bindgen(method, catch, js_name = manifest)]
    async fn fetch_manifest(this: &EncoderHost, pack: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = read)]
    async fn fetch_file(this: &EncoderHost, pack: String, file: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = prepare)]
    async fn prepare_workers(this: &EncoderHost, manifest: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = run)]
    async fn run_in_worker(
        this: &EncoderHost,
        pack: String,
        embeddings: Float32Array,
        lengths: Uint32Array,
        taps: Uint32Array,
    ) -> Result<JsValue, JsValue>;
}

/// Throws unless `contents` is the file that the manifest describes.
#[wasm_bindgen(js_name = verifyPackFile)]
pub fn verify_pack_file(pack: Ts<PackName>, file: Ts<PackFile>, contents: &[u8]) -> Result<(), JsValue> {
    let (pack, file) = (pack.to_rust().map_err(JsError::from)?, file.to_rust().map_err(JsError::from)?);
    file.verify(pack, contents).map_err(thrown)
}

/// The `EncoderError` that was thrown, or else `otherwise` of the message.
fn caught(error: JsValue, otherwise: impl FnOnce(String) -> EncoderError) -> EncoderError {
    let property = |name: &str| Reflect::get(&error, &name.into()).unwrap_or_default();
    serde_wasm_bindgen::from_value(property("detail"))
        .unwrap_or_else(|_| otherwise(property("message").as_string().unwrap_or_default()))
}

fn file_bytes(pack: PackName, outcome: Result<JsValue, JsValue>) -> Result<Vec<u8>, EncoderError> {
    let bytes = outcome.map_err(|error| caught(error, |cause| EncoderError::PackMissing { pack, cause }))?;
    Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
}

impl Host for EncoderHost {
    fn manifest(&self, pack: PackName) -> Pending<'_, Vec<u8>> {
        async move { file_bytes(pack, self.fetch_manifest(pack.to_string()).await) }.boxed_local()
    }

    fn read<'a>(&'a self, pack: PackName, file: &'a PackFile) -> Pending<'a, Vec<u8>> {
        async move {
            let file = file.into_js().map_err(EncoderError::failed)?;
            file_bytes(pack, self.fetch_file(pack.to_string(), file.into()).await)
        }
        .boxed_local()
    }

    fn prepare<'a>(&'a self, manifest: &'a Manifest) -> Pending<'a, ()> {
        async move {
            let outcome = self.prepare_workers(manifest.into_js().map_err(EncoderError::failed)?.into()).await;
            outcome
                .map(drop)
                .map_err(|error| caught(error, |cause| EncoderError::PackMissing { pack: manifest.name, cause }))
        }
        .boxed_local()
    }

    fn run(&self, pack: PackName, batch: Batch) -> Pending<'_, Vec<f32>> {
        async move {
            let Batch { embeddings, lengths, taps } = batch;
            let outcome =
                self.run_in_worker(pack.to_string(), embeddings[..].into(), lengths[..].into(), taps[..].into());
            let output = outcome.await.map_err(|error| caught(error, EncoderError::failed))?;
            Ok(output.unchecked_into::<Float32Array>().to_vec())
        }
        .boxed_local()
    }

    fn parallelism(&self) -> usize {
        self.workers()
    }

    fn carries(&self, pack: PackName) -> bool {
        self.has_pack(pack.to_string())
    }
}
