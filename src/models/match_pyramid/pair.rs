//! From two encoded texts to their picture.

use std::ops::Range;

use ndarray::{Array3, Axis, s};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{PyramidSettings, overlap};
use crate::encoder::{Encoder, EncoderError, Passage};
use crate::learn::{Features, Matrix};
use crate::models::MethodForm;
use crate::text::fold;

/// A way to turn two words into a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    /// The dot product of their vectors, over the square root of the vectors' dimensions.
    Dot,
    Cosine,
    /// 1 if they are the same word.
    Indicator,
    /// The cosine before the encoder's first layer, where context plays no part.
    Embedding,
    /// The cosine halfway through the encoder.
    Middle,
}

/// A longer text's words share pixels, by max pooling, so that thousands of pictures fit in memory.
const LONGEST_SIDE: usize = 64;

pub struct Pair {
    /// Rows, columns and channels. A text without words gives one row or column of zeros.
    pub picture: Array3<f32>,
    /// For the linear model, in the improved form.
    pub features: Option<Features>,
}

/// The encoder layers that `Pair::of` needs each passage to have tapped.
pub fn taps(encoder: &Encoder) -> [usize; 2] {
    [0, encoder.layer_count() / 2]
}

impl Pair {
    pub fn of(a: &Passage, b: &Passage, settings: &PyramidSettings) -> Self {
        let grids = Grids::of(a, b);
        let channels: Vec<Matrix> = settings.pictures.iter().map(|&picture| shrunk(grids.channel(picture))).collect();
        let (rows, columns) = channels[0].dim();
        let pixel = |(row, column, channel): (usize, usize, usize)| channels[channel][(row, column)];
        Self {
            picture: Array3::from_shape_fn((rows, columns, channels.len()), pixel),
            features: (settings.form == MethodForm::Improved).then(|| overlap::features(&grids)),
        }
    }
}

/// Encodes rows of two texts, keeping only what the model reads.
pub async fn read_pairs(
    encoder: &Encoder,
    rows: &[Vec<&str>],
    settings: &PyramidSettings,
    mut progress: impl FnMut(usize),
) -> Result<Vec<Pair>, EncoderError> {
    let (mut pairs, mut first) = (Vec::with_capacity(rows.len()), None);
    let each = |_, passage| match first.take() {
        None => first = Some(passage),
        Some(a) => {
            pairs.push(Pair::of(&a, &passage, settings));
            progress(pairs.len());
        }
    };
    encoder.encode_each(&rows.concat(), &taps(encoder), each).await?;
    Ok(pairs)
}

/// Two texts, and the cosines of their words at three depths.
pub(super) struct Grids<'a> {
    pub passages: [&'a Passage; 2],
    pub words: [Vec<String>; 2],
    pub embedding: Matrix,
    pub middle: Matrix,
    pub last: Matrix,
}

impl<'a> Grids<'a> {
    fn of(a: &'a Passage, b: &'a Passage) -> Self {
        let [embedding, middle] = [0, 1].map(|tap| a.tapped[tap].dot(&b.tapped[tap].t()));
        let words = [a, b].map(|passage| (0..passage.words.len()).map(|index| fold(passage.word(index))).collect());
        Self { passages: [a, b], words, embedding, middle, last: a.vectors.dot(&b.vectors.t()) }
    }

    fn channel(&self, picture: Picture) -> Matrix {
        let [a, b] = self.passages;
        let scale = (a.vectors.ncols() as f32).sqrt();
        Matrix::from_shape_fn(self.last.dim(), |cell @ (row, column)| match picture {
            Picture::Dot => self.last[cell] * a.lengths[row] * b.lengths[column] / scale,
            Picture::Cosine => self.last[cell],
            Picture::Indicator => f32::from(self.words[0][row] == self.words[1][column]),
            Picture::Embedding => self.embedding[cell],
            Picture::Middle => self.middle[cell],
        })
    }
}

/// The pixels under one of `cells` equal cells laid over `length` pixels. None is empty; neighbours may overlap.
pub(super) fn pixels_under(cell: usize, cells: usize, length: usize) -> Range<usize> {
    cell * length / cells..((cell + 1) * length).div_ceil(cells)
}

fn shrunk(channel: Matrix) -> Matrix {
    let [rows, columns] = [0, 1].map(|axis| channel.len_of(Axis(axis)));
    let size = (rows.clamp(1, LONGEST_SIDE), columns.clamp(1, LONGEST_SIDE));
    if size == (rows, columns) {
        return channel;
    }
    Matrix::from_shape_fn(size, |(row, column)| {
        let block = channel.slice(s![pixels_under(row, size.0, rows), pixels_under(column, size.1, columns)]);
        block.iter().copied().reduce(f32::max).unwrap_or(0.0)
    })
}
