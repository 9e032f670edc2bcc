//! GELU, tanh and softmax, from polynomials.

use super::lanes::{BLOCK, Lanes, ROUNDER, WIDTH, last_columns, opaque, update, vectorised};

/// Beyond this, the normal distribution function is taken as 0 or 1.
const GELU_EDGE: f32 = 4.0;
/// A minimax fit of (Φ(x) − ½) / x in powers of x², highest first, that reaches ½ at the edge.
const NORMAL_CDF: [f32; 7] =
    [2.2588535e-8, -1.5888471e-6, 4.776437e-5, -8.121933e-4, 8.763727e-3, -6.455452e-2, 3.9787036e-1];
/// A minimax fit of 2ˣ on [−½, ½], highest power first.
const EXP2: [f32; 5] = [9.584138e-3, 5.59065e-2, 2.4024068e-1, 6.931242e-1, 1.0];

#[inline(always)]
fn polynomial<const N: usize>(coefficients: &[f32], x: Lanes<N>) -> Lanes<N> {
    // In wasm this stays a loop, in which the vectors take turns. Unrolled, each would wait for its own last step.
    let coefficients = opaque(coefficients);
    let mut total = Lanes::splat(coefficients[0]);
    for &coefficient in &coefficients[1..] {
        total = total * x + Lanes::splat(coefficient);
    }
    total
}

#[inline(always)]
fn constant<const N: usize>(value: f32) -> Lanes<N> {
    Lanes::splat(opaque(value))
}

#[inline(always)]
fn clamp<const N: usize>(x: Lanes<N>, limit: f32) -> Lanes<N> {
    x.clamp(constant(-limit), constant(limit))
}

#[inline(always)]
fn exp<const N: usize>(x: Lanes<N>) -> Lanes<N> {
    // The limit keeps products of the result clear of subnormal numbers, which are slow.
    let power = clamp(x * constant(std::f32::consts::LOG2_E), 60.0);
    let biased_rounder = constant(ROUNDER + 127.0);
    let whole = power + biased_rounder;
    polynomial(&EXP2, power - (whole - biased_rounder)) * whole.low_bits_as_exponent()
}

#[inline(never)]
pub fn gelu(values: &mut [f32]) {
    vectorised(
        #[inline(always)]
        || {
            update(
                values,
                [],
                #[inline(always)]
                |x, []| {
                    let inside = clamp(x, GELU_EDGE);
                    x * (inside * polynomial(&NORMAL_CDF, inside * inside) + constant(0.5))
                },
            );
        },
    );
}

pub fn tanh(values: &mut [f32]) {
    update(values, [], |x, []| Lanes::splat(1.0) - Lanes::splat(2.0) / (exp(x + x) + Lanes::splat(1.0)));
}

/// Softmax down each column of a row-major matrix.
#[inline(always)]
pub fn softmax_columns(values: &mut [f32], columns: usize) {
    let (in_blocks, in_vectors) = (columns / BLOCK * BLOCK, columns / WIDTH * WIDTH);
    for first in (0..in_blocks).step_by(BLOCK) {
        softmax_lanes::<BLOCK>(values, columns, first);
    }
    for first in (in_blocks..in_vectors).step_by(WIDTH) {
        softmax_lanes::<WIDTH>(values, columns, first);
    }
    if in_vectors < columns {
        let mut last = last_columns(values.chunks(columns).map(|row| &row[in_vectors..]));
        softmax_lanes::<WIDTH>(last.as_flattened_mut(), WIDTH, 0);
        for (row, last) in values.chunks_mut(columns).zip(last) {
            row[in_vectors..].copy_from_slice(&last[..columns - in_vectors]);
        }
    }
}

#[inline(always)]
fn softmax_lanes<const N: usize>(values: &mut [f32], columns: usize, first: usize) {
    assert!(first + N <= columns);
    let mut highest = Lanes::<N>::splat(f32::MIN);
    for row in values.chunks_exact(columns) {
        highest = highest.max(Lanes::load(&row[first..][..N]));
    }
    let mut total = Lanes::splat(0.0);
    for row in values.chunks_exact_mut(columns) {
        let weight = exp(Lanes::load(&row[first..][..N]) - highest);
        total = total + weight;
        weight.store(&mut row[first..]);
    }
    let share = Lanes::splat(1.0) / total;
    for row in values.chunks_exact_mut(columns) {
        (Lanes::load(&row[first..][..N]) * share).store(&mut row[first..]);
    }
}
