//! Whether an answer has the numbers, units and formulas that a key point asks for.

use serde::{Deserialize, Serialize};

use crate::grading::reading::{Alignment, Reading, Relation, Role, Value};

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ValueCheck {
    #[default]
    NoValue,
    Met,
    /// A formula may be given in words, and "two cells" may go without saying.
    Unstated,
    UnitMissing,
    Wrong,
}

/// The terms of a wording whose values an answer must give. `asked` tells which terms the question has.
pub fn wanted_values(wording: &Reading, asked: &[bool]) -> Vec<usize> {
    let size = wording.weight(wording.all());
    let is_stated = |&term: &usize| wording.terms[term].is_firm || size <= 1.0 && wording.terms[term].value.is_some();
    let stated: Vec<usize> = wording.all().filter(is_stated).collect();
    // In "2 x 5 = 10 N" the result is what counts.
    let result = stated.iter().rposition(|&term| term > 0 && wording.terms[term - 1].key == "=");
    let is_working = |term: usize| {
        result.is_some_and(|result| term < stated[result])
            && wording.clause_of(term) == result.and_then(|result| wording.clause_of(stated[result]))
    };
    let results: Vec<usize> = stated.iter().copied().filter(|&term| !is_working(term)).collect();
    let new: Vec<usize> = results.iter().copied().filter(|&term| !asked[term]).collect();
    // A number of the question's is the point only where the point says little else.
    if new.is_empty() && size <= 2.5 { results } else { new }
}

/// Judges the `wanted` values by these terms of the answer, and gives the terms that meet them.
pub fn check(
    alignment: &Alignment,
    among: std::ops::Range<usize>,
    wanted: &[usize],
    asked: &[bool],
    tolerance: Option<f64>,
) -> (ValueCheck, Vec<usize>) {
    let (answer, wording) = (alignment.answer, alignment.reference);
    let mut check = ValueCheck::NoValue;
    let mut found = Vec::new();
    for (term, value) in wanted.iter().filter_map(|&term| Some((term, wording.terms[term].value?))) {
        let meets = |&own: &usize| {
            answer.terms[own].value.is_some_and(|given| value.is_met_by(&given, tolerance))
                || alignment.relation(own, term) == Relation::Alike
        };
        let has_unit = |&own: &usize| answer.terms[own].value.is_some_and(|given| given.unit().is_some());
        let needs_unit = value.unit().is_some() && !asked.get(term + 1).is_some_and(|&asked| asked);
        let is_rival = |own: usize| {
            answer.terms[own].firm_value().is_some_and(|given| value.is_comparable(given))
                && !alignment.is_borrowed(own)
        };
        let own = among.clone().filter(meets).max_by_key(has_unit);
        found.extend(own);
        check = check.max(match own {
            Some(own) if is_denied(answer, own) != is_denied(wording, term) => ValueCheck::Wrong,
            Some(own) if needs_unit && !has_unit(&own) => ValueCheck::UnitMissing,
            Some(_) if is_essential(wording, &value) || !matches!(value, Value::Quantity(..)) => ValueCheck::Met,
            Some(_) => ValueCheck::NoValue,
            None if !is_essential(wording, &value) && !among.clone().any(is_rival) => ValueCheck::Unstated,
            None => ValueCheck::Wrong,
        });
    }
    (check, found)
}

/// "Not 46".
pub fn is_denied(reading: &Reading, term: usize) -> bool {
    let clause = reading.clause_of(term).map_or(term, |clause| clause.start);
    let mut before = reading.terms[clause..term].iter().rev().take_while(|term| !term.is_content());
    before.any(|term| term.role == Role::Negator)
}

fn is_essential(wording: &Reading, value: &Value) -> bool {
    let size = wording.weight(wording.all());
    match value {
        Value::Quantity(number, unit) => unit.is_some() || number.value != 2.0 || size <= 2.5,
        _ => size <= 2.0,
    }
}
