//! An answer's spelling and wording, as hashed n-grams.

use std::collections::BTreeSet;

use xxhash_rust::xxh3::xxh3_64;

use crate::encoder::Passage;
use crate::text::{fold, is_unspaced};

/// Words that begin with the same so many letters count as one, which is stemming enough for any language.
const STEM_LETTERS: usize = 5;

pub fn of_characters(text: &str) -> BTreeSet<u64> {
    let text = format!(" {} ", fold(text));
    let bounds: Vec<usize> = text.char_indices().map(|(index, _)| index).chain([text.len()]).collect();
    let mut hashes = Vec::new();
    for (start, first) in text.chars().enumerate() {
        // One Chinese character says about as much as three letters.
        let lengths = if is_unspaced(first) { [1, 2] } else { [3, 4] };
        let ends = lengths.into_iter().filter_map(|length| bounds.get(start + length));
        hashes.extend(ends.map(|&end| xxh3_64(&text.as_bytes()[bounds[start]..end])));
    }
    hashes.into_iter().collect()
}

/// Each word, and each pair of neighbours.
pub fn of_words(passage: &Passage) -> Vec<u64> {
    let stem = |word| fold(passage.word(word)).chars().take(STEM_LETTERS).collect::<String>();
    let stems: Vec<String> = (0..passage.words.len()).map(stem).collect();
    stems.windows(1).chain(stems.windows(2)).map(|words| xxh3_64(words.join(" ").as_bytes())).collect()
}
