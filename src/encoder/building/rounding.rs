//! Rounding a layer's weights so that the errors cancel on the inputs that it really sees.
//!
//! Inputs are strongly correlated, so each weight's rounding error can be offset by those not yet rounded. The
//! Cholesky factor of the inputs' second moments says by how much.

use ndarray::{Array2, ArrayView1, ArrayView2, s};

use crate::kernels::{WEIGHT_LIMIT, dot};

/// Calibration sees few tokens, so its moments are blended with plain rounding's by this much.
const DAMPING: f32 = 0.3;

/// Lower triangular, with a row for each input.
pub struct ErrorFeedback(Array2<f32>);

impl ErrorFeedback {
    /// `inputs` has a row for each token.
    pub fn new(inputs: ArrayView2<f32>) -> Self {
        let channels: Vec<Vec<f32>> = inputs.columns().into_iter().map(|channel| channel.to_vec()).collect();
        let damping =
            DAMPING * channels.iter().map(|channel| dot(channel, channel)).sum::<f32>() / channels.len() as f32;
        let width = channels.len();
        let mut factor = vec![0.0; width * width];
        for row in 0..width {
            for column in 0..=row {
                let explained = dot(&factor[row * width..][..column], &factor[column * width..][..column]);
                let rest = dot(&channels[row], &channels[column]) - explained;
                factor[row * width + column] = if column == row {
                    (rest + damping).max(1e-12).sqrt()
                } else {
                    rest / factor[column * width + column]
                };
            }
        }
        Self(Array2::from_shape_vec((width, width), factor).expect("the size was taken from the shape"))
    }

    /// `weights` are one output's, in units of its scale.
    pub fn round(&self, weights: ArrayView1<f32>) -> Vec<i8> {
        let mut carried = ndarray::Array1::<f32>::zeros(weights.len());
        let mut rounded = vec![0; weights.len()];
        for input in (0..weights.len()).rev() {
            rounded[input] = nearest(weights[input] - carried[input] / self.0[[input, input]]);
            let error = f32::from(rounded[input]) - weights[input];
            carried.slice_mut(s![..input]).scaled_add(error, &self.0.slice(s![input, ..input]));
        }
        rounded
    }
}

pub fn nearest(weight: f32) -> i8 {
    (weight.round() as i8).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT)
}
