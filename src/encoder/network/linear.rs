//! A quantised linear layer.

use super::{TensorError, Tensors};
use crate::kernels::{Kernel, QuantisedMatrix, Weights};

/// Is shown each linear layer's name and input, which is how a pack is calibrated.
pub type Observer<'a> = dyn FnMut(&str, &[f32]) + 'a;

pub struct Linear {
    name: String,
    inputs: usize,
    outputs: usize,
    matrix: Box<dyn QuantisedMatrix>,
}

impl Linear {
    pub fn load(
        tensors: &Tensors,
        name: &str,
        inputs: usize,
        outputs: usize,
        kernel: Kernel,
    ) -> Result<Self, TensorError> {
        let matrix = kernel.pack(Weights {
            values: &tensors.values(&format!("{name}.weight"), inputs.saturating_mul(outputs))?,
            scales: &tensors.values(&format!("{name}.scales"), outputs)?,
            bias: &tensors.values(&format!("{name}.bias"), outputs)?,
            input_scales: &tensors.values(&format!("{name}.input_scales"), inputs)?,
        });
        Ok(Self { name: name.to_owned(), inputs, outputs, matrix })
    }

    pub fn forward(&self, input: &[f32], output: &mut Vec<f32>, observer: &mut Observer) {
        observer(&self.name, input);
        output.resize(input.len() / self.inputs * self.outputs, 0.0);
        self.matrix.apply(input, output);
    }
}
