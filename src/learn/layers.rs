//! Layers that more than one network uses.

use std::cmp::Reverse;
use std::ops::Range;

use ndarray::Axis;

use super::ops::ranges_of;
use super::{Layout, Matrix, Pass, Start, Var, WeightId};

pub struct Dense {
    weights: WeightId,
    bias: WeightId,
}

impl Dense {
    pub fn new(layout: &mut Layout, inputs: usize, outputs: usize) -> Self {
        Self::with_bias(layout, inputs, outputs, 0.0)
    }

    fn with_bias(layout: &mut Layout, inputs: usize, outputs: usize, bias: f32) -> Self {
        Self {
            weights: layout.add((inputs, outputs), Start::Random(2.0 / (inputs + outputs) as f32)),
            bias: layout.add((1, outputs), Start::Constant(bias)),
        }
    }

    pub fn forward(&self, pass: &Pass, input: &Var) -> Var {
        input.matmul(pass.weight(self.weights)).plus_row(pass.weight(self.bias))
    }
}

/// Two dense layers with a ReLU between them: how all three methods end.
pub struct Head {
    hidden: Dense,
    output: Dense,
    dropout: f32,
}

impl Head {
    pub fn new(layout: &mut Layout, inputs: usize, hidden: usize, labels: usize, dropout: f32) -> Self {
        // Every label starts at a chance of 1 in `labels`, under a sigmoid as well as under a softmax.
        let bias = -(labels.max(2) as f32 - 1.0).ln();
        Self {
            hidden: Dense::new(layout, inputs, hidden),
            output: Dense::with_bias(layout, hidden, labels, bias),
            dropout,
        }
    }

    pub fn forward(&self, pass: &mut Pass, input: &Var) -> Var {
        let input = pass.dropout(input, self.dropout);
        self.output.forward(pass, &self.hidden.forward(pass, &input).relu())
    }
}

pub struct LayerNorm {
    gain: WeightId,
    bias: WeightId,
}

impl LayerNorm {
    pub fn new(layout: &mut Layout, width: usize) -> Self {
        Self { gain: layout.add((1, width), Start::Constant(1.0)), bias: layout.add((1, width), Start::Constant(0.0)) }
    }

    pub fn forward(&self, pass: &Pass, input: &Var) -> Var {
        let gains = pass.weight(self.gain).pick_rows(vec![Some(0); input.value.nrows()]);
        input.standardised().times(&gains).plus_row(pass.weight(self.bias))
    }
}

pub struct Lstm {
    from_input: Dense,
    from_state: WeightId,
    width: usize,
}

impl Lstm {
    pub fn new(layout: &mut Layout, inputs: usize, width: usize) -> Self {
        Self {
            from_input: Dense::new(layout, inputs, 4 * width),
            from_state: layout.add((width, 4 * width), Start::Random(0.4 / width as f32)),
            width,
        }
    }

    /// The state after the last row of each sequence. Sequences are ranges of `input`'s rows, and none is empty.
    pub fn forward(&self, pass: &Pass, input: &Var, sequences: &[Range<usize>]) -> Var {
        // With the longest first, the sequences still running at any step are the first few.
        let mut order: Vec<usize> = (0..sequences.len()).collect();
        order.sort_by_key(|&index| Reverse(sequences[index].len()));
        let from_input = self.from_input.forward(pass, input);
        let mut states: Vec<Var> = Vec::new();
        let mut memory = Var::new(Matrix::zeros((sequences.len(), self.width)));
        for step in 0..sequences[order[0]].len() {
            let rows = order.iter().map_while(|&index| sequences[index].clone().nth(step));
            let mut gates = from_input.pick_rows(rows.map(Some));
            let running = 0..gates.value.nrows();
            if let Some(state) = states.last() {
                gates = gates.plus(&state.part(Axis(0), running.clone()).matmul(pass.weight(self.from_state)));
            }
            let [admit, keep, reveal, new] =
                [0, 1, 2, 3].map(|n| gates.part(Axis(1), n * self.width..(n + 1) * self.width));
            memory = memory.part(Axis(0), running).times(&keep.sigmoid()).plus(&admit.sigmoid().times(&new.tanh()));
            states.push(reveal.sigmoid().times(&memory.tanh()));
        }
        let steps = ranges_of(states.iter().map(|state| state.value.nrows()));
        let mut last = vec![None; sequences.len()];
        for (rank, &index) in order.iter().enumerate() {
            last[index] = Some(steps[sequences[index].len() - 1].start + rank);
        }
        Var::join(Axis(0), &states).pick_rows(last)
    }
}
