//! One transformer layer, named as in the checkpoint but with the query, key and value fused.

use super::linear::{Linear, Observer};
use super::{Shape, TensorError, Tensors};
use crate::kernels::{Aligned, Kernel, add_and_normalise, gelu, self_attention};

pub struct Norm {
    gain: Aligned<f32>,
    bias: Aligned<f32>,
    epsilon: f32,
}

impl Norm {
    pub fn load(tensors: &Tensors, name: &str, shape: Shape) -> Result<Self, TensorError> {
        let part = |part| tensors.values(&format!("{name}.{part}"), shape.width).map(|values| values[..].into());
        Ok(Self { gain: part("weight")?, bias: part("bias")?, epsilon: shape.epsilon })
    }

    pub fn apply(&self, rows: &mut [f32], residual: Option<&[f32]>) {
        add_and_normalise(rows, residual, &self.gain, &self.bias, self.epsilon);
    }
}

/// Buffers that all the layers of one pass share. There are only two, so that they stay in cache.
pub struct Scratch {
    wide: Aligned<f32>,
    narrow: Aligned<f32>,
}

impl Scratch {
    pub fn new(shape: Shape, tokens: usize) -> Self {
        let widest = shape.feed_forward_width.max(3 * shape.width);
        Self { wide: Aligned::zeros(tokens * widest), narrow: Aligned::zeros(tokens * shape.width) }
    }
}

pub struct Layer {
    shape: Shape,
    qkv: Linear,
    attention_output: Linear,
    attention_norm: Norm,
    intermediate: Linear,
    output: Linear,
    output_norm: Norm,
}

impl Layer {
    pub fn load(tensors: &Tensors, index: usize, shape: Shape, kernel: Kernel) -> Result<Self, TensorError> {
        let Shape { width, feed_forward_width, .. } = shape;
        let path = |name| format!("encoder.layer.{index}.{name}");
        let linear = |name, inputs, outputs| Linear::load(tensors, &path(name), inputs, outputs, kernel);
        Ok(Self {
            shape,
            qkv: linear("attention.self", width, 3 * width)?,
            attention_output: linear("attention.output.dense", width, width)?,
            attention_norm: Norm::load(tensors, &path("attention.output.LayerNorm"), shape)?,
            intermediate: linear("intermediate.dense", width, feed_forward_width)?,
            output: linear("output.dense", feed_forward_width, width)?,
            output_norm: Norm::load(tensors, &path("output.LayerNorm"), shape)?,
        })
    }

    /// With `first_tokens_only`, `states` is left with one row a sequence, and the work on the others is skipped.
    pub fn forward(
        &self,
        states: &mut Aligned<f32>,
        lengths: &[u32],
        first_tokens_only: bool,
        scratch: &mut Scratch,
        observer: &mut Observer,
    ) {
        let Scratch { wide, narrow: context } = scratch;
        let width = self.shape.width;
        let qkv = self.qkv.forward(states, wide, observer);
        let (mut start, mut kept) = (0, 0);
        for &length in lengths {
            let size = length as usize * width;
            let wanted = if first_tokens_only { width } else { size };
            self_attention(&qkv[3 * start..][..3 * size], width, self.shape.heads, &mut context[kept..][..wanted]);
            if first_tokens_only {
                states.copy_within(start..start + width, kept);
            }
            (start, kept) = (start + size, kept + wanted);
        }
        states.truncate(kept);
        let update = self.attention_output.forward(&context[..kept], wide, observer);
        self.attention_norm.apply(states, Some(update));

        let intermediate = self.intermediate.forward(states, wide, observer);
        gelu(intermediate);
        let update = self.output.forward(intermediate, context, observer);
        self.output_norm.apply(states, Some(update));
    }
}
