//! A reference that adds only one word, or only values, to its question. An answer is then right or wrong by those
//! alone, and word vectors cannot tell: they find `72 km/h` unlike `20 m/s`, and monoxide like dioxide.

use super::clue::{Clue, Cue};
use super::comparison::Comparison;
use crate::grading::reading::{Alignment, Reading, Relation, Role, Term, Value};

/// Whether the answer gives all that some reference adds, and says nothing that the reference does not.
pub fn gives_sole_fact(comparison: &Comparison) -> bool {
    // Which side of a choice is right is a fact too, though the question has its words.
    let offers_choice = comparison.question.reference.has(comparison.question.reference.all(), Role::Or);
    !offers_choice
        && comparison.references.iter().zip(&comparison.asked).any(|(alignment, asked)| {
            let (answer, reference) = (alignment.answer, alignment.reference);
            let Some(wanted) = sole_fact(reference, asked) else { return false };
            // In "100 / 5 = 20 m/s" the result is what counts.
            let claim = answer.all().rfind(|&term| answer.terms[term].key == "=").unwrap_or(0)..answer.terms.len();
            let is_given = |&other: &usize| claim.clone().any(|own| meets(alignment, own, other, asked));
            let adds = |own: usize| is_said(&answer.terms[own]) && !alignment.is_borrowed(own);
            let negations = |reading: &Reading| reading.terms.iter().filter(|term| term.role == Role::Negator).count();
            wanted.iter().all(is_given)
                && !claim.clone().any(adds)
                && negations(answer) + negations(reference) == 0
                && !answer.has(answer.all(), Role::Or)
        })
}

/// An answer that is nothing but a rival of the one word that every reference wants.
pub fn rival_fact(comparison: &Comparison) -> Option<Clue> {
    let answer = comparison.answer;
    let mut said =
        answer.all().filter(|&term| is_said(&answer.terms[term]) || answer.terms[term].role == Role::Negator);
    let own = said.next().filter(|_| said.next().is_none())?;
    let is_rival = |(alignment, asked): (&Alignment, &&[bool])| {
        !alignment.reference.has(alignment.reference.all(), Role::Negator)
            && matches!(sole_fact(alignment.reference, asked).as_deref(), Some(&[other])
                if alignment.relation(own, other).conflicts() && !alignment.is_borrowed(own))
    };
    let mut references = comparison.references.iter().zip(&comparison.asked);
    (!comparison.references.is_empty() && references.all(is_rival)).then(|| Clue::new(Cue::Verdict, 0.9, [own]))
}

/// The terms that the reference adds, if they are one word or all values.
fn sole_fact(reference: &Reading, asked: &[bool]) -> Option<Vec<usize>> {
    let added: Vec<usize> = reference.all().filter(|&term| is_said(&reference.terms[term]) && !asked[term]).collect();
    let are_values = added.iter().all(|&term| reference.terms[term].is_firm);
    (added.len() == 1 || are_values && !added.is_empty()).then_some(added)
}

/// A quantity's value includes its unit, so the unit's own term says no more.
fn is_said(term: &Term) -> bool {
    term.is_content() && (term.is_firm || !matches!(term.value, Some(Value::Unit(_))))
}

/// By value, or as a listed synonym: a near spelling may be "alkene" for "alkane", and the very word needs no help. A unit
/// may be left out only if the question gives it.
fn meets(alignment: &Alignment, own: usize, other: usize, asked: &[bool]) -> bool {
    let (given, wanted) = (&alignment.answer.terms[own], &alignment.reference.terms[other]);
    let unit = |term: &Term| term.value.and_then(|value| value.unit());
    let lacks_unit = unit(wanted).is_some() && unit(given).is_none() && asked.get(other + 1) != Some(&true);
    match alignment.relation(own, other) {
        Relation::Same => wanted.is_firm && !lacks_unit,
        Relation::Alike => given.entry.poles.iter().any(|pole| wanted.entry.poles.contains(pole)),
        _ => false,
    }
}
