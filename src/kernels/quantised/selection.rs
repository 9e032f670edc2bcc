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

    /// Every kernel that the processor has the instructions for, likeliest fastest first.
    pub fn candidates() -> Vec<Self> {
        steps::candidates()
    }

    /// The candidates that pass a known-answer test. Some runtimes accept an instruction and compute it wrongly.
    pub fn correct() -> Vec<Self> {
        let trials = [Trial::new(1, 3, 1), Trial::new(7, 41, 70), Trial::new(5, 1539, 9)];
        let passes = |kernel| trials.iter().all(|trial| trial.run(&*trial.pack(kernel)) == trial.expected());
        Self::candidates().into_iter().filter(|&kernel| passes(kernel)).collect()
    }

    /// Times the correct kernels in turn, for some tens of milliseconds. `now` is a clock in milliseconds.
    pub fn fastest(now: impl Fn() -> f64) -> Option<Self> {
        // Browsers optimise code only after it has run for a while, so each kernel's best round counts.
        const ROUNDS: usize = 10;
        let kernels = Self::correct();
        if kernels.len() < 2 {
            return kernels.first().copied();
        }
        let trial = Trial::new(48, 768, 768);
        let matrices: Vec<_> = kernels.iter().map(|&kernel| trial.pack(kernel)).collect();
        let mut best = vec![f64::INFINITY; kernels.len()];
        for _ in 0..ROUNDS {
            for (matrix, best) in matrices.iter().zip(&mut best) {
                let start = now();
                (0..3).for_each(|_| drop(trial.run(&**matrix)));
                *best = best.min(now() - start);
            }
        }
        kernels.into_iter().zip(best).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(kernel, _)| kernel)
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
    fn new(rows: usize, depth: usize, outputs: usize) -> Self {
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

    fn pack(&self, kernel: Kernel) -> Box<dyn QuantisedMatrix> {
        let (scales, input_scales) = (&self.ones[..self.outputs], &self.ones[..self.depth]);
        kernel.pack(Weights { values: &self.weights, scales, bias: scales, input_scales })
    }

    fn run(&self, matrix: &dyn QuantisedMatrix) -> Vec<f32> {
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
