//! The right items in the wrong order, where the order is the answer: a sequence, a point, a ratio, an inequality.

use std::ops::Range;

use super::clue::{Clue, Cue};
use super::comparison::Comparison;
use super::demands::Demands;
use super::word_salad::list_items;
use crate::grading::reading::{Alignment, Reading};

const LONGEST_ITEM: f32 = 2.5;
const STRENGTH: f32 = 0.9;

/// A fault only if it is one by every reference. `texts` are those of the references.
pub fn misordered(comparison: &Comparison, text: &str, texts: &[&str], demands: Demands) -> Option<Clue> {
    let fault = |(alignment, reference_text): (&Alignment, &&str)| {
        let has_order =
            || is_point_or_ratio(alignment.reference, reference_text) && !text.contains('=') || demands.order();
        let moved = moved_items(alignment).filter(|_| has_order());
        moved.or_else(|| changed_relation(alignment, text, reference_text))
    };
    let faults: Vec<Vec<usize>> = comparison.references.iter().zip(texts).map(fault).collect::<Option<_>>()?;
    Some(Clue::new(Cue::Verdict, STRENGTH, faults.into_iter().next()?))
}

/// `(2, -3)` or `2:3`.
fn is_point_or_ratio(reading: &Reading, text: &str) -> bool {
    reading.terms.iter().all(|term| term.is_firm) && text.contains(['(', '（', ':', '：'])
}

/// The terms that are out of place, if both texts are little more than the same list.
fn moved_items(alignment: &Alignment) -> Option<Vec<usize>> {
    let (answer, reference) = (alignment.answer, alignment.reference);
    let is_numbers = reference.terms.iter().all(|term| term.is_firm);
    let items: Vec<Range<usize>> =
        if is_numbers { reference.all().map(|term| term..term + 1).collect() } else { list_items(reference) };
    let is_list =
        (is_numbers || items.len() >= 3) && items.iter().all(|item| reference.weight(item.clone()) <= LONGEST_ITEM);
    if !is_list || answer.weight(answer.all()) > 1.5 * reference.weight(reference.all()) {
        return None;
    }
    let links = alignment.links(answer.all(), reference.all());
    // Items may share a word, so each is placed by one that is its alone.
    let is_unique =
        |term: usize| reference.terms.iter().filter(|other| other.key == reference.terms[term].key).count() == 1;
    let place = |item: &Range<usize>| {
        let mut own = links.iter().filter(|link| item.contains(&link.reference) && link.relation.agrees());
        own.find(|link| is_unique(link.reference)).map(|link| link.answer)
    };
    let places: Vec<usize> = items.iter().filter_map(place).collect();
    let moved: Vec<usize> = places.windows(2).filter(|two| two[1] < two[0]).flatten().copied().collect();
    // A list that is joined by other signs, as in "9 > 5 > 2", says its own direction.
    let has_signs = |reading: &Reading| reading.terms.iter().any(|term| term.key == "<");
    (!moved.is_empty() && 4 * places.len() >= 3 * items.len() && has_signs(answer) == has_signs(reference))
        .then_some(moved)
}

/// The sign of an answer that is one relation, such as `x < 5`, if the reference has another between the same sides.
fn changed_relation(alignment: &Alignment, text: &str, reference_text: &str) -> Option<Vec<usize>> {
    let (answer, reference) = (alignment.answer, alignment.reference);
    let (given, wanted) = (relation(answer, text)?, relation(reference, reference_text)?);
    let is_changed = if alignment.agrees(0, 0) && alignment.agrees(2, 2) {
        given != wanted && !matches!((given, wanted), ('=', '→') | ('→', '='))
    } else {
        let mirrored =
            "<>≤≥→".chars().zip("><≥≤←".chars()).find(|(sign, _)| *sign == given).map_or(given, |signs| signs.1);
        alignment.agrees(0, 2) && alignment.agrees(2, 0) && mirrored != wanted && (given, wanted) != ('=', '→')
    };
    is_changed.then(|| vec![1])
}

/// The sign, if the text is two single terms with one between them.
fn relation(reading: &Reading, text: &str) -> Option<char> {
    let [_, sign, _] = &reading.terms[..] else { return None };
    let is_arrow = text[..sign.bytes.start].ends_with(['-', '=']);
    sign.key.parse().ok().filter(|&sign| "<>≤≥=→".contains(sign)).map(|sign| if is_arrow { '→' } else { sign })
}
