//! The transformer layers: all that an encoding worker holds.

mod layer;
mod linear;
mod tensors;

use serde::{Deserialize, Serialize};

use crate::kernels::{Aligned, Kernel, tanh};
use layer::{Layer, Norm};
use linear::Linear;
pub use linear::Observer;
pub use tensors::{TensorError, Tensors};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    pub width: usize,
    pub heads: usize,
    pub feed_forward_width: usize,
    pub layers: usize,
    pub epsilon: f32,
    /// Zero unless the model classifies pairs of texts.
    pub classes: usize,
}

/// Sequences laid end to end, without padding.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// One row a token: the sum of its word, position and type embeddings.
    pub embeddings: Vec<f32>,
    pub lengths: Vec<u32>,
    /// Earlier layers whose output is wanted too; 0 is the embeddings.
    pub taps: Vec<u32>,
}

pub struct Network {
    shape: Shape,
    kernel: Kernel,
    embedding_norm: Norm,
    layers: Vec<Layer>,
    classifier: Option<(Linear, Linear)>,
}

impl Network {
    /// Starts from the pack's file of whatever comes before and after the layers.
    pub fn new(shape: Shape, kernel: Kernel, ends: &[u8]) -> Result<Self, TensorError> {
        let tensors = Tensors::read(ends)?;
        let Shape { width, heads, classes, .. } = shape;
        if width == 0 || heads == 0 || !width.is_multiple_of(heads) || shape.feed_forward_width == 0 {
            return Err(TensorError::Heads { width, heads });
        }
        let linear = |name, outputs| Linear::load(&tensors, name, width, outputs, kernel);
        let classifier = match classes {
            0 => None,
            _ => Some((linear("classifier.dense", width)?, linear("classifier.out_proj", classes)?)),
        };
        let embedding_norm = Norm::load(&tensors, "embeddings.LayerNorm", shape)?;
        Ok(Self { shape, kernel, embedding_norm, layers: Vec::new(), classifier })
    }

    /// Layers arrive a file at a time, so a worker never holds two copies of the model.
    pub fn add_layer(&mut self, file: &[u8]) -> Result<(), TensorError> {
        self.layers.push(Layer::load(&Tensors::read(file)?, self.layers.len(), self.shape, self.kernel)?);
        Ok(())
    }

    /// Gives one row a token for each tap, then for the last layer.
    /// A classifier gives instead, for each sequence, its first token's state and then its logits.
    pub fn forward(&self, batch: Batch, observer: &mut Observer) -> Vec<f32> {
        let Batch { embeddings, lengths, taps } = batch;
        let mut states = Aligned::from(&embeddings[..]);
        let size = states.len();
        let mut output = vec![0.0; taps.len() * size];
        self.embedding_norm.apply(&mut states, None);
        let mut scratch = layer::Scratch::new(self.shape, size / self.shape.width);
        for depth in 0..=self.layers.len() {
            for (slot, _) in taps.iter().enumerate().filter(|&(_, &tap)| tap as usize == depth) {
                output[slot * size..][..states.len()].copy_from_slice(&states);
            }
            if let Some(layer) = self.layers.get(depth) {
                let first_tokens_only = self.classifier.is_some() && depth + 1 == self.layers.len();
                layer.forward(&mut states, &lengths, first_tokens_only, &mut scratch, observer);
            }
        }
        let Some((dense, projection)) = &self.classifier else {
            output.extend_from_slice(&states);
            return output;
        };
        let (mut pooled, mut logits) = (vec![0.0; states.len()], vec![0.0; lengths.len() * self.shape.classes]);
        dense.forward(&states, &mut pooled, observer);
        tanh(&mut pooled);
        projection.forward(&pooled, &mut logits, observer);
        let sequences = states.chunks(self.shape.width).zip(logits.chunks(self.shape.classes));
        sequences.flat_map(|(state, logits)| state.iter().chain(logits)).copied().collect()
    }
}
