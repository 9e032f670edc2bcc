//! Which pack suits a set of texts.

use std::collections::BTreeSet;

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;
use whatlang::Lang;

use super::PackName;

/// Common in English, and rare or absent in the other languages written in Latin letters.
const ENGLISH_WORDS: [&str; 36] = [
    "the", "and", "that", "it", "its", "what", "why", "how", "which", "who", "when", "where", "because", "with",
    "from", "this", "they", "their", "there", "you", "your", "does", "not", "than", "would", "have", "been", "were",
    "one", "into", "by", "or", "if", "of", "is", "are",
];

/// Whether this is `auto` or shaped like a language tag, such as `en` or `zh-Hans`.
pub fn is_language_setting(language: &str) -> bool {
    let primary = primary_subtag(language);
    language == "auto" || ((2..=3).contains(&primary.len()) && primary.bytes().all(|byte| byte.is_ascii_alphabetic()))
}

fn primary_subtag(language: &str) -> &str {
    language.split(['-', '_']).next().unwrap_or_default()
}

/// `language` is a tag, or `auto` or absent to judge from the texts, whatever their order.
pub fn choose_pack<'a>(language: Option<&str>, texts: impl IntoIterator<Item = &'a str>) -> PackName {
    let english = match language {
        None | Some("auto") => is_clearly_english(&texts.into_iter().collect()),
        Some(tag) => primary_subtag(tag).eq_ignore_ascii_case("en"),
    };
    if english { PackName::En } else { PackName::Multilingual }
}

fn is_clearly_english(texts: &BTreeSet<&str>) -> bool {
    // The English pack cannot read an answer in another script, however many English ones surround it.
    if texts.iter().any(|text| is_in_another_script(text)) {
        return false;
    }
    let joined = texts.iter().copied().collect::<Vec<_>>().join(" ");
    if let Some(guess) = whatlang::detect(&joined).filter(|guess| guess.is_reliable() && joined.len() > 1000) {
        return guess.lang() == Lang::Eng;
    }
    // Letter statistics mislead on a sentence or two, where the small words are the better sign.
    let words: Vec<String> = joined.unicode_words().map(str::to_lowercase).collect();
    let english: Vec<&String> = words.iter().filter(|word| ENGLISH_WORDS.contains(&word.as_str())).collect();
    let kinds = english.iter().collect::<BTreeSet<_>>().len();
    let guessed = whatlang::detect_lang(&joined) == Some(Lang::Eng);
    (kinds >= 3 && english.len() * 8 >= words.len()) || (guessed && kinds >= 1 && english.len() * 20 >= words.len())
}

/// Whether nothing points to another language. Terse English, such as a list of terms, is not clearly English.
pub(super) fn may_be_english(texts: &[&str]) -> bool {
    let joined = texts.join(" ");
    let letters = || joined.chars().filter(|c| c.is_alphabetic());
    let accented = letters().filter(|c| !c.is_ascii() && c.script() == Script::Latin).count();
    !texts.iter().any(|text| is_in_another_script(text))
        && accented * 100 <= letters().count()
        && whatlang::detect(&joined).is_none_or(|guess| guess.lang() == Lang::Eng || !guess.is_reliable())
}

/// Greek letters are symbols in science, so it takes a majority of them to count.
pub fn is_in_another_script(text: &str) -> bool {
    if text.is_ascii() {
        return false;
    }
    let count = |wanted: fn(Script) -> bool| text.chars().filter(|c| c.is_alphabetic() && wanted(c.script())).count();
    let latin = count(|script| script == Script::Latin);
    let other = count(is_beyond_english);
    (other >= 2 && other * 10 > latin) || count(|script| script == Script::Greek) > latin.max(5)
}

/// Stricter, for texts being typed, where one such letter may be the whole of one.
pub fn has_letter_beyond_english(text: &str) -> bool {
    text.chars().any(|c| c.is_alphabetic() && is_beyond_english(c.script()))
}

fn is_beyond_english(script: Script) -> bool {
    !matches!(script, Script::Latin | Script::Greek | Script::Common | Script::Inherited)
}
