//! A linear model of a chance.

use ndarray::NdFloat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Logistic {
    pub bias: f32,
    pub weights: Vec<f32>,
}

impl Logistic {
    pub fn logit(&self, inputs: &[f32]) -> f64 {
        f64::from(self.bias)
            + self.weights.iter().zip(inputs).map(|(weight, input)| f64::from(weight * input)).sum::<f64>()
    }

    pub fn chance(&self, inputs: &[f32]) -> f32 {
        sigmoid(self.logit(inputs) as f32)
    }
}

pub fn sigmoid<F: NdFloat>(logit: F) -> F {
    (F::one() + (-logit).exp()).recip()
}
