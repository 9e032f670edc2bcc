//! A Gaussian process over a fixed set of answers, to which taught ones can be added and from which they can be taken.
//!
//! It holds only what depends on *which* answers are taught, so changing a mark's value costs nothing here. It keeps
//! the inverse of their covariance, which makes removal as cheap as addition and gives leave-one-out errors for free.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis, s};

/// Answers are added this many at a time, so that a large set of marks goes through fast matrix products.
const BLOCK: usize = 96;
/// The first so many answers keep their covariances with each other, to choose the next to mark from.
const POOL: usize = 300;

pub trait Covariance {
    /// How far a mark strays from what its answer deserves, as a variance.
    fn noise(&self) -> f64;
    /// Each answer's covariance with itself.
    fn diagonal(&self) -> Array1<f64>;
    /// A row for each of `rows`, and a column for each of the first `columns` answers.
    fn between(&self, rows: &[usize], columns: usize) -> Array2<f64>;
}

pub struct Process {
    noise: f64,
    taught: Vec<usize>,
    /// A row for each taught answer: its covariance with every answer.
    covariances: Array2<f64>,
    /// The inverse of the taught answers' covariance, noise included.
    inverse: Array2<f64>,
    variances: Array1<f64>,
    pool: Array2<f64>,
}

/// What the process makes of one set of targets.
pub struct Fit {
    /// For every answer.
    pub means: Array1<f64>,
    /// For each taught answer, its target less what the others predict.
    pub held_out_errors: Array1<f64>,
    /// The targets' squared size in the process's own terms: about one for each, if its scale were right.
    pub surprise: f64,
}

impl Process {
    pub fn new(covariance: &impl Covariance) -> Self {
        let variances = covariance.diagonal();
        let pool: Vec<usize> = (0..variances.len().min(POOL)).collect();
        Self {
            noise: covariance.noise(),
            taught: Vec::new(),
            covariances: Array2::zeros((0, variances.len())),
            inverse: Array2::zeros((0, 0)),
            pool: covariance.between(&pool, pool.len()),
            variances,
        }
    }

    /// In the order that `fit` wants its targets.
    pub fn taught(&self) -> &[usize] {
        &self.taught
    }

    /// What is still unknown about each answer, noise aside.
    pub fn variances(&self) -> ArrayView1<'_, f64> {
        self.variances.view()
    }

    /// For each taught answer, what its variance would be had it not been taught.
    pub fn held_out_variances(&self) -> Array1<f64> {
        self.inverse.diag().mapv(|precision| 1.0 / precision - self.noise)
    }

    /// Adds and removes answers until exactly those that are `wanted` are taught.
    pub fn teach(&mut self, covariance: &impl Covariance, wanted: &[bool]) {
        let unwanted: Vec<usize> = (0..self.taught.len()).filter(|&place| !wanted[self.taught[place]]).collect();
        unwanted.into_iter().rev().for_each(|place| self.remove(place));
        let mut missing = wanted.to_vec();
        self.taught.iter().for_each(|&answer| missing[answer] = false);
        let missing: Vec<usize> = (0..wanted.len()).filter(|&answer| missing[answer]).collect();
        missing.chunks(BLOCK).for_each(|block| self.add(covariance, block));
    }

    pub fn fit(&self, targets: ArrayView1<f64>) -> Fit {
        let weights = self.inverse.dot(&targets);
        let means = product(weights.view().insert_axis(Axis(0)), self.covariances.view()).remove_axis(Axis(0));
        Fit { means, surprise: weights.dot(&targets), held_out_errors: weights / self.inverse.diag() }
    }

    /// Up to `count` untaught answers of those `open`, each the one that most lowers the class's variance, weighted by
    /// `importance`.
    pub fn most_informative(&self, importance: &[f64], mut open: Vec<bool>, count: usize) -> Vec<usize> {
        self.taught.iter().for_each(|&answer| open[answer] = false);
        let mut pool = self.pool.clone();
        let weights = ArrayView1::from(&importance[..pool.nrows()]);
        let mut chosen = Vec::new();
        while chosen.len() < count {
            let gain = |answer: usize| {
                let row = pool.row(answer);
                (&row * &weights).dot(&row) / (row[answer] + self.noise)
            };
            let gains = (0..pool.nrows()).filter(|&answer| open[answer]).map(|answer| (answer, gain(answer)));
            // Rounded, so that rounding errors left by the order of earlier marks break no ties.
            let Some((best, _)) = gains.min_by_key(|&(_, gain)| (-gain * 1e9) as i64) else { break };
            let row = pool.row(best).to_owned();
            add_outer(&mut pool, -1.0 / (row[best] + self.noise), row.view());
            open[best] = false;
            chosen.push(best);
        }
        let mut others: Vec<usize> = (0..open.len()).filter(|&answer| open[answer]).collect();
        others.sort_by_key(|&answer| (-self.variances[answer] * importance[answer] * 1e9) as i64);
        chosen.into_iter().chain(others).take(count).collect()
    }

    /// The block form of a matrix inverse, by the Schur complement of the answers taught so far.
    fn add(&mut self, covariance: &impl Covariance, block: &[usize]) {
        let rows = covariance.between(block, self.variances.len());
        let explained = product(rows.select(Axis(1), &self.taught).view(), self.inverse.view());
        let unexplained = &rows - &product(explained.view(), self.covariances.view());
        let block_inverse =
            symmetric(invert(unexplained.select(Axis(1), block) + Array2::<f64>::eye(block.len()) * self.noise));

        let gains = product(block_inverse.view(), unexplained.view());
        self.variances -= &(&gains * &unexplained).sum_axis(Axis(0));
        let pool = s![.., ..self.pool.nrows()];
        general_mat_mul(-1.0, &unexplained.slice(pool).t(), &gains.slice(pool), 1.0, &mut self.pool);

        let (old, new) = (self.taught.len(), self.taught.len() + block.len());
        let edge = -product(block_inverse.view(), explained.view());
        let mut inverse = Array2::zeros((new, new));
        inverse.slice_mut(s![..old, ..old]).assign(&self.inverse);
        general_mat_mul(-1.0, &explained.t(), &edge, 1.0, &mut inverse.slice_mut(s![..old, ..old]));
        inverse.slice_mut(s![old.., ..old]).assign(&edge);
        inverse.slice_mut(s![..old, old..]).assign(&edge.t());
        inverse.slice_mut(s![old.., old..]).assign(&block_inverse);
        self.inverse = symmetric(inverse);
        self.covariances.append(Axis(0), rows.view()).expect("both have a column for each answer");
        self.taught.extend(block);
    }

    fn remove(&mut self, place: usize) {
        let row = self.inverse.row(place).to_owned();
        let released = product(row.view().insert_axis(Axis(0)), self.covariances.view()).remove_axis(Axis(0));
        self.variances.scaled_add(1.0 / row[place], &released.pow2());
        let pool = released.slice(s![..self.pool.nrows()]);
        add_outer(&mut self.pool, 1.0 / row[place], pool);
        add_outer(&mut self.inverse, -1.0 / row[place], row.view());

        self.taught.remove(place);
        let kept: Vec<usize> = (0..row.len()).filter(|&other| other != place).collect();
        self.inverse = Array2::from_shape_fn((kept.len(), kept.len()), |(a, b)| self.inverse[[kept[a], kept[b]]]);
        self.covariances = self.covariances.select(Axis(0), &kept);
    }
}

/// `a · b`. One row, the usual case, is not worth the general routine's repacking of `b`.
fn product(a: ArrayView2<f64>, b: ArrayView2<f64>) -> Array2<f64> {
    if a.nrows() != 1 {
        return a.dot(&b);
    }
    let mut total = Array1::zeros(b.ncols());
    a.iter().zip(b.rows()).for_each(|(&weight, row)| total.scaled_add(weight, &row));
    total.insert_axis(Axis(0))
}

/// Rounding leaves a little asymmetry, which each further update would multiply.
fn symmetric(mut matrix: Array2<f64>) -> Array2<f64> {
    for row in 0..matrix.nrows() {
        for column in 0..row {
            let mean = (matrix[[row, column]] + matrix[[column, row]]) / 2.0;
            (matrix[[row, column]], matrix[[column, row]]) = (mean, mean);
        }
    }
    matrix
}

fn add_outer(matrix: &mut Array2<f64>, factor: f64, vector: ArrayView1<f64>) {
    matrix.rows_mut().into_iter().zip(vector).for_each(|(mut row, value)| row.scaled_add(factor * value, &vector));
}

/// Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
pub fn invert(mut matrix: Array2<f64>) -> Array2<f64> {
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Points on a line, with a shared level that makes the covariance ill-conditioned.
    struct Line(usize);

    impl Covariance for Line {
        fn noise(&self) -> f64 {
            0.25
        }

        fn diagonal(&self) -> Array1<f64> {
            Array1::from_elem(self.0, 4.0)
        }

        fn between(&self, rows: &[usize], columns: usize) -> Array2<f64> {
            let place = |index: usize| (index as f64 * 0.618_033_9).fract() * 5.0;
            Array2::from_shape_fn((rows.len(), columns), |(a, b)| {
                1.0 + 3.0 * (-(place(rows[a]) - place(b)).abs()).exp()
            })
        }
    }

    #[test]
    fn many_additions_and_removals_stay_exact() {
        let line = Line(1500);
        let mut process = Process::new(&line);
        process.teach(&line, &vec![true; 1500]);
        for first in (0..12).chain([5, 0]) {
            process.teach(&line, &(0..1500).map(|index| index >= first).collect::<Vec<_>>());
        }
        let taught = process.taught().to_vec();
        let covariance = line.between(&taught, 1500).select(Axis(1), &taught) + Array2::<f64>::eye(1500) * 0.25;
        let probe = Array1::from_shape_fn(1500, |index| (index as f64).sin());
        let error = (covariance.dot(&process.inverse.dot(&probe)) - probe).abs().fold(0.0, |a: f64, &b| a.max(b));
        assert!(error < 1e-7, "{error}");
    }
}
