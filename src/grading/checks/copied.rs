//! The question given back as its own answer.

use super::clue::{Clue, Cue};
use super::comparison::Comparison;
use crate::grading::reading::Role;

pub fn copied_question(comparison: &Comparison) -> Option<Clue> {
    let (answer, alignment) = (comparison.answer, &comparison.question);
    let question = alignment.reference;
    let added: Vec<usize> = answer.all().filter(|&term| !alignment.is_borrowed(term)).collect();
    let adds_something = |&term: &usize| {
        let is_wanted = comparison.references.iter().any(|reference| reference.is_borrowed(term));
        let term = &answer.terms[term];
        term.role == Role::Negator
            || term.value.is_some()
            || term.is_content() && (is_wanted || comparison.references.is_empty())
    };
    let weight = answer.weight(answer.all());
    if weight < 1.0
        || answer.weight(added.iter().copied()) > 0.25 * weight
        || added.iter().any(adds_something)
        || answer.verdict().is_some()
    {
        return None;
    }
    let in_step_share = answer.all().skip(1).filter(|&term| alignment.keeps_joint(term)).count() as f32
        / (answer.terms.len() - 1).max(1) as f32;
    // Quoting a sentence of a long question may be giving evidence. Copying what it asks, or all of it, is not.
    let mut sentences = question.sentences();
    sentences.retain(|sentence| sentence.end == question.terms.len() || question.terms[sentence.end - 1].ends_question);
    sentences.push(question.all());
    let is_copy_of = |sentence: &std::ops::Range<usize>| {
        let copied = sentence.clone().filter(|&term| alignment.in_answer(term, answer.all()));
        let is_whole = copied.clone().count() == sentence.len() && in_step_share >= 0.9;
        let share = question.weight(copied) / question.weight(sentence.clone()).max(0.5);
        // Picking one side of "A or B?" is an answer, though all its words are the question's.
        let is_restated = share >= 0.7
            && in_step_share >= 0.5
            && !question.has(sentence.clone(), Role::Or)
            && lacks_what_is_wanted(comparison);
        question.weight(sentence.clone()) >= 0.3 * weight.min(8.0)
            && (is_whole && !is_the_reference(comparison) || is_restated)
    };
    sentences.iter().any(is_copy_of).then(|| Clue::new(Cue::CopiedQuestion, 0.5 + in_step_share / 2.0, answer.all()))
}

/// Whether every reference has something to add to the question.
fn lacks_what_is_wanted(comparison: &Comparison) -> bool {
    let mut references = comparison.references.iter().zip(&comparison.asked);
    !comparison.references.is_empty()
        && references.all(|(each, asked)| {
            let new =
                each.reference.all().filter(|&term| !asked[term] && each.reference.terms[term].entry.verdict.is_none());
            each.reference.weight(new) >= 1.0
        })
}

/// A question may quote its own answer, as a passage to read does.
fn is_the_reference(comparison: &Comparison) -> bool {
    comparison.references.iter().any(|each| {
        let (answer, reference) = (each.answer, each.reference);
        reference.all().all(|term| each.in_answer(term, answer.all()))
            && answer.terms.len() <= reference.terms.len() + 2
    })
}
