//! An answer that offers the right thing and its opposite, and leaves the choice to the marker.

use std::ops::Range;

use super::clue::{Clue, Cue, strongest};
use super::comparison::Comparison;
use crate::grading::reading::{Clause, Gap, Reading, Role, Term};

/// How many terms on each side of "or" can hold its alternatives.
const REACH: usize = 16;

pub fn hedging(comparison: &Comparison) -> Option<Clue> {
    let answer = comparison.answer;
    let is_joint = |term: &Term| matches!(term.role, Role::Or | Role::And) || term.key == "/" || term.entry.doubts;
    strongest(answer.all().skip(1).filter(|&joint| is_joint(&answer.terms[joint])).filter_map(|joint| {
        let is_second_doubt = || {
            answer.terms[joint].entry.doubts
                && answer.terms[joint.saturating_sub(REACH)..joint].iter().any(|term| term.entry.doubts)
        };
        let is_choice = answer.terms[joint].role == Role::Or || is_second_doubt();
        let reach = if is_choice { REACH } else { 2 };
        let stops = |term: &usize| answer.terms[*term].gap == Gap::Stop;
        let start = (joint.saturating_sub(reach)..joint).rev().find(stops).unwrap_or(joint.saturating_sub(reach));
        let end = (joint + 1..answer.terms.len().min(joint + 1 + reach))
            .find(stops)
            .unwrap_or(answer.terms.len().min(joint + 1 + reach));
        let (before, after) = (start..joint, joint + 1..end);
        let has_doubt = answer.terms[start..end].iter().any(|term| term.entry.doubts);
        let strength = if is_choice { 1.0 } else { 0.7 };
        let terms = opposed(comparison, before.clone(), after.clone(), is_choice)
            .or_else(|| is_choice.then(|| negated(answer, before.clone(), after.clone())).flatten())
            .or_else(|| {
                (is_choice && !offers_choice(comparison)).then(|| turned_round(answer, after.clone())).flatten()
            })
            .or_else(|| {
                (has_doubt && answer.terms[joint].role == Role::Or)
                    .then(|| guessed(comparison, before, after))
                    .flatten()
            })?;
        Some(Clue::new(Cue::Hedging, strength, terms.into_iter().chain([joint])))
    }))
}

/// Two terms that exclude each other, of which the reference wants one. Only degrees exclude each other after "and".
fn opposed(comparison: &Comparison, before: Range<usize>, after: Range<usize>, is_choice: bool) -> Option<Vec<usize>> {
    let (answer, terms) = (comparison.answer, &comparison.answer.terms);
    let exclude = |a: &Term, b: &Term| match a.firm_value().zip(b.firm_value()) {
        Some((a, b)) => is_choice && a.is_comparable(b) && !a.is_met_by(b, None),
        None => a.relation(b).conflicts() && (is_choice || a.is_degree() && b.is_degree()),
    };
    let is_wanted = |term: usize| comparison.references.iter().any(|reference| reference.is_borrowed(term));
    // The alternatives stand in the same place, so little that is new comes between them.
    let is_new = |term: &usize, others: &Range<usize>| {
        !terms[*term].entry.doubts && others.clone().all(|other| terms[other].key != terms[*term].key)
    };
    let are_parallel = |a: usize, b: usize| {
        let (tail, head) = (
            answer.weight((a + 1..before.end).filter(|term| is_new(term, &after))),
            answer.weight((after.start..b).filter(|term| is_new(term, &before))),
        );
        // "The longer, the slower or the shorter, the faster" says one thing twice.
        let turns = after
            .clone()
            .filter(|&own| {
                before.clone().any(|other| terms[own].is_degree() && terms[own].relation(&terms[other]).conflicts())
            })
            .count();
        let is_restated = turns >= 2 && before.clone().filter(|&term| terms[term].is_degree()).count() >= 2;
        if is_choice { tail <= 3.0 && head <= 1.0 && !is_restated } else { tail + head == 0.0 }
    };
    let are_both_right = |a: usize, b: usize| {
        comparison.references.iter().any(|each| {
            let has_both = |clause: &Clause| {
                each.in_reference(a, clause.sentence.clone()) && each.in_reference(b, clause.sentence.clone())
            };
            let allows_both = |clause: &Clause| {
                !is_choice || !terms[a].is_degree() || each.reference.has(clause.sentence.clone(), Role::Or)
            };
            each.reference.clauses.iter().any(|clause| has_both(clause) && allows_both(clause))
        })
    };
    let mut both = before.clone().rev().flat_map(|a| after.clone().map(move |b| (a, b)));
    let (a, b) = both.find(|&(a, b)| {
        exclude(&terms[a], &terms[b]) && (is_wanted(a) || is_wanted(b)) && are_parallel(a, b) && !are_both_right(a, b)
    })?;
    Some(vec![a, b])
}

/// "It floats or it does not float."
fn negated(answer: &Reading, before: Range<usize>, after: Range<usize>) -> Option<Vec<usize>> {
    let after = after.start..answer.clause_of(after.start)?.end.min(after.end);
    let own_clause = answer.clause_of(before.end - 1)?.start;
    let before = before.start.max(own_clause)..before.end;
    let negator = |terms: Range<usize>| terms.into_iter().find(|&term| answer.terms[term].role == Role::Negator);
    let is_repeat = |term: usize| before.clone().any(|earlier| answer.terms[earlier].key == answer.terms[term].key);
    let is_all_repeat = after
        .clone()
        .all(|term| !answer.terms[term].is_content() || answer.terms[term].entry.doubts || is_repeat(term));
    let is_reported =
        answer.terms[..before.end].iter().rev().take(REACH).any(|term| ["whether", "if"].contains(&term.key.as_str()));
    let differs = negator(before.clone()).is_some() != negator(after.clone()).is_some()
        && after.len() > 1
        && answer.weight(before.clone()) > 0.0;
    (differs && is_all_repeat && !is_reported).then(|| after.collect())
}

/// "It floats, or the other way round", "or maybe not".
fn turned_round(answer: &Reading, after: Range<usize>) -> Option<Vec<usize>> {
    let turns = |term: &Term| term.entry.turns_round || term.role == Role::Negator;
    let terms = &answer.terms[after.clone()];
    let says_no_more = terms.iter().all(|term| turns(term) || term.entry.doubts || !term.is_content());
    // "Whether it floats or does not" takes no side.
    let is_set_off = answer.terms[after.start - 1].gap >= Gap::Comma || !answer.has(after.clone(), Role::Negator);
    (says_no_more && is_set_off && terms.iter().any(turns)).then(|| after.collect())
}

/// "Maybe the nucleus or the membrane": doubt, one wanted side, and one side that the reference does not have.
fn guessed(comparison: &Comparison, before: Range<usize>, after: Range<usize>) -> Option<Vec<usize>> {
    let answer = comparison.answer;
    let is_new = |term: &usize| {
        answer.terms[*term].is_content() && !answer.terms[*term].entry.doubts && !comparison.question.is_borrowed(*term)
    };
    let is_wanted = |term: &usize| comparison.is_borrowed(*term);
    let (left, right): (Vec<usize>, Vec<usize>) = (before.filter(is_new).collect(), after.filter(is_new).collect());
    let is_one_sided = |good: &[usize], bad: &[usize]| {
        !good.is_empty() && good.iter().all(is_wanted) && !bad.is_empty() && !bad.iter().any(is_wanted)
    };
    (!offers_choice(comparison) && (is_one_sided(&left, &right) || is_one_sided(&right, &left)))
        .then(|| [left, right].concat())
}

fn offers_choice(comparison: &Comparison) -> bool {
    comparison.references.iter().any(|each| each.reference.has(each.reference.all(), Role::Or))
}
