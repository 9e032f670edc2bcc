//! How alike two answers are, which decides how much a mark for one says about the other.
//!
//! The weights were chosen for the least squared error on the training rows of SciEntsBank, Beetle, SAF, ADS and
//! ASAP-SAS, at 3 to 450 marks.

use super::process::Covariance;
use crate::grading::examined::Answer;
use crate::grading::profile::{Centre, Compact, Profile};
use crate::learn::sigmoid;

/// The teacher's strictness, which every answer shares.
const LEVEL: f64 = 1.1;
/// How far the teacher's marks may spread differently from the head's.
const SLOPE: f64 = 0.55;
/// The part that only near neighbours share.
const NEARNESS: f64 = 5.6;
/// Marks stray further on longer answers, up to a point, and further still where each is all or nothing.
const LEAST_NOISE: f64 = 0.25;
const NOISE_PER_WORD: f64 = 0.02;
const MOST_NOISE: f64 = 1.45;
const RIGHT_OR_WRONG_NOISE: f64 = 2.2;

struct View {
    of: fn(&Profile) -> &Compact,
    /// Its weight in the part that carries trends across the class, and in the distance between neighbours.
    trend: f64,
    distance: f64,
    /// Added to its spread, so that in a class of near-identical answers trifles are not magnified.
    least_spread: f64,
}

const VIEWS: [View; 8] = [
    View { of: |profile| &profile.sentence, trend: 0.33, distance: 0.08, least_spread: 0.02 },
    View { of: |profile| &profile.spelling, trend: 0.55, distance: 0.028, least_spread: 0.2 },
    View { of: |profile| &profile.wording, trend: 0.16, distance: 0.105, least_spread: 0.05 },
    View { of: |profile| &profile.signature, trend: 0.05, distance: 0.037, least_spread: 0.1 },
    View { of: |profile| &profile.landmark_matches, trend: 0.6, distance: 0.34, least_spread: 0.1 },
    View { of: |profile| &profile.reference_matches, trend: 0.0, distance: 0.15, least_spread: 0.02 },
    View { of: |profile| &profile.log_length, trend: 0.0, distance: 0.008, least_spread: 0.05 },
    View { of: |profile| &profile.inference, trend: 0.0, distance: 0.12, least_spread: 0.1 },
];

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
            let vectors = || answers.iter().map(|answer| (view.of)(&answer.profile));
            let centre = Centre::of(vectors());
            let mean_square = centre.square();
            let squares: Vec<f64> = vectors().map(|vector| vector.dot(vector)).collect();
            let centring = vectors().map(|vector| centre.dot(vector) - mean_square / 2.0).collect();
            let variance = squares.iter().sum::<f64>() / answers.len().max(1) as f64 - mean_square;
            Spread { scale: 1.0 / (variance.max(0.0) + smallness * view.least_spread), squares, centring }
        };
        let words = answers.iter().map(|answer| answer.profile.words as f64).sum::<f64>();
        let mean_words = words / answers.len().max(1) as f64;
        Self {
            noise: (LEAST_NOISE + NOISE_PER_WORD * mean_words).min(MOST_NOISE),
            views: VIEWS.iter().map(spread).collect(),
            opinions: logits.iter().map(|&logit| sigmoid(logit) - 0.5).collect(),
        }
    }
}

pub struct Likeness<'a> {
    pub answers: &'a [Answer],
    pub spreads: &'a Spreads,
    pub is_right_or_wrong: bool,
}

impl Covariance for Likeness<'_> {
    fn answers(&self) -> usize {
        self.answers.len()
    }

    fn between(&self, a: usize, b: usize) -> f32 {
        let (mut trend, mut distance) = (0.0, 0.0);
        for (view, spread) in VIEWS.iter().zip(&self.spreads.views) {
            let product = (view.of)(&self.answers[a].profile).dot((view.of)(&self.answers[b].profile));
            trend += view.trend * spread.scale * (product - (spread.centring[a] + spread.centring[b]));
            distance += view.distance * spread.scale * (spread.squares[a] + spread.squares[b] - 2.0 * product);
        }
        let opinions = self.spreads.opinions[a] * self.spreads.opinions[b];
        (LEVEL + SLOPE * opinions + trend + NEARNESS * (-distance).exp()) as f32
    }

    fn noise(&self) -> f64 {
        self.spreads.noise * if self.is_right_or_wrong { RIGHT_OR_WRONG_NOISE } else { 1.0 }
    }
}
