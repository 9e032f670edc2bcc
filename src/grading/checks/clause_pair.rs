//! One clause of an answer against one of a reference: how much they share, and whether they say it the same way round.

use std::ops::Range;

use crate::grading::reading::{Alignment, Clause, Link, Reading, Relation, Role, Term};

pub struct ClausePair<'a> {
    pub alignment: &'a Alignment<'a>,
    pub answer: &'a Clause,
    pub reference: &'a Clause,
    pub links: Vec<Link>,
    /// From 0 to 1. Opposites count as shared: they are about the same thing.
    pub overlap: f32,
    /// From 0 to 1: how surely the clauses say opposite things, given that they are about the same thing.
    pub reversal: f32,
    /// How many negations, opposites and turned comparisons lie between the two.
    pub turns: usize,
    /// Whether a negation is among the causes.
    pub is_negated: bool,
    /// The terms of the answer that turn it round.
    pub causes: Vec<usize>,
}

/// How the negations of one clause bear on the terms that it shares with the other.
#[derive(Default)]
struct Negations {
    /// Negators directly before a shared term.
    firm: Vec<usize>,
    /// Negators further from a shared term, and words such as "prevents".
    loose: Vec<usize>,
    /// Negators of something else, which may say in other words what the other clause says.
    elsewhere: usize,
}

impl<'a> ClausePair<'a> {
    pub fn new(
        alignment: &'a Alignment<'a>,
        answer: &'a Clause,
        reference: &'a Clause,
        asked: &[bool],
    ) -> Option<Self> {
        let links = alignment.links(answer.terms.clone(), reference.terms.clone());
        let shared = alignment.answer.weight(links.iter().map(|link| link.answer));
        if shared == 0.0 {
            return None;
        }
        let own = answer.terms.clone().filter(|&term| links.iter().all(|link| link.answer != term));
        // A term from another clause of the reference shows only that the clauses were cut differently.
        let added = own.map(|term| unshared_weight(&alignment.answer.terms[term], alignment.is_borrowed(term)));
        let other = reference.terms.clone().filter(|&term| links.iter().all(|link| link.reference != term));
        let dropped = other.map(|term| {
            let is_understood = asked[term] || alignment.in_answer(term, answer.sentence.clone());
            unshared_weight(&alignment.reference.terms[term], is_understood)
        });
        let overlap = 2.0 * shared / (2.0 * shared + added.sum::<f32>() + dropped.sum::<f32>());
        let mut pair = Self {
            alignment,
            answer,
            reference,
            links,
            overlap,
            reversal: 0.0,
            turns: 0,
            is_negated: false,
            causes: Vec::new(),
        };
        pair.count_turns();
        Some(pair)
    }

    pub fn shared_weight(&self) -> f32 {
        self.alignment.answer.weight(self.links.iter().map(|link| link.answer))
    }

    /// An even number of turns cancels out: "water is denser than ice" is "ice is less dense than water".
    fn count_turns(&mut self) {
        let mut own =
            negations(self.alignment.answer, self.answer.terms.clone(), self.links.iter().map(|link| link.answer));
        let mut other = negations(
            self.alignment.reference,
            self.reference.terms.clone(),
            self.links.iter().map(|link| link.reference),
        );
        self.forgive_reworded_blockers(&mut own.loose, &mut other.loose);
        let linked = |relation| self.links.iter().filter(move |link| link.relation == relation).map(|link| link.answer);
        let opposites: Vec<usize> = linked(Relation::Opposite).collect();
        let rivals: Vec<usize> = linked(Relation::Rival).collect();
        let turned = self.turned_comparison();
        let negators = own.firm.len() + other.firm.len();
        // "Cold and dry" for "warm and wet" is one turn, not two.
        let is_paired = |&&term: &&usize| {
            opposites.iter().any(|&other| {
                other < term
                    && term - other <= 2
                    && self.alignment.answer.terms[other + 1..term].iter().all(|between| between.role == Role::And)
                    && !self.alignment.answer.terms[other].entry.blocks
            })
        };
        let firm =
            negators + opposites.len() - opposites.iter().filter(is_paired).count() + usize::from(!turned.is_empty());
        let loose = own.loose.len() + other.loose.len();
        let elsewhere = own.elsewhere + other.elsewhere;
        self.reversal = match (firm + loose) % 2 {
            1 if elsewhere % 2 == 1 => 0.5,
            1 if loose > 0 && firm.is_multiple_of(2) => 0.8,
            1 => 1.0,
            _ if firm + loose == 0 && !rivals.is_empty() => 0.9,
            _ => 0.0,
        };
        self.turns = firm + loose;
        self.is_negated = negators % 2 == 1;
        self.causes = [own.firm, own.loose, opposites, rivals, turned].concat();
        if self.causes.is_empty() {
            // A negation is missing, so point at what the reference denies.
            let first = other.firm.iter().chain(&other.loose).min().copied().unwrap_or_default();
            let denied = self.links.iter().filter(|link| link.reference > first).map(|link| link.answer);
            let clause = &self.answer.terms;
            let start = denied.clone().min().map_or(clause.start, |first| first.saturating_sub(1).max(clause.start));
            self.causes = (start..denied.max().map_or(clause.end, |last| last + 1)).collect();
        }
    }

    /// One word in the place of "prevents", in a clause that is otherwise copied, may be a synonym that no list has.
    fn forgive_reworded_blockers(&self, own: &mut Vec<usize>, other: &mut Vec<usize>) {
        if own.len() + other.len() != 1 || self.overlap < 0.6 {
            return;
        }
        let (answer, reference) = (self.alignment.answer, self.alignment.reference);
        let mut edits = self.alignment.edits(self.answer.terms.clone(), self.reference.terms.clone());
        edits.retain(|(new, old)| answer.weight(new.clone()) + reference.weight(old.clone()) > 0.0);
        if let [(new, old)] = &edits[..]
            && answer.weight(new.clone()).min(reference.weight(old.clone())) > 0.0
        {
            own.retain(|term| !new.contains(term) || !answer.terms[*term].entry.blocks);
            other.retain(|term| !old.contains(term) || !reference.terms[*term].entry.blocks);
        }
    }

    /// The terms that have changed sides of "than", if the comparison runs the other way.
    fn turned_comparison(&self) -> Vec<usize> {
        let alignment = self.alignment;
        let (Some(own), Some(other)) =
            (sides(alignment.answer, self.answer), sides(alignment.reference, self.reference))
        else {
            return Vec::new();
        };
        let meeting = |own: &[usize], other: &[usize]| -> Vec<usize> {
            own.iter().copied().filter(|&a| other.iter().any(|&b| alignment.agrees(a, b))).collect()
        };
        let kept = alignment.answer.weight([meeting(&own.1, &other.1), meeting(&own.0, &other.0)].concat());
        let moved = [meeting(&own.0, &other.1), meeting(&own.1, &other.0)].concat();
        let is_turned = meeting(&own.1, &other.1).is_empty() || alignment.answer.weight(moved.iter().copied()) > kept;
        if is_turned { moved } else { Vec::new() }
    }
}

fn unshared_weight(term: &Term, is_understood: bool) -> f32 {
    if is_understood || term.entry.blocks { 0.3 * term.weight() } else { term.weight() }
}

fn negations(reading: &Reading, clause: Range<usize>, shared: impl Iterator<Item = usize>) -> Negations {
    let shared: Vec<usize> = shared.collect();
    let mut negations = Negations::default();
    for index in clause.clone() {
        let term = &reading.terms[index];
        let is_negator = term.role == Role::Negator;
        if !is_negator && (!term.entry.blocks || shared.contains(&index)) {
            continue;
        }
        let content = |index: &usize| reading.terms[*index].is_content();
        let mut scope: Vec<usize> = (index + 1..clause.end).filter(content).collect();
        if scope.is_empty() || term.entry.negates_backwards {
            // "The current stops", and languages that negate at the end.
            scope = (clause.start..index).rev().filter(content).collect();
        }
        match scope.iter().position(|index| shared.contains(index)) {
            Some(distance) if is_negator && reading.weight(scope[..distance].iter().copied()) < 1.0 => {
                negations.firm.push(index)
            }
            Some(distance) if distance <= 2 => negations.loose.push(index),
            _ => negations.elsewhere += 1,
        }
    }
    negations
}

/// What a comparison is about and what it is measured against, without the terms that both sides have.
fn sides(reading: &Reading, clause: &Clause) -> Option<(Vec<usize>, Vec<usize>)> {
    let terms = &reading.terms;
    let is_graded = |index: usize| terms[index].entry.poles.iter().any(|pole| pole.sides == 2);
    let is_pivot = |index: usize| match terms[index].key.as_str() {
        "于" => index > clause.terms.start && is_graded(index - 1),
        "as" => index >= clause.terms.start + 2 && ["as", "so"].contains(&terms[index - 2].key.as_str()),
        _ => terms[index].role == Role::Than,
    };
    let pivot = clause.terms.clone().rev().find(|&index| is_pivot(index))?;
    // In "冰比水轻" the quality comes last.
    let end = clause.terms.end - usize::from(terms[pivot].key == "比" && is_graded(clause.terms.end - 1));
    let content = |range: Range<usize>| range.filter(|&index| terms[index].is_content()).collect::<Vec<_>>();
    let (subject, standard) =
        (content(clause.sentence.start.max(pivot.saturating_sub(24))..pivot), content(pivot + 1..end));
    let only = |side: &[usize], other: &[usize]| {
        side.iter().copied().filter(|&a| other.iter().all(|&b| terms[a].key != terms[b].key)).collect::<Vec<_>>()
    };
    Some((only(&subject, &standard), only(&standard, &subject)))
}
