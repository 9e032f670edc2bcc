//! Two things that have changed places: "the Sun orbits the Earth", or arteries given the job of veins.

use std::ops::Range;

use super::clause_pair::ClausePair;
use super::clue::{Clue, Cue, strongest};
use super::comparison::Comparison;
use super::exchange::{exchange, goes_both_ways, turns};
use super::reversal::closest;
use crate::grading::reading::{Alignment, Gap, Link, Reading, Role, Term, runs};

pub fn swapped(comparison: &Comparison, pairs: &[Vec<ClausePair>]) -> Option<Clue> {
    let closest: Vec<&ClausePair> = pairs.iter().filter_map(|pairs| closest(pairs)).collect();
    let within = closest.iter().filter(|pair| pair.overlap >= 0.6).filter_map(|pair| within_clause(pair));
    let neighbours =
        (0..pairs.len()).flat_map(|first| (first + 1..pairs.len().min(first + 6)).map(move |second| (first, second)));
    let across = neighbours.filter_map(|(first, second)| across_clauses(&pairs[first], &pairs[second]));
    let causes = closest.windows(2).filter_map(|both| cause_for_effect(both[0], both[1]));
    let in_copies = comparison
        .references
        .iter()
        .filter_map(|each| Some(Clue::new(Cue::Swap, 1.0, exchange(each, each.answer.all(), each.reference.all())?)));
    let in_clauses = closest.iter().filter(|pair| pair.overlap > 0.99).filter_map(|pair| {
        let terms = exchange(pair.alignment, pair.answer.terms.clone(), pair.reference.terms.clone())?;
        Some(Clue::new(Cue::Swap, 1.0, terms))
    });
    strongest(within.chain(across).chain(causes).chain(in_copies).chain(in_clauses))
}

fn within_clause(pair: &ClausePair) -> Option<Clue> {
    let alignment = pair.alignment;
    let (own, other) = (pair.answer.terms.clone(), pair.reference.terms.clone());
    // An opposite, a negation or a passive undoes a swap: "A is above B" is "B is below A" and "B is not as high as A".
    let is_undone = !pair.links.iter().all(|link| link.relation.agrees()) || pair.reversal > 0.0;
    if is_undone || pair.is_negated || turns(alignment.answer, own) != turns(alignment.reference, other) {
        return None;
    }
    let terms = exchanged(pair).or_else(|| mirrored(pair))?;
    let between = terms[0]..terms[terms.len() - 1];
    let unmoved = between.clone().filter(|term| !terms.contains(term)).map(|term| &alignment.answer.terms[term]);
    let is_mutual = goes_both_ways(&alignment.answer.terms[..terms[0]], unmoved);
    // "The thinner, the higher" is "the thicker, the lower", but "from low to high" is not "from high to low".
    let is_correlation = terms.iter().all(|&term| alignment.answer.terms[term].is_degree())
        && ![Role::Goal, Role::Source].iter().any(|&role| alignment.answer.has(between.clone(), role));
    (!is_mutual && !is_correlation).then(|| Clue::new(Cue::Swap, pair.overlap, terms))
}

/// Two places in the clause, each of which has what the reference has in the other.
fn exchanged(pair: &ClausePair) -> Option<Vec<usize>> {
    let alignment = pair.alignment;
    let edits = alignment.edits(pair.answer.terms.clone(), pair.reference.terms.clone());
    let moved = |from: &Range<usize>, to: &Range<usize>| -> Vec<usize> {
        to.clone()
            .filter(|&term| alignment.answer.terms[term].is_content() && alignment.in_reference(term, from.clone()))
            .collect()
    };
    let mut both = edits
        .iter()
        .enumerate()
        .flat_map(|(index, first)| edits[index + 1..].iter().map(move |second| (first, second)));
    both.find_map(|(first, second)| {
        let (early, late) = (moved(&second.1, &first.0), moved(&first.1, &second.0));
        // In "into B from A" for "from A to B" each thing has taken its preposition along.
        let moves_preposition = [&first.0, &second.0]
            .iter()
            .any(|edit| [Role::Source, Role::Goal].iter().any(|&role| alignment.answer.has((*edit).clone(), role)));
        let is_swap = !early.is_empty()
            && !late.is_empty()
            && !moves_preposition
            && has_direction(alignment.answer, first.0.end..second.0.start);
        is_swap.then(|| [early, late].concat())
    })
}

/// Three runs of shared terms in the opposite order.
fn mirrored(pair: &ClausePair) -> Option<Vec<usize>> {
    let (alignment, answer) = (pair.alignment, pair.alignment.answer);
    let mut links = pair.links.clone();
    for own in pair
        .answer
        .terms
        .clone()
        .filter(|&own| matches!(answer.terms[own].role, Role::Goal | Role::Source | Role::Passive | Role::Operator))
    {
        let other = pair.reference.terms.clone().find(|&other| alignment.agrees(own, other));
        links.extend(other.map(|other| Link {
            answer: own,
            reference: other,
            relation: alignment.relation(own, other),
        }));
    }
    links.sort_by_key(|link| link.answer);
    let rank = |index: usize| links.iter().filter(|link| link.reference < links[index].reference).count();
    let tiles = runs(0..links.len(), |_, index| rank(index) != rank(index - 1) + 1);
    tiles.windows(3).find_map(|three| {
        let is_mirrored = three.windows(2).all(|two| rank(two[1].end - 1) + 1 == rank(two[0].start));
        let terms = |tile: &Range<usize>| links[tile.start].answer..links[tile.end - 1].answer + 1;
        let (first, middle, last) = (terms(&three[0]), terms(&three[1]), terms(&three[2]));
        let are_things = answer.weight(first.clone()) > 0.0 && answer.weight(last.clone()) > 0.0;
        let between = first.end..last.start;
        let other_between = links[three[2].end - 1].reference + 1..links[three[0].start].reference;
        // "Takes up water" and "the uptake of water by" differ in their small words; a true swap keeps them.
        let is_kept = alignment
            .edits(between.clone(), other_between)
            .iter()
            .map(|(own, other)| own.len().max(other.len()))
            .sum::<usize>()
            <= 1;
        (is_mirrored && are_things && is_kept && !middle.is_empty() && has_direction(answer, between))
            .then(|| first.chain(last).collect())
    })
}

/// Whether the order of the things on either side of these terms matters, as it does not for "and" or "is".
fn has_direction(reading: &Reading, between: Range<usize>) -> bool {
    let terms = &reading.terms[between];
    let directs = terms.iter().any(Term::gives_direction);
    let has_verb = terms.iter().any(|term| matches!(term.role, Role::Goal | Role::Source));
    directs && (has_verb || !terms.iter().any(|term| matches!(term.role, Role::And | Role::Or)) || terms.len() > 4)
}

/// Two clauses, each of which has a term that belongs in the other.
fn across_clauses(first: &[ClausePair], second: &[ClausePair]) -> Option<Clue> {
    let is_close = |pair: &&ClausePair| pair.overlap >= 0.5 && pair.links.iter().all(|link| link.relation.agrees());
    let best = |pairs: &[ClausePair]| closest(pairs).map_or(0.0, |pair| pair.overlap);
    let (first_best, second_best) = (best(first), best(second));
    let both = first.iter().filter(is_close).flat_map(|one| second.iter().filter(is_close).map(move |two| (one, two)));
    strongest(both.filter_map(|(one, two)| {
        let is_fair = one.overlap >= first_best - 0.1 && two.overlap >= second_best - 0.1;
        if !is_fair || !std::ptr::eq(one.alignment, two.alignment) || one.reference.terms == two.reference.terms {
            return None;
        }
        let (early, late) = (strays(one, two), strays(two, one));
        let (&early_last, &late_first) = (early.last()?, late.first()?);
        // "Needs light and water to grow" may as well be "needs water and light to grow".
        let answer = one.alignment.answer;
        let is_in_list = |term: usize| {
            let is_joint = |term: &Term| term.gap == Gap::Comma || matches!(term.role, Role::And | Role::Or);
            let after = answer.terms[term + 1..].first().is_some_and(is_joint);
            after
                || answer.terms[term].gap == Gap::Comma
                || term > 0 && matches!(answer.terms[term - 1].role, Role::And | Role::Or)
        };
        let are_listed =
            is_in_list(early_last) && is_in_list(late_first) && one.reference.sentence == two.reference.sentence;
        let has_own_terms = |pair: &ClausePair, other: &ClausePair| {
            pair.links.iter().any(|link| !pair.alignment.in_reference(link.answer, other.reference.terms.clone()))
        };
        let terms = [early, late].concat();
        let overlap = |pair: &ClausePair| restored_overlap(pair, &terms);
        (!are_listed && has_own_terms(one, two) && has_own_terms(two, one))
            .then(|| Clue::new(Cue::Swap, overlap(one).min(overlap(two)), terms.clone()))
    }))
}

/// The terms of `pair`'s answer clause that the reference has in `other`'s clause, where the answer lacks them.
fn strays(pair: &ClausePair, other: &ClausePair) -> Vec<usize> {
    let alignment: &Alignment = pair.alignment;
    let missing: Vec<usize> =
        other.reference.terms.clone().filter(|&term| other.links.iter().all(|link| link.reference != term)).collect();
    let unlinked = pair.answer.terms.clone().filter(|&term| pair.links.iter().all(|link| link.answer != term));
    unlinked
        .filter(|&term| {
            alignment.answer.terms[term].is_content() && missing.iter().any(|&other| alignment.agrees(term, other))
        })
        .collect()
}

/// How much of the two clauses is shared once the strays are put back.
fn restored_overlap(pair: &ClausePair, strays: &[usize]) -> f32 {
    let (answer, reference) = (pair.alignment.answer, pair.alignment.reference);
    let shared =
        pair.shared_weight() + answer.weight(strays.iter().copied().filter(|term| pair.answer.terms.contains(term)));
    (2.0 * shared / (answer.weight(pair.answer.terms.clone()) + reference.weight(pair.reference.terms.clone())))
        .min(1.0)
}

/// "A because B" where the reference has "B because A".
fn cause_for_effect(first: &ClausePair, second: &ClausePair) -> Option<Clue> {
    let (answer, reference) = (first.alignment.answer, first.alignment.reference);
    let (own, other) = (&answer.terms[second.answer.terms.start], reference.terms.get(first.reference.terms.start)?);
    let is_causal =
        ["becaus", "so", "therefor", "caus", "所以", "因此"].contains(&own.key.as_str()) && own.key == other.key;
    let is_turned =
        std::ptr::eq(first.alignment, second.alignment) && second.reference.terms.end == first.reference.terms.start;
    (is_causal && is_turned)
        .then(|| Clue::new(Cue::Swap, first.overlap.min(second.overlap), [second.answer.terms.start]))
}
