use ndarray::{Array1, Array2, ArrayView2, Axis};

/// Every step of the method. In each matrix the rows are the reference's words and the columns the answer's.
#[derive(Clone, Debug)]
pub struct Attention {
    pub similarity: Array2<f32>,
    /// The similarities with each column rescaled.
    pub alpha: Array2<f32>,
    /// The similarities with each row rescaled.
    pub beta: Array2<f32>,
    /// The mean of beta's rows: one weight an answer word.
    pub answer_weights: Array1<f32>,
    /// The attention on each reference word.
    pub weights: Array1<f32>,
}

/// Takes one row a word. Either text may have no words.
pub fn attend(reference: ArrayView2<f32>, answer: ArrayView2<f32>) -> Attention {
    let similarity = reference.dot(&answer.t());
    let alpha = rescale_columns(similarity.view());
    let beta = rescale_columns(similarity.t()).reversed_axes();
    let answer_weights = beta.mean_axis(Axis(0)).unwrap_or_else(|| Array1::zeros(answer.nrows()));
    let weights = alpha.dot(&answer_weights);
    Attention { similarity, alpha, beta, answer_weights, weights }
}

/// The published min-max rule, with its two constants and its special case for a single column.
fn rescale_columns(matrix: ArrayView2<f32>) -> Array2<f32> {
    if matrix.ncols() == 1 {
        return Array2::from_elem(matrix.dim(), 0.5);
    }
    let min = matrix.fold_axis(Axis(0), f32::INFINITY, |least, value| least.min(*value));
    let max = matrix.fold_axis(Axis(0), f32::NEG_INFINITY, |most, value| most.max(*value));
    (&matrix - &min + 0.01) / (max - min + 0.05)
}
