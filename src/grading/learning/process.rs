//! A Gaussian process over a fixed set of answers, to which taught ones can be added and from which they can be taken.
//!
//! It holds only what depends on *which* answers are taught, so changing a mark's value costs nothing here. It keeps
//! the inverse of their covariance, which makes removal as cheap as addition and gives leave-one-out errors for free.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, ArrayViewMut2, Axis, s};

/// No more answers than this are taught, which keeps time and memory in proportion to the class.
const MOST_TAUGHT: usize = 2000;
/// Answers are added this many at a time, so that a large set of marks goes through fast matrix products.
const BLOCK: usize = 96;
/// The first so many answers keep their covariances with each other, to choose the next to mark from.
const POOL: usize = 300;

pub trait Covariance {
    fn answers(&self) -> usize;
    fn between(&self, a: usize, b: usize) -> f32;
    /// How far a mark strays from what its answer deserves, as a variance.
    fn noise(&self) -> f64;
}

pub struct Process {
    noise: f64,
    taught: Vec<usize>,
    /// For each taught answer, its covariance with every answer.
    covariances: Vec<Vec<f32>>,
    /// Its top left corner is the inverse of the taught answers' covariance, noise included. The rest is room to grow.
    room: Array2<f64>,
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
        let size = covariance.answers().min(POOL);
        let mut pool = Array2::zeros((size, size));
        for (a, b) in (0..size).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            pool[[a, b]] = covariance.between(a, b).into();
            pool[[b, a]] = pool[[a, b]];
        }
        Self {
            noise: covariance.noise(),
            taught: Vec::new(),
            covariances: Vec::new(),
            room: Array2::zeros((0, 0)),
            variances: (0..covariance.answers()).map(|answer| covariance.between(answer, answer).into()).collect(),
            pool,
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
        self.inverse().diag().mapv(|precision| 1.0 / precision - self.noise)
    }

    /// Adds and removes answers until exactly those that are `wanted` are taught, or the first `MOST_TAUGHT` of them.
    pub fn teach(&mut self, covariance: &impl Covariance, wanted: &[bool]) {
        let mut wanted: Vec<usize> = (0..wanted.len()).filter(|&answer| wanted[answer]).take(MOST_TAUGHT).collect();
        let is_unwanted = |&place: &usize| wanted.binary_search(&self.taught[place]).is_err();
        let unwanted: Vec<usize> = (0..self.taught.len()).filter(is_unwanted).collect();
        let is_stale = self.noise != covariance.noise() && !self.taught.is_empty();
        // A removal costs as much as several additions in a block.
        if is_stale || unwanted.len() > BLOCK.max(wanted.len() / 8) {
            *self = Self::new(covariance);
        } else {
            unwanted.into_iter().rev().for_each(|place| self.remove(place));
        }
        self.noise = covariance.noise();
        self.make_room(wanted.len());
        let mut is_taught = vec![false; self.variances.len()];
        self.taught.iter().for_each(|&answer| is_taught[answer] = true);
        wanted.retain(|&answer| !is_taught[answer]);
        wanted.chunks(BLOCK).for_each(|block| self.add(covariance, block));
    }

    pub fn fit(&self, targets: ArrayView1<f64>) -> Fit {
        let weights = self.inverse().dot(&targets);
        let means = self.combined(weights.view().insert_axis(Axis(0))).remove_axis(Axis(0));
        Fit { means, surprise: weights.dot(&targets), held_out_errors: weights / self.inverse().diag() }
    }

    /// Up to `count` untaught answers of those `open`, each the one that most lowers the class's variance, weighted by
    /// `importance`.
    pub fn most_informative(&self, importance: &[f64], mut open: Vec<bool>, count: usize) -> Vec<usize> {
        let mut pool = self.pool.clone();
        let weights = &importance[..pool.nrows()];
        let mut chosen = Vec::new();
        while chosen.len() < count {
            let gain = |answer: usize| {
                let shared = pool.row(answer).into_iter().zip(weights).map(|(shared, weight)| shared * shared * weight);
                shared.sum::<f64>() / (pool[[answer, answer]] + self.noise)
            };
            let gains = (0..pool.nrows()).filter(|&answer| open[answer]).map(|answer| (answer, gain(answer)));
            // Rounded, so that rounding errors left by the order of earlier marks break no ties.
            let Some((best, _)) = gains.min_by_key(|&(_, gain)| (-gain * 1e9) as i64) else { break };
            let learnt = &pool.slice(s![best..=best, ..]) / (pool[[best, best]] + self.noise).sqrt();
            add_squares(pool.view_mut(), -1.0, learnt.view());
            open[best] = false;
            chosen.push(best);
        }
        let mut others: Vec<usize> = (0..open.len()).filter(|&answer| open[answer]).collect();
        others.sort_by_cached_key(|&answer| (-self.variances[answer] * importance[answer] * 1e9) as i64);
        chosen.into_iter().chain(others).take(count).collect()
    }

    fn inverse(&self) -> ArrayView2<'_, f64> {
        self.room.slice(s![..self.taught.len(), ..self.taught.len()])
    }

    fn make_room(&mut self, size: usize) {
        if size > self.room.nrows() {
            let (mut room, used) = (Array2::zeros((size + BLOCK, size + BLOCK)), self.taught.len());
            room.slice_mut(s![..used, ..used]).assign(&self.inverse());
            self.room = room;
        }
    }

    /// By the block form of a matrix inverse, with the Schur complement of the answers taught so far.
    fn add(&mut self, covariance: &impl Covariance, block: &[usize]) {
        let mut rows = vec![vec![0.0; covariance.answers()]; block.len()];
        // Column by column, so that the few rows stay in cache while the class streams past.
        for column in 0..covariance.answers() {
            rows.iter_mut().zip(block).for_each(|(row, &answer)| row[column] = covariance.between(answer, column));
        }
        let with = |answers: &[usize]| {
            Array2::from_shape_fn((block.len(), answers.len()), |(row, column)| f64::from(rows[row][answers[column]]))
        };
        let (with_taught, identity) = (with(&self.taught), Array2::eye(block.len()));
        let mut explained = Array2::zeros(with_taught.dim());
        add_product(explained.view_mut(), with_taught.view(), self.inverse());
        let unexplained = with(block) + &identity * self.noise - explained.dot(&with_taught.t());
        let directions = whitened(ndarray::concatenate![Axis(1), -explained, identity], unexplained);
        self.covariances.extend(rows);
        self.taught.extend(block);
        self.learn(1.0, directions.view());
    }

    fn remove(&mut self, place: usize) {
        let direction = &self.inverse().slice(s![place..=place, ..]) / self.room[[place, place]].sqrt();
        self.learn(-1.0, direction.view());
        self.taught.swap_remove(place);
        self.covariances.swap_remove(place);
        let last = self.taught.len();
        for axis in [Axis(0), Axis(1)] {
            let moved = self.room.index_axis(axis, last).to_owned();
            self.room.index_axis_mut(axis, place).assign(&moved);
            self.room.index_axis_mut(axis, last).fill(0.0);
        }
    }

    /// Each row of `directions` combines the taught answers into one independent piece of knowledge, which is gained,
    /// or lost if `sign` is negative.
    fn learn(&mut self, sign: f64, directions: ArrayView2<f64>) {
        let (learnt, size) = (self.combined(directions), self.taught.len());
        add_squares(self.room.slice_mut(s![..size, ..size]), sign, directions);
        self.variances.scaled_add(-sign, &learnt.pow2().sum_axis(Axis(0)));
        let in_pool = learnt.slice(s![.., ..self.pool.nrows()]);
        add_squares(self.pool.view_mut(), -sign, in_pool);
    }

    /// `weights · covariances`.
    fn combined(&self, weights: ArrayView2<f64>) -> Array2<f64> {
        let answers = self.variances.len();
        if weights.nrows() == 1 {
            let mut total = vec![0.0; answers];
            for (weight, row) in weights.iter().zip(&self.covariances) {
                total.iter_mut().zip(row).for_each(|(total, &value)| *total += weight * f64::from(value));
            }
            return Array1::from(total).insert_axis(Axis(0));
        }
        let mut total = Array2::zeros((weights.nrows(), answers));
        for (weights, rows) in weights.axis_chunks_iter(Axis(1), BLOCK).zip(self.covariances.chunks(BLOCK)) {
            let rows = Array2::from_shape_fn((rows.len(), answers), |(row, column)| f64::from(rows[row][column]));
            add_product(total.view_mut(), weights, rows.view());
        }
        total
    }
}

/// `total += a · b`. Where `a` is one row or one column, the usual case, the general routine's repacking does not pay.
fn add_product(mut total: ArrayViewMut2<f64>, a: ArrayView2<f64>, b: ArrayView2<f64>) {
    if a.nrows().min(a.ncols()) > 1 {
        return general_mat_mul(1.0, &a, &b, 1.0, &mut total);
    }
    for ((row, column), &weight) in a.indexed_iter() {
        total.row_mut(row).scaled_add(weight, &b.row(column));
    }
}

/// `matrix += sign × rowsᵀ · rows`. It stays exactly symmetric; any asymmetry would grow with each further update.
fn add_squares(matrix: ArrayViewMut2<f64>, sign: f64, rows: ArrayView2<f64>) {
    add_product(matrix, (&rows.t() * sign).view(), rows);
}

/// Combines `rows`, whose covariance is given, into uncorrelated ones of variance 1: Cholesky's elimination.
fn whitened(rows: Array2<f64>, mut covariance: Array2<f64>) -> Array2<f64> {
    let mut rows = rows.as_standard_layout().into_owned();
    for pivot in 0..rows.nrows() {
        let deviation = covariance[[pivot, pivot]].sqrt();
        let (row, shared) = (&rows.row(pivot) / deviation, &covariance.row(pivot) / deviation);
        for later in pivot + 1..rows.nrows() {
            rows.row_mut(later).scaled_add(-shared[later], &row);
            covariance.row_mut(later).scaled_add(-shared[later], &shared);
        }
        rows.row_mut(pivot).assign(&row);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Points on a line, with a shared level that makes the covariance ill-conditioned.
    struct Line(usize);

    impl Covariance for Line {
        fn answers(&self) -> usize {
            self.0
        }

        fn between(&self, a: usize, b: usize) -> f32 {
            let place = |index: usize| (index as f64 * 0.618_033_9).fract() * 5.0;
            (1.0 + 3.0 * (-(place(a) - place(b)).abs()).exp()) as f32
        }

        fn noise(&self) -> f64 {
            0.25
        }
    }

    #[test]
    fn many_additions_and_removals_stay_exact() {
        let line = Line(1500);
        let mut process = Process::new(&line);
        process.teach(&line, &vec![true; 1500]);
        for first in (0..12).chain([5, 0, 40]) {
            process.teach(&line, &(0..1500).map(|index| index >= first).collect::<Vec<_>>());
        }
        let (taught, size) = (process.taught(), 1460);
        let with_taught = |answer: usize| taught.iter().map(|&other| f64::from(line.between(answer, other))).collect();
        let covariance = Array2::from_shape_fn((size, size), |(a, b)| f64::from(line.between(taught[a], taught[b])));
        let probe = Array1::from_shape_fn(size, |index| (index as f64).sin());
        let restored = (covariance + Array2::<f64>::eye(size) * 0.25).dot(&process.inverse().dot(&probe));
        let error = (restored - probe).abs().fold(0.0, |a: f64, &b| a.max(b));
        assert!(error < 1e-7, "{error}");
        let untaught: Array1<f64> = with_taught(7);
        let variance = 4.0 - untaught.dot(&process.inverse().dot(&untaught));
        assert!((process.variances[7] - variance).abs().max((process.pool[[7, 7]] - variance).abs()) < 1e-7);
    }

    #[test]
    fn past_the_limit_the_same_answers_are_taught_whatever_came_first() {
        let line = Line(MOST_TAUGHT + 5);
        let mut process = Process::new(&line);
        process.teach(&line, &(0..line.0).map(|index| index >= 3).collect::<Vec<_>>());
        process.teach(&line, &vec![true; line.0]);
        process.taught.sort_unstable();
        assert_eq!(process.taught, (0..MOST_TAUGHT).collect::<Vec<_>>());
    }
}
