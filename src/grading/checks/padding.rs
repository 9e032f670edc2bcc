//! Words that have nothing to do with the question. The checks weigh their evidence by how close to a copy of the
//! reference an answer is, and padding must not make a trap look like a student's own words.

use std::ops::Range;

use super::comparison::Comparison;
use crate::grading::reading::{Alignment, Clause, Reading, Relation, Role};

/// Some words are shared by chance, most of all single Chinese characters.
const MOST_SHARED: f32 = 0.25;
/// Anything shorter may be a yes or a no in other words.
const LEAST_WEIGHT: f32 = 1.5;

/// The answer less its unrelated sentences, and less unrelated clauses at its ends. `None` if that is all or nothing.
pub fn without_padding(comparison: &Comparison) -> Option<Reading> {
    let answer = comparison.answer;
    let is_related = |&term: &usize| {
        let mut relations =
            comparison.sources().flat_map(|source| source.reference.all().map(|other| source.relation(term, other)));
        relations.any(|relation| relation != Relation::Unrelated)
    };
    let is_padding = |terms: &Range<usize>| {
        let weight = answer.weight(terms.clone());
        weight >= LEAST_WEIGHT
            && answer.weight(terms.clone().filter(is_related)) <= MOST_SHARED * weight
            && answer.terms[terms.clone()].iter().all(|term| !term.is_firm)
    };
    let sentences = answer.clauses.chunk_by(|a, b| a.sentence == b.sentence);
    let clauses: Vec<&Clause> = sentences.filter(|clauses| !is_padding(&clauses[0].sentence)).flatten().collect();
    // What is supposed changes the meaning of the rest, in whatever words.
    let matters = |clause: &&Clause| !is_padding(&clause.terms) || answer.has(clause.terms.clone(), Role::Condition);
    let kept = &clauses[clauses.iter().position(matters)?..=clauses.iter().rposition(matters)?];
    let is_padded = !comparison.references.is_empty() && kept.len() < answer.clauses.len();
    is_padded.then(|| answer.only(kept.iter().flat_map(|clause| clause.terms.clone())))
}

/// The stretch that is densest in one reference's words, if it has most of them and much else is said around it. A
/// jumble has no punctuation to set it off from its padding.
pub fn borrowed_stretch(comparison: &Comparison) -> Option<Reading> {
    let answer = comparison.answer;
    let stretches = comparison.references.iter().map(|each| (each, densest(each)));
    let (alignment, (_, stretch)) = stretches.max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0))?;
    let reference = alignment.reference;
    let covered = reference.weight(reference.all().filter(|&term| alignment.in_answer(term, stretch.clone())));
    let around = answer.all().filter(|term| !stretch.contains(term));
    let is_padded = around.map(|term| answer.terms[term].size).sum::<f32>() >= LEAST_WEIGHT;
    (is_padded && covered >= 0.6 * reference.weight(reference.all())).then(|| answer.only(stretch))
}

/// The stretch in which borrowed terms most outnumber the others, and by how much.
fn densest(alignment: &Alignment) -> (f32, Range<usize>) {
    let (mut best, mut lead, mut start) = ((0.0, 0..0), 0.0, 0);
    for (index, term) in alignment.answer.terms.iter().enumerate() {
        if lead <= 0.0 {
            (lead, start) = (0.0, index);
        }
        lead += if alignment.is_borrowed(index) { term.size } else { -term.size };
        if lead > best.0 {
            best = (lead, start..index + 1);
        }
    }
    best
}
