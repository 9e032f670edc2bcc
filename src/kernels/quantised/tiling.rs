//! The one tiling loop: a few rows of inputs at a time, against a few columns of weights.

use super::inputs::{Range, quantise};
use super::panel::Panel;
use super::steps::Step;
use super::{QuantisedMatrix, Weights};
use crate::kernels::Aligned;
use crate::kernels::lanes::{BLOCK, unrolled};

/// Weights are visited in blocks of about this size, which stay in the first-level cache while all the rows pass.
const BLOCK_BYTES: usize = 24 * 1024;
/// Rows are padded to a multiple of this, which every step's loops divide.
const DEPTH_UNIT: usize = 128;

/// `ROWS` × `VECTORS` sums stay in registers; `COLUMNS` is `VECTORS` × `S::LANES`.
pub struct Tiled<S: Step, const ROWS: usize, const VECTORS: usize, const COLUMNS: usize> {
    step: S,
    depth: usize,
    outputs: usize,
    weights: Aligned<i8>,
    panels: Vec<Panel<S, VECTORS, COLUMNS>>,
    input_scales: Aligned<f32>,
}

struct Row {
    range: Range,
    surplus: i32,
}

impl<S: Step, const ROWS: usize, const VECTORS: usize, const COLUMNS: usize> Tiled<S, ROWS, VECTORS, COLUMNS> {
    pub fn boxed(step: S, source: Weights) -> Box<dyn QuantisedMatrix> {
        const { assert!(DEPTH_UNIT.is_multiple_of(S::GROUP * S::SPAN * S::LANES)) };
        let (inputs, outputs) = (source.input_scales.len(), source.scales.len());
        assert!(inputs > 0 && source.values.len() == inputs * outputs && source.bias.len() == outputs);
        let depth = inputs.next_multiple_of(DEPTH_UNIT);
        let mut weights = Aligned::zeros(depth * outputs.next_multiple_of(COLUMNS));
        let panels = (0..outputs).step_by(COLUMNS).zip(weights.chunks_exact_mut(depth * COLUMNS));
        let pack = |(first, weights)| {
            step.run(
                #[inline(always)]
                || Panel::pack(step, source, first, weights),
            )
        };
        let panels = panels.map(pack).collect();
        Box::new(Self { step, depth, outputs, weights, panels, input_scales: source.input_scales.into() })
    }

    /// Gives the levels, with zeros for the rows that the last tile lacks.
    #[inline(always)]
    fn quantise_rows(&self, input: &[f32]) -> (Aligned<S::Level>, Vec<Row>) {
        let rows = input.chunks_exact(self.input_scales.len());
        let mut levels = Aligned::zeros(rows.len().next_multiple_of(ROWS) * self.depth);
        let mut scaled = Aligned::zeros(self.input_scales.len().next_multiple_of(BLOCK));
        let mut described = Vec::with_capacity(rows.len());
        for (row, levels) in rows.zip(levels.chunks_exact_mut(self.depth)) {
            let range = quantise(row, &self.input_scales, scaled.as_chunks_mut().0, levels);
            described.push(Row { range, surplus: self.step.surplus(levels) });
        }
        (levels, described)
    }

    /// `out` has whole panels.
    fn write(&self, levels: &[S::Level], rows: &[Row], out: &mut [[f32; COLUMNS]]) {
        let block_panels = (BLOCK_BYTES / (COLUMNS * self.depth)).max(1);
        let weights = self.weights.chunks(block_panels * COLUMNS * self.depth);
        for (block, (panels, weights)) in self.panels.chunks(block_panels).zip(weights).enumerate() {
            let tiles = levels.chunks_exact(ROWS * self.depth).zip(rows.chunks(ROWS));
            for ((levels, rows), out) in tiles.zip(out.chunks_mut(ROWS * self.panels.len())) {
                self.step.run(
                    #[inline(always)]
                    || self.write_block(levels, rows, panels, weights, &mut out[block * block_panels..]),
                );
            }
        }
    }

    /// One tile of inputs against the panels of one block.
    #[inline(always)]
    fn write_block(
        &self,
        levels: &[S::Level],
        rows: &[Row],
        panels: &[Panel<S, VECTORS, COLUMNS>],
        mut weights: &[i8],
        out: &mut [[f32; COLUMNS]],
    ) {
        let (size, out_stride) = (COLUMNS * self.depth, self.panels.len());
        for (number, panel) in panels.iter().enumerate() {
            let own_weights;
            (own_weights, weights) = weights.split_at(size);
            let sums = panel.sums::<ROWS>(self.step, levels, own_weights);
            let scaling = panel.scaling;
            unrolled::<ROWS>(
                #[inline(always)]
                |index| {
                    let Some(row) = rows.get(index) else { return };
                    let mut exact: [i32; COLUMNS] = bytemuck::cast(sums[index]);
                    if S::HAS_SURPLUS {
                        exact.iter_mut().for_each(|sum| *sum = sum.wrapping_sub(row.surplus));
                    }
                    out[index * out_stride + number] = scaling.outputs(exact, row.range);
                },
            );
        }
    }
}

impl<S: Step, const ROWS: usize, const VECTORS: usize, const COLUMNS: usize> QuantisedMatrix
    for Tiled<S, ROWS, VECTORS, COLUMNS>
{
    fn apply(&self, input: &[f32], out: &mut [f32]) {
        let (levels, rows) = self.step.run(
            #[inline(always)]
            || self.quantise_rows(input),
        );
        assert_eq!(out.len(), rows.len() * self.outputs, "the output needs one row for each input row");
        if self.outputs.is_multiple_of(COLUMNS) {
            return self.write(&levels, &rows, out.as_chunks_mut().0);
        }
        let mut padded = vec![[0.0; COLUMNS]; rows.len() * self.panels.len()];
        self.write(&levels, &rows, &mut padded);
        for (out, padded) in out.chunks_mut(self.outputs).zip(padded.chunks(self.panels.len())) {
            out.copy_from_slice(&padded.as_flattened()[..self.outputs]);
        }
    }
}
