//! Sorting one question's answers into groups that are marked together.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use super::sameness::{AnswerKind, gist, kind_of};
use super::{Project, ProjectQuestion};
use crate::grading::checks::signature;
use crate::grading::scheme::Scheme;

/// What each answer says, worked out once for a question.
#[derive(Default)]
pub struct Sayings {
    of_answers: Vec<Saying>,
    gists: Vec<Rc<str>>,
}

/// Equal for answers that say the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saying {
    pub kind: AnswerKind,
    /// The student never handed it in, so it is not to be marked along with those that were.
    pub unfinished: bool,
    /// The first answer that says it.
    first: usize,
}

impl Sayings {
    pub fn of(project: &Project, question: &ProjectQuestion) -> Self {
        // "I don't know" is a real answer to a translation question whose reference it is.
        let mut models = question.setup.alternatives().map(|reference| Scheme::parse(reference).plain_text());
        let is_asked_for = models.any(|text| kind_of(&text) == AnswerKind::NonAnswer);
        let text = |answer: usize| question.answers[answer].text.as_str();
        let read = |text: &str| match kind_of(text) {
            AnswerKind::NonAnswer if is_asked_for => (AnswerKind::Written, Rc::from(gist(text))),
            kind => (kind, Rc::from(gist(text))),
        };
        let answers = question.answers_where(|_| true);
        let mut by_text = HashMap::new();
        let (kinds, gists): (Vec<_>, Vec<Rc<str>>) = answers
            .iter()
            .map(|&answer| by_text.entry(text(answer)).or_insert_with_key(|text| read(text)).clone())
            .unzip();

        let is_written = |answer: usize| kinds[answer] == AnswerKind::Written;
        let mut firsts = answers.clone();
        for alike in partition(&answers, |answer| (kinds[answer], is_written(answer).then_some(&gists[answer]))) {
            // A signature takes far longer than a gist, so it is worked out only where there are wordings to tell apart.
            let wordings = partition(&alike, text);
            let has_rivals = wordings.len() > 1 && is_written(alike[0]);
            let mut by_signature = HashMap::new();
            for same in wordings {
                let first = *by_signature.entry(has_rivals.then(|| signature(text(same[0])))).or_insert(same[0]);
                same.iter().for_each(|&answer| firsts[answer] = first);
            }
        }
        let saying = |answer: usize| {
            let unfinished = project.students[question.answers[answer].student].unfinished;
            Saying { kind: kinds[answer], unfinished, first: firsts[answer] }
        };
        Self { of_answers: answers.into_iter().map(saying).collect(), gists }
    }

    pub fn get(&self, answer: usize) -> Saying {
        self.of_answers[answer]
    }

    pub fn gist(&self, answer: usize) -> &str {
        &self.gists[answer]
    }

    /// The groups among `answers`: those that say the same and have been treated alike.
    pub fn groups(&self, question: &ProjectQuestion, answers: &[usize]) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        for alike in partition(answers, |answer| self.get(answer)) {
            if alike.len() == 1 { groups.push(alike) } else { groups.extend(split_by_marking(question, &alike)) }
        }
        groups
    }
}

pub fn split_by_marking(question: &ProjectQuestion, answers: &[usize]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &answer in answers {
        match groups.iter_mut().find(|group| question.answers[group[0]].marking == question.answers[answer].marking) {
            Some(group) => group.push(answer),
            None => groups.push(vec![answer]),
        }
    }
    groups
}

/// The answers of a group by their exact wording, the commonest first.
pub fn wordings(question: &ProjectQuestion, answers: &[usize]) -> Vec<Vec<usize>> {
    let mut wordings = partition(answers, |answer| question.answers[answer].text.trim());
    wordings.sort_by_key(|wording| Reverse(wording.len()));
    wordings
}

/// The answers with each key, in order of first appearance.
pub fn partition<Key: Eq + Hash>(answers: &[usize], key: impl Fn(usize) -> Key) -> Vec<Vec<usize>> {
    let mut places = HashMap::with_capacity(answers.len());
    let mut parts: Vec<Vec<usize>> = Vec::new();
    for &answer in answers {
        let place = *places.entry(key(answer)).or_insert(parts.len());
        parts.resize_with(parts.len().max(place + 1), Vec::new);
        parts[place].push(answer);
    }
    parts
}
