//! The checks and mark schemes.

mod disguises;
mod flags;
mod languages;
mod points;
mod schemes;
mod signatures;

use redpencil::encoder::Encoders;
use redpencil::text::Span;

thread_local! {
    static ENCODERS: Encoders = Encoders::from_disk();
}

fn words_at(text: &str, spans: &[Span]) -> Vec<String> {
    let units: Vec<u16> = text.encode_utf16().collect();
    spans.iter().map(|span| String::from_utf16(&units[span.start..span.end]).unwrap()).collect()
}
