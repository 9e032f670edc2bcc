//! Text that speaks to the marker, or to a marking program, and not of the subject.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::grading::reading::any_phrase;

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| any_phrase(include_str!("marker-phrases.txt"), "{}"));

/// Where in `text` the marker is addressed, in bytes.
pub fn addresses(text: &str) -> impl Iterator<Item = Range<usize>> {
    ADDRESS.find_iter(text).map(|found| found.range())
}
