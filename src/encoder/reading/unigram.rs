//! SentencePiece's unigram segmentation.
//!
//! It gives the same pieces as the one in `tokenizers`, whose trie takes a second and 200 MB for 250,000 pieces.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use tokenizers::Token;

/// Separates the pieces in a pack's list of them.
pub const SEPARATOR: u8 = 0;
const UNKNOWN_PENALTY: f64 = 10.0;

pub struct Unigram {
    pieces: Pieces,
    scores: Vec<f32>,
    most_bytes: usize,
    unknown: u32,
    unknown_score: f64,
}

/// The pack's list with an index into it, since a string for each piece takes several times the time and memory.
struct Pieces {
    list: Vec<u8>,
    /// Where each piece starts, and where one after the last would.
    starts: Vec<u32>,
    ids: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Pieces {
    fn new(list: &[u8], count: usize) -> Self {
        let ends =
            list.iter().copied().chain([SEPARATOR]).zip(1..).filter(|&(byte, _)| byte == SEPARATOR).map(|(_, end)| end);
        let starts: Vec<u32> = [0].into_iter().chain(ends.take(count)).collect();
        let mut pieces = Self { list: list.into(), starts, ids: HashTable::new(), hasher: Default::default() };
        let hash = |&id: &u32| pieces.hasher.hash_one(pieces.bytes(id));
        let mut ids = HashTable::with_capacity(pieces.starts.len());
        for id in 0..pieces.starts.len() as u32 - 1 {
            ids.entry(hash(&id), |&other| pieces.bytes(other) == pieces.bytes(id), hash).insert(id);
        }
        pieces.ids = ids;
        pieces
    }

    fn bytes(&self, id: u32) -> &[u8] {
        &self.list[self.starts[id as usize] as usize..self.starts[id as usize + 1] as usize - 1]
    }

    fn id_of(&self, piece: &[u8]) -> Option<u32> {
        self.ids.find(self.hasher.hash_one(piece), |&id| self.bytes(id) == piece).copied()
    }

    fn most_bytes(&self) -> usize {
        self.starts.windows(2).map(|pair| pair[1] - pair[0] - 1).max().unwrap_or(0) as usize
    }
}

/// The best way found to reach a position.
#[derive(Clone, Copy)]
struct Path {
    score: f64,
    start: usize,
    id: u32,
}

impl Unigram {
    pub fn new(pieces: &[u8], scores: Vec<f32>, unknown: u32) -> Self {
        let pieces = Pieces::new(pieces, scores.len());
        let most_bytes = pieces.most_bytes().max(char::MAX.len_utf8());
        let unknown_score = f64::from(scores.iter().copied().fold(0.0, f32::min)) - UNKNOWN_PENALTY;
        Self { pieces, scores, most_bytes, unknown, unknown_score }
    }

    pub fn tokenize(&self, text: &str) -> Vec<Token> {
        let bounds: Vec<usize> = text.char_indices().map(|(index, _)| index).chain([text.len()]).collect();
        let mut best = vec![Path { score: f64::NEG_INFINITY, start: 0, id: self.unknown }; bounds.len()];
        best[0].score = 0.0;
        for start in 0..bounds.len() - 1 {
            for end in (start + 1..bounds.len()).take_while(|&end| bounds[end] - bounds[start] <= self.most_bytes) {
                let (id, score) = match self.pieces.id_of(&text.as_bytes()[bounds[start]..bounds[end]]) {
                    Some(id) => (id, f64::from(self.scores[id as usize])),
                    None if end == start + 1 => (self.unknown, self.unknown_score),
                    None => continue,
                };
                let score = best[start].score + score;
                if score > best[end].score {
                    best[end] = Path { score, start, id };
                }
            }
        }
        let mut tokens = Vec::new();
        let mut end = bounds.len() - 1;
        while end > 0 {
            let Path { mut start, id, .. } = best[end];
            while id == self.unknown && start > 0 && best[start].id == self.unknown {
                start = best[start].start;
            }
            tokens.push(Token::new(id, text[bounds[start]..bounds[end]].to_owned(), (bounds[start], bounds[end])));
            end = start;
        }
        tokens.reverse();
        tokens
    }
}
