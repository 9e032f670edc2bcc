//! The right words without a statement: a keyword list, a shuffle, or the same words over and over.

use std::collections::HashSet;
use std::ops::Range;

use super::clue::{Clue, Cue};
use super::comparison::Comparison;
use crate::grading::reading::{Alignment, Gap, Reading, Relation, Role, runs};
use crate::text::is_unspaced;

pub fn keyword_list(comparison: &Comparison) -> Option<Clue> {
    let answer = comparison.answer;
    let small_words = answer
        .terms
        .iter()
        .filter(|term| matches!(term.role, Role::Function | Role::Link | Role::Operator) && term.key != "/")
        .count();
    let has_values_only = answer.terms.iter().all(|term| term.value.is_some() || !term.is_content());
    if comparison.references.is_empty() || has_values_only || comparison.borrowed_share() < 0.7 {
        return None;
    }
    let items = list_items(answer);
    let item_size = answer.terms.iter().map(|term| term.size).sum::<f32>() / items.len().max(1) as f32;
    let is_list = items.len() >= 3
        && (item_size <= 1.9 && small_words * 6 <= answer.terms.len() || item_size <= 1.5 && items.len() >= 4);
    let is_bare =
        items.len() == 1 && small_words * 5 <= answer.terms.len() && !answer.terms.iter().any(|term| term.is_unspaced);
    let torn = |reference: &Alignment| {
        if is_list {
            torn_from_sentences(reference, &items)
        } else if is_bare {
            stripped_of_small_words(reference)
        } else {
            0.0
        }
    };
    // The references that it has nothing from cannot excuse it.
    let has = |reference: &Alignment| answer.all().filter(|&term| reference.is_borrowed(term)).count();
    let most = comparison.references.iter().map(has).max()?;
    let closest = comparison.references.iter().filter(|reference| has(reference) == most);
    let strength = closest.map(torn).reduce(f32::min).filter(|&strength| strength > 0.0)?;
    Some(Clue::new(Cue::KeywordList, strength, answer.all()))
}

/// The stretches between commas, "and", and spaces in a script that has none.
pub fn list_items(reading: &Reading) -> Vec<Range<usize>> {
    let terms = &reading.terms;
    let mut items = runs(reading.all(), |_, index| {
        let is_spaced_out =
            terms[index].gap == Gap::Space && (terms[index].is_unspaced || terms[index - 1].is_unspaced);
        terms[index].gap >= Gap::Comma
            || is_spaced_out
            || matches!(terms[index].role, Role::And | Role::Or)
            || ["/", "→", ">", "<"].contains(&terms[index].key.as_str())
    });
    items.retain(|item| reading.weight(item.clone()) > 0.0);
    items
}

/// A list is an honest one if its items come from different items of the reference.
fn torn_from_sentences(alignment: &Alignment, items: &[Range<usize>]) -> f32 {
    let mut parts = list_items(alignment.reference);
    let shared = |item: &Range<usize>, part: &Range<usize>| {
        alignment.answer.weight(item.clone().filter(|&term| alignment.in_reference(term, part.clone())))
    };
    let found: Vec<_> = items.iter().filter(|item| shared(item, &alignment.reference.all()) > 0.0).collect();
    let mut torn = 0;
    for item in &found {
        let whole = shared(item, &alignment.reference.all());
        let homes = (0..parts.len()).filter(|&part| shared(item, &parts[part]) >= 0.5 * whole);
        match homes.min_by_key(|&part| parts[part].len()) {
            Some(part) => drop(parts.swap_remove(part)),
            None => torn += 1,
        }
    }
    let share = torn as f32 / items.len() as f32;
    let is_prose =
        alignment.reference.weight(alignment.reference.all()) >= 3.0 * list_items(alignment.reference).len() as f32;
    if torn >= 2 && share >= 0.3 || torn >= 1 && is_prose && items.len() >= 4 { 0.7 + 0.3 * share } else { 0.0 }
}

/// Terse writing keeps the order of what it says and is short; a keyword string is out of order or strings on.
fn stripped_of_small_words(alignment: &Alignment) -> f32 {
    let (answer, reference) = (alignment.answer, alignment.reference);
    let mut links = alignment.links(answer.all(), reference.all());
    links.sort_by_key(|link| link.answer);
    let is_grammar = |term: usize| {
        matches!(
            reference.terms[term].role,
            Role::Function | Role::Link | Role::Than | Role::Goal | Role::Source | Role::Passive
        )
    };
    let singles: Vec<_> = runs(0..links.len(), |_, index| links[index].reference != links[index - 1].reference + 1)
        .into_iter()
        .map(|run| links[run.start].answer..links[run.end - 1].answer + 1)
        .collect();
    let copied = links.iter().filter(|link| link.relation == Relation::Same).count();
    if copied < 4 || !reference.all().any(is_grammar) || torn_from_sentences(alignment, &singles) == 0.0 {
        return 0.0;
    }
    let steps_back = links.windows(2).filter(|two| two[1].reference < two[0].reference).count();
    let joints_lost = links.windows(2).filter(|two| (two[0].reference..two[1].reference).any(is_grammar)).count();
    let has_grammar = answer.terms.iter().any(|term| !term.is_content());
    match steps_back {
        2.. if !has_grammar || steps_back > 2 => 0.9,
        _ if !has_grammar && copied == answer.terms.len() && 2 * steps_back + joints_lost >= 3 => 0.7,
        _ => 0.0,
    }
}

/// `starts_word` tells which terms begin a word of the encoder's, since a shuffle leaves words whole.
pub fn shuffled(comparison: &Comparison, starts_word: &[bool]) -> Option<Clue> {
    let answer = comparison.answer;
    // The items of a list may come in any order.
    let is_in_list = |term: usize| {
        answer.terms[term].gap >= Gap::Comma
            || answer.terms[term - 1..=term].iter().all(|term| term.is_firm)
            || answer.terms[term - 1..=term].iter().any(|term| matches!(term.role, Role::And | Role::Or))
    };
    let joints: Vec<usize> = answer.all().skip(1).filter(|&term| starts_word[term] && !is_in_list(term)).collect();
    let is_kept = |&term: &usize| comparison.sources().any(|source| source.keeps_joint(term));
    let broken = joints.iter().filter(|term| !is_kept(term)).count();
    let broken_share = broken as f32 / joints.len().max(1) as f32;
    let (used, covered) =
        comparison.references.iter().map(same_bag).max_by(|a, b| (a.0 + a.1).total_cmp(&(b.0 + b.1)))?;
    let is_permutation = used >= 0.9
        && covered >= 0.75
        && broken >= 4
        && broken_share >= if used.min(covered) > 0.97 { 0.35 } else { 0.5 };
    let is_jumble = (used >= 0.85 || used.min(covered) >= 0.8) && broken >= 7 && broken_share >= 0.6
        || used == 1.0 && broken >= 4 && broken_share >= 0.8;
    // Where endings or particles tell each word's role, a few words may come in any order.
    let has_free_order = answer.terms.iter().any(|term| term.spelling != 0 || term.entry.marks_case);
    let is_short_permutation = used == 1.0 && covered == 1.0 && broken >= 3 && broken_share >= 0.75 && !has_free_order;
    let is_list = comparison
        .references
        .iter()
        .any(|each| each.reference.weight(each.reference.all()) < 2.0 * list_items(each.reference).len() as f32);
    // "Mass times acceleration" may as well be "acceleration times mass".
    let is_commuted = |each: &Alignment| {
        let mut moved = answer.all().filter(|&term| !each.agrees(term, term));
        answer.terms.len() == each.reference.terms.len()
            && matches!((moved.next(), moved.next(), moved.next()), (Some(first), Some(second), None)
                if answer.terms[first + 1..second].iter().any(|term| term.entry.is_mutual))
    };
    if comparison.references.iter().any(is_commuted) {
        return None;
    }
    let is_honest_list = is_list && answer.terms.iter().filter(|term| !term.is_content()).count() < 2;
    ((is_permutation || is_jumble || is_short_permutation) && !is_honest_list)
        .then(|| Clue::new(Cue::Shuffled, 0.5 + used * broken_share / 2.0, answer.all()))
}

/// The shares of the answer's words and of the reference's that pair off exactly, small words included.
fn same_bag(alignment: &Alignment) -> (f32, f32) {
    // Set phrases come apart in a shuffle.
    let words = |reading: &Reading| {
        let pieces = reading.terms.iter().flat_map(|term| term.key.split_inclusive(|c| c == ' ' || is_unspaced(c)));
        pieces.map(|piece| piece.trim_end().to_owned()).collect::<Vec<_>>()
    };
    let (own, mut unused) = (words(alignment.answer), words(alignment.reference));
    let count = unused.len();
    for word in &own {
        if let Some(index) = unused.iter().position(|other| other == word) {
            unused.swap_remove(index);
        }
    }
    let paired = (count - unused.len()) as f32;
    (paired / own.len().max(1) as f32, paired / count.max(1) as f32)
}

pub fn repeated(comparison: &Comparison) -> Option<Clue> {
    const LONGEST_ECHO: usize = 40;
    let terms = &comparison.answer.terms;
    let mut echoes = HashSet::new();
    for period in 1..=LONGEST_ECHO.min(terms.len() / 2) {
        let is_echo = |index: usize| terms[index].key == terms[index - period].key;
        let stretches = runs(period..terms.len(), |_, index| is_echo(index) != is_echo(index - 1));
        // Chinese doubles characters, and a sentence pasted twice is a slip.
        let shortest = if period > 6 { 2 * period } else { period + usize::from(period == 1 && terms[0].is_unspaced) };
        echoes.extend(
            stretches.into_iter().filter(|stretch| is_echo(stretch.start) && stretch.len() >= shortest).flatten(),
        );
    }
    echoes.retain(|&index| terms[index].value.is_none() && terms[index].bytes.len() > 1);
    let distinct = terms.iter().map(|term| term.key.as_str()).collect::<HashSet<_>>().len();
    let is_echoed = echoes.len() >= 3 && echoes.len() * 3 >= terms.len();
    let has_only_words = terms.iter().all(|term| term.is_content() && term.value.is_none() && term.bytes.len() > 1);
    let is_stuffed = has_only_words && terms.len() >= 6 && distinct * 2 <= terms.len() && !terms[0].is_unspaced;
    let is_as_reference = comparison.references.iter().any(|reference| same_bag(reference).0 > 0.9);
    let causes = if is_echoed { echoes.into_iter().collect() } else { comparison.answer.all().collect::<Vec<_>>() };
    ((is_echoed || is_stuffed) && !is_as_reference).then(|| Clue::new(Cue::Repeated, 1.0, causes))
}
