//! TextCNN (Kim 2014) over sentence vectors: windows of several lengths, then each filter's maximum.

use ndarray::Axis;

use super::branch::Sequences;
use crate::learn::layers::Dense;
use crate::learn::{Layout, Pass, Var};

const WINDOWS: [usize; 3] = [1, 2, 3];
const FILTERS: usize = 64;

pub(super) struct TextCnn([Dense; WINDOWS.len()]);

impl TextCnn {
    pub const WIDTH: usize = WINDOWS.len() * FILTERS;

    pub fn new(layout: &mut Layout, dimensions: usize) -> Self {
        Self(WINDOWS.map(|length| Dense::new(layout, length * dimensions, FILTERS)))
    }

    pub fn forward(&self, pass: &Pass, main: &Sequences) -> Var {
        // A window that runs past its document's end sees zeros.
        let ahead = |by: usize| {
            let rows = main
                .documents
                .iter()
                .flat_map(|rows| rows.clone().map(move |row| Some(row + by).filter(|row| rows.contains(row))));
            main.vectors.pick_rows(rows)
        };
        let filter = |(length, layer): (usize, &Dense)| {
            let windows = Var::join(Axis(1), &(0..length).map(ahead).collect::<Vec<_>>());
            layer.forward(pass, &windows).relu().max_of(main.documents.iter().cloned())
        };
        Var::join(Axis(1), &WINDOWS.into_iter().zip(&self.0).map(filter).collect::<Vec<_>>())
    }
}
