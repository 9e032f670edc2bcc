//! What a student writes around an answer: the question copied out, "Answer:", "I think". It would otherwise count as
//! likeness to the reference, and hide how close to a copy a trap is.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::any_phrase;
use crate::text::utf16_length;

static LEAD_INS: LazyLock<Regex> = LazyLock::new(|| any_phrase(include_str!("lead-ins.txt"), r"^(?:\s*{})+"));

const INSTRUCTIONS: [&str; 10] =
    ["explain", "describe", "give", "name", "list", "define", "compare", "请", "简述", "试述"];

pub struct Framing {
    /// The letters of each of the question's sentences that no reference has, and whether it asks for something.
    sentences: HashMap<String, bool>,
    /// How many sentences the question has.
    length: usize,
    /// Where a reference opens with a lead-in, as a translation might, lead-ins are part of the answer.
    keeps_lead_ins: bool,
}

impl Framing {
    pub fn new(question: &str, references: &[impl AsRef<str>]) -> Self {
        let all: Vec<&str> = sentences(question).map(|bytes| &question[bytes]).collect();
        let asks = |sentence: &str| {
            let opening = sentence.trim_start().to_lowercase();
            let opens_with = |verb: &&str| {
                opening
                    .strip_prefix(verb)
                    .is_some_and(|rest| !verb.is_ascii() || !rest.starts_with(char::is_alphabetic))
            };
            sentence.ends_with(['?', '？', '؟']) || INSTRUCTIONS.iter().any(opens_with)
        };
        let mut own: HashMap<_, _> = all.iter().map(|sentence| (letters(sentence), asks(sentence))).collect();
        for sentence in references.iter().flat_map(|each| sentences(each.as_ref()).map(|bytes| &each.as_ref()[bytes])) {
            own.remove(&letters(sentence));
        }
        Self {
            sentences: own,
            length: all.len(),
            keeps_lead_ins: references.iter().any(|each| LEAD_INS.is_match(each.as_ref())),
        }
    }

    /// The answer with spaces in place of its framing, so that no UTF-16 offset moves. An answer that is nothing but
    /// framing stays as it is.
    pub fn blank_out(&self, answer: &str) -> String {
        let mut rest = answer.to_owned();
        // A label may stand before the question as well as after it.
        self.blank_lead_ins(&mut rest);
        for bytes in self.copies(&rest).into_iter().rev() {
            blank(&mut rest, bytes);
        }
        self.blank_lead_ins(&mut rest);
        if rest.contains(char::is_alphanumeric) { rest } else { answer.to_owned() }
    }

    fn blank_lead_ins(&self, text: &mut String) {
        if let Some(bytes) = LEAD_INS.find(text).map(|found| found.range()).filter(|_| !self.keeps_lead_ins) {
            blank(text, bytes);
        }
    }

    /// Runs of the question's sentences that are all of it or include what it asks. To quote any other may be to give
    /// evidence.
    fn copies(&self, answer: &str) -> Vec<Range<usize>> {
        let found: Vec<_> =
            sentences(answer).map(|bytes| (self.sentences.get(&letters(&answer[bytes.clone()])), bytes)).collect();
        let runs = found.chunk_by(|a, b| a.0.is_some() && b.0.is_some());
        let asking = runs.filter(|run| {
            let is_whole = run[0].0.is_some() && run.len() >= self.length;
            is_whole || run.iter().any(|(asks, _)| *asks == Some(&true))
        });
        asking.map(|run| run[0].1.start..run[run.len() - 1].1.end).collect()
    }
}

/// In bytes, each with its closing mark. A colon closes one too.
fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    let parts = text.split_inclusive(['.', '?', '!', ':', '\n', '。', '？', '！', '：', '؟']);
    let ranges = parts.scan(0, |end, part| Some(std::mem::replace(end, *end + part.len())..*end));
    ranges.filter(|bytes| text[bytes.clone()].contains(char::is_alphanumeric))
}

fn letters(text: &str) -> String {
    text.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn blank(text: &mut String, bytes: Range<usize>) {
    text.replace_range(bytes.clone(), &" ".repeat(utf16_length(&text[bytes])));
}
