//! The grader's slow work: which question needs it, doing it, and taking in the outcome.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::Xxh3Default;

use super::Desk;
use super::advice::Advice;
use crate::encoder::Encoders;
use crate::grading::{Cache, CheckJob, Checked, Grader, GradingError, Question};
use crate::project::ProjectQuestion;
use crate::project::file::to_json;

/// Slow work that borrows nothing from the desk, so that marking goes on meanwhile.
pub struct Job {
    pub question: usize,
    fingerprint: u64,
    work: Work,
}

enum Work {
    Read { setup: Box<Question>, texts: Vec<String> },
    Check(CheckJob),
}

pub struct JobResult {
    question: usize,
    fingerprint: u64,
    outcome: Outcome,
}

enum Outcome {
    Read(Box<Grader>),
    Checked(Checked),
}

impl Job {
    /// `cache` is that of the job's question.
    pub async fn run(
        self,
        encoders: &Encoders,
        cache: &dyn Cache,
        progress: impl FnMut(usize, usize),
    ) -> Result<JobResult, GradingError> {
        let outcome = match self.work {
            Work::Read { setup, texts } => {
                let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
                Outcome::Read(Box::new(Grader::read(encoders, &setup, &texts, Some(cache), progress).await?))
            }
            Work::Check(check) => Outcome::Checked(check.run(encoders, Some(cache), progress).await?),
        };
        Ok(JobResult { question: self.question, fingerprint: self.fingerprint, outcome })
    }
}

impl ProjectQuestion {
    /// Checks are switched off through the teaching instead, so that doing so needs no new grader.
    fn grader_setup(&self) -> Question {
        Question { disabled_checks: Vec::new(), ..self.setup.clone() }
    }

    /// The class's answers come first, then past ones.
    fn grader_texts(&self) -> impl Iterator<Item = &String> {
        self.answers.iter().map(|answer| &answer.text).chain(self.past.iter().map(|past| &past.text))
    }

    /// Changes with anything that a grader is made from.
    fn fingerprint(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        to_json(&self.grader_setup()).hash(&mut hasher);
        self.grader_texts().for_each(|text| text.hash(&mut hasher));
        hasher.finish()
    }
}

impl Desk {
    /// The question that the grader should work on: the open one, then any whose marks still await the check.
    fn question_to_read(&self) -> Option<usize> {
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

    /// The same for as long as `next_job` would give the same job.
    pub(super) fn next_job_name(&self) -> Option<String> {
        let index = self.question_to_read()?;
        Some(match self.advice.get(&index) {
            None => format!("read {index} {}", self.project.questions[index].fingerprint()),
            Some(advice) => format!("check {index} {}", advice.fingerprint),
        })
    }

    pub fn next_job(&self) -> Option<Job> {
        let index = self.question_to_read()?;
        let question = &self.project.questions[index];
        let read = || Work::Read {
            setup: Box::new(question.grader_setup()),
            texts: question.grader_texts().cloned().collect(),
        };
        let check = self.advice.get(&index).and_then(|advice| advice.grader.pending_check());
        Some(Job { question: index, fingerprint: question.fingerprint(), work: check.map_or_else(read, Work::Check) })
    }

    /// Takes in a finished job, unless its question has changed meanwhile.
    pub fn finish_job(&mut self, JobResult { question: index, fingerprint, outcome }: JobResult) {
        if self.project.questions.get(index).map(ProjectQuestion::fingerprint) != Some(fingerprint) {
            return;
        }
        match (outcome, self.advice.get_mut(&index)) {
            (Outcome::Read(grader), None) => {
                self.advice.insert(index, Advice::new(*grader, fingerprint));
                if index == self.place.question {
                    self.relearn();
                    self.reorder_for_advice();
                }
            }
            (Outcome::Checked(checked), Some(advice)) if !advice.is_checked => {
                advice.apply(checked);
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

    pub(super) fn forget_stale_advice(&mut self) {
        let fingerprint = |index: usize| self.project.questions.get(index).map(ProjectQuestion::fingerprint);
        self.advice.retain(|&index, advice| fingerprint(index) == Some(advice.fingerprint));
    }
}
