//! The trained weights of the checks and the key points. `examples/calibrate_checks` writes `weights.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ndarray::Array1;
use serde::{Deserialize, Serialize};

use super::Flag;
use super::checks::Cue;
use crate::learn::Logistic;
use crate::text::Span;

/// Logistic models by name, and for each cue the measured share of its flags that were on answers below full marks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Calibration {
    pub models: BTreeMap<String, Logistic>,
    /// For flags raised with a chance below `SURE`, then for the rest.
    pub reliabilities: BTreeMap<String, [f32; 2]>,
    /// By the id of the pack that they were learnt with.
    #[serde(default)]
    pub oppositions: BTreeMap<String, Oppositions>,
}

/// The directions in which word vectors differ between opposites, but not between synonyms.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Oppositions(pub Vec<Vec<f32>>);

impl Oppositions {
    /// How far apart two unit vectors are, from 0 to 1. Without directions, as for a user's own pack, all count alike.
    pub fn between(&self, a: &Array1<f32>, b: &Array1<f32>) -> f32 {
        if self.0.is_empty() {
            return 1.0 - a.dot(b);
        }
        let difference = a - b;
        let along = |direction: &Vec<f32>| direction.iter().zip(&difference).map(|(x, y)| x * y).sum::<f32>();
        self.0.iter().map(|direction| along(direction).powi(2)).sum::<f32>().sqrt().min(1.0)
    }
}

static SHIPPED: LazyLock<Calibration> =
    LazyLock::new(|| serde_json::from_str(include_str!("weights.json")).expect("the weights are valid"));

impl Calibration {
    pub const SURE: f32 = 0.85;

    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    pub fn oppositions(&self, pack_id: &str) -> Oppositions {
        self.oppositions.get(pack_id).cloned().unwrap_or_default()
    }

    /// The flag for evidence that was raised with this chance.
    pub(super) fn flag(&self, cue: Cue, spans: &[Span], chance: f32) -> Flag {
        let reliability = self.reliabilities[&cue.name()][usize::from(chance >= Self::SURE)];
        Flag { kind: cue.kind(), spans: spans.to_vec(), reliability }
    }
}

/// A chance as a feature, from -2 to 2.
pub fn log_odds(chance: f32) -> f32 {
    ((chance + 1e-6) / (1.0 - chance + 1e-6)).ln().clamp(-6.0, 6.0) / 3.0
}
