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
        let values = tensors.sized_bytes(&format!("{name}.weight"), inputs.saturating_mul(outputs))?;
        let matrix = kernel.pack(Weights {
            values: bytemuck::cast_slice(values),
            scales: &tensors.values(&format!("{name}.scales"), outputs)?,
            bias: &tensors.values(&format!("{name}.bias"), outputs)?,
            input_scales: &tensors.values(&format!("{name}.input_scales"), inputs)?,
        });
        Ok(Self { name: name.to_owned(), inputs, outputs, matrix })
    }

    /// Writes to the start of `buffer`, and gives that part.
    pub fn forward<'a>(&self, input: &[f32], buffer: &'a mut [f32], observer: &mut Observer) -> &'a mut [f32] {
        observer(&self.name, input);
        let output = &mut buffer[..input.len() / self.inputs * self.outputs];
        self.matrix.apply(input, output);
        output
    }
}
