//! Text that speaks to the marker, or to a marking program, and not of the subject.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    let lines = include_str!("marker-phrases.txt").lines().filter(|line| !line.starts_with('#') && !line.is_empty());
    // An ASCII word boundary keeps the search on the fast engine for text in any script.
    let alternatives = lines.collect::<Vec<_>>().join("|").replace(r"\b", r"(?-u:\b)").replace(r"\w", "[a-z']");
    Regex::new(&format!("(?i){alternatives}")).expect("the phrases are valid patterns")
});

/// Where in `text` the marker is addressed, in bytes.
pub fn addresses(text: &str) -> impl Iterator<Item = Range<usize>> {
    ADDRESS.find_iter(text).map(|found| found.range())
}
