//! How much the network and the linear model each count.

use serde::{Deserialize, Serialize};

use super::{Labels, Matrix};

/// The factors of the network's scores and of the linear model's margins, and an offset.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Blend([f32; 3]);

impl Blend {
    /// Where fitting starts, and what it is drawn back to while there are few rows to go on.
    pub const EVEN: Self = Self([0.5, 1.5, 0.0]);

    pub fn apply(self, scores: &Matrix, margins: &Matrix) -> Matrix {
        let Self([network, linear, offset]) = self;
        scores * network + margins * linear + offset
    }

    /// The blend whose chances have the least squared error on rows that taught neither, which also calibrates the
    /// confidence. Cross-entropy would dwell on the unlikely labels, about which margins say little.
    pub fn fit(labels: &Labels, scores: &Matrix, margins: &Matrix, truth: &Matrix) -> Self {
        let cost = |blend: Self| {
            let distance: f32 = blend.0.iter().zip(Self::EVEN.0).map(|(a, b)| (a - b).powi(2)).sum();
            (labels.chances(&blend.apply(scores, margins)) - truth).pow2().sum() + 0.5 * distance
        };
        let mut best = (cost(Self::EVEN), Self::EVEN);
        for step in [0.4, 0.2, 0.1, 0.05] {
            while let Some(better) =
                best.1.neighbours(step).map(|b| (cost(b), b)).find(|(cost, _)| *cost < best.0 - 1e-3)
            {
                best = better;
            }
        }
        best.1
    }

    fn neighbours(self, step: f32) -> impl Iterator<Item = Self> {
        let moves = [(0, step), (0, -step), (1, 2.0 * step), (1, -2.0 * step), (2, step), (2, -step)];
        let moved = moves.into_iter().map(move |(index, change)| {
            let mut blend = self;
            blend.0[index] += change;
            blend
        });
        moved.filter(|Self([network, linear, _])| *network >= 0.0 && *linear >= 0.0)
    }
}
