//! When two answers say the same. This errs towards keeping them apart: a wrong merge is a wrong mark.

use serde::Serialize;
use tsify::Tsify;
use unicode_normalization::UnicodeNormalization;

use crate::text::{is_blank, is_non_answer, is_too_long, is_unspaced};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerKind {
    Written,
    Blank,
    NonAnswer,
}

/// Ways to begin an answer that add nothing to it.
const OPENINGS: [&str; 12] = [
    "i think that ",
    "i think ",
    "the answer is ",
    "because ",
    "it is ",
    "they are ",
    "答 : ",
    "答 案 是 ",
    "我 认 为 ",
    "我 觉 得 ",
    "是 因 为 ",
    "因 为 ",
];

/// Short words whose capitals mean nothing, unlike those of "Co", "mW" or "Aa".
const SHORT_WORDS: [&str; 14] = ["an", "at", "by", "do", "if", "is", "it", "my", "of", "on", "or", "so", "to", "we"];

pub fn kind_of(text: &str) -> AnswerKind {
    if is_blank(text) {
        AnswerKind::Blank
    } else if is_non_answer(text) {
        AnswerKind::NonAnswer
    } else {
        AnswerKind::Written
    }
}

/// Equal for written answers that differ only in capitals, spacing, a closing stop, "the" or an empty opening.
/// Two answers say the same if their signatures are equal too.
pub fn gist(text: &str) -> String {
    if is_too_long(text) {
        return text.to_owned();
    }
    let mut tokens = tokens(text);
    // After a number or a single letter, "!" is a factorial.
    while let [.., before, last] = &tokens[..]
        && (matches!(last.as_str(), "." | "。") || (last == "!" && (is_word(before) || before == "!")))
    {
        tokens.pop();
    }
    if tokens.len() > 1 {
        tokens.retain(|token| token != "the");
    }
    let joined = tokens.join(" ");
    let mut rest = joined.as_str();
    while let Some(opening) = OPENINGS
        .iter()
        .find(|opening| rest.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening)))
    {
        rest = &rest[opening.len()..];
    }
    rest.to_owned()
}

/// Runs of letters and digits, and every other character by itself.
fn tokens(text: &str) -> Vec<String> {
    let joins = |c: &char| c.is_alphanumeric() && !is_unspaced(*c);
    let characters: Vec<char> = text.nfc().map(narrow).collect();
    let runs = characters.chunk_by(|a, b| joins(a) && joins(b)).filter(|run| !run[0].is_whitespace());
    runs.map(|run| without_idle_capitals(run.iter().collect())).collect()
}

/// Only full-width forms are folded: NFKC as a whole would turn 10² into 102.
fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => character.nfkc().next().unwrap_or(character),
        '’' => '\'',
        _ => character,
    }
}

fn without_idle_capitals(token: String) -> String {
    if !token.chars().any(char::is_uppercase) {
        return token;
    }
    let lower = token.to_lowercase();
    let tail = || token.chars().skip(1);
    let is_mixed = tail().any(char::is_uppercase) && token.chars().any(char::is_lowercase);
    let letters: Vec<char> = lower.chars().collect();
    let is_genotype = letters.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]);
    if (is_word(&token) && !is_mixed && !is_genotype) || SHORT_WORDS.contains(&lower.as_str()) { lower } else { token }
}

fn is_word(token: &str) -> bool {
    token.chars().any(is_unspaced) || (token.chars().count() > 2 && token.chars().all(char::is_alphabetic))
}
