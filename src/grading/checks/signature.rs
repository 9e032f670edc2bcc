//! What two answers must have in common before they can be marked as one.

use crate::grading::reading::{Lexicon, Reading, Role, Term, Value};

/// The numbers, formulas, operators and negations of a text, in order. `46` and `forty-six` give the same.
pub fn signature(text: &str) -> String {
    let reading = Reading::new(text, Lexicon::latin_for(&[text]));
    let mut parts: Vec<String> = reading.terms.iter().filter_map(part).collect();
    // Symbols that are not terms still tell "a - b" from "a b", and "i++" from "i--".
    let folded = crate::text::fold(text);
    let symbols = ["--", " - ", "!=", "%", "^", "||", "~", "±", "≈", "√", "¬", "∧", "∨", "∪", "∩"];
    parts.extend(symbols.iter().flat_map(|symbol| folded.matches(symbol)).map(str::to_owned));
    parts.join(" ")
}

/// The terms on which a meaning can turn: numbers, operators, negations, and words that have a listed opposite.
pub fn turning_terms(text: &str) -> impl Iterator<Item = String> {
    let terms = Reading::new(text, Lexicon::latin_for(&[text])).terms.into_iter();
    terms.filter_map(|term| part(&term).or((!term.entry.poles.is_empty()).then_some(term.key)))
}

fn part(term: &Term) -> Option<String> {
    match (term.role, term.value) {
        (Role::Negator, _) => Some("not".to_owned()),
        (Role::Operator, _) => Some(term.key.clone()),
        (_, Some(Value::Quantity(number, unit))) => {
            Some(format!("{}{}", number.value, unit.map(|unit| format!("{unit:?}")).unwrap_or_default()))
        }
        (_, Some(Value::Formula(formula))) => Some(format!("f{:.9e}", formula.fingerprint())),
        _ => None,
    }
}
