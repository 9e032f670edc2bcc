//! Penalised logistic regression, by Newton's method.

use ndarray::{Array1, Array2, Axis, s};

use crate::learn::{Logistic, sigmoid};

const STEPS: usize = 7;

pub struct Example {
    pub inputs: Vec<f32>,
    /// From 0 to 1.
    pub target: f64,
    pub weight: f64,
    /// Each group has its own bias, and group 0's is kept.
    pub group: usize,
}

/// `penalty` gives each input's ridge penalty, which applies once inputs are standardised.
pub fn fit(examples: &[Example], penalty: impl Fn(usize) -> f64) -> Logistic {
    let width = examples.first().map_or(0, |example| example.inputs.len());
    let groups = examples.iter().map(|example| example.group + 1).max().unwrap_or(1);
    let mut design = Array2::from_shape_fn((examples.len(), width + groups), |(row, column)| {
        examples[row]
            .inputs
            .get(column)
            .map_or_else(|| f64::from(column - width == examples[row].group), |&input| input.into())
    });
    let mut inputs = design.slice_mut(s![.., ..width]);
    let means = inputs.sum_axis(Axis(0)) / examples.len() as f64;
    let deviations = inputs.std_axis(Axis(0), 0.0) + 1e-6;
    inputs -= &means;
    inputs /= &deviations;

    let targets: Array1<f64> = examples.iter().map(|example| example.target).collect();
    let weights: Array1<f64> = examples.iter().map(|example| example.weight).collect();
    let penalties: Array1<f64> = (0..width).map(penalty).chain(vec![1e-3; groups]).collect();
    let mut fitted = Array1::zeros(width + groups);
    for _ in 0..STEPS {
        let chances = design.dot(&fitted).mapv(sigmoid);
        let gradient = design.t().dot(&((&targets - &chances) * &weights)) - &penalties * &fitted;
        let curvatures = (&chances * (1.0 - &chances) * &weights).insert_axis(Axis(1));
        fitted += &invert(design.t().dot(&(&design * &curvatures)) + Array2::from_diag(&penalties)).dot(&gradient);
    }
    let unscaled = &fitted.slice(s![..width]) / &deviations;
    let short = |value: f64| ((value * 1e5).round() / 1e5) as f32;
    Logistic {
        bias: short(fitted[width] - unscaled.dot(&means)),
        weights: unscaled.iter().copied().map(short).collect(),
    }
}

/// Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
fn invert(mut matrix: Array2<f64>) -> Array2<f64> {
    for pivot in 0..matrix.nrows() {
        let scale = 1.0 / std::mem::replace(&mut matrix[[pivot, pivot]], 1.0);
        let pivot_row = &matrix.row(pivot) * scale;
        for mut row in matrix.rows_mut() {
            let factor = std::mem::take(&mut row[pivot]);
            row.scaled_add(-factor, &pivot_row);
        }
        matrix.row_mut(pivot).assign(&pivot_row);
    }
    matrix
}
