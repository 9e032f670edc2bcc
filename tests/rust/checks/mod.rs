//! The checks and mark schemes.

mod flags;
mod points;
mod schemes;
mod signatures;

use std::rc::Rc;

use futures::executor::block_on;
use redpencil::encoder::{Encoder, Encoders, Passage, choose_pack};
use redpencil::text::Span;

thread_local! {
    static ENCODERS: Encoders = Encoders::from_disk();
}

fn encoder_for(text: &str) -> Rc<Encoder> {
    ENCODERS.with(|encoders| block_on(encoders.get(choose_pack(None, [text])))).unwrap()
}

fn encode(encoder: &Encoder, text: &str) -> Passage {
    block_on(encoder.encode(&[text])).unwrap().remove(0)
}

fn words_at(text: &str, spans: &[Span]) -> Vec<String> {
    let units: Vec<u16> = text.encode_utf16().collect();
    spans.iter().map(|span| String::from_utf16(&units[span.start..span.end]).unwrap()).collect()
}
