//! SentencePiece's unigram segmentation.
//!
//! It gives the same pieces as the one in `tokenizers`, whose trie takes a second and 200 MB for 250,000 pieces.

use std::collections::HashMap;

use tokenizers::Token;

/// Separates the pieces in a pack's list of them.
pub const SEPARATOR: &str = "\0";
const UNKNOWN_PENALTY: f64 = 10.0;

pub struct Unigram {
    ids: HashMap<Box<str>, u32>,
    scores: Vec<f32>,
    longest: usize,
    unknown: u32,
    unknown_score: f64,
}

/// The best way found to reach a position.
#[derive(Clone, Copy)]
struct Path {
    score: f64,
    start: usize,
    id: u32,
}

impl Unigram {
    pub fn new(pieces: &str, scores: Vec<f32>, unknown: u32) -> Self {
        let mut ids = HashMap::with_capacity(scores.len());
        ids.extend(pieces.split(SEPARATOR).map(Box::<str>::from).zip(0..scores.len() as u32));
        let longest = pieces.split(SEPARATOR).map(|piece| piece.chars().count()).max().unwrap_or(1);
        let unknown_score = f64::from(scores.iter().copied().fold(0.0, f32::min)) - UNKNOWN_PENALTY;
        Self { ids, scores, longest, unknown, unknown_score }
    }

    pub fn tokenize(&self, text: &str) -> Vec<Token> {
        let bounds: Vec<usize> = text.char_indices().map(|(index, _)| index).chain([text.len()]).collect();
        let mut best = vec![Path { score: f64::NEG_INFINITY, start: 0, id: self.unknown }; bounds.len()];
        best[0].score = 0.0;
        for start in 0..bounds.len() - 1 {
            for end in start + 1..bounds.len().min(start + 1 + self.longest) {
                let (id, score) = match self.ids.get(&text[bounds[start]..bounds[end]]) {
                    Some(&id) => (id, f64::from(self.scores[id as usize])),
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
