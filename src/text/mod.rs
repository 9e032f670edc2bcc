//! Plain text: positions in it, and its normal form.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

/// The most of one text that is read, in UTF-16 units: about 5,000 words. It fits in a workbook's cell.
pub const LONGEST_TEXT: usize = 30_000;

/// Compared with everything but letters and digits removed. "不会" and "NA" are absent: each can be an answer.
const NON_ANSWERS: &str = "dontknow idontknow donotknow idonotknow idk dunno idunno noidea ihavenoidea noclue \
    ihavenoclue notsure imnotsure iamnotsure iforgot iforget dontremember idontremember icantremember idontunderstand \
    noanswer 不知道 我不知道 不清楚 我不清楚 不懂 我不懂 不会做 不会写 我不会 忘了 忘记了 我忘了 不记得 不记得了";

/// A stretch of text in UTF-16 units, which is how JavaScript counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// The span of a byte range of `text`.
    pub fn of(text: &str, bytes: Range<usize>) -> Self {
        let start = utf16_length(&text[..bytes.start]);
        Self { start, end: start + utf16_length(&text[bytes]) }
    }
}

pub fn utf16_length(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

pub fn is_too_long(text: &str) -> bool {
    // A unit takes from one to three bytes, so most texts need no counting.
    text.len() > LONGEST_TEXT && (text.len() > 3 * LONGEST_TEXT || utf16_length(text) > LONGEST_TEXT)
}

/// The form in which texts are compared: NFKC (so no full-width digits), lower case, single spaces.
pub fn fold(text: &str) -> String {
    let lower = text.nfkc().collect::<String>().to_lowercase();
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Without the apostrophes, dashes and fixed spaces that a phone or a word processor puts in. No UTF-16 offset moves.
pub fn as_typed(text: &str) -> String {
    text.replace(['’', '‘', '´'], "'").replace('–', "-").replace('\u{a0}', " ")
}

/// Whether nothing visible was written.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}'))
}

/// "No idea", or a lone question mark.
pub fn is_non_answer(text: &str) -> bool {
    if is_too_long(text) {
        return false;
    }
    let folded = fold(text);
    let letters: String = folded.chars().filter(|c| c.is_alphanumeric()).collect();
    NON_ANSWERS.split(' ').any(|phrase| phrase == letters) || folded.chars().all(|c| "?.。 ".contains(c))
}

/// Whether the character's script is written without spaces between words.
pub fn is_unspaced(character: char) -> bool {
    use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai};
    !character.is_ascii() && matches!(character.script(), Han | Hiragana | Katakana | Thai | Lao | Khmer | Myanmar)
}
