use redpencil::kernels::{add_and_normalise, dot, gelu, matmul_f32, self_attention, softmax_columns, tanh};

use super::{assert_close, random};

fn plain_dot(a: impl IntoIterator<Item = f32>, b: impl IntoIterator<Item = f32>) -> f64 {
    a.into_iter().zip(b).map(|(a, b)| f64::from(a) * f64::from(b)).sum()
}

fn plain_softmax(scores: &[f64]) -> Vec<f64> {
    let highest = scores.iter().copied().fold(f64::MIN, f64::max);
    let total: f64 = scores.iter().map(|score| (score - highest).exp()).sum();
    scores.iter().map(|score| (score - highest).exp() / total).collect()
}

#[test]
fn products_match_at_every_shape() {
    for (m, k, n) in [(1, 1, 1), (0, 3, 4), (3, 0, 50), (5, 7, 3), (4, 33, 16), (9, 17, 53), (2, 384, 100)] {
        let (a, b) = (random(m * k, 1.0, 1), random(k * n, 1.0, 2));
        let mut out = vec![f32::NAN; m * n];
        matmul_f32(m, k, n, &a, &b, &mut out);
        let cell = |at: usize| plain_dot(a[at / n * k..][..k].to_vec(), b.iter().copied().skip(at % n).step_by(n));
        assert_close(&out, &(0..m * n).map(cell).collect::<Vec<_>>(), 1e-4);
    }
}

#[test]
fn dot_matches_at_every_length() {
    for length in 0..70 {
        let (a, b) = (random(length, 1.0, 3), random(length, 1.0, 4));
        assert_close(&[dot(&a, &b)], &[plain_dot(a, b)], 1e-5);
    }
}

#[test]
fn gelu_matches_the_normal_integral() {
    let density = |x: f64| (-x * x / 2.0).exp() / std::f64::consts::TAU.sqrt();
    let cdf =
        |x: f64| 0.5 + (0..2000).map(|slice| density((f64::from(slice) + 0.5) * x / 2000.0) * x / 2000.0).sum::<f64>();
    let mut values: Vec<f32> = (-80..=80).map(|tenth| tenth as f32 / 10.0).chain([-50.0, 50.0, 1e-20]).collect();
    let expected: Vec<f64> = values.iter().map(|&x| f64::from(x) * cdf(x.into())).collect();
    gelu(&mut values);
    assert_close(&values, &expected, 3e-4);
}

#[test]
fn tanh_matches_and_saturates() {
    let mut values = [random(37, 4.0, 5), vec![0.0, 1e30, -1e30]].concat();
    let expected: Vec<f64> = values.iter().map(|&x| f64::from(x).tanh()).collect();
    tanh(&mut values);
    assert_close(&values, &expected, 1e-5);
}

#[test]
fn softmax_matches_on_ordinary_and_huge_scores() {
    for (rows, columns, scale) in [(1, 1, 1.0), (3, 1, 5.0), (7, 19, 10.0), (30, 32, 1e6)] {
        let scores = random(rows * columns, scale, 6);
        let mut chances = scores.clone();
        softmax_columns(&mut chances, columns);
        for column in 0..columns {
            let down = |values: &[f32]| values[column..].iter().step_by(columns).copied().collect::<Vec<_>>();
            let scores: Vec<f64> = down(&scores).into_iter().map(f64::from).collect();
            assert_close(&down(&chances), &plain_softmax(&scores), 1e-5);
        }
    }
}

#[test]
fn layer_norm_matches_on_odd_widths_and_constant_rows() {
    for (width, scale) in [(1, 1.0), (13, 1e4), (384, 1.0), (21, 0.0)] {
        let (mut rows, residual) = (random(3 * width, scale, 7), random(3 * width, scale, 8));
        let (gain, bias) = (random(width, 2.0, 9), random(width, 1.0, 10));
        let summed: Vec<f64> = rows.iter().zip(&residual).map(|(a, b)| f64::from(a + b)).collect();
        let mut expected = Vec::new();
        for row in summed.chunks(width) {
            let mean = row.iter().sum::<f64>() / width as f64;
            let deviation = (row.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / width as f64 + 1e-12).sqrt();
            expected
                .extend((0..width).map(|at| (row[at] - mean) / deviation * f64::from(gain[at]) + f64::from(bias[at])));
        }
        add_and_normalise(&mut rows, Some(&residual), &gain, &bias, 1e-12);
        assert_close(&rows, &expected, 1e-4);
    }
}

#[test]
fn attention_matches_for_any_length_and_head_width() {
    for (tokens, heads, size) in [(1, 1, 1), (2, 3, 5), (17, 2, 32), (35, 2, 64)] {
        let width = heads * size;
        let qkv = random(tokens * 3 * width, 2.0, 11);
        let part =
            |token: usize, kind: usize, head: usize| qkv[(3 * token + kind) * width + head * size..][..size].to_vec();
        let mut expected = Vec::new();
        for (token, head) in (0..tokens).flat_map(|token| (0..heads).map(move |head| (token, head))) {
            let score = |key| plain_dot(part(token, 0, head), part(key, 1, head)) / (size as f64).sqrt();
            let weights = plain_softmax(&(0..tokens).map(score).collect::<Vec<_>>());
            let mixed =
                |axis: usize| (0..tokens).map(|key| weights[key] * f64::from(part(key, 2, head)[axis])).sum::<f64>();
            expected.extend((0..size).map(mixed));
        }
        let mut out = vec![f32::NAN; tokens * width];
        self_attention(&qkv, width, heads, &mut out);
        assert_close(&out, &expected, 1e-4);
        let mut first = vec![f32::NAN; width];
        self_attention(&qkv, width, heads, &mut first);
        assert_eq!(first, out[..width]);
    }
}
