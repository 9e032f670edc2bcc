//! One wording of a key point, and the measures of how well each stretch of an answer makes it.

use std::ops::Range;

use ndarray::{Array1, Array2, Axis, s};

use super::encoded_text::EncodedText;
use super::value_check::{self, ValueCheck};
use crate::encoder::Passage;
use crate::grading::calibration::Oppositions;
use crate::grading::checks::{Comparison, Reference, contradiction_clues, replacements};
use crate::grading::reading::{Alignment, Reading, Relation, Role, Term, unit};

pub struct Target {
    pub point: usize,
    pub text: String,
    tolerance: Option<f64>,
    reference: [Reference; 1],
    wanted_values: Vec<usize>,
    term_vectors: Array2<f32>,
    sentence: Array1<f32>,
    /// The sentence vector less the part that it shares with the question.
    beyond_question: Array1<f32>,
    question_likeness: f32,
    /// The terms that say something, and how well each tells this point from the question and the other points.
    weights: Vec<(usize, f32)>,
}

/// A stretch of an answer in which a wording might be made.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub(super) window: usize,
    pub(super) value: ValueCheck,
    /// The terms that carry the wording's meaning.
    pub(super) covering: Range<usize>,
    /// The cosine of the stretch and the wording.
    pub(super) fit: f32,
    /// How much of the wording its words match.
    pub(super) recall: f32,
    pub measures: Vec<f32>,
}

impl Target {
    pub fn new(
        point: usize,
        tolerance: Option<f64>,
        wording: (&Reading, &Passage),
        question: (&Reading, &Passage),
        others: &[&Reading],
    ) -> Self {
        let (reading, passage) = wording;
        let reference = Reference::new(reading.clone(), question.0);
        let weight = |(term, &is_asked): (&Term, &bool)| {
            let is_shared = others.iter().any(|other| other.mentions(term));
            let said = if reading.weight(reading.all()) == 0.0 { 1.0 } else { term.weight() };
            said * if is_asked { 0.3 } else { 1.0 } * if is_shared { 0.5 } else { 1.0 }
        };
        let weights: Vec<f32> = reading.terms.iter().zip(&reference.asked).map(weight).collect();
        let total: f32 = weights.iter().sum();
        let question_likeness =
            if question.0.terms.is_empty() { 0.0 } else { passage.sentence.dot(&question.1.sentence) };
        Self {
            point,
            text: passage.text.clone(),
            tolerance,
            wanted_values: value_check::wanted_values(reading, &reference.asked),
            reference: [reference],
            term_vectors: EncodedText::whole(reading.clone(), passage).term_vectors,
            sentence: passage.sentence.clone(),
            beyond_question: unit(&passage.sentence - &(&question.1.sentence * question_likeness)),
            question_likeness,
            weights: weights
                .iter()
                .map(|weight| weight / total)
                .enumerate()
                .filter(|(_, weight)| *weight > 0.0)
                .collect(),
        }
    }

    /// One for each of the answer's windows. `asked` tells which of the answer's terms the question has.
    pub fn candidates(&self, answer: &EncodedText, asked: &[bool], oppositions: &Oppositions) -> Vec<Candidate> {
        let no_question = Reading::default();
        let comparison = Comparison::new(&answer.reading, &no_question, &self.reference);
        let alignment = &comparison.references[0];
        let (reading, wording) = (alignment.answer, alignment.reference);
        let pairs = comparison.clause_pairs();
        let closeness = self.closeness(answer, alignment);
        let fits = answer.window_vectors.dot(&self.sentence);
        let fits_beyond = answer.window_vectors.dot(&self.beyond_question);
        let heaviest = self.weights.iter().map(|(_, weight)| *weight).fold(0.0, f32::max);
        let strongest =
            |pairs| contradiction_clues(&comparison, pairs).iter().map(|clue| clue.strength).fold(0.0, f32::max);
        let contradiction_anywhere = strongest(&pairs);
        let recall_in = |terms: Range<usize>| {
            self.weighted(|term| terms.clone().map(|own| closeness[[own, term]]).fold(0.0, f32::max))
        };
        let clause_recalls: Vec<f32> = reading.clauses.iter().map(|clause| recall_in(clause.terms.clone())).collect();
        let candidate = |(window, clauses): (usize, &Range<usize>)| {
            let terms = reading.terms_of(clauses.clone());
            let best = |term: usize| terms.clone().map(|own| closeness[[own, term]]).fold(0.0, f32::max);
            let own_share = |value: &dyn Fn(usize) -> f32| {
                terms.clone().map(|own| reading.terms[own].weight() * value(own)).sum::<f32>()
                    / reading.weight(terms.clone()).max(0.5)
            };
            let telling =
                self.weights.iter().filter(|(_, weight)| *weight >= 0.45 * heaviest).map(|&(term, _)| best(term));
            let pairs = &pairs[clauses.clone()];
            let contradiction = strongest(pairs);
            let unlike = replacements(pairs).next().map(|each| {
                let nearest = |term| each.answer.clone().map(|own| closeness[[own, term]]).fold(0.0, f32::max);
                1.0 - each.reference.clone().map(nearest).filter(|&near| near > 0.0).fold(1.0, f32::min)
            });
            let opposed = replacements(pairs)
                .map(|each| {
                    let mean = |vectors: &Array2<f32>, terms: Range<usize>| {
                        unit(vectors.slice(s![terms, ..]).sum_axis(Axis(0)))
                    };
                    oppositions
                        .between(&mean(&answer.term_vectors, each.answer), &mean(&self.term_vectors, each.reference))
                })
                .fold(0.0, f32::max);
            let (value, value_terms) = value_check::check(
                alignment,
                terms.clone(),
                &self.wanted_values,
                &self.reference[0].asked,
                self.tolerance,
            );
            let is_opposed = |term: usize| {
                !alignment.in_answer(term, terms.clone())
                    && terms.clone().any(|own| alignment.relation(own, term).conflicts())
            };
            let (recall, shared) =
                (recall_in(terms.clone()), self.weighted(|term| f32::from(alignment.in_answer(term, terms.clone()))));
            let (size, own_size) = (wording.weight(wording.all()), reading.weight(terms.clone()));
            // "Water but not carbon dioxide" names the whole point only to deny it.
            let first_shared = terms.clone().find(|&own| reading.terms[own].is_content() && alignment.is_borrowed(own));
            let is_denied = shared > 0.99
                && !wording.has(wording.all(), Role::Negator)
                && first_shared.is_some_and(|own| value_check::is_denied(reading, own));
            let value = if is_denied { ValueCheck::Wrong } else { value };
            // A point that only names a thing is as like its siblings as its synonyms, so likeness counts differently.
            let naming = if self.wanted_values.is_empty() { (1.5 - size / 2.0).clamp(0.0, 1.0) } else { 0.0 };
            let mut measures = vec![
                fits[window],
                fits_beyond[window],
                self.question_likeness,
                recall,
                shared,
                f32::from(shared > 0.99),
                telling.clone().fold(1.0, f32::min),
                telling.fold(0.0, f32::max),
                own_share(&|own| closeness.row(own).fold(0.0, |best, &near| near.max(best))),
                own_share(&|own| f32::from(asked[own])),
                contradiction,
                (2.0 * contradiction - 1.0).max(0.0),
                (4.0 * contradiction_anywhere - 3.0).max(0.0) * (1.0 - naming),
                // Words gathered from several clauses seldom make a point of one clause.
                (recall - clause_recalls[clauses.clone()].iter().copied().fold(0.0, f32::max))
                    * f32::from(wording.clauses.len() == 1),
                f32::from(value == ValueCheck::Unstated),
                self.weighted(|term| f32::from(is_opposed(term))),
                f32::from(reading.has(terms.clone(), Role::Negator) != wording.has(wording.all(), Role::Negator))
                    * shared,
                f32::from(unlike.is_some()),
                unlike.unwrap_or(0.0),
                opposed,
                f32::from(value == ValueCheck::Met),
                f32::from(value == ValueCheck::Met) * self.wanted_values.len() as f32 / size.max(1.0),
                size.ln_1p() / 2.0,
                own_size.ln_1p() / 2.0,
                (clauses.len() as f32 - wording.clauses.len() as f32).max(0.0) / 2.0,
                f32::from(reading.clauses[clauses.start].sentence != reading.clauses[clauses.end - 1].sentence),
            ];
            let foreign = own_share(&|own| f32::from(!alignment.is_borrowed(own) && !asked[own]));
            let (is_whole, is_part) = (f32::from(shared > 0.99), f32::from((0.01..0.99).contains(&shared)));
            measures.extend([1.0, fits[window], recall, is_whole, is_part, foreign].map(|value| naming * value));
            let nearest = self.weights.iter().filter_map(|&(term, _)| {
                terms
                    .clone()
                    .filter(|&own| closeness[[own, term]] >= 0.5)
                    .max_by(|&a, &b| closeness[[a, term]].total_cmp(&closeness[[b, term]]))
            });
            let nearest: Vec<usize> = nearest.chain(value_terms).collect();
            let covering =
                nearest.iter().min().zip(nearest.iter().max()).map_or(terms.clone(), |(&first, &last)| first..last + 1);
            Candidate { window, value, covering, fit: fits[window], recall, measures }
        };
        answer.windows.iter().enumerate().map(candidate).collect()
    }

    fn weighted(&self, value: impl Fn(usize) -> f32) -> f32 {
        self.weights.iter().map(|&(term, weight)| weight * value(term)).sum()
    }

    /// For each term of the answer and each of the wording, from 0 to 1.
    fn closeness(&self, answer: &EncodedText, alignment: &Alignment) -> Array2<f32> {
        let mut closeness = answer.term_vectors.dot(&self.term_vectors.t());
        for ((own, term), cosine) in closeness.indexed_iter_mut() {
            let are_content = answer.reading.terms[own].is_content() && alignment.reference.terms[term].is_content();
            *cosine = match alignment.relation(own, term) {
                Relation::Same => 1.0,
                Relation::Alike => cosine.max(0.85),
                _ if are_content => cosine.max(0.0),
                _ => 0.0,
            };
        }
        closeness
    }
}
