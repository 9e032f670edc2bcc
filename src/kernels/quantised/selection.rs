//! Choosing the fastest kernel that gives right answers here.

use super::{INPUT_LIMIT, QuantisedMatrix, WEIGHT_LIMIT, Weights, steps};

/// One inner step, with the tile that suits it.
#[derive(Clone, Copy)]
pub struct Kernel {
    name: &'static str,
    pack: fn(Weights) -> Box<dyn QuantisedMatrix>,
}

impl Kernel {
    pub(super) const fn new(name: &'static str, pack: fn(Weights) -> Box<dyn QuantisedMatrix>) -> Self {
        Self { name, pack }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn pack(self, weights: Weights) -> Box<dyn QuantisedMatrix> {
        (self.pack)(weights)
    }

    /// Every kernel that the processor has the instructions for, fastest first.
    pub fn candidates() -> Vec<Self> {
        steps::candidates()
    }

    /// The first candidate that is correct here.
    pub fn fastest() -> Option<Self> {
        Self::candidates().into_iter().find(|kernel| kernel.is_correct())
    }

    /// A known-answer test. Some runtimes accept an instruction and compute it wrongly.
    pub fn is_correct(self) -> bool {
        let mut trials = [(1, 3, 1), (7, 41, 18), (2, 515, 5)].into_iter().map(Trial::new);
        trials.all(|trial| trial.run(self) == trial.expected())
    }
}

/// A product of whole numbers that quantise to themselves, with runs of the extreme values.
struct Trial {
    input: Vec<f32>,
    weights: Vec<i8>,
    ones: Vec<f32>,
    depth: usize,
    outputs: usize,
}

impl Trial {
    fn new((rows, depth, outputs): (usize, usize, usize)) -> Self {
        let (top, limit) = (i32::from(INPUT_LIMIT), i32::from(WEIGHT_LIMIT));
        let scattered = |index: usize| ((index as u32).wrapping_mul(2_654_435_761) >> 25) as i32;
        let input = |index: usize| if index % depth < depth / 2 { top } else { scattered(index) };
        let weight = |index: usize| match index / depth % 4 {
            0 => limit,
            1 => -limit,
            _ => (scattered(index) - limit).min(limit),
        };
        Self {
            input: (0..rows * depth).map(|index| input(index) as f32).collect(),
            weights: (0..outputs * depth).map(|index| weight(index) as i8).collect(),
            ones: vec![1.0; depth.max(outputs)],
            depth,
            outputs,
        }
    }

    fn run(&self, kernel: Kernel) -> Vec<f32> {
        let (scales, input_scales) = (&self.ones[..self.outputs], &self.ones[..self.depth]);
        let matrix = kernel.pack(Weights { values: &self.weights, scales, bias: scales, input_scales });
        let mut out = vec![0.0; self.input.len() / self.depth * self.outputs];
        matrix.apply(&self.input, &mut out);
        out
    }

    fn expected(&self) -> Vec<f32> {
        let product =
            |row: &[f32], weights: &[i8]| row.iter().zip(weights).map(|(x, &w)| x * f32::from(w)).sum::<f32>();
        let rows = self.input.chunks(self.depth);
        rows.flat_map(|row| self.weights.chunks(self.depth).map(move |weights| product(row, weights) + 1.0)).collect()
    }
}
