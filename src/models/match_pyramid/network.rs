use ndarray::{Array3, Axis};

use super::pair::pixels_under;
use super::{Pair, PyramidSettings};
use crate::learn::layers::Head;
use crate::learn::ops::{ImageSize, ranges_of};
use crate::learn::{Classifying, Features, Layout, Matrix, Network, Pass, Schedule, Start, Var, WeightId, Weights};
use crate::models::MethodForm;

const FIRST_MAPS: usize = 8;
const SECOND_MAPS: usize = 16;
/// The sides of the grids after the dynamic pooling and after the second pooling.
const GRID: usize = 10;
const LAST_GRID: usize = 5;
const HIDDEN: usize = 64;
/// Below zero, so that from the start a map answers to matches and not to the similarity of any two words.
const START_BIAS: f32 = -0.3;
/// Lets the few per-word inputs be heard beside the many from the grid.
const PER_WORD_GAIN: f32 = 3.0;

struct Convolution {
    kernels: WeightId,
    bias: WeightId,
    size: usize,
}

impl Convolution {
    fn new(layout: &mut Layout, size: usize, channels: usize, maps: usize, bias: f32) -> Self {
        let inputs = size * size * channels;
        Self {
            kernels: layout.add((maps, inputs), Start::Random(2.0 / inputs as f32)),
            bias: layout.add((1, maps), Start::Constant(bias)),
            size,
        }
    }

    fn forward(&self, pass: &Pass, images: &Var, sizes: &[ImageSize]) -> Var {
        images.convolve(sizes, pass.weight(self.kernels), self.size).plus_row(pass.weight(self.bias)).relu()
    }
}

pub struct Pyramid {
    layout: Layout,
    form: MethodForm,
    first: Vec<Convolution>,
    second: Convolution,
    head: Head,
}

/// What each layer made of one pair, as rows, columns and maps.
pub struct FeatureMaps {
    pub first: Array3<f32>,
    pub pooled: Array3<f32>,
    pub second: Array3<f32>,
    pub last: Array3<f32>,
}

impl Pyramid {
    /// `settings` is completed.
    pub fn new(settings: &PyramidSettings, labels: usize) -> Self {
        let mut layout = Layout::default();
        let (channels, bias) = (settings.pictures.len(), settings.start_bias.unwrap_or(START_BIAS));
        let first = settings
            .kernels
            .iter()
            .map(|&size| Convolution::new(&mut layout, size, channels, FIRST_MAPS, bias))
            .collect();
        let maps = FIRST_MAPS * settings.kernels.len();
        let second = Convolution::new(&mut layout, settings.second_kernel.unwrap_or(1), maps, SECOND_MAPS, bias);
        let per_word = if settings.form == MethodForm::Improved { 2 * maps } else { 0 };
        let head = Head::new(&mut layout, LAST_GRID * LAST_GRID * SECOND_MAPS + per_word, HIDDEN, labels, 0.3);
        Self { layout, form: settings.form, first, second, head }
    }

    pub fn feature_maps(&self, weights: &Weights, pair: &Pair) -> FeatureMaps {
        let [first, pooled, second, last] = self.layers(&Pass::predicting(weights), &[pair]);
        let image = |maps: Var, (rows, columns): ImageSize| {
            let shape = (rows, columns, maps.value.ncols());
            maps.value.into_owned().into_shape_with_order(shape).expect("a row for each pixel")
        };
        FeatureMaps {
            first: image(first, size_of(pair)),
            pooled: image(pooled, (GRID, GRID)),
            second: image(second, (GRID, GRID)),
            last: image(last, (LAST_GRID, LAST_GRID)),
        }
    }

    fn layers(&self, pass: &Pass, batch: &[&Pair]) -> [Var; 4] {
        let sizes: Vec<ImageSize> = batch.iter().map(|pair| size_of(pair)).collect();
        let pixels: Vec<&[f32]> = batch.iter().filter_map(|pair| pair.picture.as_slice()).collect();
        let shape = (sizes.iter().map(|(rows, columns)| rows * columns).sum(), batch[0].picture.dim().2);
        let pictures = Var::new(Matrix::from_shape_vec(shape, pixels.concat()).expect("pictures are row-major"));

        let first: Vec<Var> = self.first.iter().map(|layer| layer.forward(pass, &pictures, &sizes)).collect();
        let first = Var::join(Axis(1), &first);
        let pooled = max_pool(&first, &sizes, |_| (GRID, GRID));
        let grids = vec![(GRID, GRID); batch.len()];
        let second = self.second.forward(pass, &pooled, &grids);
        let last = max_pool(&second, &grids, |_| (LAST_GRID, LAST_GRID));
        [first, pooled, second, last]
    }
}

impl Network for Pyramid {
    type Input = Pair;

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn forward(&self, pass: &mut Pass, batch: &[&Pair]) -> Var {
        let [first, _, _, last] = self.layers(pass, batch);
        let mut inputs = vec![last.flattened(batch.len())];
        if self.form == MethodForm::Improved {
            // Each word's strongest response, averaged over its text: how much of it is matched, wherever that lies.
            let sizes: Vec<ImageSize> = batch.iter().map(|pair| size_of(pair)).collect();
            let by_row = max_pool(&first, &sizes, |(rows, _)| (rows, 1)).mean_of(&ranges_of(sizes.iter().map(|s| s.0)));
            let by_column = max_pool(&first, &sizes, |(_, columns)| (1, columns));
            inputs.extend(
                [by_row, by_column.mean_of(&ranges_of(sizes.iter().map(|s| s.1)))].map(|v| v.scaled(PER_WORD_GAIN)),
            );
        }
        self.head.forward(pass, &Var::join(Axis(1), &inputs))
    }
}

impl Classifying for Pyramid {
    fn schedule(&self) -> Schedule {
        Schedule { batch: 32, rate: 2e-3, epochs: 15, least_steps: 400, averaged: self.form == MethodForm::Improved }
    }

    fn features(&self, pair: &Pair) -> Option<Features> {
        pair.features.clone().filter(|_| self.form == MethodForm::Improved)
    }
}

fn size_of(pair: &Pair) -> ImageSize {
    (pair.picture.dim().0, pair.picture.dim().1)
}

/// Divides each image's own area into the grid that `grid_for` gives it, and keeps each cell's maximum.
fn max_pool(images: &Var, sizes: &[ImageSize], grid_for: impl Fn(ImageSize) -> ImageSize) -> Var {
    let starts = ranges_of(sizes.iter().map(|(rows, columns)| rows * columns));
    images.max_of(sizes.iter().zip(starts).flat_map(|(&(rows, columns), pixels)| {
        let (down, across) = grid_for((rows, columns));
        let spans: Vec<_> = (0..across).map(|cell| pixels_under(cell, across, columns)).collect();
        (0..down).flat_map(move |cell| {
            let rows = pixels_under(cell, down, rows);
            spans.clone().into_iter().map(move |span| {
                rows.clone().flat_map(move |row| span.clone().map(move |column| pixels.start + row * columns + column))
            })
        })
    }))
}
