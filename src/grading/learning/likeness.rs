//! How alike two answers are, which decides how much a mark for one says about the other.
//!
//! The weights were chosen for the least leave-one-out error on the training rows of SciEntsBank, Beetle, SAF, ADS and
//! ASAP-SAS, at 10 to 200 marks.

use ndarray::{Array1, Array2, ArrayView1};

use super::process::Covariance;
use crate::grading::examined::Answer;
use crate::kernels::dot;
use crate::learn::sigmoid;

/// The teacher's strictness, which every answer shares.
const LEVEL: f64 = 0.8;
/// How far the teacher's marks may spread differently from the head's.
const SLOPE: f64 = 0.8;
/// The part that only near neighbours share.
const NEARNESS: f64 = 3.2;
/// Marks stray further on longer answers: the noise grows by 1 for each so many words, within this range.
const WORDS_PER_NOISE: f64 = 35.0;
const NOISE_RANGE: (f64, f64) = (0.25, 1.2);
/// Any part of the NLI model's state measures distance about as well as the whole.
const STATE_AXES: usize = 256;

struct View {
    of: fn(&Answer) -> &[f32],
    /// Its weight in the part that carries trends across the class, and in the distance between neighbours.
    trend: f64,
    distance: f64,
    /// Added to its spread, so that in a class of near-identical answers trifles are not magnified.
    least_spread: f64,
}

const VIEWS: [View; 8] = [
    View { of: |answer| &answer.profile.sentence, trend: 0.35, distance: 0.055, least_spread: 0.02 },
    View { of: |answer| &answer.profile.spelling, trend: 0.6, distance: 0.02, least_spread: 0.2 },
    View { of: |answer| &answer.profile.wording, trend: 0.3, distance: 0.14, least_spread: 0.05 },
    View { of: |answer| &answer.profile.signature, trend: 0.05, distance: 0.05, least_spread: 0.1 },
    View { of: |answer| &answer.profile.landmark_matches, trend: 0.5, distance: 0.2, least_spread: 0.1 },
    View { of: |answer| &answer.profile.reference_matches, trend: 0.0, distance: 0.22, least_spread: 0.02 },
    View { of: |answer| &answer.profile.log_length, trend: 0.0, distance: 0.025, least_spread: 0.05 },
    View { of: inference_state, trend: 0.0, distance: 0.25, least_spread: 0.1 },
];

fn inference_state(answer: &Answer) -> &[f32] {
    let state = answer.inference.as_ref().and_then(|inference| inference.state.as_slice()).unwrap_or_default();
    &state[..state.len().min(STATE_AXES)]
}

/// What centres each view on the class and scales it to the class's spread, without copying it.
pub struct Spreads {
    views: Vec<Spread>,
    /// The head's opinion of each answer, around zero.
    opinions: Vec<f64>,
    noise: f64,
}

struct Spread {
    scale: f64,
    /// For each answer: its dot product with itself, and with the mean less half the mean's own.
    squares: Vec<f64>,
    centring: Vec<f64>,
}

impl Spreads {
    pub fn new(answers: &[Answer], logits: &[f64]) -> Self {
        // A handful of answers says little about how far answers can differ, so they get a typical class's spread.
        let smallness = 1.0 + 120.0 / answers.len().max(1).pow(2) as f64;
        let spread = |view: &View| {
            let vectors = || answers.iter().map(view.of);
            let mut mean = Array1::zeros(vectors().next().map_or(0, <[f32]>::len));
            vectors().for_each(|vector| mean.scaled_add(1.0 / answers.len() as f32, &ArrayView1::from(vector)));
            let mean = mean.to_vec();
            let mean_square = f64::from(dot(&mean, &mean));
            let squares: Vec<f64> = vectors().map(|vector| dot(vector, vector).into()).collect();
            let centring = vectors().map(|vector| f64::from(dot(vector, &mean)) - mean_square / 2.0).collect();
            let variance = squares.iter().sum::<f64>() / answers.len().max(1) as f64 - mean_square;
            Spread { scale: 1.0 / (variance.max(0.0) + smallness * view.least_spread), squares, centring }
        };
        let words = answers.iter().map(|answer| f64::from(answer.profile.log_length[0]).exp_m1()).sum::<f64>();
        let mean_words = words / answers.len().max(1) as f64;
        Self {
            noise: (mean_words / WORDS_PER_NOISE).clamp(NOISE_RANGE.0, NOISE_RANGE.1),
            views: VIEWS.iter().map(spread).collect(),
            opinions: logits.iter().map(|&logit| sigmoid(logit) - 0.5).collect(),
        }
    }
}

pub struct Likeness<'a> {
    pub answers: &'a [Answer],
    pub spreads: &'a Spreads,
}

impl Likeness<'_> {
    fn of(&self, a: usize, b: usize) -> f64 {
        let (mut trend, mut distance) = (0.0, 0.0);
        for (view, spread) in VIEWS.iter().zip(&self.spreads.views) {
            let product = f64::from(dot((view.of)(&self.answers[a]), (view.of)(&self.answers[b])));
            trend += view.trend * spread.scale * (product - (spread.centring[a] + spread.centring[b]));
            distance += view.distance * spread.scale * (spread.squares[a] + spread.squares[b] - 2.0 * product);
        }
        LEVEL + SLOPE * (self.spreads.opinions[a] * self.spreads.opinions[b]) + trend + NEARNESS * (-distance).exp()
    }
}

impl Covariance for Likeness<'_> {
    fn noise(&self) -> f64 {
        self.spreads.noise
    }

    fn diagonal(&self) -> Array1<f64> {
        (0..self.answers.len()).map(|answer| self.of(answer, answer)).collect()
    }

    fn between(&self, rows: &[usize], columns: usize) -> Array2<f64> {
        let mut covariances = Array2::zeros((rows.len(), columns));
        // Column by column, so that the few rows stay in cache while the class streams past.
        for (column, mut cells) in covariances.columns_mut().into_iter().enumerate() {
            cells.iter_mut().zip(rows).for_each(|(cell, &row)| *cell = self.of(row, column));
        }
        covariances
    }
}
