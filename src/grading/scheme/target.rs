//! One wording of a key point, and the measures of how well an answer makes it.

use std::ops::Range;

use ndarray::{Array1, Array2};

use super::matches::{Measures, PointMatch, ValueCheck};
use crate::encoder::Passage;
use crate::grading::checks::{Comparison, Reference, contradiction_clues};
use crate::grading::reading::{Alignment, Reading, Relation, Term, Value};

/// An answer with a vector for each term, and for each stretch that could make a point.
pub struct Answer {
    reading: Reading,
    vectors: Array2<f32>,
    windows: Vec<Range<usize>>,
    window_vectors: Array2<f32>,
    sentence: Array1<f32>,
}

fn vectors(
    reading: &Reading,
    passage: &Passage,
    stretches: impl ExactSizeIterator<Item = Range<usize>>,
) -> Array2<f32> {
    let mut rows = Array2::zeros((stretches.len(), passage.vectors.ncols()));
    for (mut row, terms) in rows.rows_mut().into_iter().zip(stretches) {
        row.assign(&reading.vector(terms, passage));
    }
    rows
}

impl Answer {
    pub fn new(reading: Reading, passage: &Passage) -> Self {
        const MOST_CLAUSES: usize = 3;
        let joined = (1..=MOST_CLAUSES).flat_map(|count| reading.clauses.windows(count));
        let windows: Vec<Range<usize>> =
            joined.map(|clauses| clauses[0].terms.start..clauses[clauses.len() - 1].terms.end).collect();
        Self {
            vectors: vectors(&reading, passage, reading.all().map(|term| term..term + 1)),
            window_vectors: vectors(&reading, passage, windows.iter().cloned()),
            sentence: passage.sentence.clone(),
            windows,
            reading,
        }
    }
}

pub struct Target {
    pub point: usize,
    pub text: String,
    tolerance: Option<f64>,
    reference: [Reference; 1],
    vectors: Array2<f32>,
    sentence: Array1<f32>,
    /// The sentence vector less the part that it shares with the question, of length 1.
    beyond_question: Array1<f32>,
    question_likeness: f32,
    /// How much each term tells this point from the question and the other points. They total 1.
    weights: Vec<f32>,
}

impl Target {
    pub fn new(
        point: usize,
        tolerance: Option<f64>,
        reading: &Reading,
        passage: &Passage,
        question: (&Reading, &Passage),
        others: &[&Reading],
    ) -> Self {
        let reference = Reference::new(reading.clone(), question.0);
        let weight = |(term, &is_asked): (&Term, &bool)| {
            let is_shared = others.iter().any(|other| other.mentions(term));
            term.weight() * if is_asked { 0.25 } else { 1.0 } * if is_shared { 0.5 } else { 1.0 }
        };
        let mut weights: Vec<f32> = reading.terms.iter().zip(&reference.asked).map(weight).collect();
        if weights.iter().all(|&weight| weight == 0.0) {
            weights.fill(1.0);
        }
        let total: f32 = weights.iter().sum();
        let question_likeness =
            if question.0.terms.is_empty() { 0.0 } else { passage.sentence.dot(&question.1.sentence) };
        let beyond = &passage.sentence - &(&question.1.sentence * question_likeness);
        Self {
            point,
            text: passage.text.clone(),
            tolerance,
            reference: [reference],
            vectors: vectors(reading, passage, reading.all().map(|term| term..term + 1)),
            sentence: passage.sentence.clone(),
            beyond_question: &beyond / beyond.dot(&beyond).sqrt().max(1e-6),
            question_likeness,
            weights: weights.iter().map(|weight| weight / total).collect(),
        }
    }

    pub fn window_fits(&self, answer: &Answer) -> Vec<f32> {
        answer.window_vectors.dot(&self.sentence).to_vec()
    }

    /// `rival_fit` is how well a window fits the closest other point, if there is one.
    pub fn find(
        &self,
        target: usize,
        answer: &Answer,
        question: &Reading,
        fits: &[f32],
        rival_fit: impl Fn(usize) -> Option<f32>,
    ) -> PointMatch {
        let comparison = Comparison::new(&answer.reading, question, &self.reference);
        let alignment = &comparison.references[0];
        let cosines = answer.vectors.dot(&self.vectors.t());
        let closeness = |own: usize, term: usize| match alignment.relation(own, term) {
            Relation::Same => 1.0,
            Relation::Alike => cosines[[own, term]].max(0.85),
            _ if answer.reading.terms[own].is_content() => cosines[[own, term]],
            _ => 0.0,
        };
        let weighted = |value: &dyn Fn(usize) -> f32| {
            self.weights
                .iter()
                .enumerate()
                .filter(|(_, weight)| **weight > 0.0)
                .map(|(term, weight)| weight * value(term))
                .sum::<f32>()
        };
        let best = |term: usize, among: Range<usize>| among.map(|own| closeness(own, term)).fold(0.0, f32::max);
        let recall = |among: Range<usize>| weighted(&|term| best(term, among.clone()));
        let quality = |window: usize| recall(answer.windows[window].clone()) + fits[window];
        let Some((window, _)) =
            (0..fits.len()).map(|window| (window, quality(window))).rev().max_by(|a, b| a.1.total_cmp(&b.1))
        else {
            return PointMatch { target, ..Default::default() };
        };
        let terms = answer.windows[window].clone();
        let heaviest = self.weights.iter().copied().fold(0.0, f32::max);
        let telling = (0..self.weights.len()).filter(|&term| self.weights[term] >= 0.45 * heaviest);
        let clues = contradiction_clues(&comparison, &comparison.clause_pairs());
        let margin = |window: usize| rival_fit(window).map_or(0.1, |rival| fits[window] - rival);
        let (value, value_terms) = self.check_values(alignment);
        let measures = Measures {
            shared_words: weighted(&|term| f32::from(alignment.in_answer(term, terms.clone()))),
            shared_anywhere: weighted(&|term| f32::from(alignment.in_answer(term, answer.reading.all()))),
            close_words: recall(terms.clone()),
            close_anywhere: recall(answer.reading.all()),
            furthest_word: telling.clone().map(|term| best(term, answer.reading.all())).fold(1.0, f32::min),
            closest_word: telling.map(|term| best(term, answer.reading.all())).fold(0.0, f32::max),
            window_fit: fits.iter().copied().fold(0.0, f32::max),
            whole_fit: answer.sentence.dot(&self.sentence),
            fit_beyond_question: answer.window_vectors.dot(&self.beyond_question).fold(0.0, |best, &fit| fit.max(best)),
            question_likeness: self.question_likeness,
            lead_over_other_points: (0..fits.len()).map(margin).fold(-1.0, f32::max).clamp(-0.3, 0.2),
            contradiction: clues.iter().map(|clue| clue.strength).fold(0.0, f32::max),
            opposite_words: weighted(&|term| {
                f32::from(
                    !alignment.in_answer(term, terms.clone())
                        && terms.clone().any(|own| alignment.relation(own, term).conflicts()),
                )
            }),
            value_met: f32::from(value == ValueCheck::Met),
            length: alignment.reference.weight(alignment.reference.all()).max(1.0).ln(),
        };
        let covering = (0..self.weights.len()).filter(|&term| self.weights[term] > 0.0).filter_map(|term| {
            let own = terms.clone().max_by(|&a, &b| closeness(a, term).total_cmp(&closeness(b, term)))?;
            (closeness(own, term) >= 0.5).then_some(own)
        });
        let covering: Vec<usize> = covering.collect();
        let stretch =
            covering.iter().min().zip(covering.iter().max()).map_or(terms.clone(), |(&first, &last)| first..last + 1);
        PointMatch { target, measures, value, spans: answer.reading.spans(stretch.chain(value_terms)), inference: None }
    }

    /// Whether the answer has the values that the wording adds to the question, and the terms that give them.
    fn check_values(&self, alignment: &Alignment) -> (ValueCheck, Vec<usize>) {
        let (answer, wording) = (alignment.answer, alignment.reference);
        let stated: Vec<usize> = wording
            .all()
            .filter(|&term| {
                wording.terms[term].is_firm
                    || wording.weight(wording.all()) <= 1.0 && wording.terms[term].value.is_some()
            })
            .collect();
        // In "2 x 5 = 10 N" the result is what counts.
        let result = stated.iter().rposition(|&term| term > 0 && wording.terms[term - 1].key == "=").unwrap_or(0);
        let new: Vec<usize> = stated[result..].iter().copied().filter(|&term| !self.reference[0].asked[term]).collect();
        let wanted = if new.is_empty() && wording.weight(wording.all()) <= 2.0 { stated } else { new };
        let mut check = if wanted.is_empty() { ValueCheck::NoValue } else { ValueCheck::Met };
        let mut found = Vec::new();
        for term in wanted {
            let Some(value) = wording.terms[term].value else { continue };
            let meets = |own: &usize| {
                answer.terms[*own].value.is_some_and(|given| value.is_met_by(&given, self.tolerance))
                    || alignment.relation(*own, term) == Relation::Alike
            };
            let has_unit = |own: &usize| answer.terms[*own].value.is_some_and(|given| given.unit().is_some());
            let lacks_unit = |own: usize| {
                value.unit().is_some()
                    && !has_unit(&own)
                    && !self.reference[0].asked.get(term + 1).is_some_and(|&asked| asked)
            };
            let own = answer.all().filter(meets).max_by_key(has_unit);
            found.extend(own);
            check = check.max(match own {
                Some(own) if lacks_unit(own) => ValueCheck::UnitMissing,
                Some(_) => ValueCheck::Met,
                // A formula may be given in words, and "two cells" may go without saying.
                None if !is_essential(wording, &value) && !offers_another(alignment, &value) => ValueCheck::Unstated,
                None => ValueCheck::Wrong,
            });
        }
        (check, found)
    }
}

fn is_essential(wording: &Reading, value: &Value) -> bool {
    match value {
        Value::Quantity(number, unit) => unit.is_some() || number.value != 2.0 || wording.weight(wording.all()) <= 3.0,
        _ => wording.weight(wording.all()) <= 2.0,
    }
}

fn offers_another(alignment: &Alignment, wanted: &Value) -> bool {
    let answer = alignment.answer;
    answer.all().any(|own| {
        answer.terms[own].firm_value().is_some_and(|given| wanted.is_comparable(given)) && !alignment.is_borrowed(own)
    })
}
