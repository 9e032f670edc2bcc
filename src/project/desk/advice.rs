//! The grader's part: reading a question, learning from its marks, and what it then suggests.

use std::collections::{HashMap, HashSet};

use super::Desk;
use crate::encoder::Encoders;
use crate::grading::{CheckJob, Checked, Flag, Grader, GradingError, Question, Status, Suggestion, Teaching};
use crate::project::groups::Saying;
use crate::project::{AnswerKind, Marking, ProjectQuestion};

pub(super) struct Advice {
    reading: Reading,
    pub grader: Grader,
    pub is_checked: bool,
    pub teaching: Vec<Teaching>,
    pub suggestions: Vec<Suggestion>,
    /// The mark of the answers that say each thing, or none where they disagree.
    precedents: HashMap<Saying, Option<f64>>,
}

/// What a grader is made from. The class's answers come first, then past ones.
#[derive(Clone, PartialEq)]
struct Reading {
    question: usize,
    setup: Question,
    texts: Vec<String>,
}

impl Reading {
    /// Checks are switched off through the teaching instead, so that doing so needs no new reading.
    fn of(index: usize, question: &ProjectQuestion) -> Self {
        let texts =
            question.answers.iter().map(|answer| &answer.text).chain(question.past.iter().map(|past| &past.text));
        let setup = Question { disabled_checks: Vec::new(), ..question.setup.clone() };
        Self { question: index, setup, texts: texts.cloned().collect() }
    }
}

/// Slow work that borrows nothing from the desk, so that marking goes on meanwhile.
pub struct Job {
    reading: Reading,
    check: Option<CheckJob>,
}

pub struct JobResult {
    reading: Reading,
    outcome: Outcome,
}

enum Outcome {
    Read(Box<Grader>),
    Checked(Checked),
}

impl Job {
    pub async fn run(self, encoders: &Encoders, progress: impl FnMut(usize, usize)) -> Result<JobResult, GradingError> {
        let texts: Vec<&str> = self.reading.texts.iter().map(String::as_str).collect();
        let outcome = match self.check {
            Some(check) => Outcome::Checked(check.run(encoders, progress).await?),
            None => Outcome::Read(Box::new(Grader::read(encoders, &self.reading.setup, &texts, progress).await?)),
        };
        Ok(JobResult { reading: self.reading, outcome })
    }
}

impl Desk {
    /// The question that the grader should work on: the open one, then any whose marks still await the check.
    pub(super) fn question_to_read(&self) -> Option<usize> {
        let questions = &self.project.questions;

        let is_unfinished = |index: &usize| {
            questions[*index].setup.max.is_some() && self.advice.get(index).is_none_or(|advice| !advice.is_checked)
        };
        let open = Some(self.place.question).filter(is_unfinished);
        open.or_else(|| (0..questions.len()).filter(is_unfinished).find(|&index| self.awaits_check(index)))
    }

    pub(super) fn awaits_check(&self, index: usize) -> bool {
        let has_run = self.advice.get(&index).is_some_and(|advice| advice.is_checked);
        !has_run && self.project.questions[index].answers.iter().any(|answer| answer.marking.is_unchecked())
    }

    pub fn next_job(&self) -> Option<Job> {
        let index = self.question_to_read()?;
        let check = self.advice.get(&index).and_then(|advice| advice.grader.pending_check());
        Some(Job { reading: Reading::of(index, &self.project.questions[index]), check })
    }

    /// Takes in a finished job, unless its question has changed meanwhile.
    pub fn finish_job(&mut self, JobResult { reading, outcome }: JobResult) {
        let index = reading.question;
        if !self.is_current(&reading) {
            return;
        }
        match (outcome, self.advice.get_mut(&index)) {
            (Outcome::Read(grader), None) => {
                let is_checked = grader.pending_check().is_none();
                let (teaching, suggestions, precedents) = Default::default();
                self.advice
                    .insert(index, Advice { reading, grader: *grader, is_checked, teaching, suggestions, precedents });
                if index == self.place.question {
                    self.relearn();
                    self.reorder_for_advice();
                }
            }
            (Outcome::Checked(checked), Some(advice)) if !advice.is_checked => {
                advice.grader.apply(checked);
                advice.is_checked = true;
                if index == self.place.question {
                    self.relearn();
                    self.refresh_offers(0);
                }
            }
            _ => {}
        }
        let answers = 0..self.project.questions[index].answers.len();
        self.note_checked(index, answers.filter(|&answer| !self.has_late_flag(index, answer)).collect());
    }

    fn is_current(&self, reading: &Reading) -> bool {
        let question = self.project.questions.get(reading.question);
        question.is_some_and(|question| *reading == Reading::of(reading.question, question))
    }

    pub(super) fn forget_stale_advice(&mut self) {
        let mut advice = std::mem::take(&mut self.advice);
        advice.retain(|_, advice| self.is_current(&advice.reading));
        self.advice = advice;
    }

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
        advice.teaching.clear();
        for (index, answer) in question.answers.iter().enumerate() {
            let saying = self.sayings.get(index);
            let mark = answer.marking.teaching_mark().map(|mark| mark.value);
            let is_new = mark.is_some_and(|mark| taught.insert((saying, mark.to_bits())));
            if is_new {
                advice.precedents.entry(saying).and_modify(|agreed| *agreed = None).or_insert(mark);
            }
            advice.teaching.push(teach(&answer.marking, is_new && saying.kind == AnswerKind::Written));
        }
        advice.teaching.extend(question.past.iter().map(|past| teach(&past.marking, true)));
        advice.suggestions = advice.grader.suggest(&advice.teaching);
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
