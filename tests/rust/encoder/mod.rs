//! The encoder, on the real packs.

mod language;
mod packs;
mod reference;
mod words;

use std::rc::Rc;

use futures::executor::block_on;
use redpencil::encoder::{Encoder, Encoders, PackName, Passage};

fn encoder(pack: PackName) -> Rc<Encoder> {
    block_on(Encoders::from_disk().get(pack)).unwrap()
}

fn encode(encoder: &Encoder, texts: &[impl AsRef<str>]) -> Vec<Passage> {
    block_on(encoder.encode(texts)).unwrap()
}

#[derive(serde::Deserialize)]
struct Inputs {
    texts: Vec<String>,
    pairs: Vec<(String, String)>,
}

fn inputs() -> Inputs {
    serde_json::from_str(include_str!("../../fixtures/encoder/texts.json")).unwrap()
}
