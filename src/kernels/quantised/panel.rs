//! The weights of a few neighbouring outputs: their layout, and the inner loop that reads it.
//!
//! Depth is cut into groups of `Step::GROUP` values, and weights lie as `[group][column][value]`, so the loop reads them
//! straight through. One turn of it takes `Step::SPAN` groups.

use bytemuck::Zeroable;

use super::inputs::Range;
use super::steps::Step;
use super::{INPUT_LIMIT, Weights};
use crate::kernels::lanes::{Lanes, unrolled};

/// All but the weights themselves, which lie end to end with the other panels'. `COLUMNS` is `VECTORS` × `S::LANES`.
pub struct Panel<S: Step, const VECTORS: usize, const COLUMNS: usize> {
    /// What the sums start from, which cancels the columns' surplus.
    start: [S::Sums; VECTORS],
    pub scaling: Scaling<COLUMNS>,
    /// For a narrow step, how many turns to take before each widening.
    runs: Vec<u8>,
}

/// What turns a panel's integer sums into outputs.
#[derive(Clone, Copy)]
pub struct Scaling<const COLUMNS: usize> {
    scales: Lanes<COLUMNS>,
    weight_totals: Lanes<COLUMNS>,
    bias: Lanes<COLUMNS>,
}

impl<const COLUMNS: usize> Scaling<COLUMNS> {
    #[inline(always)]
    pub fn outputs(self, sums: [i32; COLUMNS], range: Range) -> [f32; COLUMNS] {
        let unscaled =
            Lanes::from_integers(sums) * Lanes::splat(range.step) + self.weight_totals * Lanes::splat(range.lowest);
        (unscaled * self.scales + self.bias).to_array()
    }
}

impl<S: Step, const VECTORS: usize, const COLUMNS: usize> Panel<S, VECTORS, COLUMNS> {
    const TURN_INPUTS: usize = S::SPAN * S::GROUP;
    const TURN_WEIGHTS: usize = Self::TURN_INPUTS * COLUMNS;

    /// Takes the outputs from `first` on, and lays their weights out in `weights`, which starts as zeros.
    pub fn pack(step: S, source: Weights, first: usize, weights: &mut [i8]) -> Self {
        const { assert!(COLUMNS == VECTORS * S::LANES && (!S::IS_NARROW || Self::TURN_INPUTS == 4)) };
        let inputs = source.input_scales.len();
        let mut weight_totals = [0.0; COLUMNS];
        for (column, values) in source.values[first * inputs..].chunks_exact(inputs).take(COLUMNS).enumerate() {
            let groups = values.chunks_exact(S::GROUP);
            let rest = groups.remainder();
            for (group, slots) in groups.zip(weights.chunks_exact_mut(S::GROUP * COLUMNS)) {
                slots[column * S::GROUP..][..S::GROUP].copy_from_slice(group);
            }
            let last_slots = weights.iter_mut().skip((inputs - rest.len()) * COLUMNS + column * S::GROUP);
            last_slots.zip(rest).for_each(|(slot, &value)| *slot = value);
            weight_totals[column] = values.iter().map(|&value| i32::from(value)).sum::<i32>() as f32;
        }
        weights.chunks_exact_mut(Self::TURN_WEIGHTS).for_each(S::rewrite);
        let mut panel = Self {
            start: [S::Sums::zeroed(); VECTORS],
            scaling: Scaling {
                scales: Lanes::load(&source.scales[first..]),
                weight_totals: Lanes::from_array(weight_totals),
                bias: Lanes::load(&source.bias[first..]),
            },
            runs: if S::IS_NARROW { Self::safe_runs(weights) } else { Vec::new() },
        };
        if S::HAS_SURPLUS {
            // With inputs of zero, the sums are nothing but surplus.
            [panel.start] = panel.sums(step, &vec![S::Level::zeroed(); weights.len() / COLUMNS], weights);
            bytemuck::cast_slice_mut(&mut panel.start).iter_mut().for_each(|sum: &mut i32| *sum = sum.wrapping_neg());
        }
        panel
    }

    /// The longest runs of turns in which no inputs at all could overflow a 16-bit sum.
    ///
    /// Each such sum takes two neighbouring weights a turn. It is greatest when the positive ones meet the highest level
    /// and the others meet zero, and least the other way round.
    fn safe_runs(weights: &[i8]) -> Vec<u8> {
        const MOST: i16 = i16::MAX / INPUT_LIMIT as i16;
        let mut runs = Vec::new();
        // How far each sum could rise, then how far each could fall. A column has two sums.
        let (mut reach, mut length) = ([[0; 4]; COLUMNS], 0);
        for turn in weights.chunks_exact(Self::TURN_WEIGHTS) {
            let mut added = [[0; 4]; COLUMNS];
            let (rises, falls) = added.as_flattened_mut().split_at_mut(2 * COLUMNS);
            for ((rise, fall), &pair) in rises.iter_mut().zip(falls).zip(turn.as_chunks::<2>().0) {
                let pair = i16::from_le_bytes(bytemuck::cast(pair));
                let (a, b) = (pair << 8 >> 8, pair >> 8);
                (*rise, *fall) = (a.max(0) + b.max(0), -(a.min(0) + b.min(0)));
            }
            let mut furthest = 0;
            for (reach, added) in reach.as_flattened_mut().iter_mut().zip(added.as_flattened()) {
                *reach += added;
                furthest = furthest.max(*reach);
            }
            if furthest > MOST || length == u8::MAX {
                runs.push(length);
                (reach, length) = (added, 0);
            }
            length += 1;
        }
        runs.push(length);
        runs
    }

    /// The integer products with `ROWS` rows of levels, each still too large by its row's surplus.
    #[inline(always)]
    pub fn sums<const ROWS: usize>(&self, step: S, levels: &[S::Level], weights: &[i8]) -> [[S::Sums; VECTORS]; ROWS] {
        let depth = weights.len() / COLUMNS;
        assert!(levels.len() == ROWS * depth);
        let mut rows = std::array::from_fn(|row| &levels[row * depth..]);
        let mut sums = [self.start; ROWS];
        if !S::IS_NARROW {
            // SAFETY: each row has the weights' depth.
            unsafe { Self::add_turns(step, &mut sums, &mut rows, weights) };
            return sums;
        }
        let mut rest = weights;
        for &turns in &self.runs {
            let run;
            (run, rest) = rest.split_at(usize::from(turns) * Self::TURN_WEIGHTS);
            let mut narrow = [[S::Sums::zeroed(); VECTORS]; ROWS];
            // SAFETY: as above, for the runs together are within the weights.
            unsafe { Self::add_turns(step, &mut narrow, &mut rows, run) };
            for (sums, narrow) in sums.iter_mut().zip(narrow) {
                for (sum, narrow) in sums.iter_mut().zip(narrow) {
                    *sum = step.widen(*sum, narrow);
                }
            }
        }
        sums
    }

    /// The inner loop. It moves `rows` on past the levels that it has used.
    ///
    /// # Safety
    /// Each row must have a level for each of a column's weights.
    #[inline(always)]
    unsafe fn add_turns<const ROWS: usize>(
        step: S,
        sums: &mut [[S::Sums; VECTORS]; ROWS],
        rows: &mut [&[S::Level]; ROWS],
        mut weights: &[i8],
    ) {
        // Not unrolled: the compiler would then reorder the loads, and the sums would no longer fit in registers.
        while let Some((turn, rest)) = weights.split_at_checked(Self::TURN_WEIGHTS) {
            weights = rest;
            let mut loaded = [step.weights(turn, S::GROUP * COLUMNS); VECTORS];
            for (vector, slot) in loaded.iter_mut().enumerate().skip(1) {
                *slot = step.weights(&turn[vector * S::LANES * S::GROUP..], S::GROUP * COLUMNS);
            }
            unrolled::<ROWS>(
                #[inline(always)]
                |row| {
                    // SAFETY: the caller promises these levels.
                    let (levels, rest) = unsafe { rows[row].split_at_unchecked(Self::TURN_INPUTS) };
                    rows[row] = rest;
                    let mut inputs = step.inputs(levels);
                    for (sum, weights) in sums[row].iter_mut().zip(loaded) {
                        *sum = step.add(*sum, &mut inputs, weights);
                    }
                },
            );
        }
    }
}
