//! The parts of a scheme that are about marking: `(1 mark)`, `[2]`, `（每点1分）`, `Any two of:`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::grading::LARGEST_MARK;
use crate::text::{fold, is_unspaced};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Annotation {
    /// What the text before it is worth.
    pub marks: Option<f64>,
    /// What the text after it is worth, as in `1 mark for ...`.
    pub marks_ahead: Option<f64>,
    /// What each item of a list is worth.
    pub each: Option<f64>,
    /// The most that a list can earn.
    pub most: Option<f64>,
    /// How many items of a list count.
    pub any: Option<usize>,
}

const COUNTS: [&str; 6] = [
    "one|a|一|un|une|uno|una|ein|eine|einen",
    "two|两|兩|二|deux|dos|zwei",
    "three|三|trois|tres|drei",
    "four|四|quatre|cuatro|vier",
    "five|五|cinq|cinco|fünf",
    "six|六|seis|sechs",
];
const CLOSING_BRACKETS: &[&str] = &[")", "）", "]", "】"];
const MARK_WORD: &str = r"(?:(?:marks?|mks?|points?|pts?|punkte?|pkt|puntos?|pontos?|punt[oi]|punten|punt|poin|puan|điểm|балл(?:а|ов)?|درجات|درجة|نقطة|نقاط|p|be)\b\.?|分|点|點|점)";

/// Compiles a pattern in which `NUMBER` and `MARKS` stand for a number and a word for marks.
fn pattern(source: &str) -> Regex {
    let number = format!(r"(?:[0-9０-９]+(?:[.,．⁄/][0-9０-９]+)?|½|half(?: a)?|半|{})", COUNTS.join("|"));
    Regex::new(&format!("(?im){}", source.replace("NUMBER", &number).replace("MARKS", MARK_WORD)))
        .expect("the pattern is valid")
}

static BRACKETS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[(（\[【]([^()（）\[\]【】\n]{1,70})[)）\]】]"));
static PLAIN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(-|−|扣|deduct|minus|lose)|\+|得|给|計|计)? ?(NUMBER) ?MARKS$"));
static EACH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(NUMBER) ?MARKS? ?(?:(?:for )?each|per \w+|chacun|cada un[oa])",
        r"|(?:\beach(?: point)?(?: is)?(?: worth)?|\bje|各|每答?[对出]?[一1]?[个小]?要?[点项条个空點項條]) ?[得给]?(NUMBER) ?MARKS"
    ))
});
static MOST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:\b(?:max(?:imum)?\.?(?: of)?|up to|total)|共计?|满分|最多得?|最高得?)[ :]*(NUMBER)(?: ?MARKS|$|[,;:])")
});
static ANY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"\bany (NUMBER)(?: \w+){0,2}? (?:of|from)(?: the following| these)?(?: \w+)?? ?(?:[:：]|$|[(\[])",
        r"|\bany (NUMBER)(?: of| from| points?| reasons?)?(?: the above| these)? ?(?:[:：]|$)",
        r"|(?:^|[.;] )(?:any )?(NUMBER) (?:of|from)(?: the following| these)? ?[:：]",
        r"|^any (NUMBER)(?:,| (?:of|from)\b(?: the following| these)?)",
        r"|(?:以下|下列)?(?:答出|答对|写出)?任(?:意答出|意|答|选|選|写|举)(?:出|对)?(?:其中|以下|下列)?(NUMBER)[点项条个种點項條個](?:即可)?",
        r"|(?:答出|答对|写出)(?:其中)?(NUMBER)[点项条个种點項條個]即可"
    ))
});
/// Marks outside brackets: at the end of a line, or at the start of a sentence.
static UNBRACKETED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?:[ \t]+[-–—=][ \t]*|[.。,，;；:：…]+[ \t]*|\t)(NUMBER) ?(?:marks?|分)[.。]?[ \t\r]*$",
        r"|(?:^|[.;] )[-•* \t]*(?:award |give )?(NUMBER) (?:marks?|points?)(?: for (?:saying|stating|mentioning)(?: that)?| for\b| ?[:–-])"
    ))
});

/// Every match has one of the `signs`. Most references have none, and so never wait for the pattern to be compiled.
fn search<'a>(
    pattern: &'static LazyLock<Regex>,
    text: &'a str,
    signs: &[&str],
) -> impl Iterator<Item = Captures<'a>> + use<'a> {
    let lower = text.to_lowercase();
    signs.iter().any(|sign| lower.contains(sign)).then(|| pattern.captures_iter(text)).into_iter().flatten()
}

/// The annotations of a reference, in order and without overlap.
pub fn find(reference: &str) -> Vec<(Range<usize>, Annotation)> {
    let mut found = bare_numbers(reference);
    for brackets in search(&BRACKETS, reference, CLOSING_BRACKETS) {
        found.extend(bracketed(&fold(&brackets[1])).map(|annotation| (brackets.get_match().range(), annotation)));
    }
    for heading in search(&ANY, reference, &["any ", ":", "：", "任", "即可"]) {
        let whole = heading.get_match();
        let end = whole.start() + whole.as_str().trim_end_matches(['(', '[']).len();
        found.push((whole.start()..end, Annotation { any: first_number(&heading).map(count), ..Default::default() }));
    }
    for each in
        search(&EACH, reference, &["ark", "分"]).filter(|each| each[0].contains("ark") || each[0].contains('分'))
    {
        found.push((each.get_match().range(), Annotation { each: first_number(&each), ..Default::default() }));
    }
    for marks in search(&UNBRACKETED, reference, &["mark", "point", "分"]) {
        let read = |group| marks.get(group).and_then(|text| number(text.as_str()));
        found.push((
            marks.get_match().range(),
            Annotation { marks: read(1), marks_ahead: read(2), ..Default::default() },
        ));
    }
    found.sort_by_key(|(bytes, annotation)| (bytes.start, annotation.each.is_none()));
    found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    found
}

fn bracketed(content: &str) -> Option<Annotation> {
    if let Some(plain) = PLAIN.captures(content) {
        let sign = if plain.get(1).is_some() { -1.0 } else { 1.0 };
        return Some(Annotation { marks: Some(sign * number(&plain[2])?), ..Default::default() });
    }
    let read = |regex: &Regex| regex.captures(content).and_then(|found| first_number(&found));
    let annotation =
        Annotation { each: read(&EACH), most: read(&MOST), any: read(&ANY).map(count), ..Default::default() };
    (annotation != Annotation::default()).then_some(annotation)
}

/// `[2]` and `(1)`, unless they number a list, index an array or belong to a formula such as O(1).
fn bare_numbers(reference: &str) -> Vec<(Range<usize>, Annotation)> {
    let mut found = Vec::new();
    for brackets in search(&BRACKETS, reference, CLOSING_BRACKETS) {
        let bytes = brackets.get_match().range();
        let line_so_far = reference[..bytes.start].rsplit('\n').next().unwrap_or_default();
        let stands_apart = line_so_far.ends_with(|c: char| !c.is_alphanumeric() && c != ']' || is_unspaced(c));
        let content = fold(&brackets[1]);
        let marks =
            number(&content).filter(|marks| (0.1..=10.0).contains(marks) && !content.contains(char::is_alphabetic));
        if marks.is_some() && (stands_apart || line_so_far.is_empty()) {
            found.push((bytes, marks, line_so_far.contains(char::is_alphanumeric)));
        }
    }
    let ends_line = |end: usize| !reference[end..].lines().next().unwrap_or_default().contains(char::is_alphanumeric);
    let are_marks = |square: bool| {
        let is_kind = |bytes: &Range<usize>| reference[bytes.start..].starts_with(['[', '【']) == square;
        let kind: Vec<_> = found.iter().filter(|(bytes, ..)| is_kind(bytes)).collect();
        // A lone "(4)" is more often an aside, as in "four (4)", than a mark.
        let enough = kind.len() >= if square { 1 } else { 2 };
        let closes = kind.last().is_some_and(|(bytes, ..)| ends_line(bytes.end));
        let marks =
            kind.iter().map(|(bytes, marks, _)| (bytes.clone(), Annotation { marks: *marks, ..Default::default() }));
        (enough && closes && kind.iter().all(|(.., follows_text)| *follows_text)).then(|| marks.collect())
    };
    are_marks(true).or_else(|| are_marks(false)).unwrap_or_default()
}

fn first_number(captures: &Captures) -> Option<f64> {
    number(captures.iter().skip(1).flatten().next()?.as_str())
}

fn count(number: f64) -> usize {
    (number as usize).max(1)
}

fn number(text: &str) -> Option<f64> {
    let text = fold(text).replace(',', ".");
    if text.starts_with("half") || text == "半" {
        return Some(0.5);
    }
    let named = COUNTS.iter().position(|names| names.split('|').any(|name| name == text));
    let value = match (named, text.split_once(['/', '⁄'])) {
        (Some(index), _) => (index + 1) as f64,
        (None, Some((over, under))) => over.parse::<f64>().ok()? / under.parse::<f64>().ok()?,
        (None, None) => text.parse().ok()?,
    };
    (value.abs() <= LARGEST_MARK).then_some(value)
}
