//! Two texts, word against word.

use serde::Serialize;
use tsify::Tsify;

use crate::encoder::{EncoderError, Encoders, Passage};
use crate::models::mutual_attention::attend;

/// A matrix takes memory for the product of the texts' lengths, and each method keeps several.
const MOST_WORD_PAIRS: usize = 4_000_000;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Comparison {
    pub a: ComparedText,
    pub b: ComparedText,
    pub rows: usize,
    pub columns: usize,
    /// The cosine of the two texts' vectors.
    pub similarity: f32,
    /// Cosines, row by row: a row for each word of `a`, a column for each word of `b`.
    #[serde(skip)]
    pub matrix: Vec<f32>,
    /// Mutual attention's weight on each word of `a`.
    #[serde(skip)]
    pub attention: Vec<f32>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ComparedText {
    pub text: String,
    pub words: Vec<ComparedWord>,
}

/// `start` and `end` are in UTF-16 units.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ComparedWord {
    pub text: String,
    pub start: usize,
    pub end: usize,
}

pub async fn compare(
    encoders: &Encoders,
    a: &str,
    b: &str,
    language: Option<&str>,
) -> Result<Comparison, EncoderError> {
    let passages = encoders.get(encoders.choose(language, [a, b])).await?.encode(&[a, b]).await?;
    Comparison::check_size(&passages[0], &passages[1])?;
    Ok(Comparison::of(&passages[0], &passages[1]))
}

impl Comparison {
    pub fn check_size(a: &Passage, b: &Passage) -> Result<(), EncoderError> {
        let fits = a.words.len() * b.words.len() <= MOST_WORD_PAIRS;
        if fits { Ok(()) } else { Err(EncoderError::TooManyWordPairs { most: MOST_WORD_PAIRS }) }
    }

    pub fn of(a: &Passage, b: &Passage) -> Self {
        let attention = attend(a.vectors.view(), b.vectors.view());
        Self {
            a: ComparedText::of(a),
            b: ComparedText::of(b),
            rows: a.words.len(),
            columns: b.words.len(),
            similarity: a.sentence.dot(&b.sentence),
            matrix: attention.similarity.iter().copied().collect(),
            attention: attention.weights.to_vec(),
        }
    }
}

impl ComparedText {
    fn of(passage: &Passage) -> Self {
        let word = |(index, word): (usize, &crate::encoder::Word)| ComparedWord {
            text: passage.word(index).to_owned(),
            start: word.span.start,
            end: word.span.end,
        };
        Self { text: passage.text.clone(), words: passage.words.iter().enumerate().map(word).collect() }
    }
}
