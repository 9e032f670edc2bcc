//! A copy in which two stretches have changed places and nothing else has. It needs no word order to be known, so it
//! serves languages that end in the verb or mark roles by endings.

use std::ops::Range;

use crate::grading::reading::{Alignment, Gap, Reading, Role, Term};

const LONGEST_STRETCH: usize = 12;

/// The terms of the answer that have taken each other's role.
pub fn exchange(alignment: &Alignment, own: Range<usize>, other: Range<usize>) -> Option<Vec<usize>> {
    if turns(alignment.answer, own.clone()) != turns(alignment.reference, other.clone()) {
        return None;
    }
    let (answer, reference) = (Telling::new(alignment.answer, own), Telling::new(alignment.reference, other));
    let count = answer.terms.len();
    if count != reference.terms.len() {
        return None;
    }
    let is_same = |own: usize, other: usize| alignment.agrees(answer.terms[own], reference.terms[other]);
    let start = (0..count).find(|&at| !is_same(at, at))?;
    let end = (0..count).rfind(|&at| !is_same(at, at))? + 1;
    let has_moved = |own: Range<usize>, to: usize| own.zip(to..).all(|(own, other)| is_same(own, other));
    let mut sizes = (1..=LONGEST_STRETCH).flat_map(|first| (1..=LONGEST_STRETCH).map(move |second| (first, second)));
    let (first, second) = sizes.find(|&(first, second)| {
        first + second <= end - start
            && has_moved(start..start + first, end - first)
            && has_moved(end - second..end, start)
            && has_moved(start + first..end - second, start + second)
    })?;
    let stretches = [start..start + first, end - second..end];
    let originals = [start..start + second, end - first..end];
    if answer.are_listed(&stretches) || reference.are_listed(&originals) || !answer.are_alike(&stretches) {
        return None;
    }
    // Each has taken the other's ending: "Kan kalbi" for "Kalp kanı".
    let is_respelt = |own: &Range<usize>, other: &Range<usize>| {
        answer.term(own.end - 1).spelling != reference.term(other.end - 1).spelling
    };
    let are_inflected = is_respelt(&stretches[0], &originals[1]) && is_respelt(&stretches[1], &originals[0]);
    let is_directed = answer.is_directed(&stretches) || are_inflected && answer.between(&stretches).is_empty();
    is_directed.then(|| stretches.into_iter().flatten().map(|at| answer.terms[at]).collect())
}

/// How many passives and possessives there are. Each turns the order round: "the capital of France" is "France's capital".
pub fn turns(reading: &Reading, terms: Range<usize>) -> usize {
    reading.terms[terms].iter().filter(|term| term.role == Role::Passive || term.is_possessive).count()
}

/// Whether what stands between two things, or just `before` the first, holds both ways: "A meets B" and "multiply A by B"
/// do, but "A is three times larger than B" does not.
pub fn goes_both_ways<'a>(before: &[Term], between: impl Iterator<Item = &'a Term> + Clone) -> bool {
    let is_mutual = |term: &Term| term.entry.is_mutual;
    let has = |test: fn(&Term) -> bool| between.clone().any(test);
    (has(is_mutual) || !has(Term::is_content) && before.iter().rev().take(3).any(is_mutual))
        && !has(|term| term.role == Role::Than)
}

/// The terms that tell who does what. Articles and the like are left out, since they change with their nouns.
struct Telling<'a> {
    reading: &'a Reading,
    terms: Vec<usize>,
}

type Stretches = [Range<usize>; 2];

impl<'a> Telling<'a> {
    fn new(reading: &'a Reading, terms: Range<usize>) -> Self {
        let tells = |term: &Term| term.role != Role::Function || term.entry.marks_case || term.entry.is_preposition;
        Self { reading, terms: terms.filter(|&term| tells(&reading.terms[term])).collect() }
    }

    fn term(&self, at: usize) -> &'a Term {
        &self.reading.terms[self.terms[at]]
    }

    fn between(&self, [first, second]: &Stretches) -> &'a [Term] {
        &self.reading.terms[self.terms[first.end - 1] + 1..self.terms[second.start]]
    }

    /// Whether they are whole items of a list, or whole clauses, once the words that they share are counted in.
    fn are_listed(&self, stretches: &Stretches) -> bool {
        let [mut first, mut second] = stretches.clone();
        let is_joint = |term: &Term| term.gap >= Gap::Comma || matches!(term.role, Role::And | Role::Or | Role::Link);
        let is_shared = |a: usize, b: usize| b < self.terms.len() && self.term(a).key == self.term(b).key;
        while first.end < second.start && !is_joint(self.term(first.end)) && is_shared(first.end, second.end) {
            (first.end, second.end) = (first.end + 1, second.end + 1);
        }
        let has_joint_before = |at: usize| {
            let terms = &self.reading.terms[self.terms[at - 1]..=self.terms[at]];
            terms[1..].iter().any(is_joint) || !terms[0].is_content() && is_joint(&terms[0])
        };
        while first.start > 0
            && first.end < second.start
            && !has_joint_before(second.start)
            && is_shared(first.start - 1, second.start - 1)
        {
            (first.start, second.start) = (first.start - 1, second.start - 1);
        }
        has_joint_before(first.end) && has_joint_before(second.start)
    }

    /// Whether they could fill each other's place: "1989 fiel die Mauer" is "Die Mauer fiel 1989". One that has taken its
    /// preposition or particle along has kept its role.
    fn are_alike(&self, stretches: &Stretches) -> bool {
        let is_thing = |stretch: &Range<usize>| {
            let (first, last) = (self.term(stretch.start), self.term(stretch.end - 1));
            (first.is_content() || first.is_unspaced && stretch.len() > 1) && last.is_content()
        };
        let [first, second] = stretches.clone().map(|mut stretch| stretch.all(|at| self.term(at).states_value()));
        stretches.iter().all(is_thing) && first == second
    }

    fn is_directed(&self, stretches: &Stretches) -> bool {
        let between = self.between(stretches);
        let has = |test: fn(&Term) -> bool| between.iter().any(test);
        let leads = has(|term| matches!(term.role, Role::Goal | Role::Source));
        let is_mutual = goes_both_ways(&self.reading.terms[..self.terms[stretches[0].start]], between.iter());
        // "The thinner, the higher" is "the thicker, the lower", but "from low to high" is not "from high to low".
        let is_correlation = stretches.iter().cloned().flatten().all(|at| self.term(at).is_degree()) && !leads;
        (has(Term::gives_direction) || has(|term| term.entry.marks_case)) && !is_mutual && !is_correlation
    }
}
