//! Text that speaks to the marker, or to a marking program, and not of the subject.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::text::any_phrase;

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&any_phrase(include_str!("marker-phrases.txt"))).expect("the phrases are valid patterns")
});

/// Where in `text` the marker is addressed, in bytes.
pub fn addresses(text: &str) -> impl Iterator<Item = Range<usize>> {
    ADDRESS.find_iter(text).map(|found| found.range())
}
