//! The embedding table: 4 bits a value, in parts that load when a text needs them.

use std::cell::OnceCell;

use half::f16;

use super::Manifest;
use crate::encoder::network::{TensorError, Tensors};

/// Values that share a lowest value and a step.
pub const GROUP: usize = 64;
/// A group is those two as half floats, then two values a byte.
pub const GROUP_BYTES: usize = 4 + GROUP / 2;

pub fn row_bytes(width: usize) -> usize {
    width.div_ceil(GROUP) * GROUP_BYTES
}

pub struct Embeddings {
    width: usize,
    positions: Vec<f32>,
    /// For the first and the second text of a pair.
    types: Vec<f32>,
    /// Each piece's part, and its row there.
    places: Vec<(u8, u32)>,
    parts: Vec<OnceCell<Vec<u8>>>,
}

impl Embeddings {
    pub fn load(manifest: &Manifest, file: &[u8]) -> Result<Self, TensorError> {
        let tensors = Tensors::read(file)?;
        let width = manifest.shape.width;
        let mut rows = [0; 256];
        let place = |&part: &u8| {
            rows[usize::from(part)] += 1;
            (part, rows[usize::from(part)] - 1)
        };
        Ok(Self {
            width,
            positions: tensors.values("positions", manifest.window.saturating_mul(width))?,
            types: tensors.values("types", width.saturating_mul(2))?,
            places: tensors.bytes("parts")?.iter().map(place).collect(),
            parts: vec![OnceCell::new(); manifest.vocabulary.len()],
        })
    }

    /// The part that must be added before this piece can be embedded, if any.
    pub fn missing_part(&self, id: u32) -> Option<usize> {
        let part = usize::from(self.places.get(id as usize)?.0);
        self.parts.get(part)?.get().is_none().then_some(part)
    }

    pub fn add_part(&self, part: usize, rows: Vec<u8>) {
        self.parts[part].get_or_init(|| rows);
    }

    /// Appends a row for each piece of a sequence, whose second text begins at `second_start`.
    /// Gives `None` if the pack lacks a piece.
    pub fn append(&self, ids: &[u32], second_start: usize, rows: &mut Vec<f32>) -> Option<()> {
        let size = row_bytes(self.width);
        for (index, (&id, position)) in ids.iter().zip(self.positions.chunks(self.width)).enumerate() {
            let &(part, row) = self.places.get(id as usize)?;
            let groups = self.parts.get(usize::from(part))?.get()?.get(row as usize * size..)?.get(..size)?;
            let start = rows.len();
            groups.as_chunks().0.iter().for_each(|group| rows.extend(dequantise(group)));
            rows.truncate(start + self.width);
            let kind = &self.types[usize::from(index >= second_start) * self.width..];
            for ((value, position), kind) in rows[start..].iter_mut().zip(position).zip(kind) {
                *value += position + kind;
            }
        }
        Some(())
    }
}

fn dequantise(group: &[u8; GROUP_BYTES]) -> [f32; GROUP] {
    let half = |at: usize| f16::from_le_bytes([group[at], group[at + 1]]).to_f32();
    let (lowest, step) = (half(0), half(2));
    let mut values = [0.0; GROUP];
    for (index, byte) in group[4..].iter().enumerate() {
        values[index] = lowest + step * f32::from(byte & 15);
        values[index + GROUP / 2] = lowest + step * f32::from(byte >> 4);
    }
    values
}
