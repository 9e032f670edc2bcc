//! An answer's spelling, as a hashed bag of character n-grams.

use std::collections::BTreeSet;

use xxhash_rust::xxh3::xxh3_64;

use crate::text::{fold, is_unspaced};

const BUCKETS: usize = 1024;

pub fn hashed(text: &str) -> Vec<f32> {
    let text = format!(" {} ", fold(text));
    let bounds: Vec<usize> = text.char_indices().map(|(index, _)| index).chain([text.len()]).collect();
    let mut hashes = BTreeSet::new();
    for (start, first) in text.chars().enumerate() {
        // One Chinese character says about as much as three letters.
        let lengths = if is_unspaced(first) { 1..=3 } else { 3..=5 };
        let ends = lengths.filter_map(|length| bounds.get(start + length));
        hashes.extend(ends.map(|&end| xxh3_64(&text.as_bytes()[bounds[start]..end])));
    }
    let mut buckets = vec![0.0; BUCKETS];
    let weight = 1.0 / (hashes.len().max(1) as f32).sqrt();
    for hash in hashes {
        // Random signs make collisions cancel rather than add up.
        buckets[(hash % BUCKETS as u64) as usize] += if hash >> 63 == 0 { weight } else { -weight };
    }
    buckets
}
