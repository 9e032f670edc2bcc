use ndarray::Zip;

use super::{Matrix, Weights};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;

pub struct Adam {
    /// For each weight matrix, running means of its gradient and of that gradient's square.
    moments: Vec<(Matrix, Matrix)>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: &Weights) -> Self {
        Self { moments: weights.iter().map(|w| (Matrix::zeros(w.dim()), Matrix::zeros(w.dim()))).collect(), steps: 0 }
    }

    pub fn step(&mut self, weights: &mut Weights, gradients: &[Matrix], rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt() / (1.0 - MEAN_DECAY.powi(self.steps));
        for ((weights, gradients), (means, squares)) in weights.iter_mut().zip(gradients).zip(&mut self.moments) {
            Zip::from(weights).and(gradients).and(means).and(squares).for_each(|weight, &gradient, mean, square| {
                // The tiny terms keep an unused weight's moments from decaying into subnormals, which are slow.
                *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * gradient + 1e-25;
                *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * gradient * gradient + 1e-25;
                *weight -= rate * *mean / (square.sqrt() + 1e-8);
            });
        }
    }
}
