//! What must hold for any input. `.cargo/config.toml` fixes the seed; set `PROPTEST_RNG_SEED` to try another.

mod grading;
mod round_trips;

use proptest::prelude::*;

/// Words that the readers give a meaning to, among characters that are awkward to slice or to count.
fn any_text(most_pieces: usize) -> impl Strategy<Value = String> {
    let pattern = format!(
        r#"(ice |water |not |or |than |more |the |的|不|冰|比|十|。|ない|않|mez|MW|Aa|10\^|°C|[-+*/=^%'"(),;. \t\n0-9a-z½²ﬁİß㍿🧊\u{{301}}\u{{200b}}]|\PC){{0,{most_pieces}}}"#
    );
    prop::string::string_regex(&pattern).unwrap()
}

/// Cells are read without the space round them, and with their accents composed.
fn any_cell(most_pieces: usize) -> impl Strategy<Value = String> {
    use unicode_normalization::UnicodeNormalization;
    any_text(most_pieces)
        .prop_map(|text| text.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}').nfc().collect())
}

fn any_mark() -> impl Strategy<Value = Option<f64>> {
    prop::option::of(prop::sample::select(&[0.0, 0.1, 0.5, 1.0, 1.75, 3.0][..]))
}
