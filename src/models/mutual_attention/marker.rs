//! The method's network, one for each question, which sorts answers into no marks, part marks and full marks.

use fastrand::Rng;
use ndarray::{Array1, ArrayView2, Axis, concatenate};

use super::attend;
use crate::learn::layers::Head;
use crate::learn::{Examples, Labels, Layout, Matrix, Monitor, Network, Pass, Schedule, Var, Weights, fit};

const HIDDEN: usize = 256;
/// The source's 30 epochs over 768 answers are 360 steps, which a smaller class takes too.
const SCHEDULE: Schedule = Schedule { batch: 64, rate: 5e-3, epochs: 30, least_steps: 360, averaged: false };

pub fn mark_classes() -> Labels {
    Labels { names: ["none", "part", "full"].map(String::from).to_vec(), several: false }
}

pub struct Marker {
    /// A row for each word.
    reference: Matrix,
    /// The same rows with `nest_degree` dimensions.
    reduced: Matrix,
    layout: Layout,
    head: Head,
}

impl Marker {
    /// `reference` has at least one word.
    pub fn new(reference: Matrix, nest_degree: usize) -> Self {
        let reduced = reduce(reference.view(), nest_degree);
        let mut layout = Layout::default();
        let head = Head::new(&mut layout, 2 * reduced.len(), HIDDEN, mark_classes().names.len(), 0.0);
        Self { reference, reduced, layout, head }
    }

    /// The network's input: each reference word scaled by its attention, then each scaled by its best match.
    pub fn read(&self, answer: ArrayView2<f32>) -> Array1<f32> {
        let attention = attend(self.reference.view(), answer);
        let best_matches = attention.similarity.fold_axis(Axis(1), 0.0, |best, value| value.max(*best));
        let [attended, matched] = [attention.weights, best_matches].map(|by| &self.reduced * &by.insert_axis(Axis(1)));
        concatenate![Axis(0), attended, matched].into_iter().collect()
    }

    /// Trains for the published number of steps on all of `examples`, which is not empty.
    pub async fn train(
        &self,
        examples: &Examples<'_, Array1<f32>>,
        rng: &mut Rng,
        monitor: &mut impl Monitor,
    ) -> Weights {
        fit(self, &mark_classes(), [examples, &examples.subset(&[])], SCHEDULE, rng, monitor).await.weights
    }
}

impl Network for Marker {
    type Input = Array1<f32>;

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn forward(&self, pass: &mut Pass, batch: &[&Array1<f32>]) -> Var {
        let rows: Vec<_> = batch.iter().map(|input| input.view()).collect();
        self.head.forward(pass, &Var::new(ndarray::stack(Axis(0), &rows).expect("the reference sets the length")))
    }
}

/// Projects the rows on their own main directions, found by power iteration, and scales each to length 1.
fn reduce(vectors: ArrayView2<f32>, dimensions: usize) -> Matrix {
    let mut rest = vectors.to_owned();
    let mut reduced = Matrix::zeros((vectors.nrows(), dimensions));
    let unit = |vector: Array1<f32>| &vector / vector.dot(&vector).sqrt().max(1e-6);
    for mut column in reduced.columns_mut() {
        let start = Array1::from_shape_fn(vectors.ncols(), |index| (index as f32).cos());
        let direction = (0..30).fold(start, |direction, _| unit(rest.dot(&direction).dot(&rest)));
        column.assign(&rest.dot(&direction));
        rest -= &(&column.view().insert_axis(Axis(1)) * &direction);
    }
    reduced.rows_mut().into_iter().for_each(|row| unit(row.to_owned()).move_into(row));
    reduced
}
