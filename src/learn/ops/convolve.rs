//! Convolution over a batch of images of different sizes. An image is a row for each pixel, in reading order, and a
//! column for each channel; the images lie one below the other, so a batch needs no padding.

use std::rc::Rc;

use super::{add_scaled, flat, flat_mut};
use crate::learn::{Matrix, Var};

/// Rows and columns of pixels.
pub type ImageSize = (usize, usize);

/// A convolution's maps must be a multiple of this. With `PIXELS_AT_ONCE` it fills eight SIMD registers.
pub const MAPS_AT_ONCE: usize = 8;
const PIXELS_AT_ONCE: usize = 4;

/// The images copied into one buffer with zeros around each, so that every window is `size` runs of values.
struct Frames {
    size: usize,
    channels: usize,
    length: usize,
    /// For each pixel, where its window starts and the distance between the window's runs.
    windows: Vec<(usize, usize)>,
}

impl Frames {
    fn new(images: &[ImageSize], size: usize, channels: usize) -> Self {
        let (mut windows, mut length) = (Vec::new(), 0);
        for &(rows, columns) in images {
            let stride = (columns + size - 1) * channels;
            for row in 0..rows {
                windows.extend((0..columns).map(|column| (length + row * stride + column * channels, stride)));
            }
            length += (rows + size - 1) * stride;
        }
        Self { size, channels, length, windows }
    }

    /// Where each pixel itself lies.
    fn centres(&self) -> impl Iterator<Item = usize> {
        self.windows.iter().map(|(start, stride)| start + (self.size - 1) / 2 * (stride + self.channels))
    }

    fn run_length(&self) -> usize {
        self.size * self.channels
    }

    /// Visits each run of each window that has a gradient, as (gradient, place in the buffer, place in the kernels).
    /// After max pooling few have one.
    fn each_run(&self, gradient: &Matrix, mut visit: impl FnMut(f32, usize, usize)) {
        for (&(start, stride), gradients) in self.windows.iter().zip(flat(gradient).chunks_exact(gradient.ncols())) {
            for (map, &gradient) in gradients.iter().enumerate().filter(|(_, gradient)| **gradient != 0.0) {
                for run in 0..self.size {
                    visit(gradient, start + run * stride, (map * self.size + run) * self.run_length());
                }
            }
        }
    }

    fn apply(&self, framed: &[f32], kernels: &Var) -> Matrix {
        let (maps, weight_count) = kernels.value.dim();
        let mut result = Matrix::zeros((self.windows.len(), maps));
        for first in (0..maps).step_by(MAPS_AT_ONCE) {
            let weights: Vec<[f32; MAPS_AT_ONCE]> =
                (0..weight_count).map(|index| std::array::from_fn(|map| kernels.value[(first + map, index)])).collect();
            let blocks = flat_mut(&mut result).chunks_mut(PIXELS_AT_ONCE * maps);
            for (windows, block) in self.windows.chunks(PIXELS_AT_ONCE).zip(blocks) {
                for (pixel, sums) in block.chunks_exact_mut(maps).zip(self.tile(framed, windows, &weights)) {
                    pixel[first..first + MAPS_AT_ONCE].copy_from_slice(&sums);
                }
            }
        }
        result
    }

    #[inline(never)]
    fn tile(
        &self,
        framed: &[f32],
        windows: &[(usize, usize)],
        weights: &[[f32; MAPS_AT_ONCE]],
    ) -> [[f32; MAPS_AT_ONCE]; PIXELS_AT_ONCE] {
        let mut sums = [[0.0; MAPS_AT_ONCE]; PIXELS_AT_ONCE];
        for (run, weights) in weights.chunks_exact(self.run_length()).enumerate() {
            let runs: [&[f32]; PIXELS_AT_ONCE] = std::array::from_fn(|pixel| {
                let (start, stride) = windows[pixel.min(windows.len() - 1)];
                &framed[start + run * stride..][..weights.len()]
            });
            for (index, weights) in weights.iter().enumerate() {
                for (sums, values) in sums.iter_mut().zip(runs) {
                    add_scaled(sums, values[index], weights);
                }
            }
        }
        sums
    }
}

impl Var {
    /// Slides each row of `kernels`, a `size` by `size` window of pixels in reading order, over every image.
    /// The images keep their sizes and get a channel for each kernel.
    pub fn convolve(&self, images: &[ImageSize], kernels: &Var, size: usize) -> Var {
        let channels = self.value.ncols();
        let frames = Rc::new(Frames::new(images, size, channels));
        let mut framed = vec![0.0; frames.length];
        for (centre, pixel) in frames.centres().zip(flat(&self.value).chunks_exact(channels)) {
            framed[centre..centre + channels].copy_from_slice(pixel);
        }
        let (same_frames, weights, length) = (frames.clone(), kernels.value.clone(), frames.run_length());
        Var::new(frames.apply(&framed, kernels))
            .via(kernels, move |gradient, sum| {
                let sum = flat_mut(sum);
                frames
                    .each_run(gradient, |g, pixels, taps| add_scaled(&mut sum[taps..][..length], g, &framed[pixels..]));
            })
            .via(self, move |gradient, sum| {
                let (frames, weights) = (same_frames, flat(&weights));
                let mut framed = vec![0.0; frames.length];
                frames.each_run(gradient, |g, pixels, taps| {
                    add_scaled(&mut framed[pixels..][..length], g, &weights[taps..])
                });
                for (centre, pixel) in frames.centres().zip(flat_mut(sum).chunks_exact_mut(channels)) {
                    add_scaled(pixel, 1.0, &framed[centre..]);
                }
            })
    }
}
