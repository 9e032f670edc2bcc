//! Reading text without a model: its terms, values, clauses and negations. The checks and the key points share it.

mod alignment;
mod encoded;
mod folded;
mod framing;
mod languages;
mod lexicon;
mod phrases;
mod scanner;
mod term;
mod values;

use std::ops::Range;

pub use alignment::{Alignment, Link};
pub use encoded::{unit, vector_at, words_at};
pub use folded::Folded;
pub use framing::Framing;
pub use lexicon::{Lexicon, Role};
pub use phrases::any_phrase;
pub use term::{Gap, Relation, Term};
pub use values::Value;

use crate::text::Span;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub terms: Vec<Term>,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub terms: Range<usize>,
    /// The terms of the sentence that it is part of.
    pub sentence: Range<usize>,
}

/// Longer clauses are cut, so that comparing two has a bounded cost.
const LONGEST_CLAUSE: usize = 48;

impl Reading {
    /// `latin` is the language in which to read words in Latin script.
    pub fn new(text: &str, latin: &'static Lexicon) -> Self {
        let mut terms = scanner::scan(text, latin);
        set_off_leading_no(&mut terms);
        let mut reading = Self::of_terms(terms);
        for clause in reading.clauses.iter().filter(|_| latin.has_negative_concord) {
            let negators = reading.terms[clause.terms.clone()].iter_mut().filter(|term| term.role == Role::Negator);
            negators.skip(1).for_each(|term| term.role = Role::Function);
        }
        reading
    }

    /// As if nothing else had been written. Each term keeps its place in the text.
    pub fn only(&self, terms: impl IntoIterator<Item = usize>) -> Self {
        Self::of_terms(terms.into_iter().map(|term| self.terms[term].clone()).collect())
    }

    fn of_terms(terms: Vec<Term>) -> Self {
        let mut reading = Self { terms, clauses: Vec::new() };
        for sentence in reading.sentences() {
            let terms = &reading.terms[..sentence.end];
            let parts = runs(sentence.clone(), |start, index| begins_clause(terms, start, index));
            reading.clauses.extend(parts.into_iter().map(|terms| Clause { terms, sentence: sentence.clone() }));
        }
        reading
    }

    /// The terms of each.
    pub fn sentences(&self) -> Vec<Range<usize>> {
        runs(self.all(), |_, index| self.terms[index].gap == Gap::Stop)
    }

    pub fn weight(&self, terms: impl IntoIterator<Item = usize>) -> f32 {
        terms.into_iter().map(|index| self.terms[index].weight()).sum()
    }

    pub fn all(&self) -> Range<usize> {
        0..self.terms.len()
    }

    pub fn terms_of(&self, clauses: Range<usize>) -> Range<usize> {
        self.clauses[clauses.start].terms.start..self.clauses[clauses.end - 1].terms.end
    }

    /// The terms of the clause that this term is in.
    pub fn clause_of(&self, term: usize) -> Option<Range<usize>> {
        self.clauses
            .get(self.clauses.partition_point(|clause| clause.terms.end <= term))
            .map(|clause| clause.terms.clone())
    }

    pub fn has(&self, terms: Range<usize>, role: Role) -> bool {
        self.terms[terms].iter().any(|term| term.role == role)
    }

    /// Whether it has the term, or one that means the same.
    pub fn mentions(&self, term: &Term) -> bool {
        self.terms.iter().any(|own| own.relation(term).agrees())
    }

    /// The yes or no that it opens with, and the terms that say it. A lone T or F is one too.
    pub fn verdict(&self) -> Option<(bool, Range<usize>)> {
        if let [letter] = &self.terms[..]
            && ["t", "f"].contains(&letter.key.as_str())
        {
            return Some((letter.key == "t", self.all()));
        }
        let clause = self.clauses.first()?.terms.clone();
        let terms = &self.terms[clause.clone()];
        let says_no = |term: &&Term| term.role == Role::Negator || term.entry.verdict == Some(false);
        let is_bare = terms.iter().all(|term| term.entry.verdict.is_some() || !term.is_content());
        let has_verdict = terms.iter().any(|term| term.entry.verdict.is_some() || says_no(&term));
        (is_bare && has_verdict && terms.len() <= 4).then(|| (terms.iter().filter(says_no).count() % 2 == 0, clause))
    }

    /// Where the terms are written, with neighbours joined.
    pub fn spans(&self, terms: impl IntoIterator<Item = usize>) -> Vec<Span> {
        let mut indices: Vec<usize> = terms.into_iter().collect();
        indices.sort_unstable();
        indices.dedup();
        let span =
            |run: &[usize]| Span { start: self.terms[run[0]].span.start, end: self.terms[run[run.len() - 1]].span.end };
        indices.chunk_by(|a, b| a + 1 == *b).map(span).collect()
    }
}

/// Cuts `range` before each index for which `begins(start of the run so far, index)`.
pub fn runs(range: Range<usize>, begins: impl Fn(usize, usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for index in range {
        match runs.last_mut() {
            Some(run) if !begins(run.start, index) => run.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}

/// In "No it does not", the first word answers the question and negates nothing.
fn set_off_leading_no(terms: &mut [Term]) {
    if let [first, second, ..] = terms
        && first.entry.verdict.is_some()
        && first.key.is_ascii()
        && !second.is_content()
        && (first.role != Role::Negator
            || second.key.len() > 1 && Lexicon::english().role(&second.key) != Role::Content)
    {
        second.gap = second.gap.max(Gap::Comma);
    }
}

fn begins_clause(terms: &[Term], start: usize, index: usize) -> bool {
    let term = &terms[index];
    let weight = |terms: &mut dyn Iterator<Item = &Term>| terms.take(LONGEST_CLAUSE).map(Term::weight).sum::<f32>();
    let before = || weight(&mut terms[start..index].iter());
    let after = || {
        let goes_on = |term: &&Term| term.gap < Gap::Comma && !matches!(term.role, Role::And | Role::Or | Role::Link);
        weight(&mut terms[index + 1..].iter().take_while(goes_on))
    };
    let is_contrast = |term: &Term| ["not", "而不是", "而非"].contains(&term.key.as_str());
    let is_correlated = |terms: &[Term]| match terms {
        [first, second, ..] if first.key == "the" => second.is_degree(),
        _ => terms
            .iter()
            .take_while(|term| term.gap < Gap::Comma || std::ptr::eq(*term, &terms[0]))
            .take(12)
            .any(|term| term.key == "越"),
    };
    let is_half_correlated = || {
        is_correlated(&terms[start..index])
            && terms[start + 1..index].iter().all(|term| term.gap < Gap::Comma)
            && terms[start..index].iter().filter(|term| term.key == "越").count() < 2
    };
    match term.role {
        _ if index - start >= LONGEST_CLAUSE => true,
        // "Kills bacteria but not viruses" and "the warmer, the faster" are each one statement.
        _ if (is_contrast(term) || !term.is_content() && terms.get(index + 1).is_some_and(is_contrast))
            && matches!(term.role, Role::Negator | Role::Link | Role::And)
            && before() >= 1.0
            && after() <= 2.0 =>
        {
            false
        }
        _ if term.gap >= Gap::Comma => !(is_half_correlated() && is_correlated(&terms[index..])),
        Role::Link => true,
        Role::Condition => !term.is_unspaced && before() > 0.0,
        Role::And | Role::Or => {
            let negates_next = terms[index + 1..].iter().take(3).any(|term| term.role == Role::Negator);
            negates_next || before() >= 2.0 && after() >= 2.0
        }
        Role::Negator => term.key == "nor",
        _ => term.is_unspaced && term.gap == Gap::Space && terms[index - 1].is_unspaced,
    }
}
