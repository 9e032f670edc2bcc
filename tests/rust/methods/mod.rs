mod command_line;
mod gradients;
mod match_pyramid;
mod metrics;
mod model_files;
mod multi_view;
mod mutual_attention;
mod sentences;
mod training;

use fastrand::Rng;
use futures::executor::block_on;
use ndarray::Array3;
use redpencil::learn::{Classifier, Classifying, Examples, Labels, Matrix, Network, TrainingReport};
use redpencil::models::match_pyramid::Pair;
use redpencil::models::multi_view::{Document, View};

const DIMENSIONS: usize = 12;

fn random(rng: &mut Rng, rows: usize, columns: usize) -> Matrix {
    Matrix::from_shape_simple_fn((rows, columns), || 2.0 * rng.f32() - 1.0)
}

fn labels(count: usize, several: bool) -> Labels {
    Labels { names: (0..count).map(|label| label.to_string()).collect(), several }
}

fn random_pair(rng: &mut Rng, rows: usize, columns: usize, channels: usize) -> Pair {
    Pair { picture: Array3::from_shape_simple_fn((rows, columns, channels), || rng.f32()), features: None }
}

/// A view for each of `lengths`, with that many sentences.
fn random_document(rng: &mut Rng, lengths: [usize; 3]) -> Document {
    let view = |length| View { vectors: random(rng, length, DIMENSIONS) * 0.5, terms: Vec::new() };
    Document { views: lengths.map(view).into() }
}

fn train<N: Classifying>(
    network: &N,
    count: usize,
    rows: &[(N::Input, usize)],
    seed: u32,
) -> (Classifier, TrainingReport) {
    let (inputs, truth) = rows.iter().map(|(input, label)| (input, vec![*label])).unzip();
    block_on(Classifier::train(network, &labels(count, false), &Examples { inputs, truth }, seed, &mut ()))
}

fn accuracy<N: Classifying>(classifier: &Classifier, network: &N, rows: &[(N::Input, usize)]) -> f64 {
    let (inputs, truth): (Vec<_>, Vec<_>) = rows.iter().map(|(input, label)| (input, vec![*label])).unzip();
    classifier.labels.measure(&classifier.scores(network, &inputs), &truth).unwrap().accuracy
}

/// Each input must get the same scores alone, in the batch, and in the batch reversed.
fn assert_batch_is_irrelevant<N: Network>(network: &N, inputs: &[N::Input]) {
    let weights = network.layout().first_weights(&mut Rng::with_seed(1));
    let together = network.scores(&weights, &inputs.iter().collect::<Vec<_>>());
    let reversed = network.scores(&weights, &inputs.iter().rev().collect::<Vec<_>>());
    for (index, input) in inputs.iter().enumerate() {
        let alone = network.scores(&weights, &[input]);
        assert!(alone.iter().all(|score| score.is_finite()));
        assert_eq!(together.row(index), alone.row(0));
        assert_eq!(reversed.row(inputs.len() - 1 - index), alone.row(0));
    }
    assert_ne!(together.row(0), together.row(1));
}
