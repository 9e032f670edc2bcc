//! The trained weights of the checks and the key points. `examples/calibrate_checks` writes `weights.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Logistic models by name, and for each cue the measured share of its flags that were on answers below full marks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Calibration {
    pub models: BTreeMap<String, Logistic>,
    /// For flags raised with a chance below `SURE`, then for the rest.
    pub reliabilities: BTreeMap<String, [f32; 2]>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Logistic {
    pub bias: f32,
    pub weights: Vec<f32>,
}

static SHIPPED: LazyLock<Calibration> =
    LazyLock::new(|| serde_json::from_str(include_str!("weights.json")).expect("the weights are valid"));

impl Calibration {
    pub const SURE: f32 = 0.85;

    pub fn shipped() -> &'static Self {
        &SHIPPED
    }
}

impl Logistic {
    pub fn score(&self, features: &[f32]) -> f32 {
        self.bias + self.weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum::<f32>()
    }

    pub fn chance(&self, features: &[f32]) -> f32 {
        1.0 / (1.0 + (-self.score(features)).exp())
    }
}

/// A chance as a feature, from -2 to 2.
pub fn log_odds(chance: f32) -> f32 {
    ((chance + 1e-6) / (1.0 - chance + 1e-6)).ln().clamp(-6.0, 6.0) / 3.0
}
