//! A copy of a whole reference with only a negation, an opposite, a sign or a value changed. Its clauses need no matching up,
//! which in a long reference with parallel clauses can go wrong.

use std::ops::Range;

use super::clue::{Clue, Cue};
use super::comparison::Comparison;
use crate::grading::reading::{Alignment, Gap, Reading, Role, Term};

const MOST_EDITS: usize = 4;
const SHORTEST: usize = 5;

pub fn doctored(comparison: &Comparison) -> Option<Clue> {
    // One reference may be another with a word changed.
    let is_copy = |each: &Alignment| {
        each.answer.terms.len() == each.reference.terms.len() && each.answer.all().all(|term| each.agrees(term, term))
    };
    comparison.references.iter().find_map(against).filter(|_| !comparison.references.iter().any(is_copy))
}

/// Not the > of a typed arrow, whose hyphen is read as a dash.
fn is_relation(reading: &Reading, terms: &Range<usize>) -> bool {
    matches!(&reading.terms[terms.clone()], [sign] if ["<", ">", "≤", "≥", "="].contains(&sign.key.as_str()) && sign.gap != Gap::Comma)
}

/// "Below 100", "more than 100".
fn bounds_value(reading: &Reading, term: usize) -> bool {
    let is_comparison = |next: &Term| next.role == Role::Than || next.key == "于";
    match &reading.terms[term..] {
        [bound, value, ..] if value.is_firm => ["below", "abov", "under"].contains(&bound.key.as_str()),
        [bound, than, value, ..] => !bound.entry.poles.is_empty() && is_comparison(than) && value.is_firm,
        _ => false,
    }
}

fn against(alignment: &Alignment) -> Option<Clue> {
    let (answer, reference) = (alignment.answer, alignment.reference);
    if !alignment.is_worth_editing() || reference.terms.len() < SHORTEST {
        return None;
    }
    let mut turns = Vec::new();
    for (own, other) in alignment.edits(answer.all(), reference.all()) {
        let said = |reading: &Reading, terms: Range<usize>| -> Vec<usize> {
            terms.filter(|&term| matches!(reading.terms[term].role, Role::Content | Role::Negator)).collect()
        };
        let is_negator = |reading: &Reading, term: usize| reading.terms[term].role == Role::Negator;
        let are_values = |own: usize, other: usize| answer.terms[own].is_firm && reference.terms[other].is_firm;
        turns.push(match (&said(answer, own.clone())[..], &said(reference, other.clone())[..]) {
            ([], []) if is_relation(answer, &own) && is_relation(reference, &other) => (Cue::Verdict, own.start),
            ([], []) => continue,
            (&[term], []) if is_negator(answer, term) => (Cue::Reversal, term),
            (&[term], []) if bounds_value(answer, term) => (Cue::WrongNumber, term),
            ([], &[term]) if is_negator(reference, term) => {
                (Cue::Reversal, own.start.min(answer.terms.len().checked_sub(1)?))
            }
            (&[own], &[other]) if alignment.relation(own, other).conflicts() => (Cue::Reversal, own),
            (&[own], &[other]) if are_values(own, other) => (Cue::WrongNumber, own),
            _ => return None,
        });
    }
    // Two turns in one sentence may cancel out, which the clauses' own comparison can tell.
    let sentence =
        |term: usize| answer.clauses.iter().find(|clause| clause.terms.contains(&term)).map(|clause| &clause.sentence);
    let is_alone =
        |&&(_, term): &&(Cue, usize)| turns.iter().filter(|(_, other)| sentence(*other) == sentence(term)).count() == 1;
    let &(cue, term) = turns.iter().find(is_alone).filter(|_| turns.len() <= MOST_EDITS)?;
    Some(Clue::new(cue, 1.0, [term]))
}
