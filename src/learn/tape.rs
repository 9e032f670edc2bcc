//! Reverse-mode differentiation over matrices.

use std::cell::RefCell;
use std::rc::Rc;

use ndarray::{ArcArray2, Array2};

pub type Matrix = Array2<f32>;

/// Adds an input's share of a result's gradient to that input's own gradient.
type PassBack = Box<dyn FnOnce(&Matrix, &mut Matrix)>;

struct Edge {
    result: usize,
    input: usize,
    pass_back: PassBack,
}

#[derive(Default)]
struct Record {
    shapes: Vec<(usize, usize)>,
    edges: Vec<Edge>,
}

/// Remembers how each value came from the watched ones.
#[derive(Clone, Default)]
pub struct Tape(Rc<RefCell<Record>>);

/// A matrix, and its place on a tape if it depends on anything watched.
#[derive(Clone)]
pub struct Var {
    pub value: ArcArray2<f32>,
    place: Option<(Tape, usize)>,
}

impl Tape {
    pub fn watch(&self, value: ArcArray2<f32>) -> Var {
        Var { place: Some(self.reserve(value.dim())), value }
    }

    fn reserve(&self, shape: (usize, usize)) -> (Tape, usize) {
        let shapes = &mut self.0.borrow_mut().shapes;
        shapes.push(shape);
        (self.clone(), shapes.len() - 1)
    }

    /// The gradient of the sum of `loss` with respect to each of `watched`. Empties the tape.
    pub fn gradients(self, loss: &Var, watched: &[Var]) -> Vec<Matrix> {
        let Record { shapes, edges } = self.0.take();
        let mut gradients: Vec<Option<Matrix>> = vec![None; shapes.len()];
        if let Some((_, index)) = loss.place {
            gradients[index] = Some(Matrix::ones(shapes[index]));
        }
        for Edge { result, input, pass_back } in edges.into_iter().rev() {
            let (earlier, later) = gradients.split_at_mut(result);
            if let Some(gradient) = &later[0] {
                pass_back(gradient, earlier[input].get_or_insert_with(|| Matrix::zeros(shapes[input])));
            }
        }
        let mut take = |var: &Var| var.place.as_ref().and_then(|(_, index)| gradients[*index].take());
        watched.iter().map(|var| take(var).unwrap_or_else(|| Matrix::zeros(var.value.dim()))).collect()
    }
}

impl Var {
    /// A value that nothing is learnt about.
    pub fn new(value: impl Into<ArcArray2<f32>>) -> Self {
        let value = value.into();
        // Operations read values as row-major slices.
        let value = if value.is_standard_layout() { value } else { value.as_standard_layout().to_shared() };
        Self { value, place: None }
    }

    /// Declares that this value was computed from `input`.
    pub(super) fn via(mut self, input: &Var, pass_back: impl FnOnce(&Matrix, &mut Matrix) + 'static) -> Self {
        if let Some((tape, input)) = &input.place {
            let result = self.place.get_or_insert_with(|| tape.reserve(self.value.dim())).1;
            tape.0.borrow_mut().edges.push(Edge { result, input: *input, pass_back: Box::new(pass_back) });
        }
        self
    }
}
