//! A reference that adds only a name, or only values, to its question. An answer is then right or wrong by those alone,
//! and word vectors cannot tell: they find `72 km/h` unlike `20 m/s`, and 杜甫 like 李白.

use serde::{Deserialize, Serialize};

use super::clue::{Clue, Cue};
use super::comparison::Comparison;
use super::demands::Demands;
use crate::grading::reading::{Alignment, Reading, Relation, Role, Term, Value};

/// In words, of which a Chinese character is half.
const LONGEST_NAME: f32 = 2.0;
/// In terms, small words included.
const LONGEST_PHRASE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SoleFact {
    Given,
    /// Another name stands in its place. It may yet be a synonym.
    Replaced,
    /// However like it the answer is: "no idea" for "no", or "goed" for "went".
    Missing,
}

pub fn sole_fact(comparison: &Comparison, demands: Demands) -> Option<SoleFact> {
    let given =
        (is_given(comparison) && !demands.notation() || has_sole_verdict(comparison)).then_some(SoleFact::Given);
    given.or_else(|| is_replaced(comparison).then_some(SoleFact::Replaced))
}

/// Whether the answer gives all that some reference adds, and says nothing that the reference does not.
fn is_given(comparison: &Comparison) -> bool {
    // Which side of a choice is right is a fact too, though the question has its words.
    let offers_choice = comparison.question.reference.has(comparison.question.reference.all(), Role::Or);
    !offers_choice
        && comparison.references.iter().zip(&comparison.asked).any(|(alignment, asked)| {
            let (answer, reference) = (alignment.answer, alignment.reference);
            let Some(wanted) = one_word_or_values(reference, asked) else { return false };
            // In "100 / 5 = 20 m/s" the result is what counts.
            let claim = answer.all().rfind(|&term| answer.terms[term].key == "=").unwrap_or(0)..answer.terms.len();
            let is_met = |&other: &usize| claim.clone().any(|own| meets(alignment, own, other, asked));
            let adds = |own: usize| is_said(&answer.terms[own]) && !alignment.is_borrowed(own);
            let negations = |reading: &Reading| reading.terms.iter().filter(|term| term.role == Role::Negator).count();
            wanted.iter().all(is_met)
                && !claim.clone().any(adds)
                && negations(answer) + negations(reference) == 0
                && !answer.has(answer.all(), Role::Or)
        })
}

/// Whether the answer and some reference are each nothing but the same yes or no.
fn has_sole_verdict(comparison: &Comparison) -> bool {
    let sole = |reading: &Reading| {
        let is_absence = reading.terms.iter().any(|term| ["none", "noth", "never"].contains(&term.key.as_str()));
        reading.verdict().filter(|(_, terms)| *terms == reading.all() && !is_absence).map(|(verdict, _)| verdict)
    };
    let given = sole(comparison.answer);
    given.is_some() && comparison.references.iter().any(|each| sole(each.reference) == given)
}

/// Whether the question asks who or which, every reference adds only a name, and the answer gives another.
fn is_replaced(comparison: &Comparison) -> bool {
    let answer = comparison.answer;
    let own: Vec<usize> =
        answer.all().filter(|&term| is_said(&answer.terms[term]) && !comparison.is_borrowed(term)).collect();
    let is_name =
        |reading: &Reading, terms: &[usize]| !terms.is_empty() && reading.weight(terms.iter().copied()) <= LONGEST_NAME;
    let replaces = |(alignment, asked): (&Alignment, &&[bool])| {
        // A character of a name may be in the question by chance.
        let reference = alignment.reference;
        let is_bare = reference.weight(reference.all()) <= LONGEST_NAME;
        let wanted = added(reference, &asked.iter().map(|&is_asked| is_asked && !is_bare).collect::<Vec<_>>());
        is_name(reference, &wanted)
            && wanted.iter().any(|&term| !alignment.in_answer(term, answer.all()))
            // A name in another script is likelier a translation.
            && reference.terms[wanted[0]].is_unspaced == answer.terms[own[0]].is_unspaced
    };
    comparison.question.reference.terms.iter().any(|term| term.entry.asks_for_name)
        && is_name(answer, &own)
        && !comparison.references.is_empty()
        && comparison.references.iter().zip(&comparison.asked).all(replaces)
}

/// An answer that by every reference has just one word that matters, and has its rival.
pub fn rival_fact(comparison: &Comparison) -> Option<Clue> {
    let answer = comparison.answer;
    let said = |reading: &Reading| reading.all().filter(|&term| is_said(&reading.terms[term])).collect::<Vec<_>>();
    let rival = |(alignment, asked): (&Alignment, &&[bool])| {
        let (reference, own) = (alignment.reference, said(answer));
        // Either the word stands alone, or both texts are a few words and the same but for it.
        let wanted = if own.len() == said(reference).len() { said(reference) } else { added(reference, asked) };
        let is_plain = [answer, reference].iter().all(|each| each.terms.iter().all(|term| term.role != Role::Negator));
        let is_short = own.len() == 1 || answer.terms.len().max(reference.terms.len()) <= LONGEST_PHRASE;
        (is_plain && is_short && own.len() == wanted.len() && (own.len() == 1 || wanted == said(reference)))
            .then_some(())?;
        let mut differing = own.into_iter().zip(wanted).filter(|&(own, other)| !alignment.agrees(own, other));
        let (own, other) = differing.next().filter(|_| differing.next().is_none())?;
        let formulas =
            [&answer.terms[own], &reference.terms[other]].map(|term| matches!(term.value, Some(Value::Formula(_))));
        let is_rival = alignment.relation(own, other).conflicts() || formulas == [true; 2];
        (is_rival && !alignment.is_borrowed(own)).then_some(own)
    };
    let rivals: Vec<usize> = comparison.references.iter().zip(&comparison.asked).map(rival).collect::<Option<_>>()?;
    Some(Clue::new(Cue::Verdict, 0.9, [*rivals.first()?]))
}

fn added(reference: &Reading, asked: &[bool]) -> Vec<usize> {
    reference.all().filter(|&term| is_said(&reference.terms[term]) && !asked[term]).collect()
}

/// The terms that the reference adds, if they are one word or all values.
fn one_word_or_values(reference: &Reading, asked: &[bool]) -> Option<Vec<usize>> {
    let added = added(reference, asked);
    let are_values = added.iter().all(|&term| reference.terms[term].is_firm);
    (added.len() == 1 || are_values && !added.is_empty()).then_some(added)
}

/// A quantity's value includes its unit, so the unit's own term says no more.
fn is_said(term: &Term) -> bool {
    term.is_content() && (term.is_firm || !matches!(term.value, Some(Value::Unit(_))))
}

/// By value, or as a listed synonym: a near spelling may be "alkene" for "alkane", and the very word needs no help. A unit
/// that the question names may be left out but not changed, and any other may be changed but not left out.
fn meets(alignment: &Alignment, own: usize, other: usize, asked: &[bool]) -> bool {
    let (given, wanted) = (&alignment.answer.terms[own], &alignment.reference.terms[other]);
    let has_fit_unit = match [wanted, given].map(|term| term.value.and_then(|value| value.unit())) {
        [Some(unit), given] if asked.get(other + 1) == Some(&true) => given.is_none_or(|given| given.is(&unit)),
        [unit, given] => unit.is_none() || given.is_some(),
    };
    match alignment.relation(own, other) {
        Relation::Same => wanted.is_firm && has_fit_unit,
        // "Falls" is on the same side as "halves", but says less.
        Relation::Alike => given.entry.poles.iter().any(|pole| pole.sides != 2 && wanted.entry.poles.contains(pole)),
        _ => false,
    }
}
