//! Operations that rescale each row, and the loss built on them.

use ndarray::{ArrayRef2, Axis, Zip};

use crate::learn::{Labels, Matrix, Var};

pub fn softmax_rows(scores: &ArrayRef2<f32>) -> Matrix {
    let mut chances = scores.to_owned();
    for mut row in chances.rows_mut() {
        let highest = row.fold(f32::NEG_INFINITY, |a, &b| a.max(b));
        row.mapv_inplace(|score| (score - highest).exp());
        row /= row.sum();
    }
    chances
}

impl Var {
    pub fn softmax(&self) -> Var {
        let result = Var::new(softmax_rows(&self.value));
        let chances = result.value.clone();
        result.via(self, move |gradient, sum| {
            let expected = (gradient * &chances).sum_axis(Axis(1)).insert_axis(Axis(1));
            *sum += &((gradient - &expected) * &chances);
        })
    }

    /// Gives each row a mean of 0 and a variance of 1.
    pub fn standardised(&self) -> Var {
        let width = self.value.ncols() as f32;
        let mut rows = self.value.to_owned();
        let mut scales = Vec::with_capacity(rows.nrows());
        for mut row in rows.rows_mut() {
            row -= row.sum() / width;
            let scale = (row.dot(&row) / width + 1e-5).sqrt().recip();
            row *= scale;
            scales.push(scale);
        }
        let result = Var::new(rows);
        let rows = result.value.clone();
        result.via(self, move |gradient, sum| {
            Zip::from(sum.rows_mut()).and(gradient.rows()).and(rows.rows()).and(&scales).for_each(
                |sum, g, row, scale| {
                    let (mean, along) = (g.sum() / width, g.dot(&row) / width);
                    Zip::from(sum).and(g).and(row).for_each(|sum, g, value| *sum += scale * (g - mean - along * value));
                },
            );
        })
    }

    /// The mean cross-entropy of rows of scores against `truth`, which has a 1 for each true label.
    pub fn cross_entropy(&self, labels: &Labels, truth: &Matrix) -> Var {
        let errors = labels.chances(&self.value) - truth;
        Var::new(Matrix::from_elem((1, 1), labels.loss(&self.value, truth)))
            .via(self, move |gradient, sum| sum.scaled_add(gradient[(0, 0)] / errors.nrows() as f32, &errors))
    }
}
