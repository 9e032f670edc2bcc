//! The trained weights of the checks and the key points. `examples/calibrate_checks` writes `weights.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::learn::Logistic;

/// Logistic models by name, and for each cue the measured share of its flags that were on answers below full marks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Calibration {
    pub models: BTreeMap<String, Logistic>,
    /// For flags raised with a chance below `SURE`, then for the rest.
    pub reliabilities: BTreeMap<String, [f32; 2]>,
}

static SHIPPED: LazyLock<Calibration> =
    LazyLock::new(|| serde_json::from_str(include_str!("weights.json")).expect("the weights are valid"));

impl Calibration {
    pub const SURE: f32 = 0.85;

    pub fn shipped() -> &'static Self {
        &SHIPPED
    }
}

/// A chance as a feature, from -2 to 2.
pub fn log_odds(chance: f32) -> f32 {
    ((chance + 1e-6) / (1.0 - chance + 1e-6)).ln().clamp(-6.0, 6.0) / 3.0
}
