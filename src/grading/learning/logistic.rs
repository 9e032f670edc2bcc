//! Logistic regression.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Logistic {
    pub bias: f32,
    pub weights: Vec<f32>,
}

impl Logistic {
    pub fn logit(&self, inputs: &[f32]) -> f64 {
        f64::from(self.bias)
            + self.weights.iter().zip(inputs).map(|(weight, input)| f64::from(weight * input)).sum::<f64>()
    }
}

pub fn sigmoid(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}
