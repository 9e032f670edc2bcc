//! A text with a vector for each word.

use std::ops::Range;

use ndarray::{Array1, Array2, ArrayView2, ArrayViewMut1, Axis};
use unicode_segmentation::UnicodeSegmentation;

use super::tokenizer::Piece;
use crate::text::{Span, is_unspaced, utf16_length};

/// A Unicode word in a script with spaces, and a tokenizer piece in one without. Punctuation is not a word.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub bytes: Range<usize>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Passage {
    pub text: String,
    pub words: Vec<Word>,
    /// One row a word: the mean of its pieces' vectors, scaled to length 1.
    pub vectors: Array2<f32>,
    /// Each word vector's length before that scaling.
    pub lengths: Vec<f32>,
    /// The highest id among each word's pieces. Vocabularies list common pieces first.
    pub rarest_pieces: Vec<u32>,
    /// The mean over all the tokens, scaled to length 1.
    pub sentence: Array1<f32>,
    /// As `vectors`, for each earlier layer that was asked for.
    pub tapped: Vec<Array2<f32>>,
}

impl Passage {
    pub fn word(&self, index: usize) -> &str {
        &self.text[self.words[index].bytes.clone()]
    }
}

/// Gathers a text's token vectors, a window at a time.
pub(super) struct PassageBuilder {
    passage: Passage,
    /// The words that each piece is part of.
    piece_words: std::vec::IntoIter<Range<usize>>,
    piece_counts: Vec<f32>,
}

impl PassageBuilder {
    pub fn new(text: &str, pieces: &[Piece], width: usize, taps: usize) -> Self {
        let words = with_spans(text, find_words(text, pieces));
        let overlapping = |piece: &Piece| {
            let first = words.partition_point(|word| word.bytes.end <= piece.bytes.start);
            first..words.partition_point(|word| word.bytes.start < piece.bytes.end).max(first)
        };
        let piece_words = pieces.iter().map(overlapping).collect::<Vec<_>>().into_iter();
        let mut piece_counts = vec![0.0; words.len()];
        let mut rarest_pieces = vec![0; words.len()];
        for (piece, words) in pieces.iter().zip(piece_words.as_slice()) {
            for word in words.clone() {
                piece_counts[word] += 1.0;
                rarest_pieces[word] = piece.id.max(rarest_pieces[word]);
            }
        }
        let vectors = Array2::zeros((words.len(), width));
        let tapped = (0..taps).map(|_| vectors.clone()).collect();
        Self {
            passage: Passage {
                text: text.to_owned(),
                words,
                vectors,
                lengths: Vec::new(),
                rarest_pieces,
                sentence: Array1::zeros(width),
                tapped,
            },
            piece_words,
            piece_counts,
        }
    }

    /// `layers` has the window's rows, special tokens included, for each tap and then for the last layer.
    pub fn add_window(&mut self, layers: &[ArrayView2<f32>]) {
        let Passage { vectors, sentence, tapped, .. } = &mut self.passage;
        let Some(last) = layers.last() else { return };
        *sentence += &last.sum_axis(Axis(0));
        for (token, words) in (1..last.nrows() - 1).zip(&mut self.piece_words) {
            for (totals, layer) in tapped.iter_mut().chain([&mut *vectors]).zip(layers) {
                words.clone().for_each(|word| totals.row_mut(word).scaled_add(1.0, &layer.row(token)));
            }
        }
    }

    pub fn finish(mut self) -> Passage {
        let Passage { vectors, lengths, sentence, tapped, .. } = &mut self.passage;
        for vector in tapped.iter_mut().flat_map(|layer| layer.rows_mut()) {
            scale_to_unit(vector);
        }
        let totals = vectors.rows_mut().into_iter().map(scale_to_unit);
        *lengths = totals.zip(self.piece_counts).map(|(length, count)| length / count.max(1.0)).collect();
        scale_to_unit(sentence.view_mut());
        self.passage
    }
}

/// Gives the length that the vector had.
fn scale_to_unit(mut vector: ArrayViewMut1<f32>) -> f32 {
    let length = vector.dot(&vector).sqrt();
    vector *= 1.0 / length.max(1e-12);
    length
}

fn find_words(text: &str, pieces: &[Piece]) -> Vec<Range<usize>> {
    let pieces: Vec<&Range<usize>> =
        pieces.iter().map(|piece| &piece.bytes).filter(|bytes| !bytes.is_empty()).collect();
    let has_piece = |word: &Range<usize>| {
        pieces.get(pieces.partition_point(|piece| piece.end <= word.start)).is_some_and(|piece| piece.start < word.end)
    };
    let unspaced = |bytes: &Range<usize>| text[bytes.clone()].chars().any(is_unspaced);
    let spaced_words = text.unicode_word_indices().map(|(start, word)| start..start + word.len());
    let mut words: Vec<Range<usize>> = spaced_words.filter(|word| !unspaced(word) && has_piece(word)).collect();
    words.extend(pieces.iter().copied().filter(|piece| unspaced(piece)).cloned());
    words.sort_by_key(|word| word.start);
    // A piece such as "T恤" overlaps the Unicode word "T".
    words.dedup_by(|next, word| {
        let overlaps = next.start < word.end;
        if overlaps {
            word.end = word.end.max(next.end);
        }
        overlaps
    });
    words
}

fn with_spans(text: &str, words: Vec<Range<usize>>) -> Vec<Word> {
    let (mut byte, mut unit) = (0, 0);
    let mut advance = |to: usize| {
        unit += utf16_length(&text[byte..to]);
        byte = to;
        unit
    };
    words
        .into_iter()
        .map(|bytes| Word { span: Span { start: advance(bytes.start), end: advance(bytes.end) }, bytes })
        .collect()
}
