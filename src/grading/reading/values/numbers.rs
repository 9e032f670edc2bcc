//! Numbers in digits (`1,500`, `3/4`, `3*10^8`) and in words (`forty-six`, `2.5 million`).

use std::sync::LazyLock;

use regex::Regex;

use super::chinese;
use crate::grading::reading::lexicon::Lexicon;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The value of the last digit written, which says how far the writer may have rounded.
    pub last_place: f64,
}

fn digits_pattern(thousands: &str, point: &str) -> Regex {
    let source = format!(
        r"^(?<whole>[1-9][0-9]{{0,2}}(?:[{thousands}][0-9]{{3}})+(?-u:\b)|[0-9]*)(?:[{point}](?<part>[0-9]+))?{}",
        r"(?:(?: ?[*x] ?10 ?\^ ?|e)\(?(?<tens>[-+]?[0-9]{1,3})\)?|\^(?<power>-?[0-9]{1,3})| ?/ ?(?<under>[0-9]+(?:\.[0-9]+)?))?"
    );
    Regex::new(&source).expect("the pattern is valid")
}

static WITH_POINT: LazyLock<Regex> = LazyLock::new(|| digits_pattern(", ", "."));
static WITH_COMMA: LazyLock<Regex> = LazyLock::new(|| digits_pattern(". ", ",."));

impl Number {
    pub fn whole(value: f64) -> Self {
        Self { value, last_place: 1.0 }
    }

    /// The number that folded `text` starts with, and its length in bytes.
    pub fn scan(text: &str, lexicon: &Lexicon) -> Option<(Self, usize)> {
        let unsigned = ["-", "minus ", "negative ", "负", "零下"].iter().find_map(|sign| text.strip_prefix(sign));
        let rest = unsigned.unwrap_or(text);
        let (number, length) =
            digits(rest, lexicon).or_else(|| chinese::scan(rest)).or_else(|| words(rest, lexicon))?;
        let value = if unsigned.is_some() { -number.value } else { number.value };
        value.is_finite().then_some((Self { value, ..number }, text.len() - rest.len() + length))
    }

    fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, last_place: self.last_place * factor }
    }
}

fn digits(text: &str, lexicon: &Lexicon) -> Option<(Number, usize)> {
    if !text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let found = if lexicon.has_decimal_comma { &WITH_COMMA } else { &WITH_POINT }.captures(text)?;
    let whole: String = found["whole"].chars().filter(char::is_ascii_digit).collect();
    let part = found.name("part").map_or("", |part| part.as_str());
    let value: f64 = format!("0{whole}.{part}0").parse().ok()?;
    // 300,000 is a rounded figure, but 2000 may be a year.
    let zeros = whole.len() - whole.trim_end_matches('0').len();
    let place = if part.is_empty() && zeros >= 5 { zeros as i32 } else { -(part.len() as i32) };
    let mut number = Number { value, last_place: 10f64.powi(place) };
    let mut end = found.get_match().end();
    let read = |name: &str| found.name(name).and_then(|digits| digits.as_str().parse::<f64>().ok());
    if let Some(tens) = read("tens") {
        number = number.times(10f64.powf(tens));
    } else if let Some(power) = read("power") {
        number = Number { value: value.powf(power), last_place: 0.0 };
    } else if let Some(under) = read("under") {
        // In "100/5 = 25" the result is what the writer claims, so the working counts as two numbers.
        if text[end..].trim_start().starts_with('=') || under == 0.0 {
            return Some((number, text[..text.find('/')?].trim_end().len()));
        }
        number = Number { value: value / under, last_place: 0.0 };
    }
    let (word, word_end) = next_word(text, end);
    if let Some((factor, length)) = chinese::large_factor(&text[end..]) {
        (number, end) = (number.times(factor), end + length);
    } else if let Some(&factor) = lexicon.numbers.get(word).filter(|&&factor| factor >= 100.0) {
        (number, end) = (number.times(factor), word_end);
    } else if ["st", "nd", "rd", "th"].contains(&word) {
        end = word_end;
    }
    Some((number, end))
}

/// The word after `at` and one space or hyphen, and where it ends.
fn next_word(text: &str, at: usize) -> (&str, usize) {
    let rest = text[at..].strip_prefix([' ', '-']).unwrap_or(&text[at..]);
    let length = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
    (&rest[..length], text.len() - rest.len() + length)
}

fn words(text: &str, lexicon: &Lexicon) -> Option<(Number, usize)> {
    let (mut total, mut group, mut end) = (0.0, 0.0, 0);
    // The next word must be below this to belong to the number: "twenty one" is one number, "two one" is two.
    let mut room = f64::INFINITY;
    loop {
        let (mut word, mut word_end) = next_word(text, end);
        if Some(word) == lexicon.number_joiner && (room >= 100.0 || word != "and") && end > 0 {
            (word, word_end) = next_word(text, word_end);
        }
        match lexicon.numbers.get(word) {
            Some(&value) if value >= 1000.0 => {
                (total, group, room) = (total + f64::max(group, 1.0) * value, 0.0, value)
            }
            Some(&100.0) if group < 100.0 => (group, room) = (f64::max(group, 1.0) * 100.0, 100.0),
            Some(&value) if value < room => (group, room) = (group + value, if value >= 20.0 { 10.0 } else { 0.0 }),
            _ => break,
        }
        end = word_end;
    }
    if end == 0 {
        return None;
    }
    Some(with_fraction(total + group, text, end, lexicon))
}

/// "Three quarters" and "nine point eight".
fn with_fraction(value: f64, text: &str, end: usize, lexicon: &Lexicon) -> (Number, usize) {
    let (word, word_end) = next_word(text, end);
    let under = match word.trim_end_matches('s') {
        "half" => Some(2.0),
        "quarter" => Some(4.0),
        ordinal if ordinal.ends_with("th") || ordinal == "third" => lexicon.loose_numbers.get(ordinal).copied(),
        _ => None,
    };
    if let Some(under) = under {
        return (Number { value: value / under, last_place: 0.0 }, word_end);
    }
    let (mut number, mut end, mut at) = (Number::whole(value), end, word_end);
    while let (digit, digit_end) = next_word(text, at)
        && let Some(digit) = lexicon.numbers.get(digit).filter(|&&digit| word == "point" && digit < 10.0)
    {
        number.last_place /= 10.0;
        number.value += digit * number.last_place;
        (end, at) = (digit_end, digit_end);
    }
    (number, end)
}
