//! The grader's part: learning from a question's marks, and what it then suggests.

use std::collections::{HashMap, HashSet};

use super::Desk;
use crate::grading::{Checked, Flag, Grader, Status, Suggestion, Teaching};
use crate::project::groups::Saying;
use crate::project::{AnswerKind, Marking};

pub(super) struct Advice {
    /// Of the question, when the grader was made.
    pub fingerprint: u64,
    pub grader: Grader,
    pub is_checked: bool,
    /// What the suggestions follow from.
    pub teaching: Vec<Teaching>,
    pub suggestions: Vec<Suggestion>,
    /// The mark of the answers that say each thing, or none where they disagree.
    precedents: HashMap<Saying, Option<f64>>,
}

impl Advice {
    pub fn new(grader: Grader, fingerprint: u64) -> Self {
        let (teaching, suggestions, precedents) = Default::default();
        Self { fingerprint, is_checked: grader.pending_check().is_none(), grader, teaching, suggestions, precedents }
    }

    /// The suggestions are out of date until the desk has relearnt.
    pub fn apply(&mut self, checked: Checked) {
        self.grader.apply(checked);
        self.is_checked = true;
        self.teaching.clear();
    }
}

impl Desk {
    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.get(&self.place.question)
    }

    pub(super) fn is_checked(&self) -> bool {
        self.advice().is_some_and(|advice| advice.is_checked)
    }

    /// Teaches the open question's grader its marks. A group is one judgement, however many it holds.
    pub(super) fn relearn(&mut self) {
        let Some(advice) = self.advice.get_mut(&self.place.question) else { return };
        let question = &self.project.questions[self.place.question];
        let teach = |marking: &Marking, counts: bool| {
            let mark = marking.teaching_mark().filter(|_| counts);
            Teaching {
                mark: mark.map(|mark| mark.value),
                points: mark.and_then(|mark| mark.points.clone()),
                dismissed_flags: [&marking.dismissed[..], &question.setup.disabled_checks].concat(),
            }
        };
        let mut taught = HashSet::new();
        advice.precedents.clear();
        let mut teaching = Vec::with_capacity(question.answers.len() + question.past.len());
        for (index, answer) in question.answers.iter().enumerate() {
            let saying = self.sayings.get(index);
            let mark = answer.marking.teaching_mark().map(|mark| mark.value);
            let is_new = mark.is_some_and(|mark| taught.insert((saying, mark.to_bits())));
            if is_new {
                advice.precedents.entry(saying).and_modify(|agreed| *agreed = None).or_insert(mark);
            }
            teaching.push(teach(&answer.marking, is_new && saying.kind == AnswerKind::Written));
        }
        teaching.extend(question.past.iter().map(|past| teach(&past.marking, true)));
        if teaching != advice.teaching {
            advice.suggestions = advice.grader.suggest(&teaching);
            advice.teaching = teaching;
        }
    }

    /// The mark to offer for an answer to the open question.
    pub(super) fn suggested(&self, answer: usize) -> Option<f64> {
        let saying = self.sayings.get(answer);
        let precedent = self.advice().and_then(|advice| *advice.precedents.get(&saying)?);
        match saying.kind {
            AnswerKind::Blank if saying.unfinished => None,
            AnswerKind::Written => precedent.or_else(|| self.advice()?.suggestions[answer].suggested),
            _ => precedent.or(Some(0.0)),
        }
    }

    pub(super) fn is_confident(&self, answer: usize) -> bool {
        let saying = self.sayings.get(answer);
        let suggestion = self.advice().map(|advice| &advice.suggestions[answer]);
        let is_sure =
            suggestion.is_some_and(|it| it.status == Status::Confident && it.suggested == self.suggested(answer));
        is_sure && saying.kind == AnswerKind::Written && !saying.unfinished
    }

    /// The flags to show on an answer to the open question.
    pub(super) fn flags(&self, answer: usize) -> Vec<&Flag> {
        let Some(advice) = self.advice() else { return Vec::new() };
        let is_late = self.has_late_flag(self.place.question, answer);
        let is_shown = |flag: &&Flag| is_late || advice.suggestions[answer].flags.contains(&flag.kind);
        self.standing_flags(self.place.question, answer).filter(is_shown).collect()
    }

    /// Whether the answer earned marks before the check flagged it.
    pub(super) fn has_late_flag(&self, question: usize, answer: usize) -> bool {
        self.project.questions[question].answers[answer].marking.is_unchecked()
            && self.standing_flags(question, answer).next().is_some()
    }

    /// The flags that the teacher has neither dismissed nor switched off.
    pub(super) fn standing_flags(&self, index: usize, answer: usize) -> impl Iterator<Item = &Flag> {
        let question = &self.project.questions[index];
        let silenced = [&question.answers[answer].marking.dismissed, &question.setup.disabled_checks];
        let flags = self.advice.get(&index).map_or(&[][..], |advice| advice.grader.flags(answer));
        flags.iter().filter(move |flag| !silenced.iter().any(|kinds| kinds.contains(&flag.kind)))
    }
}
