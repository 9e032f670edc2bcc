//! A number, unit or formula that stands where the reference has another.

use super::clue::{Clue, Cue, strongest};
use super::comparison::Comparison;
use crate::grading::reading::{Alignment, Gap, Reading, Relation, Value};

/// Wrong only if it is wrong by every reference that has values.
pub fn wrong_number(comparison: &Comparison) -> Option<Clue> {
    let with_values =
        comparison.references.iter().filter(|each| each.reference.terms.iter().any(|term| term.value.is_some()));
    let clues: Vec<Clue> = with_values.map(|reference| against(comparison, reference)).collect::<Option<_>>()?;
    strongest(clues)
}

fn against(comparison: &Comparison, alignment: &Alignment) -> Option<Clue> {
    let (answer, reference) = (alignment.answer, alignment.reference);
    let valued =
        |reading: &Reading| reading.all().filter(|&term| is_number_or_formula(reading, term)).collect::<Vec<_>>();
    let (given, wanted) = (valued(answer), valued(reference));
    let is_met = |own: usize, other: usize| {
        alignment.relation(own, other) == Relation::Same && values_agree(alignment, own, other)
    };
    let mut clues = Vec::new();
    for &other in &wanted {
        let is_given = answer.all().any(|own| is_met(own, other) || is_named(alignment, own, other));
        let wanted_term = &reference.terms[other];
        let is_asked = comparison.question.reference.mentions(wanted_term);
        for &own in &given {
            let term = &answer.terms[own];
            let Some((wanted_value, value)) = wanted_term.value.zip(term.value).filter(|(a, b)| a.is_comparable(b))
            else {
                continue;
            };
            let neighbours = shared_neighbours(alignment, own, other);
            let is_in_its_place = reference
                .all()
                .any(|other| is_met(own, other) && shared_neighbours(alignment, own, other) >= neighbours);
            if is_in_its_place || is_near(&wanted_value, &value) {
                continue;
            }
            let is_new = !comparison.question.is_borrowed(own) && !reference.all().any(|other| is_met(own, other));
            let are_firm = term.is_firm && wanted_term.is_firm;
            let are_alone = given.len() == 1
                && wanted
                    .iter()
                    .filter(|&&each| !comparison.question.reference.mentions(&reference.terms[each]))
                    .count()
                    <= 1;
            let is_whole_answer = answer.weight(answer.all()) <= 3.0;
            let strength = match neighbours {
                // The statement is made twice, with the right value and with another.
                4 if is_given && is_new && are_firm && is_otherwise_copied(alignment, own) => 1.0,
                _ if is_given => 0.0,
                3.. => 1.0,
                _ if !is_new || is_asked || !are_firm => 0.0,
                2 => 0.9,
                _ if wanted_value.unit().is_some() && value.unit().is_some() => 0.85,
                1 if are_alone => 0.85,
                _ if is_whole_answer && given.len() == 1 => 0.85,
                0 if are_alone
                    && (matches!(value, Value::Formula(_)) || is_large(&value) && is_large(&wanted_value)) =>
                {
                    0.8
                }
                1 => 0.6,
                _ => 0.0,
            };
            clues.push(Clue::new(Cue::WrongNumber, strength, [own]));
        }
    }
    strongest(clues).filter(|clue| clue.strength > 0.0)
}

fn is_otherwise_copied(alignment: &Alignment, value: usize) -> bool {
    let mut clause = alignment.answer.clause_of(value).unwrap_or_default();
    clause.all(|term| term == value || alignment.is_borrowed(term))
}

fn is_number_or_formula(reading: &Reading, term: usize) -> bool {
    let term = &reading.terms[term];
    term.is_firm || matches!(term.value, Some(Value::Quantity(..)))
}

/// 56.95 for 56.9 comes of rounding on the way; 1915 for 1914 does not.
fn is_near(wanted: &Value, given: &Value) -> bool {
    matches!(wanted, Value::Quantity(number, _) if number.value.fract() != 0.0 && wanted.is_met_by(given, Some(0.02 * number.value.abs())))
}

fn is_large(value: &Value) -> bool {
    matches!(value, Value::Quantity(number, _) if number.value.abs() > 12.0 || number.value.fract() != 0.0)
}

fn values_agree(alignment: &Alignment, own: usize, other: usize) -> bool {
    let values = alignment.reference.terms[other].value.zip(alignment.answer.terms[own].value);
    values.is_none_or(|(wanted, given)| wanted.is_met_by(&given, None))
}

/// "Carbon dioxide" for CO2.
fn is_named(alignment: &Alignment, own: usize, other: usize) -> bool {
    alignment.relation(own, other) == Relation::Alike
}

/// How many of the two terms on each side are the same. The edge of a sentence in both texts counts as one.
fn shared_neighbours(alignment: &Alignment, own: usize, other: usize) -> usize {
    let is_same = |step: isize| {
        let at = |reading: &Reading, term: usize| {
            let neighbour = term.checked_add_signed(step).filter(|&index| index < reading.terms.len())?;
            reading.terms[term.min(neighbour) + 1..=term.max(neighbour)]
                .iter()
                .all(|term| term.gap < Gap::Stop)
                .then_some(neighbour)
        };
        match (at(alignment.answer, own), at(alignment.reference, other)) {
            (Some(own), Some(other)) => alignment.agrees(own, other),
            (None, None) => step.abs() == 1,
            _ => false,
        }
    };
    [-2, -1, 1, 2].into_iter().filter(|&step| is_same(step)).count()
}
