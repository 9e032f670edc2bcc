//! Answers that say the opposite of the reference: by a negation, an antonym, or a yes for a no.

use super::clause_pair::ClausePair;
use super::clue::{Clue, Cue, strongest};
use super::comparison::Comparison;
use crate::grading::reading::{Clause, Reading, Role};

pub fn opposite_verdict(comparison: &Comparison) -> Option<Clue> {
    let (verdict, terms) = comparison.answer.verdict()?;
    let wanted: Vec<bool> = comparison.references.iter().filter_map(|each| Some(each.reference.verdict()?.0)).collect();
    (!wanted.is_empty() && !wanted.contains(&verdict)).then(|| Clue::new(Cue::Verdict, 1.0, terms))
}

/// `pairs` has, for each clause of the answer, its pairs with the clauses of the references and the question.
pub fn reversed_clause(comparison: &Comparison, pairs: &[Vec<ClausePair>]) -> Option<Clue> {
    let closest: Vec<&ClausePair> = pairs.iter().filter_map(|pairs| closest(pairs)).collect();
    let reversed = closest.iter().filter(|pair| {
        pair.reversal > 0.0 && !std::ptr::eq(pair.alignment, &comparison.question) && !is_another_item(pair)
    });
    strongest(reversed.map(|pair| {
        let others = || closest.iter().filter(|other| !std::ptr::eq(other.answer, pair.answer));
        let mut strength = pair.overlap * pair.reversal * substance(pair);
        // "The fewer blocks, the further it goes" and "if there were no gap, it would light" are right.
        let is_supposed = supposes(comparison.answer, pair.answer);
        let turns =
            others().filter(|other| other.answer.sentence == pair.answer.sentence && other.reversal > 0.0).count();
        let is_copied_negation = pair.is_negated && supposes(pair.alignment.reference, pair.reference);
        if is_supposed && (turns % 2 == 1 && !is_copied_negation || !supposes(pair.alignment.reference, pair.reference))
        {
            strength *= if turns % 2 == 1 { 0.5 } else { 0.85 };
        }
        // A clause that nearly as well repeats some other clause may be that one, misspelt or reworded.
        let siblings =
            pairs.iter().find(|pairs| pairs.first().is_some_and(|first| std::ptr::eq(first.answer, pair.answer)));
        let agreeing = siblings
            .into_iter()
            .flatten()
            .filter(|other| other.reversal == 0.0)
            .map(|other| other.overlap)
            .fold(0.0, f32::max);
        if pair.overlap < 0.99 && pair.overlap - agreeing < 0.15 {
            strength *= 0.75;
        }
        // "X is heavier and Y is lighter" draws a contrast.
        let is_also_agreed = others()
            .any(|other| std::ptr::eq(other.reference, pair.reference) && other.reversal == 0.0 && other.overlap > 0.6);
        if is_also_agreed && pair.overlap < 0.95 {
            strength *= 0.6;
        }
        Clue::new(Cue::Reversal, strength, pair.causes.iter().copied())
    }))
}

/// Of two that share as much, the one with fewer turns.
pub fn closest<'a, 'b>(pairs: &'b [ClausePair<'a>]) -> Option<&'b ClausePair<'a>> {
    let fit = |pair: &ClausePair| pair.overlap - 0.02 * (pair.turns as f32 + pair.reversal);
    pairs.iter().rev().max_by(|a, b| fit(a).total_cmp(&fit(b)))
}

/// In "outer core, inner core" each item is the reference's own, though it is also the opposite of the other.
fn is_another_item(pair: &ClausePair) -> bool {
    let (alignment, terms) = (pair.alignment, pair.answer.terms.clone());
    let mut conflicts = pair.links.iter().filter(|link| link.relation.conflicts()).peekable();
    conflicts.peek().is_some()
        && conflicts.all(|link| alignment.in_answer(link.reference, alignment.answer.all()))
        && pair.turns <= 1
        && (2..=3).contains(&terms.len())
        && terms.skip(1).all(|term| alignment.keeps_joint(term))
}

/// One shared word is thin evidence, unless that is about all the reference has.
fn substance(pair: &ClausePair) -> f32 {
    let reference = pair.alignment.reference;
    let enough = reference.weight(reference.all()).clamp(0.5, 2.0);
    0.7 + 0.3 * (pair.shared_weight() / enough).min(1.0)
}

fn supposes(reading: &Reading, clause: &Clause) -> bool {
    let opens_correlation = match &reading.terms[clause.sentence.clone()] {
        [first, second, ..] => {
            ["as", "at", "with", "without", "没有"].contains(&first.key.as_str())
                && (first.role == Role::Negator || first.key == "as" || second.is_degree())
        }
        _ => false,
    };
    opens_correlation && clause.terms != clause.sentence || reading.has(clause.sentence.clone(), Role::Condition)
}
