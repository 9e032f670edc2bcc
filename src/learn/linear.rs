//! A linear support vector machine for each label, fitted by dual coordinate descent (Hsieh et al. 2008).

use fastrand::Rng;
use ndarray::{ArrayRef2, Axis, Zip};
use serde::{Deserialize, Serialize};

use super::features::{SparseRow, Weighting};
use super::folds::outside;
use super::ops::{add_scaled, flat, flat_mut};
use super::stored::StoredMatrix;
use super::{Features, Matrix, Monitor};

/// What a row inside the margin costs, beside the size of the weights. The held-out rows choose.
const COSTS: [f32; 4] = [0.03, 0.1, 0.3, 1.0];
/// Each fit starts where the last one ended, so a few passes are enough.
const EPOCHS: usize = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Linear {
    weighting: Weighting,
    /// A row for each position, a column for each label.
    weights: StoredMatrix,
}

impl Linear {
    /// Learns from every row. Also returns the margins that the `held_out` rows got before they taught.
    /// `truth` has a 1 for each true label.
    pub async fn fit(
        features: &[Features],
        truth: &Matrix,
        held_out: &[usize],
        rng: &mut Rng,
        monitor: &mut impl Monitor,
    ) -> (Self, Matrix) {
        let weighting = Weighting::of(features);
        let rows: Vec<SparseRow> = features.iter().map(|features| weighting.weigh(features)).collect();
        let signs = truth * 2.0 - 1.0;
        let mut solution = Solution {
            weights: Matrix::zeros((weighting.width().unwrap_or_default(), truth.ncols())),
            duals: Matrix::zeros(truth.dim()),
        };
        let mut best = (f32::INFINITY, COSTS[0], solution.clone(), Matrix::zeros((0, truth.ncols())));
        let mut taught = outside(held_out, rows.len());
        for cost in COSTS {
            solution.improve(&rows, &signs, &mut taught, cost, rng, monitor).await;
            let margins = margins(&solution.weights, held_out.iter().map(|&row| &rows[row]));
            let shortfalls = Zip::from(&margins).and(&signs.select(Axis(0), held_out)).map_collect(|m, s| 1.0 - m * s);
            let loss = shortfalls.fold(0.0, |loss, shortfall| loss + shortfall.max(0.0).powi(2));
            if loss > best.0 {
                break;
            }
            best = (loss, cost, solution.clone(), margins);
        }
        let (_, cost, mut solution, margins) = best;
        solution.improve(&rows, &signs, &mut (0..rows.len()).collect::<Vec<_>>(), cost, rng, monitor).await;
        (Self { weighting, weights: StoredMatrix::new(solution.weights) }, margins)
    }

    /// A row for each of `features`; a label's margin is above 0 where it seems to apply.
    pub fn margins(&self, features: &[Features]) -> Matrix {
        let rows: Vec<SparseRow> = features.iter().map(|features| self.weighting.weigh(features)).collect();
        margins(self.weights.values(), rows.iter())
    }

    pub(super) fn is_whole(&self, labels: usize) -> bool {
        self.weighting.width().is_some_and(|width| self.weights.values().dim() == (width, labels))
    }
}

#[derive(Clone)]
struct Solution {
    weights: Matrix,
    /// How much each row has pulled on each label's weights.
    duals: Matrix,
}

impl Solution {
    async fn improve(
        &mut self,
        rows: &[SparseRow],
        signs: &Matrix,
        order: &mut [usize],
        cost: f32,
        rng: &mut Rng,
        monitor: &mut impl Monitor,
    ) {
        for _ in 0..EPOCHS {
            rng.shuffle(order);
            for chunk in order.chunks(256) {
                chunk.iter().for_each(|&index| self.settle(&rows[index], index, signs, 0.5 / cost));
                monitor.pause().await;
            }
        }
    }

    /// The best duals for one row while the others stay as they are, for all labels at once.
    fn settle(&mut self, row: &SparseRow, index: usize, signs: &Matrix, slack: f32) {
        let curvature = row.iter().map(|(_, value)| value * value).sum::<f32>() + slack;
        let mut changes = margins(&self.weights, [row].into_iter());
        Zip::from(changes.row_mut(0)).and(self.duals.row_mut(index)).and(signs.row(index)).for_each(
            |change, dual, sign| {
                let margin = *change;
                let next = (*dual - (sign * margin - 1.0 + slack * *dual) / curvature).max(0.0);
                (*change, *dual) = (sign * (next - *dual), next);
            },
        );
        let (changes, weights) = (flat(&changes), flat_mut(&mut self.weights));
        if changes.iter().any(|&change| change != 0.0) {
            for &(position, value) in row {
                add_scaled(&mut weights[position as usize * changes.len()..], value, changes);
            }
        }
    }
}

fn margins<'a>(weights: &ArrayRef2<f32>, rows: impl ExactSizeIterator<Item = &'a SparseRow>) -> Matrix {
    let (labels, weights) = (weights.ncols(), flat(weights));
    let mut margins = Matrix::zeros((rows.len(), labels));
    for (margins, row) in flat_mut(&mut margins).chunks_exact_mut(labels).zip(rows) {
        for &(position, value) in row {
            add_scaled(margins, value, &weights[position as usize * labels..]);
        }
    }
    margins
}
