//! A copy of the reference with one word changed. The encoder says whether the new word is a synonym, so this finds
//! antonyms and rivals that no word list has, in any language.

use std::ops::Range;

use super::clause_pair::ClausePair;
use super::reversal::closest;
use crate::grading::reading::Reading;

/// A stretch of the answer that stands where the reference has another.
pub struct Replacement<'a> {
    pub pair: &'a ClausePair<'a>,
    pub answer: Range<usize>,
    pub reference: Range<usize>,
}

/// The replacements in clauses that are otherwise copied.
pub fn replacements<'a>(pairs: &'a [Vec<ClausePair<'a>>]) -> impl Iterator<Item = Replacement<'a>> {
    pairs.iter().filter_map(|pairs| closest(pairs)).filter(|pair| pair.overlap >= 0.5).filter_map(|pair| {
        let (answer, reference) = (pair.alignment.answer, pair.alignment.reference);
        let mut edits = pair.alignment.edits(pair.answer.terms.clone(), pair.reference.terms.clone());
        edits.retain(|(own, other)| answer.weight(own.clone()) + reference.weight(other.clone()) > 0.0);
        let [(own, other)] = edits.as_slice() else { return None };
        let is_short = |reading: &Reading, terms: &Range<usize>| (0.5..=2.0).contains(&reading.weight(terms.clone()));
        // A word that the reference's clause has nearby has only moved, and a listed opposite is judged as a turn.
        let is_new = own
            .clone()
            .any(|term| answer.terms[term].is_content() && pair.links.iter().all(|link| link.answer != term));
        let is_lost = other
            .clone()
            .any(|term| reference.terms[term].is_content() && pair.links.iter().all(|link| link.reference != term));
        let has_value = own.clone().any(|term| answer.terms[term].states_value())
            || other.clone().any(|term| reference.terms[term].states_value());
        (is_short(answer, own) && is_short(reference, other) && is_new && is_lost && !has_value && pair.turns == 0)
            .then(|| Replacement { pair, answer: own.clone(), reference: other.clone() })
    })
}
