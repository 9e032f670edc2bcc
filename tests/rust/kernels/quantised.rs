use redpencil::kernels::{Kernel, WEIGHT_LIMIT, Weights};

use super::{assert_close, random};

/// The arithmetic that every kernel must follow, one number at a time.
fn plain(weights: Weights, input: &[f32]) -> Vec<f32> {
    let depth = weights.input_scales.len();
    let mut out = Vec::new();
    for row in input.chunks(depth) {
        let row: Vec<f32> = row.iter().zip(weights.input_scales).map(|(x, scale)| x * scale).collect();
        let lowest = row.iter().copied().fold(0.0, f32::min);
        let step = ((row.iter().copied().fold(0.0, f32::max) - lowest) / 127.0).max(1e-20);
        let levels: Vec<i32> = row.iter().map(|x| ((x - lowest) * (1.0 / step)).round_ties_even() as i32).collect();
        for (output, values) in weights.values.chunks(depth).enumerate() {
            let sum: i32 = levels.iter().zip(values).map(|(level, &value)| level * i32::from(value)).sum();
            let total: i32 = values.iter().map(|&value| i32::from(value)).sum();
            out.push((sum as f32 * step + total as f32 * lowest) * weights.scales[output] + weights.bias[output]);
        }
    }
    out
}

fn check_every_kernel(values: &[i8], depth: usize, input: &[f32]) {
    let outputs = values.len() / depth;
    let (scales, bias) = (random(outputs, 0.1, 1), random(outputs, 1.0, 2));
    let input_scales: Vec<f32> = random(depth, 0.001, 3).iter().map(|jitter| 1.0 + jitter).collect();
    let weights = Weights { values, scales: &scales, bias: &bias, input_scales: &input_scales };
    let expected = plain(weights, input);
    for kernel in Kernel::candidates() {
        let mut out = vec![f32::NAN; expected.len()];
        kernel.pack(weights).apply(input, &mut out);
        assert_eq!(out, expected, "{} at depth {depth} with {outputs} outputs", kernel.name());
    }
}

fn random_weights(count: usize) -> Vec<i8> {
    random(count, WEIGHT_LIMIT.into(), 4).iter().map(|weight| weight.round() as i8).collect()
}

#[test]
fn every_kernel_gives_the_scalar_bits_on_odd_shapes() {
    for (rows, depth, outputs) in [(1, 1, 1), (0, 8, 8), (5, 3, 7), (7, 33, 65), (13, 384, 130), (2, 1537, 17)] {
        check_every_kernel(&random_weights(depth * outputs), depth, &random(rows * depth, 3.0, 5));
    }
}

#[test]
fn no_kernel_saturates_on_extreme_values() {
    let depth = 3072;
    let values = [vec![WEIGHT_LIMIT; depth], vec![-WEIGHT_LIMIT; depth], random_weights(depth)].concat();
    let rows = [vec![1.0; depth], vec![-1.0; depth], vec![0.0; depth], random(depth, 1e30, 6), random(depth, 1e-30, 7)];
    check_every_kernel(&values, depth, &rows.concat());
}

#[test]
fn no_16_bit_sum_overflows_when_the_inputs_follow_the_weights_signs() {
    let depth = 1536;
    for largest in [1.0, 20.0, f32::from(WEIGHT_LIMIT)] {
        let values: Vec<i8> = random(depth, largest, 9).iter().map(|weight| weight.round() as i8).collect();
        let rows =
            [1, -1].map(|sign| values.iter().map(|weight| f32::from(weight.signum() == sign)).collect::<Vec<_>>());
        check_every_kernel(&values, depth, &rows.concat());
    }
}

#[test]
fn quantising_inputs_stays_within_half_a_step_of_each() {
    let identity: Vec<i8> = (0..400).map(|at| i8::from(at / 20 == at % 20)).collect();
    let weights = Weights { values: &identity, scales: &[1.0; 20], bias: &[0.0; 20], input_scales: &[1.0; 20] };
    let (input, mut out) = (random(60, 1.0, 8), vec![0.0; 60]);
    Kernel::candidates()[0].pack(weights).apply(&input, &mut out);
    assert_close(&out, &input.into_iter().map(f64::from).collect::<Vec<_>>(), 1.0 / 127.0);
}

#[test]
fn every_native_kernel_passes_the_known_answer_test() {
    for kernel in Kernel::candidates() {
        assert!(kernel.is_correct(), "{}", kernel.name());
    }
}
