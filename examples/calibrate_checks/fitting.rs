//! Logistic regression in which an example may have several candidates, and its best one speaks for it.

use ndarray::{Array1, ArrayView1};
use redpencil::learn::Logistic;

pub struct Example<'a> {
    pub candidates: Vec<&'a [f32]>,
    pub is_positive: bool,
    pub weight: f32,
}

const STEPS: usize = 600;

/// Minimises the weighted log loss plus `penalty` times half the squared weights, by sign-adapted steps (Rprop).
pub fn fit(examples: &[Example], penalty: f32) -> Logistic {
    let width = examples.iter().flat_map(|example| &example.candidates).next().map_or(0, |features| features.len());
    let rows = || examples.iter().flat_map(|example| &example.candidates).map(|features| ArrayView1::from(*features));
    let mean = rows().fold(Array1::zeros(width), |sum, row| sum + row) / rows().count().max(1) as f32;
    // The last parameter is the score of the mean candidate, which keeps it from pulling against the weights.
    let model = |parameters: &[f32]| Logistic {
        bias: parameters[width] - mean.dot(&ArrayView1::from(&parameters[..width])),
        weights: parameters[..width].to_vec(),
    };
    let mut parameters = vec![0.0; width + 1];
    let mut steps = vec![(0.05f32, 0.0f32); width + 1];
    for _ in 0..STEPS {
        let current = model(&parameters);
        let mut slopes: Vec<f32> = current.weights.iter().map(|weight| penalty * weight).chain([0.0]).collect();
        for example in examples {
            let scores = example.candidates.iter().map(|features| (current.logit(features), features));
            let Some((_, best)) = scores.max_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
            let error = example.weight * (current.chance(best) - f32::from(example.is_positive));
            let centred = best.iter().zip(&mean).map(|(feature, mean)| feature - mean).chain([1.0]);
            slopes.iter_mut().zip(centred).for_each(|(slope, feature)| *slope += error * feature);
        }
        for ((parameter, (step, last)), slope) in parameters.iter_mut().zip(&mut steps).zip(slopes) {
            *step = (*step * if slope * *last < 0.0 { 0.5 } else { 1.15 }).clamp(1e-3, 0.3);
            *parameter -= *step * slope.signum();
            *last = slope;
        }
    }
    let round = |value: f32| (value * 100.0).round() / 100.0;
    let Logistic { bias, weights } = model(&parameters);
    Logistic { bias: round(bias), weights: weights.into_iter().map(round).collect() }
}
