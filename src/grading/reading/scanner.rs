//! Cutting text into terms: words, set phrases, values and operators.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;
use xxhash_rust::xxh3::xxh3_64;

use super::folded::Folded;
use super::languages::is_kana;
use super::lexicon::{Entry, Lexicon, NEGATING_ENDING, Role, UNLISTED};
use super::term::{Gap, Term};
use super::values::{Formula, Number, Unit, Value};
use crate::text::is_unspaced;

/// In characters for scripts without spaces, and in words for the others.
const LONGEST_UNSPACED: usize = 5;
const LONGEST_THAI: usize = 10;
const LONGEST_PHRASE: usize = 3;

pub fn scan(source: &str, latin: &'static Lexicon) -> Vec<Term> {
    let folded = Folded::new(source);
    let is_japanese = !source.is_ascii() && source.contains(is_kana);
    let mut scanner = Scanner {
        source,
        folded: &folded,
        latin,
        is_japanese,
        at: 0,
        gap: Gap::Stop,
        terms: Vec::new(),
        last: 0..0,
        left: None,
    };
    while let Some(first) = folded.text[scanner.at..].chars().next() {
        if !(scanner.value(first) || scanner.word(first) || scanner.operator(first)) {
            scanner.skip(first);
        }
    }
    scanner.terms
}

/// Korean has spaces, but its negators and particles are syllables inside words.
fn is_read_by_character(character: char) -> bool {
    is_unspaced(character) || ('가'..='힣').contains(&character)
}

fn is_word_character(character: char) -> bool {
    (character.is_alphabetic() || is_combining_mark(character)) && !is_read_by_character(character)
}

struct Scanner<'a> {
    source: &'a str,
    folded: &'a Folded,
    latin: &'static Lexicon,
    is_japanese: bool,
    at: usize,
    /// What has come between the last term and here.
    gap: Gap,
    terms: Vec<Term>,
    /// Where the last term is in the folded text.
    last: Range<usize>,
    /// The term before an equals sign that has just been read.
    left: Option<&'a str>,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.folded.text[self.at..]
    }

    fn lexicon(&self, first: char) -> &'static Lexicon {
        if self.is_japanese && is_unspaced(first) { Lexicon::japanese() } else { self.latin.for_script(first) }
    }

    fn push(&mut self, length: usize, key: String, entry: &'static Entry) -> &mut Term {
        self.last = self.at..self.at + length;
        let (bytes, span) = self.folded.origin(&self.last);
        let text = &self.folded.text[self.last.clone()];
        let is_character = text.chars().count() == 1 && text.starts_with(is_read_by_character);
        let term = Term {
            key,
            spelling: 0,
            is_capital: self.source[bytes.start..].starts_with(char::is_uppercase),
            is_possessive: entry.role == Role::Content && text.ends_with("'s"),
            ends_question: self.folded.text[self.last.end..].trim_start().starts_with(['?', '؟']),
            is_unspaced: text.starts_with(is_unspaced),
            size: if is_character { 0.5 } else { 1.0 },
            bytes,
            span,
            role: entry.role,
            entry,
            gap: self.gap,
            value: None,
            is_firm: false,
        };
        (self.at, self.gap, self.left) = (self.last.end, Gap::None, None);
        self.terms.push(term);
        let index = self.terms.len() - 1;
        &mut self.terms[index]
    }

    fn push_value(&mut self, length: usize, value: Value, is_firm: bool) {
        let written = &self.rest()[..length];
        let key = match value {
            Value::Quantity(number, _) => number.value.to_string(),
            _ => written.replace(' ', ""),
        };
        let entry = Lexicon::english().entry(&key, &key).filter(|entry| entry.role == Role::Content);
        let term = self.push(length, key, entry.unwrap_or(&UNLISTED));
        (term.value, term.is_firm, term.size) = (Some(value), is_firm, 1.0);
    }

    fn value(&mut self, first: char) -> bool {
        let text = self.rest();
        let lexicon = self.lexicon(first);
        // A hyphen or a full stop that touches the last term is not a sign or a decimal point.
        let is_joined = self.gap == Gap::None
            && self.terms.last().is_some_and(|last| !last.is_unspaced && last.role != Role::Operator);
        let follows_stop = first == '.' && self.gap == Gap::Stop && self.at > 0;
        if matches!(first, '-' | '.') && is_joined || follows_stop || first.is_whitespace() {
            return false;
        }
        let listed =
            if is_read_by_character(first) { longest_listed(text, lexicon).map_or(0, |(length, _)| length) } else { 0 };
        let number = Number::scan(text, lexicon).filter(|&(_, length)| length > listed || listed == first.len_utf8());
        let unit = number.and_then(|(_, length)| self.unit_after(length));
        let quantity_length = unit.map_or(number.map_or(0, |(_, length)| length), |(_, end)| end.end);
        let compound = Unit::scan(text).filter(|&(_, length)| {
            number.is_none() && self.left.is_none() && text[..length].contains(['/', '°', '每'])
        });
        if let Some((unit, length)) = compound {
            self.push_value(length, Value::Unit(unit), true);
        } else if let Some((formula, length)) =
            Formula::scan(text, self.left, lexicon).filter(|(_, length)| *length > quantity_length)
        {
            self.push_value(length, Value::Formula(formula), true);
        } else if let Some((number, length)) = number {
            if self.numbers_a_list(length) {
                (self.at, self.gap) = (self.at + length, Gap::Stop);
                return true;
            }
            // "One" is often a pronoun, and a lone Chinese numeral part of a word.
            let is_counted = text[length..].starts_with(|c| "个条种次倍对位层名岁度届".contains(c));
            let is_in_words = !text[..length].contains(|c: char| c.is_ascii_digit());
            let is_loose = is_in_words
                && (number.value <= 1.0 && number.last_place == 1.0 || length == first.len_utf8() && !is_counted);
            let start = self.at;
            self.push_value(
                length,
                Value::Quantity(number, unit.map(|(unit, _)| unit)),
                !is_loose || unit.is_some() && number.value > 1.0,
            );
            if let Some((unit, bytes)) = unit {
                self.at = start + bytes.start;
                self.push_value(bytes.end - bytes.start, Value::Unit(unit), false);
            }
        } else {
            return false;
        }
        true
    }

    /// The unit after a number of `length` bytes, and where it is in the rest of the text.
    fn unit_after(&self, length: usize) -> Option<(Unit, UnitBytes)> {
        let start = length + usize::from(self.rest()[length..].starts_with([' ', '-']));
        let (unit, unit_length) = Unit::scan(&self.rest()[start..])?;
        let end = start + unit_length;
        let written = &self.source[self.folded.origin(&(self.at + start..self.at + end)).0];
        let is_article = written == "a";
        // "1949年" names a year; it does not count them.
        let is_date = written == "年" && length >= 3 && self.rest().starts_with(|c: char| c.is_ascii_digit());
        (!is_article && !is_date).then_some((unit, UnitBytes { start, end }))
    }

    /// Whether the number here is the "1." or "(2)" of a list.
    fn numbers_a_list(&self, length: usize) -> bool {
        let after = &self.rest()[length..];
        let opens_item =
            self.gap == Gap::Stop || self.gap != Gap::None && after.starts_with(')') && self.follows_lower_item();
        let goes_on =
            after.strip_prefix(['.', ')', '、']).is_some_and(|item| item.trim_start().starts_with(char::is_alphabetic));
        length == 1 && opens_item && goes_on && !self.folded.text[..self.at].trim_end().ends_with(':')
    }

    fn follows_lower_item(&self) -> bool {
        self.rest().starts_with('1') || self.folded.text[..self.at].contains("1)")
    }

    fn word(&mut self, first: char) -> bool {
        let text = self.rest();
        let lexicon = self.lexicon(first);
        if is_read_by_character(first) {
            let (length, entry) = longest_listed(text, lexicon).unwrap_or((first.len_utf8(), &UNLISTED));
            self.push(length, text[..length].to_owned(), entry);
            return true;
        }
        let length = word_length(text, lexicon);
        if length == 0 {
            return false;
        }
        let word = text[..length].strip_suffix("'s").unwrap_or(&text[..length]);
        if let Some(root) = lexicon.negation_in(word) {
            let stem = lexicon.stem(&word[..root]);
            let entry = lexicon.entry(&stem, &stem).filter(|entry| entry.role == Role::Content);
            self.push(root, stem, entry.unwrap_or(&UNLISTED));
            self.push(length - root, text[root..length].to_owned(), &NEGATING_ENDING);
            return true;
        }
        let written = &self.source[self.folded.origin(&(self.at..self.at + length)).0];
        if let Some(genotype) = Formula::of_genotype(written) {
            let term = self.push(length, written.to_owned(), &UNLISTED);
            (term.value, term.is_firm) = (Some(Value::Formula(genotype)), true);
            return true;
        }
        let stem = lexicon.stem(word);
        let phrase =
            (lexicon.starts_phrase(word) || lexicon.starts_phrase(&stem)).then(|| longest_phrase(text, lexicon));
        if let Some((length, stem, entry)) = phrase.flatten() {
            self.push(length, stem, entry);
            return true;
        }
        let entry = lexicon.entry(word, &stem).unwrap_or(&UNLISTED);
        let number = lexicon.loose_numbers.get(word).map(|&value| Value::Quantity(Number::whole(value), None));
        let unit = Unit::scan(word).filter(|(_, length)| *length == word.len()).map(|(unit, _)| Value::Unit(unit));
        let term = self.push(length, stem, entry);
        // The "A" of "bulb A" is a name.
        if word.len() == 1 && word != "i" && term.is_capital && term.gap != Gap::Stop {
            term.role = Role::Content;
        }
        term.spelling = if lexicon.has_case_endings { xxh3_64(word.as_bytes()) } else { 0 };
        term.value = number.or(unit).filter(|_| term.role == Role::Content);
        true
    }

    fn operator(&mut self, first: char) -> bool {
        // The ! of "5!=120" is a factorial.
        let follows_number = self.gap == Gap::None && self.terms.last().is_some_and(|last| last.is_firm);
        let typed = [("<=", '≤'), (">=", '≥'), ("==", '='), ("!=", '≠')].into_iter();
        let pair = typed.filter(|_| first != '!' || !follows_number).find(|(pair, _)| self.rest().starts_with(pair));
        let (length, first) = pair.map_or((first.len_utf8(), first), |(pair, sign)| (pair.len(), sign));
        if !"=+*/<>≤≥≠→&".contains(first) {
            return false;
        }
        let left = &self.folded.text[self.last.clone()];
        let term = self.push(length, first.to_string(), &UNLISTED);
        term.role = match first {
            '≠' => Role::Negator,
            '→' => Role::Goal,
            '&' => Role::And,
            _ => Role::Operator,
        };
        self.left = (first == '=').then_some(left);
        true
    }

    fn skip(&mut self, character: char) {
        self.at += character.len_utf8();
        let gap = match character {
            '.' if self.rest().starts_with(|c: char| c.is_ascii_lowercase()) && self.last.len() == 1 => Gap::None,
            '.' | '!' | '?' | ';' | '\n' | '。' | '؟' | '؛' | '।' => Gap::Stop,
            ',' | '、' | ':' | '،' | '|' | '—' => Gap::Comma,
            '-' if self.gap == Gap::Space => Gap::Comma,
            '(' | ')' | '[' | ']' => Gap::Space,
            _ if character.is_whitespace() => Gap::Space,
            _ => Gap::None,
        };
        self.gap = self.gap.max(gap);
    }
}

#[derive(Clone, Copy)]
struct UnitBytes {
    start: usize,
    end: usize,
}

/// An apostrophe is inside an English word ("can't"), but ends a French or Italian one ("n'est").
fn word_length(text: &str, lexicon: &Lexicon) -> usize {
    let letters = |text: &str| text.find(|c| !is_word_character(c)).unwrap_or(text.len());
    let length = letters(text);
    match text[length..].strip_prefix('\'').map(letters) {
        Some(more @ 1..=2) if length > 0 && std::ptr::eq(lexicon, Lexicon::english()) => length + 1 + more,
        _ => length,
    }
}

fn longest_listed(text: &str, lexicon: &'static Lexicon) -> Option<(usize, &'static Entry)> {
    let longest = if text.starts_with(|c| ('ก'..='๛').contains(&c)) { LONGEST_THAI } else { LONGEST_UNSPACED };
    let ends = text.char_indices().take(longest).map(|(at, c)| at + c.len_utf8());
    ends.filter_map(|end| lexicon.entry(&text[..end], &text[..end]).map(|entry| (end, entry))).last()
}

fn longest_phrase(text: &str, lexicon: &'static Lexicon) -> Option<(usize, String, &'static Entry)> {
    let mut end = word_length(text, lexicon);
    let mut longest = None;
    for _ in 1..LONGEST_PHRASE {
        let Some(length @ 1..) = text[end..].strip_prefix([' ', '-']).map(|rest| word_length(rest, lexicon)) else {
            break;
        };
        end += 1 + length;
        let phrase = text[..end].replace('-', " ");
        let stem = lexicon.stem(&phrase);
        longest = lexicon.entry(&phrase, &stem).map(|entry| (end, stem, entry)).or(longest);
    }
    longest
}
