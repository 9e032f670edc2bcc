//! One branch of MVCA: cross attention, the residual block, and an LSTM.

use std::ops::Range;

use ndarray::Axis;

use crate::learn::layers::{LayerNorm, Lstm};
use crate::learn::{Layout, Pass, Start, Var, WeightId};
use crate::models::MethodForm;

const KEY_WIDTH: usize = 96;

/// One view of a batch: each document's sentence vectors, one below the other. Nothing is padded.
pub(super) struct Sequences {
    pub vectors: Var,
    pub documents: Vec<Range<usize>>,
}

pub(super) struct Branch {
    query: WeightId,
    key: WeightId,
    value: WeightId,
    norm: LayerNorm,
    lstm: Lstm,
}

impl Branch {
    pub fn new(layout: &mut Layout, form: MethodForm, dimensions: usize, width: usize) -> Self {
        let random = Start::Random(1.0 / dimensions as f32);
        let query = layout.add((dimensions, KEY_WIDTH), random);
        // The improved form starts out attending to what is similar and passing it on unchanged.
        let (key, value) = match form {
            MethodForm::Published => (random, random),
            MethodForm::Improved => (Start::SameAs(query), Start::Identity),
        };
        Self {
            query,
            key: layout.add((dimensions, KEY_WIDTH), key),
            value: layout.add((dimensions, dimensions), value),
            norm: LayerNorm::new(layout, dimensions),
            lstm: Lstm::new(layout, dimensions, width),
        }
    }

    /// For each document, a row for each sentence of `main` that shares its attention among `side`'s.
    pub fn attention(&self, pass: &Pass, main: &Sequences, side: &Sequences) -> Vec<Var> {
        let queries = main.vectors.matmul(pass.weight(self.query)).scaled((KEY_WIDTH as f32).sqrt().recip());
        let keys = side.vectors.matmul(pass.weight(self.key));
        let attend = |(main, side): (&Range<usize>, &Range<usize>)| {
            queries.part(Axis(0), main.clone()).matmul(&keys.part(Axis(0), side.clone()).transposed()).softmax()
        };
        main.documents.iter().zip(&side.documents).map(attend).collect()
    }

    /// The cross feature of each document. An empty side view adds nothing to the main one.
    pub fn forward(&self, pass: &Pass, main: &Sequences, side: &Sequences) -> Var {
        let values = side.vectors.matmul(pass.weight(self.value));
        let gather = |(attention, side): (Var, &Range<usize>)| attention.matmul(&values.part(Axis(0), side.clone()));
        let gathered: Vec<Var> =
            self.attention(pass, main, side).into_iter().zip(&side.documents).map(gather).collect();
        let residual = main.vectors.plus(&Var::join(Axis(0), &gathered));
        self.lstm.forward(pass, &self.norm.forward(pass, &residual), &main.documents)
    }
}
