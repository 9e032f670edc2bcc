//! Winograd's inner product: (x₀ + w₁)(x₁ + w₀) holds x₀w₀ + x₁w₁, so two additions replace every other
//! multiplication. That gains where adders would otherwise idle.

use bytemuck::Zeroable;

use super::Step;
use crate::kernels::lanes::opaque;

/// Weights are shifted by this much, up and down, so that one factor fits an unsigned byte and the other a signed one.
const SHIFT: i8 = 64;
const GROUP: usize = 4;

/// A step whose `add` multiplies whole unsigned bytes by whole signed ones.
pub trait ByteStep: Step<Level = u8> {
    fn add_bytes(self, a: Self::Operand, b: Self::Operand) -> Self::Operand;
    /// Moves each even group to the odd place after it, and leaves zeros behind.
    fn even_groups_moved_up(self, values: Self::Operand) -> Self::Operand;
}

#[derive(Clone, Copy)]
pub struct Winograd<S>(pub S);

impl<S: ByteStep> Step for Winograd<S> {
    type Level = u8;
    type Sums = S::Sums;
    type Operand = [S::Operand; 2];
    const LANES: usize = S::LANES;
    const SPAN: usize = 2;
    const HAS_SURPLUS: bool = true;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.run(work)
    }

    #[inline(always)]
    fn inputs(self, levels: &[u8]) -> Self::Operand {
        [self.0.inputs(levels), self.0.inputs(&levels[GROUP..])]
    }

    #[inline(always)]
    fn weights(self, values: &[i8], stride: usize) -> Self::Operand {
        [self.0.weights(values, stride), self.0.weights(&values[stride..], stride)]
    }

    #[inline(always)]
    fn add(self, sums: S::Sums, [signed, unsigned]: &mut Self::Operand, weights: Self::Operand) -> S::Sums {
        (*signed, *unsigned) = (self.0.add_bytes(*signed, weights[1]), self.0.add_bytes(*unsigned, weights[0]));
        self.0.add(sums, unsigned, *signed)
    }

    /// Each vector of columns is stored as its difference from the one before. The factors then build up in the
    /// inputs' own registers, which leaves room for another row of sums.
    #[inline(always)]
    fn rewrite(turn: &mut [i8]) {
        let size = S::LANES * GROUP;
        let (first, second) = turn.split_at_mut(turn.len() / 2);
        for (group, shift) in [(first, SHIFT), (second, -SHIFT)] {
            for vector in (1..group.len() / size).rev() {
                let (before, own) = group[(vector - 1) * size..][..2 * size].split_at_mut(size);
                own.iter_mut().zip(before).for_each(|(weight, before)| *weight -= *before);
            }
            group[..size].iter_mut().for_each(|weight| *weight += shift);
        }
    }

    /// With no weights the product is (x₀ − 64)(x₁ + 64), which exceeds that of zeros by (x₀ − 64)x₁ + 64x₀.
    #[inline(always)]
    fn surplus(self, levels: &[u8]) -> i32 {
        const SHIFTS: [[[i8; GROUP]; 2]; 8] = [[[SHIFT; GROUP], [-SHIFT; GROUP]]; 8];
        let step = self.0;
        let shifts = step.weights(opaque(bytemuck::cast_slice(&SHIFTS)), 0);
        // Two totals, so that each addition need not wait for the last.
        let mut totals = [S::Sums::zeroed(); 2];
        for pair in bytemuck::cast_slice(levels).chunks_exact(2 * S::LANES * GROUP) {
            for (index, total) in totals.iter_mut().enumerate() {
                let mut levels = step.weights(&pair[index * S::LANES * GROUP..], 0);
                let partners = step.add_bytes(step.even_groups_moved_up(levels), shifts);
                *total = step.add(*total, &mut levels, partners);
            }
        }
        bytemuck::cast_slice(&totals).iter().fold(0, |sum, &part| i32::wrapping_add(sum, part))
    }
}
