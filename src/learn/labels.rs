//! What a model chooses among, and how its scores become a choice.

use ndarray::{ArrayRef2, ArrayView1, Zip};
use serde::{Deserialize, Serialize};

use super::Matrix;
use super::metrics::{LabelScores, label_scores};
use super::ops::softmax_rows;
use super::sigmoid;

/// A row's labels, as positions in `Labels::names`.
pub type LabelSet = Vec<usize>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Labels {
    pub names: Vec<String>,
    /// Whether a row may have several labels. Each then has its own chance, through a sigmoid.
    pub several: bool,
}

impl Labels {
    /// The labels that occur in `rows`, sorted.
    pub fn found_in(rows: &[Vec<&str>]) -> Self {
        let mut names: Vec<String> = rows.iter().flatten().map(|name| name.to_string()).collect();
        names.sort();
        names.dedup();
        Self { names, several: rows.iter().any(|row| row.len() > 1) }
    }

    /// An unknown name gets a position past the end, which is never predicted.
    pub fn set_of(&self, names: &[&str]) -> LabelSet {
        names.iter().map(|name| self.names.iter().position(|known| known == name).unwrap_or(self.names.len())).collect()
    }

    /// A row for each set, with a 1 for each of its labels.
    pub fn indicators(&self, sets: &[LabelSet]) -> Matrix {
        Matrix::from_shape_fn((sets.len(), self.names.len()), |(row, label)| f32::from(sets[row].contains(&label)))
    }

    pub fn chances(&self, scores: &ArrayRef2<f32>) -> Matrix {
        if self.several { scores.mapv(sigmoid) } else { softmax_rows(scores) }
    }

    /// The mean cross-entropy of a row.
    pub fn loss(&self, scores: &ArrayRef2<f32>, truth: &Matrix) -> f32 {
        let total = Zip::from(&self.chances(scores)).and(truth).fold(0.0, |total, &chance, &truth| {
            let chance_of_truth = match (truth > 0.0, self.several) {
                (true, _) => chance,
                (false, true) => 1.0 - chance,
                (false, false) => return total,
            };
            total - f64::from(chance_of_truth.max(1e-7).ln())
        });
        total as f32 / truth.nrows() as f32
    }

    /// The likeliest labels, and the chance that exactly they are right. Every row that taught had a label, so
    /// there is always one.
    pub fn choose(&self, chances: ArrayView1<f32>) -> (LabelSet, f32) {
        let all = 0..chances.len();
        let best = all.clone().fold(0, |best, label| if chances[label] > chances[best] { label } else { best });
        if !self.several {
            return (vec![best], chances[best]);
        }
        let chosen: LabelSet = all.clone().filter(|&label| label == best || chances[label] > 0.5).collect();
        let chance = all.map(|label| if chosen.contains(&label) { chances[label] } else { 1.0 - chances[label] });
        let chance = chance.product();
        (chosen, chance)
    }

    pub fn choose_each(&self, scores: &ArrayRef2<f32>) -> Vec<LabelSet> {
        self.chances(scores).rows().into_iter().map(|row| self.choose(row).0).collect()
    }

    pub fn measure(&self, scores: &ArrayRef2<f32>, truth: &[LabelSet]) -> Option<LabelScores> {
        label_scores(truth, &self.choose_each(scores), self.names.len())
    }
}
