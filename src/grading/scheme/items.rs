//! Cutting text into list items, sentences and clauses.

use std::sync::LazyLock;

use regex::Regex;

use crate::text::is_unspaced;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// A line break, a bullet, or the number of a list item.
static ITEM_START: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?:^|\n|[.;:。；：][ \t]*)[ \t]*(?:[-–*+][ \t]|[(（](?:[0-9]{1,2}|[a-h]|i{1,3}|[一二三四五六])[)）]|[a-h][)）]|[0-9]{1,2}[)）])",
        r"|(?:^|\n|[.;:][ \t]+|[。；：])[ \t]*(?:[0-9]{1,2}[.．](?:[ \t]+|\b{start})|[0-9一二三四五六]、)",
        r"|\n|[•●○▪◦①-⑳]"
    ))
});
static SENTENCE_END: LazyLock<Regex> = LazyLock::new(|| pattern(r"[.!?]+\s+|[。！？;；؛।]+"));
static ABBREVIATION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)(?:\b(?:e\.g|i\.e|vs|approx|mr|mrs|dr|st|cf|ca|z\.b|d\.h|bzw|u\.s)|\b(?-i:[A-Z]\w+ [A-Z]))$")
});
static CLAUSE_END: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"，|,? (?:because|whereas|while|but|so that)\s|, (?:so|and|which|therefore|then)\s"));
static LIST_COMMA: LazyLock<Regex> = LazyLock::new(|| pattern(r",\s+(?:and |or )?|[，、]|\s/\s|\s(?:and|or)\s"));

/// Words, where two characters of a script without spaces count as one.
pub fn length(text: &str) -> usize {
    let spaced = text.split(|c: char| !c.is_alphanumeric() || is_unspaced(c)).filter(|word| !word.is_empty());
    spaced.count() + text.chars().filter(|&c| is_unspaced(c)).count().div_ceil(2)
}

/// Without the punctuation that joined it to its neighbours.
pub fn trimmed(text: &str) -> &str {
    let joins = |c: char| c.is_whitespace() || ",;:，。；：、،".contains(c);
    let text = text.trim_matches(joins).trim_end_matches(|c| joins(c) || c == '.');
    text.strip_prefix(". ").unwrap_or(text).trim_start()
}

/// The stretches between those matches of `boundary` for which `holds(before, match, after)`.
fn split<'a>(text: &'a str, boundary: &Regex, holds: impl Fn(&str, &str, &str) -> bool) -> Vec<&'a str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for found in boundary.find_iter(text) {
        if holds(&text[start..found.start()], found.as_str(), &text[found.end()..]) {
            parts.push(&text[start..found.start()]);
            start = found.end();
        }
    }
    parts.push(&text[start..]);
    parts.retain(|part| length(part) > 0);
    parts
}

/// Lines and list items, without their bullets and numbers.
pub fn lines(text: &str) -> Vec<&str> {
    // "3.5 m", "(0.2)" and "1、2、3" have a number that is not an item's.
    split(text, &ITEM_START, |before, start, after| {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_in_decimal =
            before.ends_with(is_digit) && start.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_digit));
        !(is_in_decimal || start.ends_with(['.', '．', '、']) && after.starts_with(is_digit))
    })
}

pub fn starts_as_item(text: &str) -> bool {
    ITEM_START.find_iter(text).any(|found| !found.as_str().trim().is_empty())
}

pub fn sentences(line: &str) -> Vec<&str> {
    split(line, &SENTENCE_END, |before, end, _| !(end.starts_with('.') && ABBREVIATION.is_match(before)))
}

/// Clauses long enough to say something alone.
pub fn clauses(text: &str) -> Vec<&str> {
    const SHORTEST: usize = 4;
    let sentences = lines(text).into_iter().flat_map(sentences);
    sentences
        .flat_map(|sentence| {
            split(sentence, &CLAUSE_END, |before, _, after| length(before).min(length(after)) >= SHORTEST)
        })
        .collect()
}

/// The coarsest cut into at least `wanted` items: by line, else by sentence, else by comma.
pub fn list(text: &str, wanted: usize) -> Vec<&str> {
    let mut items = lines(text);
    items.retain(|item| !is_heading(item));
    if items.len() < wanted {
        items = items.into_iter().flat_map(sentences).collect();
    }
    if items.len() < wanted {
        items = items.into_iter().flat_map(|item| split(item, &LIST_COMMA, |_, _, _| true)).collect();
    }
    items
}

pub fn is_heading(line: &str) -> bool {
    line.trim_end().ends_with([':', '：'])
}
