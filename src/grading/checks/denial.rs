//! A statement denied as a whole: "It is not true that …", "… That is false."

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::checker::contradiction_clues;
use super::clause_pair::ClausePair;
use super::clue::{Clue, Cue};
use super::comparison::{Comparison, Reference};
use super::demands::Demands;
use super::reversal::closest;
use super::wrong_number::wrong_number;
use crate::grading::reading::{Gap, Reading, Role, any_phrase};

static BEFORE: LazyLock<Regex> = LazyLock::new(|| any_phrase(include_str!("denials-before.txt"), "{}"));
static AFTER: LazyLock<Regex> = LazyLock::new(|| any_phrase(include_str!("denials-after.txt"), r"{}\s*(?:[.!。！]|$)"));

const CONTRASTS: [&str; 8] = ["but", "howev", "instead", "rather", "但", "但是", "而", "其实"];
const CONCLUSIONS: [&str; 9] = ["so", "therefor", "thus", "henc", "if", "whether", "所以", "因此", "故"];

/// What it is that an answer denies.
pub enum Denied {
    Right(Clue),
    /// To deny a wrong claim is no fault, so only the rest is left to check.
    Wrong {
        rest: Reading,
    },
}

/// `whole` compares all of `text` with `references`.
pub fn denied(text: &str, whole: &Comparison, references: &[Reference], demands: Demands) -> Option<Denied> {
    let denial = Denial::find(text, whole).filter(|denial| denial.comes_first() || !demands.mistake())?;
    let statement = whole.answer.only(denial.statement.clone());
    denial.judge(whole.answer, &Comparison::new(&statement, whole.question.reference, references))
}

struct Denial {
    phrase: Range<usize>,
    /// The terms of what is denied.
    statement: Range<usize>,
}

impl Denial {
    fn find(text: &str, comparison: &Comparison) -> Option<Self> {
        let terms = &comparison.answer.terms;
        let terms_in = |found: regex::Match| {
            terms.partition_point(|term| term.bytes.end <= found.start())
                ..terms.partition_point(|term| term.bytes.start < found.end())
        };
        let before = BEFORE.find(text).map(terms_in).map(|phrase| {
            let ends = |&term: &usize| terms[term].gap >= Gap::Comma || CONTRASTS.contains(&terms[term].key.as_str());
            Self { statement: phrase.end..(phrase.end + 1..terms.len()).find(ends).unwrap_or(terms.len()), phrase }
        });
        let after = || {
            let phrase = AFTER.find(text).map(terms_in)?;
            let start = (0..phrase.start).rfind(|&term| terms[term].gap == Gap::Stop)?;
            let lead = &terms[phrase.start.saturating_sub(2)..phrase.start];
            let concludes = lead.iter().any(|term| CONCLUSIONS.contains(&term.key.as_str()));
            (!concludes).then_some(Self { statement: start..phrase.start, phrase })
        };
        let is_sound =
            |denial: &Self| !denial.phrase.is_empty() && comparison.answer.weight(denial.statement.clone()) > 0.0;
        // A reference may deny something too, and its copy must keep the same words.
        let is_borrowed = |denial: &Self| {
            comparison.references.iter().any(|each| denial.phrase.clone().all(|term| each.is_in_step(term)))
        };
        before.or_else(after).filter(|denial| is_sound(denial) && !is_borrowed(denial))
    }

    fn comes_first(&self) -> bool {
        self.phrase.start < self.statement.start
    }

    /// `statement` compares what is denied with the references.
    fn judge(&self, answer: &Reading, statement: &Comparison) -> Option<Denied> {
        // "The order of the steps is wrong" denies no statement.
        let is_own_clause = self.comes_first()
            || answer.clause_of(self.phrase.start).is_some_and(|clause| clause.start == self.phrase.start);
        let pairs = statement.clause_pairs();
        let closest = || pairs.iter().filter_map(|pairs| closest(pairs));
        let is_close = |pair: &&ClausePair| {
            pair.overlap >= if is_own_clause { 0.6 } else { 0.9 } && !std::ptr::eq(pair.alignment, &statement.question)
        };
        let rest =
            answer.only(answer.all().filter(|term| !self.phrase.contains(term) && !self.statement.contains(term)));
        let fault = |strength| Some(Denied::Right(Clue::new(Cue::Verdict, strength, self.phrase.clone())));
        let mut clues = contradiction_clues(statement, &pairs).into_iter().chain(wrong_number(statement));
        if clues.any(|clue| clue.strength >= 0.6) {
            return Some(Denied::Wrong { rest });
        }
        // Where the question is whether something is true, a closing "it is false" gives the verdict on that.
        if closest().any(|pair| is_close(&pair)) && (self.comes_first() || !is_about_truth(statement)) {
            return fault(0.9);
        }
        // In other words than the reference's, a denial and nothing else is unlikely to be what a plain statement says.
        let is_bare = is_own_clause
            && rest.weight(rest.all()) == 0.0
            && closest().all(|pair| pair.reversal == 0.0 && pair.overlap < 0.6)
            && !statement.references.is_empty()
            && !is_about_truth(statement)
            && statement.references.iter().all(|each| !each.reference.has(each.reference.all(), Role::Negator));
        fault(0.7).filter(|_| is_bare)
    }
}

fn is_about_truth(comparison: &Comparison) -> bool {
    let mut terms = comparison.sources().flat_map(|source| &source.reference.terms);
    terms.any(|term| term.is_content() && term.entry.verdict.is_some())
        || comparison.references.iter().any(|each| each.reference.verdict().is_some_and(|(verdict, _)| !verdict))
}
