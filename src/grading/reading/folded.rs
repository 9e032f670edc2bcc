//! Text in one spelling, with a way back to where each part was written.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::{Span, utf16_length};

static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let pairs = include_str!("words/traditional.txt").lines().skip(1).flat_map(str::split_whitespace);
    pairs.filter_map(|pair| pair.chars().next().zip(pair.chars().nth(1))).collect()
});

/// Markdown's *emphasis*, whose asterisks would be read as multiplication. Those of `2 * 3`, `a*b*c` and `*p, *q` do not fit.
static EMPHASIS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u:\B)\*{1,3}\p{L}(?:[^*\n]*[^*\s(])?\*{1,3}(?-u:\B)").expect("the pattern is valid")
});

/// Lower case, with ASCII digits and operators, simplified Chinese, and `^` before superscripts.
pub struct Folded {
    pub text: String,
    /// For each byte of `text` and its end: where it came from, in bytes and in UTF-16 units.
    origins: Vec<(usize, usize)>,
}

impl Folded {
    pub fn new(source: &str) -> Self {
        let mut folded =
            Self { text: String::with_capacity(source.len()), origins: Vec::with_capacity(source.len() + 1) };
        let (mut units, mut was_raised) = (0, false);
        let stressed: Vec<Range<usize>> = if source.contains('*') {
            EMPHASIS.find_iter(source).map(|found| found.range()).collect()
        } else {
            Vec::new()
        };
        let is_stressed = |at: usize| {
            stressed.get(stressed.partition_point(|bytes| bytes.end <= at)).is_some_and(|bytes| bytes.start <= at)
        };
        for (byte, grapheme) in source.grapheme_indices(true) {
            let is_raised = grapheme.starts_with(['¹', '²', '³', '⁰', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻', 'ⁿ']);
            if is_raised && !was_raised {
                folded.text.push('^');
            }
            match grapheme.chars().next() {
                Some('*') if is_stressed(byte) => {}
                Some('√' | '✓' | '✔') if is_verdict(source, byte, grapheme) => folded.text.push_str("正确"),
                Some('×' | '✗' | '✘') if is_verdict(source, byte, grapheme) => folded.text.push_str("错误"),
                Some('M') if is_mega(source, byte) => folded.text.push_str("mega"),
                // Many keyboards offer these in place of an apostrophe, and NFKC would split the word at the first.
                Some('´' | '`') => folded.text.push('\''),
                _ if grapheme.is_ascii() => folded.text.extend(grapheme.chars().map(|c| c.to_ascii_lowercase())),
                Some('①'..='⑳' | '•' | '●') => folded.text.push(';'),
                // NFKC would make the full-width comma a thousands separator.
                Some('，') => folded.text.push('、'),
                Some('º' | '˚') => folded.text.push('°'),
                _ => folded.text.extend(grapheme.nfkc().flat_map(char::to_lowercase).filter_map(plain)),
            }
            folded.origins.resize(folded.text.len(), (byte, units));
            units += utf16_length(grapheme);
            was_raised = is_raised;
        }
        folded.origins.push((source.len(), units));
        folded
    }

    /// Where a stretch of the folded text was written.
    pub fn origin(&self, bytes: &Range<usize>) -> (Range<usize>, Span) {
        let (start, end) = (self.origins[bytes.start], self.origins[bytes.end]);
        (start.0..end.0, Span { start: start.1, end: end.1 })
    }
}

/// Whether a tick or a cross opens the text and stands by itself, as in the answer to a true-or-false question.
fn is_verdict(source: &str, at: usize, sign: &str) -> bool {
    let after = source[at + sign.len()..].trim_start();
    source[..at].trim().is_empty() && (after.is_empty() || after.starts_with([',', '，', '。', '：', '；']))
}

/// Whether the M here begins a symbol such as MW, which in lower case would be a thousand million times smaller.
fn is_mega(source: &str, at: usize) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let after_symbol = source[at + 1..].strip_prefix(['W', 'V', 'J', 'Ω', '\u{2126}']);
    !source[..at].ends_with(is_letter) && after_symbol.is_some_and(|rest| !rest.starts_with(is_letter))
}

fn plain(character: char) -> Option<char> {
    let digit_from = |zero: char| char::from_digit(character as u32 - zero as u32, 10);
    match character {
        // The last is the dot that a Turkish capital İ leaves behind.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{307}' => None,
        // Variation selectors and the keycap only choose how an emoji or a character is drawn.
        '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' | '\u{20e3}' => None,
        '’' | '‘' | 'ʼ' | '′' => Some('\''),
        '−' | '–' | '‐' => Some('-'),
        '×' | '·' | '⋅' | '∙' => Some('*'),
        '÷' | '⁄' => Some('/'),
        '٠'..='٩' => digit_from('٠'),
        '۰'..='۹' => digit_from('۰'),
        '०'..='९' => digit_from('०'),
        _ => Some(SIMPLIFIED.get(&character).copied().unwrap_or(character)),
    }
}
