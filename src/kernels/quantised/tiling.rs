//! The one tiling loop, and the layouts that it reads.
//!
//! Depth is cut into groups of `Step::GROUP` values. A panel of weights is `[group][column][value]` and a tile of
//! inputs is `[group][row][value]`, so the inner loop reads both straight through.

use super::inputs::{Range, quantise};
use super::steps::Step;
use super::{QuantisedMatrix, Weights};
use crate::kernels::lanes::{Lanes, WIDTH, vectorised};

/// Weights are visited in blocks of about this size, which stay in the first-level cache while all the rows pass.
const BLOCK_BYTES: usize = 24 * 1024;
const CACHE_LINE: usize = 64;

/// `ROWS` × `VECTORS` sums stay in registers; `COLUMNS` is `VECTORS` × `S::LANES`.
pub struct Tiled<S: Step, const ROWS: usize, const VECTORS: usize, const COLUMNS: usize> {
    step: S,
    depth: usize,
    outputs: usize,
    weights: Vec<S::Value>,
    /// Where the panels start in `weights`: on a cache line, so that no load straddles two.
    start: usize,
    panels: Vec<Columns<COLUMNS>>,
    input_scales: Vec<f32>,
    /// One vector of columns whose weights are all zero.
    no_weights: Vec<S::Value>,
}

/// What turns one panel's integer sums into outputs.
struct Columns<const COLUMNS: usize> {
    scales: [f32; COLUMNS],
    weight_totals: [f32; COLUMNS],
    bias: [f32; COLUMNS],
    surplus: [i32; COLUMNS],
}

impl<S: Step, const ROWS: usize, const VECTORS: usize, const COLUMNS: usize> Tiled<S, ROWS, VECTORS, COLUMNS> {
    pub fn boxed(step: S, source: Weights) -> Box<dyn QuantisedMatrix> {
        const { assert!(COLUMNS == VECTORS * S::LANES && COLUMNS.is_multiple_of(WIDTH)) };
        let (inputs, outputs) = (source.input_scales.len(), source.scales.len());
        assert!(inputs > 0 && source.values.len() == inputs * outputs && source.bias.len() == outputs);
        let depth = inputs.next_multiple_of(WIDTH.max(S::GROUP * S::SPAN));
        let mut weights = vec![S::Value::default(); depth * outputs.next_multiple_of(COLUMNS) + CACHE_LINE];
        let start = weights.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);

        let mut padded = vec![0; depth];
        let mut no_weights = vec![S::Value::default(); depth * S::LANES];
        (0..S::LANES).for_each(|lane| interleave::<S>(&padded, &mut no_weights, lane, S::LANES, S::weight));
        let no_inputs = vec![S::Value::default(); depth];
        let [[of_nothing]] = step.run(|| tile::<S, 1, 1>(step, &no_inputs, &no_weights));
        let surplus_of_nothing: i32 = bytemuck::cast_slice(&[of_nothing])[0];

        let mut panels = Vec::new();
        for (first, panel) in (0..outputs).step_by(COLUMNS).zip(weights[start..].chunks_exact_mut(depth * COLUMNS)) {
            let mut columns = Columns {
                scales: [0.0; COLUMNS],
                weight_totals: [0.0; COLUMNS],
                bias: [0.0; COLUMNS],
                surplus: [0; COLUMNS],
            };
            for (column, output) in (first..outputs).take(COLUMNS).enumerate() {
                padded[..inputs].copy_from_slice(&source.values[output * inputs..][..inputs]);
                interleave::<S>(&padded, panel, column, COLUMNS, S::weight);
                columns.scales[column] = source.scales[output];
                columns.weight_totals[column] = padded.iter().map(|&value| i32::from(value)).sum::<i32>() as f32;
                columns.bias[column] = source.bias[output];
            }
            if S::HAS_SURPLUS {
                let [sums] = step.run(|| tile::<S, 1, VECTORS>(step, &no_inputs, panel));
                for (surplus, sum) in columns.surplus.iter_mut().zip(bytemuck::cast_slice::<_, i32>(&sums)) {
                    *surplus = sum.wrapping_sub(surplus_of_nothing);
                }
            }
            panels.push(columns);
        }
        let input_scales = source.input_scales.to_vec();
        Box::new(Self { step, depth, outputs, weights, start, panels, input_scales, no_weights })
    }

    #[inline(always)]
    fn quantise_tiles(&self, input: &[f32]) -> (Vec<S::Value>, Vec<Row>) {
        let rows = input.chunks_exact(self.input_scales.len());
        let mut tiles = vec![S::Value::default(); rows.len().next_multiple_of(ROWS) * self.depth];
        let mut scaled = vec![[0.0; WIDTH]; self.input_scales.len().div_ceil(WIDTH)];
        let mut levels = vec![0; self.depth];
        let mut described = Vec::with_capacity(rows.len());
        for (index, row) in rows.enumerate() {
            described.push(Row { range: quantise(row, &self.input_scales, &mut scaled, &mut levels), surplus: 0 });
            let tile = &mut tiles[index / ROWS * ROWS * self.depth..][..ROWS * self.depth];
            interleave::<S>(bytemuck::cast_slice(&levels), tile, index % ROWS, ROWS, |level, _| level.into());
        }
        (tiles, described)
    }

    fn find_row_surpluses(&self, tiles: &[S::Value], rows: &mut [Row]) {
        for (inputs, rows) in tiles.chunks_exact(ROWS * self.depth).zip(rows.chunks_mut(ROWS)) {
            let sums = self.step.run(|| tile::<S, ROWS, 1>(self.step, inputs, &self.no_weights));
            rows.iter_mut().zip(sums).for_each(|(row, [sum])| row.surplus = bytemuck::cast_slice(&[sum])[0]);
        }
    }

    /// One tile of inputs against the panels of one block.
    #[inline(always)]
    fn write_block(&self, inputs: &[S::Value], rows: &[Row], block: std::ops::Range<usize>, out: &mut [f32]) {
        for panel in block {
            let weights = &self.weights[self.start + panel * COLUMNS * self.depth..][..COLUMNS * self.depth];
            let sums = tile::<S, ROWS, VECTORS>(self.step, inputs, weights);
            let columns = &self.panels[panel];
            for (index, sums) in sums.iter().enumerate() {
                let Some(row) = rows.get(index) else { break };
                let values = columns.outputs::<S>(bytemuck::cast_slice(sums), row);
                let out = &mut out[index * self.outputs..][panel * COLUMNS..self.outputs];
                match out.first_chunk_mut() {
                    Some(whole) => *whole = values,
                    None => write_part(out, values),
                }
            }
        }
    }
}

#[cold]
fn write_part<const COLUMNS: usize>(out: &mut [f32], values: [f32; COLUMNS]) {
    out.copy_from_slice(&values[..out.len()]);
}

struct Row {
    range: Range,
    surplus: i32,
}

impl<const COLUMNS: usize> Columns<COLUMNS> {
    #[inline(always)]
    fn outputs<S: Step>(&self, sums: &[i32], row: &Row) -> [f32; COLUMNS] {
        let mut values = [0.0; COLUMNS];
        for vector in 0..COLUMNS / WIDTH {
            let first = vector * WIDTH;
            let mut exact = [0; WIDTH];
            for (lane, exact) in exact.iter_mut().enumerate() {
                let surplus = if S::HAS_SURPLUS { self.surplus[first + lane].wrapping_add(row.surplus) } else { 0 };
                *exact = sums[first + lane].wrapping_sub(surplus);
            }
            let unscaled = Lanes::from_integers(exact) * Lanes::splat(row.range.step)
                + Lanes::load(&self.weight_totals[first..]) * Lanes::splat(row.range.lowest);
            (unscaled * Lanes::load(&self.scales[first..]) + Lanes::load(&self.bias[first..]))
                .store(&mut values[first..]);
        }
        values
    }
}

impl<S: Step, const ROWS: usize, const VECTORS: usize, const COLUMNS: usize> QuantisedMatrix
    for Tiled<S, ROWS, VECTORS, COLUMNS>
{
    fn apply(&self, input: &[f32], out: &mut [f32]) {
        let (tiles, mut rows) = vectorised(
            #[inline(always)]
            || self.quantise_tiles(input),
        );
        assert_eq!(out.len(), rows.len() * self.outputs, "the output needs one row for each input row");
        if S::HAS_SURPLUS {
            self.find_row_surpluses(&tiles, &mut rows);
        }
        let block_panels = (BLOCK_BYTES / (COLUMNS * self.depth * size_of::<S::Value>())).max(2);
        for first in (0..self.panels.len()).step_by(block_panels) {
            let block = first..self.panels.len().min(first + block_panels);
            let tiles = tiles.chunks_exact(ROWS * self.depth).zip(rows.chunks(ROWS));
            for ((inputs, rows), out) in tiles.zip(out.chunks_mut(ROWS * self.outputs)) {
                self.step.run(
                    #[inline(always)]
                    || self.write_block(inputs, rows, block.clone(), out),
                );
            }
        }
    }
}

/// Writes one row's values as member `position` of `count` interleaved rows.
#[inline(always)]
fn interleave<S: Step>(
    row: &[i8],
    packed: &mut [S::Value],
    position: usize,
    count: usize,
    store: impl Fn(i8, usize) -> S::Value,
) {
    for (group, (values, slots)) in
        row.chunks_exact(S::GROUP).zip(packed.chunks_exact_mut(S::GROUP * count)).enumerate()
    {
        for (slot, &value) in slots[position * S::GROUP..][..S::GROUP].iter_mut().zip(values) {
            *slot = store(value, group);
        }
    }
}

/// The inner loop: the integer products of `ROWS` rows with `VECTORS` vectors of columns.
#[inline(always)]
fn tile<S: Step, const ROWS: usize, const VECTORS: usize>(
    step: S,
    inputs: &[S::Value],
    weights: &[S::Value],
) -> [[S::Sums; VECTORS]; ROWS] {
    let (input_stride, weight_stride) = (ROWS * S::GROUP, VECTORS * S::LANES * S::GROUP);
    let mut sums = [[step.zero(); VECTORS]; ROWS];
    // Not unrolled: the compiler would then reorder the loads, and the sums would no longer fit in registers.
    let turns = inputs.chunks_exact(S::SPAN * input_stride);
    for (inputs, weights) in turns.zip(weights.chunks_exact(S::SPAN * weight_stride)) {
        let mut loaded = [step.weights(weights, weight_stride); VECTORS];
        for (vector, slot) in loaded.iter_mut().enumerate().skip(1) {
            *slot = step.weights(&weights[vector * S::LANES * S::GROUP..], weight_stride);
        }
        for (row, sums) in sums.iter_mut().enumerate() {
            let inputs = step.inputs(&inputs[row * S::GROUP..], input_stride);
            for (sum, weights) in sums.iter_mut().zip(loaded) {
                *sum = step.add(*sum, inputs, weights);
            }
        }
    }
    sums
}
