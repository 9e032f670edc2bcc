//! The ways to make one key point: `A OR B`, `glucose/sugar is made`, `甲或乙`, `(accept ...)`, `9.8 ± 0.1`.

use std::sync::LazyLock;

use regex::Regex;

use super::items::{length, trimmed};
use crate::text::is_unspaced;

/// Expanding several slashes multiplies wordings; each costs an encoding.
const MOST_WORDINGS: usize = 8;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

const ACCEPT: &str = r"(?i:(?:also )?(?:accept|allow)(?: also)?\b|也可答|也可以答|或答|亦可答)[:： ]*";
static ACCEPTED_ASIDE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"\s*[(（\[](?:{ACCEPT}|(?i:or) |或者?)([^()（）\[\]]+)[)）\]]")));
static ACCEPTED_NOTE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"^[(（\[]?(?:{ACCEPT}|OR )(.+?)[)）\]]?$")));
static NOTE_TO_MARKER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^[(（\[]?(?:(?:do not|don't) (?:accept|allow|credit|award)|(?:ignore|reject)\b|total\b[ :]*$|(?:mark scheme|answer)$",
        r"|评分标准|评分说明|参考答案$|意思对即可|言之有理|酌情给分)"
    ))
});
static TOLERANCE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"([0-9]+(?:\.[0-9]+)?)([^0-9±+(（]{0,12}?[0-9]?)\s*([(（])?\s*(?:±|\+/-|\+-)\s*([0-9]+(?:\.[0-9]+)?)( ?%)?",
    )
});
static WHOLE_CHOICE: LazyLock<Regex> = LazyLock::new(|| pattern(r",?\s+(?:OR|ODER|OU)\s+|\s+//?\s+|，或者?|或者|／"));
/// Both sides are words, so not `m/s`, `1/2` or `I/O`.
static WORD_CHOICE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\b([\p{Latin}\p{Cyrillic}][\w&&\P{Han}]{2,})(?:/| or )([\p{Latin}\p{Cyrillic}][\w&&\P{Han}]{2,})\b")
});
static LOOSE_CHOICE: LazyLock<Regex> = LazyLock::new(|| pattern(r",? or |或|/"));

/// What a note such as "Accept: sugar" adds to the point before it.
pub fn accepted(note: &str) -> Option<Vec<String>> {
    ACCEPTED_NOTE.captures(note).map(|found| wordings(&found[1]))
}

pub fn is_note_to_marker(sentence: &str) -> bool {
    NOTE_TO_MARKER.is_match(sentence)
}

/// The text without its `± 0.1`, and that tolerance.
pub fn take_tolerance(text: &str) -> (String, Option<f64>) {
    let Some(found) = TOLERANCE.captures(text) else { return (text.to_owned(), None) };
    let number = |group: usize| found[group].parse::<f64>().unwrap_or_default();
    let is_relative = found.get(5).is_some() && !found[2].contains('%');
    let tolerance = if is_relative { number(1) * number(4) / 100.0 } else { number(4) };
    let rest = &text[found.get_match().end()..];
    let rest = found.get(3).and_then(|_| rest.split_once([')', '）'])).map_or(rest, |(_, after)| after);
    // In "9.8 m ± 0.1 m" the unit has been given already.
    let rest = rest.trim_start().strip_prefix(found[2].trim()).filter(|_| !found[2].trim().is_empty()).unwrap_or(rest);
    (format!("{}{}{}{rest}", &text[..found.get_match().start()], &found[1], found[2].trim_end()), Some(tolerance))
}

/// The alternatives that the teacher set apart.
pub fn wordings(text: &str) -> Vec<String> {
    let main = ACCEPTED_ASIDE.replace_all(text, "");
    let asides = ACCEPTED_ASIDE.captures_iter(text).map(|aside| aside.extract::<1>().1[0]);
    std::iter::once(main.as_ref()).chain(asides).flat_map(whole_choices).filter(|choice| length(choice) > 0).collect()
}

/// A wording, and what it says with each side of the choices inside it. These are too rough to show.
pub fn variants(wording: &str) -> Vec<String> {
    let mut all = vec![wording.to_owned()];
    choices(wording).into_iter().flatten().for_each(|choice| expand(trimmed(&choice), &mut all));
    all
}

fn choices(text: &str) -> Option<[String; 2]> {
    phrase_choice(text).or_else(|| word_choice(text))
}

/// Splits at `OR` and ` / `. A single word after a longer wording replaces its last word.
fn whole_choices(text: &str) -> Vec<String> {
    let choices: Vec<&str> = WHOLE_CHOICE.split(text).map(trimmed).collect();
    let is_division = text.contains('=') && !text.contains("OR")
        || choices.iter().any(|choice| choice.chars().count() < 2) && text.contains('/');
    if is_division {
        return vec![text.to_owned()];
    }
    let stem = choices[0].rsplit_once(' ').filter(|_| length(choices[0]) >= 3).map(|(stem, _)| stem);
    let completed = |choice: &&str| match stem {
        Some(stem) if choice.chars().all(|c| c.is_alphabetic() && !is_unspaced(c)) => format!("{stem} {choice}"),
        _ => (*choice).to_owned(),
    };
    choices.iter().map(completed).collect()
}

fn expand(text: &str, all: &mut Vec<String>) {
    if all.len() >= MOST_WORDINGS || length(text) == 0 || all.iter().any(|known| known == text) {
        return;
    }
    match choices(text) {
        Some(choices) => choices.iter().for_each(|choice| expand(trimmed(choice), all)),
        None => all.push(text.to_owned()),
    }
}

/// "A or B" where each side can stand alone, and any choice in a script without spaces.
fn phrase_choice(text: &str) -> Option<[String; 2]> {
    LOOSE_CHOICE.find_iter(text).find_map(|joint| {
        let (left, right) = (&text[..joint.start()], &text[joint.end()..]);
        let (shorter, longer) = (length(left).min(length(right)), length(left).max(length(right)));
        let stands_alone = match joint.as_str() {
            "/" => left.ends_with(is_unspaced) && right.starts_with(is_unspaced) && !left.contains(char::is_numeric),
            "或" => left.chars().count().min(right.chars().count()) >= 2,
            _ => shorter >= 4 || shorter == longer || joint.as_str().starts_with(',') && !left.contains(','),
        };
        stands_alone.then(|| [left.to_owned(), right.to_owned()])
    })
}

fn word_choice(text: &str) -> Option<[String; 2]> {
    // "TCP/IP" is one name, and "60 miles/hour" one unit.
    let found = WORD_CHOICE.captures_iter(text).find(|found| {
        let follows_number = text[..found.get_match().start()].trim_end().ends_with(char::is_numeric);
        found[0].contains(char::is_lowercase) && !follows_number && &found[2] != "not"
    })?;
    let whole = found.get_match();
    Some([1, 2].map(|side| format!("{}{}{}", &text[..whole.start()], &found[side], &text[whole.end()..])))
}
