//! GELU, tanh and softmax, from polynomials.

use super::lanes::{Lanes, ROUNDER, WIDTH, update, vectorised};

/// Beyond this, the normal distribution function is taken as 0 or 1.
const GELU_EDGE: f32 = 4.0;
/// A minimax fit of (Φ(x) − ½) / x in powers of x², highest first, that reaches ½ at the edge.
const NORMAL_CDF: [f32; 7] =
    [2.2588535e-8, -1.5888471e-6, 4.776437e-5, -8.121933e-4, 8.763727e-3, -6.455452e-2, 3.9787036e-1];
/// A minimax fit of 2ˣ on [−½, ½], highest power first.
const EXP2: [f32; 5] = [9.584138e-3, 5.59065e-2, 2.4024068e-1, 6.931242e-1, 1.0];

#[inline(always)]
fn polynomial<const N: usize>(coefficients: [f32; N], x: Lanes) -> Lanes {
    let mut total = Lanes::splat(coefficients[0]);
    for &coefficient in &coefficients[1..] {
        total = total * x + Lanes::splat(coefficient);
    }
    total
}

#[inline(always)]
fn clamp(x: Lanes, limit: f32) -> Lanes {
    x.max(Lanes::splat(-limit)).min(Lanes::splat(limit))
}

#[inline(always)]
fn exp(x: Lanes) -> Lanes {
    // The limit keeps products of the result clear of subnormal numbers, which are slow.
    let power = clamp(x * Lanes::splat(std::f32::consts::LOG2_E), 60.0);
    let biased_rounder = Lanes::splat(ROUNDER + 127.0);
    let whole = power + biased_rounder;
    polynomial(EXP2, power - (whole - biased_rounder)) * whole.low_bits_as_exponent()
}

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
                    x * (inside * polynomial(NORMAL_CDF, inside * inside) + Lanes::splat(0.5))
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
    for first in (0..columns).step_by(WIDTH) {
        let mut highest = Lanes::splat(f32::MIN);
        for row in values.chunks_exact(columns) {
            highest = highest.max(Lanes::load(&row[first..]));
        }
        let mut total = Lanes::splat(0.0);
        for row in values.chunks_exact_mut(columns) {
            let weight = exp(Lanes::load(&row[first..]) - highest);
            total = total + weight;
            weight.store(&mut row[first..]);
        }
        let share = Lanes::splat(1.0) / total;
        for row in values.chunks_exact_mut(columns) {
            (Lanes::load(&row[first..]) * share).store(&mut row[first..]);
        }
    }
}
