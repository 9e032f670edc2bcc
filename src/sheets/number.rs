//! Numbers as people type them.

use crate::text::fold;

/// A finite number, with a decimal point or comma, in ordinary or full-width digits.
pub fn parse_number(text: &str) -> Option<f64> {
    let plain = fold(text).replace([',', '。'], ".").replace('−', "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The number without the noise that binary fractions leave: 0.1 + 0.2 is 0.3.
pub(super) fn tidy(number: f64) -> f64 {
    if number.fract() == 0.0 {
        // Adding zero turns -0 into 0.
        return number + 0.0;
    }
    format!("{number:.14e}").parse().unwrap_or(number)
}
