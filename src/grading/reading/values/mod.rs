//! Numbers, units and formulas, compared by value.

mod chinese;
mod formulas;
mod numbers;
mod units;

pub use formulas::Formula;
pub use numbers::Number;
pub use units::Unit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Quantity(Number, Option<Unit>),
    Unit(Unit),
    Formula(Formula),
}

/// Rounding may move a number by this share of it and no more: 0.33 is a third, but 10 is not 9.8.
const MOST_ROUNDING: f64 = 0.011;

impl Value {
    /// Whether `given` is this value. A tolerance is in this value's unit; without one, only rounding is forgiven.
    pub fn is_met_by(&self, given: &Self, tolerance: Option<f64>) -> bool {
        match (self, given) {
            (Self::Quantity(wanted, Some(unit)), Self::Quantity(given, Some(given_unit))) => {
                given_unit.convert(*given, unit).is_some_and(|given| {
                    // A share of a temperature means nothing between scales: 273 K is 0 °C, to the nearest degree.
                    let rounding = wanted.last_place.max(given.last_place) / 2.0;
                    is_close(*wanted, given, tolerance.or((!unit.has_zero_of(given_unit)).then_some(rounding)))
                })
            }
            (Self::Quantity(wanted, unit), Self::Quantity(given, given_unit)) => {
                // 50% is 0.5, and a unit that only one side writes is taken to be meant by both.
                let as_ratio = |number: &Number, unit: &Option<Unit>| {
                    unit.and_then(|unit| unit.convert(*number, &Unit::ONE)).unwrap_or(*number)
                };
                is_close(*wanted, *given, tolerance)
                    || is_close(as_ratio(wanted, unit), as_ratio(given, given_unit), None)
            }
            (Self::Unit(wanted), Self::Unit(given)) => wanted.is(given),
            (Self::Formula(wanted), Self::Formula(given)) => wanted.is(given),
            _ => false,
        }
    }

    /// Whether the two could answer the same question: two lengths, say, but not a length and a time.
    pub fn is_comparable(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Quantity(a, Some(unit)), Self::Quantity(b, Some(other_unit))) => {
                unit.convert(*a, other_unit).is_some() || a.value == b.value
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    pub fn unit(&self) -> Option<Unit> {
        match self {
            Self::Quantity(_, unit) => *unit,
            _ => None,
        }
    }
}

fn is_close(wanted: Number, given: Number, tolerance: Option<f64>) -> bool {
    let size = wanted.value.abs().max(given.value.abs());
    let rounding = (wanted.last_place.max(given.last_place) / 2.0).min(MOST_ROUNDING * size);
    (wanted.value - given.value).abs() <= tolerance.unwrap_or(rounding) + 1e-9 * size
}
