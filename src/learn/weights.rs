//! A network's weights: their shapes and first values, and how one pass through the network reads them.

use fastrand::Rng;
use ndarray::ArcArray2;

use super::{Matrix, Tape, Var};

pub type Weights = Vec<ArcArray2<f32>>;

/// A weight matrix's first values.
#[derive(Clone, Copy)]
pub enum Start {
    Constant(f32),
    Identity,
    /// Uniform, with this variance.
    Random(f32),
    SameAs(WeightId),
}

#[derive(Clone, Copy)]
pub struct WeightId(usize);

/// The weight matrices that a network's layers have asked for.
#[derive(Default)]
pub struct Layout(Vec<((usize, usize), Start)>);

impl Layout {
    pub fn add(&mut self, shape: (usize, usize), start: Start) -> WeightId {
        self.0.push((shape, start));
        WeightId(self.0.len() - 1)
    }

    pub fn first_weights(&self, rng: &mut Rng) -> Weights {
        let mut weights = Weights::new();
        for &(shape, start) in &self.0 {
            weights.push(match start {
                Start::Constant(value) => ArcArray2::from_elem(shape, value),
                Start::Identity => ArcArray2::eye(shape.0),
                Start::Random(variance) => {
                    ArcArray2::from_shape_simple_fn(shape, || (2.0 * rng.f32() - 1.0) * (3.0 * variance).sqrt())
                }
                Start::SameAs(WeightId(index)) => weights[index].clone(),
            });
        }
        weights
    }

    pub fn fits(&self, weights: &Weights) -> bool {
        self.0.iter().map(|(shape, _)| *shape).eq(weights.iter().map(|matrix| matrix.dim()))
    }
}

/// One run of a network over a batch.
pub struct Pass<'a> {
    pub(super) weights: Vec<Var>,
    /// Present only in training, for dropout.
    rng: Option<&'a mut Rng>,
}

impl<'a> Pass<'a> {
    pub fn predicting(weights: &Weights) -> Self {
        Self { weights: weights.iter().cloned().map(Var::new).collect(), rng: None }
    }

    pub fn training(weights: &Weights, tape: &Tape, rng: &'a mut Rng) -> Self {
        Self { weights: weights.iter().map(|matrix| tape.watch(matrix.clone())).collect(), rng: Some(rng) }
    }

    pub fn weight(&self, WeightId(index): WeightId) -> &Var {
        &self.weights[index]
    }

    /// In training, zeroes a share `rate` of the values and scales up the rest.
    pub fn dropout(&mut self, input: &Var, rate: f32) -> Var {
        let Some(rng) = self.rng.as_mut().filter(|_| rate > 0.0) else { return input.clone() };
        // One random byte a value is enough, and eight times as quick.
        let mut bytes = vec![0; input.value.len()];
        rng.fill(&mut bytes);
        let dropped = (rate * 256.0) as u8;
        let scale = 256.0 / (256.0 - f32::from(dropped));
        let mask = bytes.iter().map(|&byte| if byte < dropped { 0.0 } else { scale }).collect();
        input.times(&Var::new(Matrix::from_shape_vec(input.value.dim(), mask).expect("one factor a value")))
    }
}
