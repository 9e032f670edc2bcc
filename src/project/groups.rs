//! Sorting one question's answers into groups that are marked together.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use super::sameness::{AnswerKind, gist, kind_of};
use super::{Project, ProjectQuestion};
use crate::grading::scheme::Scheme;

/// What each answer says, worked out once for a question.
pub struct Sayings(Vec<Saying>);

/// Equal for answers that say the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saying {
    pub kind: AnswerKind,
    /// The student never handed it in, so it is not to be marked along with those that were.
    pub unfinished: bool,
    gist: usize,
}

impl Sayings {
    pub fn of(project: &Project, question: &ProjectQuestion) -> Self {
        // "I don't know" is a real answer to a translation question whose reference it is.
        let mut models = question.setup.alternatives().map(|reference| Scheme::parse(reference).plain_text());
        let is_asked_for = models.any(|text| kind_of(&text) == AnswerKind::NonAnswer);
        let mut gists = HashMap::new();
        let mut by_text = HashMap::new();
        let sayings = question.answers.iter().map(|answer| {
            let (kind, gist) = *by_text.entry(&answer.text).or_insert_with(|| match kind_of(&answer.text) {
                AnswerKind::Blank => (AnswerKind::Blank, 0),
                AnswerKind::NonAnswer if !is_asked_for => (AnswerKind::NonAnswer, 0),
                _ => {
                    let next = gists.len();
                    (AnswerKind::Written, *gists.entry(gist(&answer.text)).or_insert(next))
                }
            });
            Saying { kind, unfinished: project.students[answer.student].unfinished, gist }
        });
        Self(sayings.collect())
    }

    pub fn get(&self, answer: usize) -> Saying {
        self.0[answer]
    }

    /// The groups among `answers`: those that say the same and have been treated alike.
    pub fn groups(&self, question: &ProjectQuestion, answers: &[usize]) -> Vec<Vec<usize>> {
        let alike = partition(answers, |answer| self.0[answer]);
        alike.iter().flat_map(|alike| split_by_marking(question, alike)).collect()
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
    let mut places = HashMap::new();
    let mut parts: Vec<Vec<usize>> = Vec::new();
    for &answer in answers {
        let place = *places.entry(key(answer)).or_insert(parts.len());
        parts.resize_with(parts.len().max(place + 1), Vec::new);
        parts[place].push(answer);
    }
    parts
}
