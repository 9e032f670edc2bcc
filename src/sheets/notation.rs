//! How several things share one cell. Reading and writing sit side by side so that they stay each other's inverse.

use serde::{Deserialize, Serialize};

use super::Given;
use super::labels::label_key;
use super::language::ExportLanguage;
use crate::grading::scheme::Scheme;

pub fn join_alternatives(texts: &[String]) -> String {
    texts.join(" ||| ")
}

pub fn split_alternatives(cell: &str) -> Vec<String> {
    cell.split("|||").map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned).collect()
}

const SCHEME_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredScheme {
    version: u32,
    scheme: Scheme,
}

pub fn write_scheme(scheme: &Scheme) -> String {
    serde_json::json!(StoredScheme { version: SCHEME_VERSION, scheme: scheme.clone() }).to_string()
}

pub fn read_scheme(cell: &str) -> Option<Scheme> {
    let stored: StoredScheme = serde_json::from_str(cell).ok()?;
    (stored.version == SCHEME_VERSION).then_some(stored.scheme)
}

const TICK: char = '✓';
const CROSS: char = '✗';

/// A line for each key point, ticked or crossed.
pub fn write_points(wordings: &[String], ticks: &[bool]) -> String {
    let line = |(index, &is_ticked): (usize, &bool)| {
        let wording = wordings.get(index).map_or(String::new(), |wording| wording.replace(['\n', '\r'], " "));
        format!("{} {wording}", if is_ticked { TICK } else { CROSS })
    };
    ticks.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

pub fn read_points(cell: &str) -> Option<(Vec<String>, Vec<bool>)> {
    let point = |line: &str| Some((line.strip_prefix([TICK, CROSS])?.trim().to_owned(), line.starts_with(TICK)));
    if cell.is_empty() { None } else { cell.lines().map(point).collect() }
}

const WAYS_GIVEN: [(Given, [&str; 2]); 4] = [
    (Given::Imported, ["imported", "导入"]),
    (Given::Typed, ["typed", "手动评分"]),
    (Given::Accepted, ["read and accepted", "阅后采纳"]),
    (Given::AcceptedUnread, ["accepted unread", "未阅采纳"]),
];

pub fn write_given(given: Given, language: ExportLanguage) -> &'static str {
    WAYS_GIVEN.iter().find(|(way, _)| *way == given).map_or("", |(_, words)| language.pick(*words))
}

pub fn read_given(cell: &str) -> Given {
    let is_named = |words: &[&str; 2]| !cell.is_empty() && words.iter().any(|word| label_key(word) == label_key(cell));
    WAYS_GIVEN.iter().find(|(_, words)| is_named(words)).map_or(Given::Imported, |(way, _)| *way)
}
