//! Every operation, and every network, against finite differences.

use ndarray::{Axis, array};
use redpencil::learn::{Tape, Var, loss_and_gradients};
use redpencil::models::MethodForm;
use redpencil::models::match_pyramid::{Pyramid, PyramidSettings};
use redpencil::models::multi_view::{MultiView, ViewSettings};
use redpencil::models::mutual_attention::Marker;

use super::*;

const NUDGE: f32 = 2e-3;

/// Values far enough apart, and from zero, that a nudge never changes a maximum or crosses a ReLU's corner.
fn spaced(rng: &mut Rng, (rows, columns): (usize, usize)) -> Matrix {
    let count = rows * columns;
    let mut values: Vec<f32> = (0..count).map(|index| (2.0 * index as f32 + 0.5) / count as f32 - 1.0).collect();
    rng.shuffle(&mut values);
    Matrix::from_shape_vec((rows, columns), values).unwrap()
}

#[track_caller]
fn check(shapes: &[(usize, usize)], operation: impl Fn(&[Var]) -> Var) {
    let rng = &mut Rng::with_seed(7);
    let inputs: Vec<Matrix> = shapes.iter().map(|&shape| spaced(rng, shape)).collect();
    let tape = Tape::default();
    let watched: Vec<Var> = inputs.iter().map(|input| tape.watch(input.to_shared())).collect();
    let result = operation(&watched);
    // A plain sum would hide a gradient sent to the wrong place.
    let mix = random(rng, result.value.nrows(), result.value.ncols());
    let gradients = tape.gradients(&result.times(&Var::new(mix.clone())), &watched);
    for (which, gradient) in gradients.iter().enumerate() {
        assert!(gradient.iter().any(|&slope| slope != 0.0), "input {which} has no gradient");
        for (place, slope) in gradient.indexed_iter() {
            let nudged = |by: f32| {
                let mut inputs = inputs.clone();
                inputs[which][place] += by;
                operation(&inputs.into_iter().map(Var::new).collect::<Vec<_>>()).value
            };
            let measured = ((nudged(NUDGE) - nudged(-NUDGE)) * &mix).sum() / (2.0 * NUDGE);
            assert!((slope - measured).abs() < 3e-3, "input {which} at {place:?}: {slope} against {measured}");
        }
    }
}

#[test]
fn arithmetic_has_the_right_gradients() {
    check(&[(3, 4), (4, 5)], |v| v[0].matmul(&v[1]));
    check(&[(3, 4), (3, 4)], |v| v[0].plus(&v[1]));
    check(&[(3, 4), (1, 4)], |v| v[0].plus_row(&v[1]));
    check(&[(3, 4), (3, 4)], |v| v[0].times(&v[1]));
    check(&[(3, 4)], |v| v[0].scaled(-1.5));
    check(&[(3, 4)], |v| v[0].relu());
    check(&[(3, 4)], |v| v[0].sigmoid());
    check(&[(3, 4)], |v| v[0].tanh());
}

#[test]
fn a_value_used_twice_gets_both_gradients() {
    check(&[(3, 3)], |v| v[0].matmul(&v[0]).plus(&v[0].times(&v[0])));
}

#[test]
fn rearranging_has_the_right_gradients() {
    check(&[(4, 5)], |v| v[0].part(Axis(0), 1..3));
    check(&[(4, 5)], |v| v[0].part(Axis(1), 2..5));
    check(&[(2, 3), (4, 3)], |v| Var::join(Axis(0), v));
    check(&[(2, 3), (2, 1)], |v| Var::join(Axis(1), v));
    check(&[(4, 3)], |v| v[0].pick_rows([Some(2), None, Some(2), Some(0)]));
    check(&[(2, 5)], |v| v[0].transposed());
    check(&[(6, 2)], |v| v[0].flattened(3));
}

#[test]
fn pooling_and_normalising_have_the_right_gradients() {
    check(&[(6, 3)], |v| v[0].max_of([0..3, 2..6, 4..5]));
    check(&[(6, 3)], |v| v[0].mean_of(&[0..2, 2..2, 2..6]));
    check(&[(3, 5)], |v| v[0].softmax());
    check(&[(3, 6)], |v| v[0].standardised());
}

#[test]
fn both_losses_have_the_right_gradients() {
    check(&[(2, 3)], |v| v[0].cross_entropy(&labels(3, false), &array![[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]));
    check(&[(2, 3)], |v| v[0].cross_entropy(&labels(3, true), &array![[1.0, 1.0, 0.0], [0.0, 0.0, 1.0]]));
}

#[test]
fn convolution_has_the_right_gradients_for_odd_and_even_kernels() {
    for (size, maps) in [(1, 8), (2, 8), (3, 16), (5, 8)] {
        check(&[(12 + 1 + 2, 2), (maps, size * size * 2)], |v| v[0].convolve(&[(3, 4), (1, 1), (2, 1)], &v[1], size));
    }
}

#[test]
fn convolution_matches_the_plain_sum() {
    let rng = &mut Rng::with_seed(3);
    let (pixels, kernels) = (random(rng, 2 + 4 * 5, 2), random(rng, 16, 3 * 3 * 2));
    let result = Var::new(pixels.clone()).convolve(&[(1, 2), (4, 5)], &Var::new(kernels.clone()), 3).value;
    for (row, column, map) in ndarray::indices((4, 5, 16)) {
        let products = ndarray::indices((3, 3, 2)).into_iter().filter_map(|(down, across, channel)| {
            let (y, x) = ((row + down).checked_sub(1)?, (column + across).checked_sub(1)?);
            (y < 4 && x < 5)
                .then(|| pixels[(2 + y * 5 + x, channel)] * kernels[(map, (down * 3 + across) * 2 + channel)])
        });
        assert!((result[(2 + row * 5 + column, map)] - products.sum::<f32>()).abs() < 1e-5);
    }
}

#[test]
fn of_equal_maxima_only_one_gets_the_gradient() {
    let tape = Tape::default();
    let input = tape.watch(array![[1.0], [1.0], [0.0]].into());
    let pooled = input.max_of([0..3, 0..2]);
    assert_eq!(tape.gradients(&pooled, &[input])[0], array![[2.0], [0.0], [0.0]]);
}

/// Steps each weight matrix along its own gradient, with dropout on and the same masks each time.
fn check_network<N: Network>(network: &N, inputs: &[N::Input]) {
    let batch =
        Examples { inputs: inputs.iter().collect(), truth: (0..inputs.len()).map(|row| vec![row % 3]).collect() };
    let rng = &mut Rng::with_seed(2);
    // With a bias of exactly zero, an empty input would sit on a ReLU's corner.
    let mut weights = network.layout().first_weights(rng);
    weights.iter_mut().for_each(|matrix| matrix.mapv_inplace(|weight| weight + 0.1 * (rng.f32() - 0.5)));
    let run = |weights: &_| loss_and_gradients(network, weights, &labels(3, false), &batch, &mut Rng::with_seed(5));
    for (which, gradient) in run(&weights).1.iter().enumerate() {
        let slope = gradient.pow2().sum().sqrt();
        let loss = |by: f32| {
            let mut weights = weights.clone();
            weights[which].scaled_add(by / slope, gradient);
            run(&weights).0
        };
        // A long nudge may cross a ReLU's corner and a short one drowns in rounding; a wrong slope suits none.
        let measured = [NUDGE, NUDGE / 4.0, NUDGE / 16.0].map(|by| (loss(by) - loss(-by)) / (2.0 * by));
        let agrees = measured.iter().any(|measured| (slope - measured).abs() < 0.03 * slope + 1e-4);
        assert!(slope > 0.0 && agrees, "matrix {which}: {slope} against {measured:?}");
    }
}

#[test]
fn every_network_has_the_right_gradients() {
    let rng = &mut Rng::with_seed(4);
    let documents = [[3, 2, 1], [1, 0, 2], [4, 3, 3], [0, 2, 0]].map(|lengths| random_document(rng, lengths));
    for form in [MethodForm::Published, MethodForm::Improved] {
        let settings = PyramidSettings { form, kernels: vec![2, 3], ..Default::default() }.completed();
        let pairs = [(3, 14), (1, 1), (12, 7)].map(|(m, n)| random_pair(rng, m, n, settings.pictures.len()));
        check_network(&Pyramid::new(&settings, 3), &pairs);
        for model in super::multi_view::ARCHITECTURES {
            let settings = ViewSettings { form, model, ..Default::default() }.completed();
            check_network(&MultiView::new(&settings, 3, DIMENSIONS, 3), &documents);
        }
    }
    let marker = Marker::new(random(rng, 5, DIMENSIONS), 4);
    check_network(&marker, &[3, 1, 6].map(|words| marker.read(random(rng, words, DIMENSIONS).view())));
}
