//! Splitting a view into its sentences or keywords.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::text::is_unspaced;

/// Between keywords, and between a row's labels.
pub const LIST_SEPARATORS: [char; 2] = [';', '；'];

/// Shortened words that a capital or a number usually follows in the same sentence.
const ABBREVIATIONS: [&str; 24] = [
    "mr", "mrs", "ms", "dr", "prof", "st", "mt", "gov", "sen", "fig", "figs", "eq", "sec", "vol", "pp", "vs", "cf",
    "al", "approx", "jan", "feb", "sept", "oct", "nov",
];

/// Where the text's keywords lie, if it is a list, or else its sentences. Each is trimmed, and none is empty.
pub fn pieces(text: &str) -> Vec<Range<usize>> {
    let pieces = if is_list(text) { text.split(LIST_SEPARATORS).collect() } else { sentences(text) };
    let place = |piece: &str| {
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        start..start + piece.len()
    };
    pieces.into_iter().map(str::trim).filter(|piece| piece.contains(char::is_alphanumeric)).map(place).collect()
}

/// Prose has semicolons too, but what stands between them is longer.
fn is_list(text: &str) -> bool {
    let items = text.split(LIST_SEPARATORS).count();
    // A Chinese word is about two characters.
    let half_words: usize = text.unicode_words().map(|word| if word.starts_with(is_unspaced) { 1 } else { 2 }).sum();
    items > 1 && half_words <= 10 * items && !text.trim_end().trim_end_matches('。').contains('。')
}

/// Unicode's sentence rules, corrected for abbreviations, wrapped lines and ASCII full stops in Chinese.
fn sentences(text: &str) -> Vec<&str> {
    let after_chinese =
        |&(at, _): &(usize, &str)| text[..at].ends_with(is_unspaced) && !text[at + 1..].starts_with('.');
    let mut starts: Vec<usize> = text.split_sentence_bound_indices().map(|(at, _)| at).collect();
    starts.extend(text.match_indices('.').filter(after_chinese).map(|(at, _)| at + 1));
    starts.iter_mut().for_each(|at| *at = settled(text, *at));
    starts.retain(|&at| at == 0 || !goes_on(&text[..at], &text[at..]));
    starts.push(text.len());
    starts.sort_unstable();
    starts.windows(2).map(|bounds| &text[bounds[0]..bounds[1]]).collect()
}

/// Unicode gives every bracket and quotation mark after a full stop to the sentence before, even an opening one.
fn settled(text: &str, at: usize) -> usize {
    let at = text.len() - text[at..].trim_start_matches(['”', '’', '」', '）', ')']).len();
    text[..at].trim_end_matches(['“', '‘', '「', '《', '（', '(', '【']).len()
}

fn goes_on(before: &str, after: &str) -> bool {
    let Some(stem) = before.trim_end().strip_suffix('.') else {
        return before.ends_with('\n') && after.trim_start().starts_with(char::is_lowercase);
    };
    let word = &stem[stem.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '.').len()..];
    let is_initial = word.len() == 1 && word.starts_with(char::is_uppercase) && !after.starts_with(is_unspaced);
    let is_dotted = word.len() > 1 && word.split('.').all(|letters| letters.len() == 1);
    is_initial || is_dotted || ABBREVIATIONS.iter().any(|known| known.eq_ignore_ascii_case(word))
}
