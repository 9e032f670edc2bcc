//! The training loop that the three methods share.

use fastrand::Rng;
use ndarray::{Axis, Zip};

use super::adam::Adam;
use super::{CurvePoint, LabelSet, Labels, Layout, LearningProgress, Matrix, Monitor, Pass, Tape, Var, Weights};

pub trait Network {
    type Input;

    fn layout(&self) -> &Layout;

    /// A row of scores for each input, a column for each label. No row depends on the others.
    fn forward(&self, pass: &mut Pass, batch: &[&Self::Input]) -> Var;

    /// The same for any number of inputs but none, without dropout.
    fn scores(&self, weights: &Weights, inputs: &[&Self::Input]) -> Matrix {
        let batches: Vec<Var> =
            inputs.chunks(64).map(|batch| self.forward(&mut Pass::predicting(weights), batch)).collect();
        Var::join(Axis(0), &batches).value.into_owned()
    }
}

/// Inputs with their labels.
pub struct Examples<'a, Input> {
    pub inputs: Vec<&'a Input>,
    pub truth: Vec<LabelSet>,
}

impl<Input> Examples<'_, Input> {
    pub fn subset(&self, rows: &[usize]) -> Self {
        Self {
            inputs: rows.iter().map(|&row| self.inputs[row]).collect(),
            truth: rows.iter().map(|&row| self.truth[row].clone()).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub batch: usize,
    /// Adam's first learning rate. It falls by `DECAY` after each tenth of the steps allowed.
    pub rate: f32,
    /// The most passes over the rows, unless a small file needs more to make up `least_steps`.
    pub epochs: usize,
    /// Early stopping also waits for half of these, since some tasks show no progress at first.
    pub least_steps: usize,
    /// Whether to keep a running mean of the weights in place of the latest ones.
    pub averaged: bool,
}

const DECAY: f32 = 0.8;
/// Training stops after this many measurements without a clearly better held-out loss.
const PATIENCE: usize = 8;
const CLEARLY_BETTER: f32 = 0.998;

pub struct Fitted {
    pub weights: Weights,
    pub curve: Vec<CurvePoint>,
    /// The step whose weights were kept.
    pub best_step: usize,
}

/// Trains on `taught` and keeps the weights that did best on `held_out`, or the last ones if it is empty.
pub async fn fit<N: Network>(
    network: &N,
    labels: &Labels,
    [taught, held_out]: [&Examples<'_, N::Input>; 2],
    schedule: Schedule,
    rng: &mut Rng,
    monitor: &mut impl Monitor,
) -> Fitted {
    let steps_an_epoch = taught.inputs.len().div_ceil(schedule.batch);
    // About four measurements an epoch, on round numbers.
    let interval = if steps_an_epoch <= 50 { 10 } else { (steps_an_epoch / 5).next_multiple_of(25) };
    let total = (schedule.epochs * steps_an_epoch).max(schedule.least_steps).next_multiple_of(interval);

    let mut weights = network.layout().first_weights(rng);
    let mut adam = Adam::new(&weights);
    let mut fitted = Fitted { weights: weights.clone(), curve: Vec::new(), best_step: 0 };
    let mut average = schedule.averaged.then(|| weights.clone());
    let (mut batches, mut recent_loss) = (Vec::new(), 0.0);
    let (mut best_loss, mut last_gain) = (f32::INFINITY, 0);

    for step in 1..=total {
        if batches.is_empty() {
            batches = shuffled_batches(taught.inputs.len(), steps_an_epoch, rng);
        }
        let batch = taught.subset(&batches.pop().unwrap_or_default());
        let (loss, gradients) = loss_and_gradients(network, &weights, labels, &batch, rng);
        adam.step(&mut weights, &gradients, schedule.rate * DECAY.powi(((step - 1) * 10 / total) as i32));
        recent_loss += loss / interval as f32;
        if let Some(average) = &mut average {
            // Remembers about the last fifth of the steps so far.
            move_towards(average, &weights, 5.0 / (step as f32 + 4.0));
        }

        let current = average.as_ref().unwrap_or(&weights);
        let point = (step % interval == 0).then(|| {
            let scores = (!held_out.inputs.is_empty()).then(|| network.scores(current, &held_out.inputs));
            CurvePoint {
                step,
                training_loss: std::mem::take(&mut recent_loss),
                held_out_loss: scores.as_ref().map(|scores| labels.loss(scores, &labels.indicators(&held_out.truth))),
                held_out_f1: scores.and_then(|scores| labels.measure(&scores, &held_out.truth)).map(|scores| scores.f1),
            }
        });
        monitor.report(LearningProgress::Training { done: step, total, point });
        monitor.pause().await;

        let Some(point) = point else { continue };
        fitted.curve.push(point);
        if point.held_out_loss.is_none_or(|loss| loss < CLEARLY_BETTER * best_loss) {
            best_loss = point.held_out_loss.unwrap_or(best_loss);
            (fitted.weights, fitted.best_step, last_gain) = (current.clone(), step, fitted.curve.len());
        }
        if fitted.curve.len() >= last_gain + PATIENCE && 2 * step >= schedule.least_steps {
            break;
        }
    }
    fitted
}

pub fn loss_and_gradients<N: Network>(
    network: &N,
    weights: &Weights,
    labels: &Labels,
    batch: &Examples<N::Input>,
    rng: &mut Rng,
) -> (f32, Vec<Matrix>) {
    let tape = Tape::default();
    let mut pass = Pass::training(weights, &tape, rng);
    let loss = network.forward(&mut pass, &batch.inputs).cross_entropy(labels, &labels.indicators(&batch.truth));
    (loss.value[(0, 0)], tape.gradients(&loss, &pass.weights))
}

/// Batches of nearly equal size, since a last batch of one row would take a full step on that row alone.
fn shuffled_batches(rows: usize, count: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..rows).collect();
    rng.shuffle(&mut order);
    (0..count).map(|batch| order[batch * rows / count..(batch + 1) * rows / count].to_vec()).collect()
}

fn move_towards(average: &mut Weights, weights: &Weights, share: f32) {
    for (average, weights) in average.iter_mut().zip(weights) {
        Zip::from(average).and(weights).for_each(|average, weight| *average += share * (weight - *average));
    }
}
