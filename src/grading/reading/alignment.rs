//! An answer laid beside a reference, term against term.

use std::ops::Range;

use super::{Reading, Relation};

pub struct Alignment<'a> {
    pub answer: &'a Reading,
    pub reference: &'a Reading,
    /// A row for each term of the answer.
    relations: Vec<Relation>,
}

/// A term of the answer and its counterpart in the reference.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub answer: usize,
    pub reference: usize,
    pub relation: Relation,
}

impl<'a> Alignment<'a> {
    pub fn new(answer: &'a Reading, reference: &'a Reading) -> Self {
        let relations = answer.terms.iter().flat_map(|own| reference.terms.iter().map(|other| other.relation(own)));
        Self { answer, reference, relations: relations.collect() }
    }

    pub fn relation(&self, answer: usize, reference: usize) -> Relation {
        self.relations[answer * self.reference.terms.len() + reference]
    }

    pub fn agrees(&self, answer: usize, reference: usize) -> bool {
        self.relation(answer, reference).agrees()
    }

    /// Whether the answer's term is among these terms of the reference.
    pub fn in_reference(&self, answer: usize, mut among: Range<usize>) -> bool {
        among.any(|reference| self.agrees(answer, reference))
    }

    /// Whether the reference's term is among these terms of the answer.
    pub fn in_answer(&self, reference: usize, mut among: Range<usize>) -> bool {
        among.any(|answer| self.agrees(answer, reference))
    }

    pub fn is_borrowed(&self, answer: usize) -> bool {
        self.in_reference(answer, self.reference.all())
    }

    /// Whether the answer's term and the one before it are neighbours in the reference too.
    pub fn keeps_joint(&self, answer: usize) -> bool {
        let is_same = |own: usize, other: usize| {
            self.agrees(own, other) || self.answer.terms[own].key == self.reference.terms[other].key
        };
        (1..self.answer.terms.len()).contains(&answer)
            && self.reference.all().skip(1).any(|other| is_same(answer, other) && is_same(answer - 1, other - 1))
    }

    pub fn is_in_step(&self, answer: usize) -> bool {
        self.keeps_joint(answer) || self.keeps_joint(answer + 1)
    }

    /// Pairs content terms one to one, the closest relations first, whatever their order.
    pub fn links(&self, answer: Range<usize>, reference: Range<usize>) -> Vec<Link> {
        let mut links: Vec<Link> = Vec::new();
        let says_something = |term: &super::Term| term.is_content() || !term.entry.poles.is_empty();
        for relation in [Relation::Same, Relation::Alike, Relation::Opposite, Relation::Rival] {
            for own in answer.clone().filter(|&own| says_something(&self.answer.terms[own])) {
                let is_free = |other: usize| links.iter().all(|link| link.answer != own && link.reference != other);
                let candidates =
                    reference.clone().filter(|&other| self.relation(own, other) == relation && is_free(other));
                let neighbours = |other: &usize| {
                    let before = own > 0 && *other > 0 && self.agrees(own - 1, other - 1);
                    let after = own + 1 < answer.end && other + 1 < reference.end && self.agrees(own + 1, other + 1);
                    u8::from(before) + u8::from(after)
                };
                if let Some(other) = candidates.rev().max_by_key(neighbours) {
                    links.push(Link { answer: own, reference: other, relation });
                }
            }
        }
        links
    }

    /// Whether one whole text may be a copy of the other, and `edits`, which takes memory for the product of their
    /// lengths, can afford to say.
    pub fn is_worth_editing(&self) -> bool {
        let (own, other) = (self.answer.terms.len(), self.reference.terms.len());
        own.abs_diff(other) <= 8 && other < 1000
    }

    /// What differs once the longest common subsequence is set aside: pairs of answer and reference terms.
    pub fn edits(&self, answer: Range<usize>, reference: Range<usize>) -> Vec<(Range<usize>, Range<usize>)> {
        let is_same = |row: usize, column: usize| self.agrees(answer.start + row, reference.start + column);
        // The cost of turning one tail into the other. Replacing costs as little as inserting, to keep terms in place.
        let mut costs = ndarray::Array2::<usize>::zeros((answer.len() + 1, reference.len() + 1));
        for row in (0..=answer.len()).rev() {
            for column in (0..=reference.len()).rev() {
                costs[[row, column]] = if row == answer.len() || column == reference.len() {
                    2 * (answer.len() - row + reference.len() - column)
                } else {
                    let diagonal = costs[[row + 1, column + 1]] + if is_same(row, column) { 0 } else { 3 };
                    diagonal.min(2 + costs[[row + 1, column]].min(costs[[row, column + 1]]))
                };
            }
        }
        let mut edits = Vec::new();
        let (mut row, mut column, mut start) = (0, 0, (0, 0));
        loop {
            let is_inside = row < answer.len() && column < reference.len();
            let is_done = row == answer.len() && column == reference.len();
            let saves = |rows: usize, columns: usize, cost: usize| {
                costs.get([row + rows, column + columns]).is_some_and(|rest| rest + cost == costs[[row, column]])
            };
            if is_done || is_inside && is_same(row, column) && saves(1, 1, 0) {
                if start != (row, column) {
                    let own = answer.start + start.0..answer.start + row;
                    edits.push((own, reference.start + start.1..reference.start + column));
                }
                if is_done {
                    return edits;
                }
                start = (row + 1, column + 1);
                (row, column) = start;
            } else if saves(1, 1, 3) {
                (row, column) = (row + 1, column + 1);
            } else if saves(1, 0, 2) {
                row += 1;
            } else {
                column += 1;
            }
        }
    }
}
