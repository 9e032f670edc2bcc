//! A copy of the reference with a word or two changed. The encoder says whether a new word is a synonym, so this finds
//! antonyms and rivals that no word list has, in any language.

use std::ops::Range;

use super::clause_pair::ClausePair;
use super::reversal::closest;
use crate::grading::reading::{Alignment, Reading, Role};

/// A stretch of the answer that stands where the reference has another.
pub struct Replacement<'a> {
    pub alignment: &'a Alignment<'a>,
    pub answer: Range<usize>,
    pub reference: Range<usize>,
}

/// The replacements in clauses that are otherwise copied.
pub fn replacements<'a>(pairs: &'a [Vec<ClausePair<'a>>]) -> impl Iterator<Item = Replacement<'a>> {
    let copied = pairs.iter().filter_map(|pairs| closest(pairs)).filter(|pair| pair.overlap >= 0.5 && pair.turns == 0);
    copied.flat_map(|pair| replaced(pair.alignment, pair.answer.terms.clone(), pair.reference.terms.clone(), 1))
}

/// The replacements in a whole copy, where a clause may be too short to be known once its word has changed.
pub fn replacements_in_copy<'a>(alignment: &'a Alignment<'a>) -> Vec<Replacement<'a>> {
    let (answer, reference) = (alignment.answer, alignment.reference);
    let in_step = || answer.all().filter(|&term| alignment.is_in_step(term)).count();
    let is_copy = alignment.is_worth_editing() && 5 * in_step() >= 3 * answer.terms.len().max(reference.terms.len());
    if is_copy { replaced(alignment, answer.all(), reference.all(), 2) } else { Vec::new() }
}

/// Nothing, unless up to `most` short replacements are all that differs.
fn replaced<'a>(
    alignment: &'a Alignment<'a>,
    own: Range<usize>,
    other: Range<usize>,
    most: usize,
) -> Vec<Replacement<'a>> {
    let (answer, reference) = (alignment.answer, alignment.reference);
    let says_something = |reading: &Reading, terms: &Range<usize>| {
        reading.weight(terms.clone()) > 0.0 || reading.has(terms.clone(), Role::Negator)
    };
    let mut edits = alignment.edits(own.clone(), other.clone());
    edits.retain(|(own, other)| says_something(answer, own) || says_something(reference, other));
    // Values, negations and listed opposites are judged by other checks.
    let is_plain = |reading: &Reading, terms: &Range<usize>| {
        (0.5..=3.5).contains(&reading.weight(terms.clone()))
            && reading.terms[terms.clone()].iter().all(|term| !term.states_value() && term.role != Role::Negator)
    };
    let is_replacement = |(new, old): &(Range<usize>, Range<usize>)| {
        // A word that the other text has nearby has only moved.
        let is_new = |term: usize| answer.terms[term].is_content() && !alignment.in_reference(term, other.clone());
        let is_lost = |term: usize| reference.terms[term].is_content() && !alignment.in_answer(term, own.clone());
        let is_listed = new.clone().any(|new| old.clone().any(|old| alignment.relation(new, old).conflicts()));
        is_plain(answer, new)
            && is_plain(reference, old)
            && (new.clone().any(is_new) || old.clone().any(is_lost))
            && !is_listed
    };
    if edits.len() > most || !edits.iter().all(is_replacement) {
        return Vec::new();
    }
    edits.into_iter().map(|(answer, reference)| Replacement { alignment, answer, reference }).collect()
}
