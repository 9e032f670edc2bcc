use ndarray::Zip;
use ndarray::linalg::general_mat_mul;

use super::{add_scaled, flat, flat_mut};
use crate::learn::{Matrix, Var, sigmoid};

impl Var {
    pub fn matmul(&self, right: &Var) -> Var {
        let (a, b) = (self.value.clone(), right.value.clone());
        Var::new(a.dot(&b))
            .via(self, move |gradient, sum| general_mat_mul(1.0, gradient, &b.t(), 1.0, sum))
            .via(right, move |gradient, sum| general_mat_mul(1.0, &a.t(), gradient, 1.0, sum))
    }

    pub fn plus(&self, other: &Var) -> Var {
        Var::new(&self.value + &other.value)
            .via(self, |gradient, sum| *sum += gradient)
            .via(other, |gradient, sum| *sum += gradient)
    }

    /// Adds a single row to every row.
    pub fn plus_row(&self, row: &Var) -> Var {
        let (mut result, width) = (self.value.to_owned(), row.value.len());
        flat_mut(&mut result).chunks_exact_mut(width).for_each(|sum| add_scaled(sum, 1.0, flat(&row.value)));
        Var::new(result).via(self, |gradient, sum| *sum += gradient).via(row, move |gradient, sum| {
            let sum = flat_mut(sum);
            flat(gradient).chunks_exact(width).for_each(|row| add_scaled(sum, 1.0, row));
        })
    }

    /// Multiplies element by element.
    pub fn times(&self, other: &Var) -> Var {
        let (a, b) = (self.value.clone(), other.value.clone());
        Var::new(&a * &b)
            .via(self, move |gradient, sum| Zip::from(sum).and(gradient).and(&b).for_each(|s, g, b| *s += g * b))
            .via(other, move |gradient, sum| Zip::from(sum).and(gradient).and(&a).for_each(|s, g, a| *s += g * a))
    }

    pub fn scaled(&self, factor: f32) -> Var {
        self.each(move |value| value * factor, move |_| factor)
    }

    pub fn relu(&self) -> Var {
        self.each(|value| if value > 0.0 { value } else { 0.0 }, |result| f32::from(result > 0.0))
    }

    pub fn sigmoid(&self) -> Var {
        self.each(sigmoid, |result| result * (1.0 - result))
    }

    pub fn tanh(&self) -> Var {
        self.each(|value| 2.0 * sigmoid(2.0 * value) - 1.0, |result| 1.0 - result * result)
    }

    /// `slope` gives the derivative from the function's result.
    fn each(&self, function: impl Fn(f32) -> f32, slope: impl Fn(f32) -> f32 + 'static) -> Var {
        let result = Var::new(self.value.mapv(function));
        let values = result.value.clone();
        result.via(self, move |gradient: &Matrix, sum| {
            Zip::from(sum).and(gradient).and(&values).for_each(|sum, gradient, &value| *sum += gradient * slope(value));
        })
    }
}
