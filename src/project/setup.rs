//! Changing how a question is set up, and carrying one over to another class.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::change::{Change, Edit, Swap};
use super::class::point_wordings;
use super::{Mark, Marking, PastAnswer, Project, ProjectError};
use crate::grading::Question;
use crate::grading::scheme::Scheme;
use crate::text::{LONGEST_TEXT, is_blank};

/// How a question that is still being edited reads.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Draft {
    pub scheme: Option<Scheme>,
    pub total: f64,
    /// Whether the points add up to the mark, rather than being evidence only.
    pub decides: bool,
}

impl Draft {
    pub fn of(setup: &Question) -> Self {
        let scheme = setup.scheme();
        let total = scheme.as_ref().map_or(0.0, Scheme::total);
        Self { decides: scheme.as_ref().is_some_and(|scheme| scheme.decides(setup.max)), scheme, total }
    }
}

/// A form's question, and how it reads.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct EditedQuestion {
    pub setup: Question,
    pub reading: Draft,
}

impl EditedQuestion {
    /// `earlier_total` is given if the scheme was edited. A maximum that was that total, or was never stated, follows it.
    pub fn of(mut setup: Question, earlier_total: Option<f64>) -> Self {
        let total = Draft::of(&setup).total;
        if total > 0.0 && earlier_total.is_some_and(|earlier| setup.max.is_none_or(|max| max == earlier)) {
            setup.max = Some(total);
        }
        Self { reading: Draft::of(&setup), setup }
    }
}

/// A question with what it has learnt, and nothing that says who wrote what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct PastQuestion {
    pub id: String,
    pub setup: Question,
    pub answers: Vec<PastAnswer>,
}

impl Project {
    pub fn past_questions(&self) -> Vec<PastQuestion> {
        let past_questions = self.questions.iter().map(|question| {
            let current = question.answers.iter().map(|answer| (&answer.text, &answer.marking));
            let mut seen = HashSet::new();
            let answers = current
                .chain(question.past.iter().map(|answer| (&answer.text, &answer.marking)))
                .filter(|(text, marking)| marking.teaching_mark().is_some() && !is_blank(text) && seen.insert(*text))
                .map(|(text, marking)| PastAnswer { text: text.clone(), marking: marking.clone() });
            PastQuestion { id: question.id.clone(), setup: question.setup.clone(), answers: answers.collect() }
        });
        past_questions.collect()
    }

    /// Sets a question up anew, adding up again each mark that was given by its points. Also says how many moved.
    /// `past` replaces the question's earlier answers, and is already marked under `setup`.
    pub(super) fn setup_change(
        &self,
        index: usize,
        setup: Question,
        past: Option<Vec<PastAnswer>>,
    ) -> Result<(Change, usize), ProjectError> {
        let question = &self.questions[index];
        let (setup, max) = tidy(setup)?;
        let revision = Revision { old: question.deciding_scheme(), new: setup.scheme(), max };
        let revised = |marking: &Marking| Marking {
            mark: marking.mark.as_ref().map(|mark| revision.of(mark)),
            ..marking.clone()
        };

        // No mark may be above the maximum at any moment, so marks fall before it changes and rise after.
        let (mut change, mut rising) = (Change::default(), Change::default());
        let mut moved = 0;
        for (answer, old) in question.answers.iter().map(|answer| &answer.marking).enumerate() {
            let new = revised(old);
            if let Some(mark) = new.value().filter(|&mark| mark > max) {
                return Err(ProjectError::MaxBelowMark { mark, max });
            }
            moved += usize::from(new.value() != old.value());
            let part = if new.value() > old.value() { &mut rising } else { &mut change };
            part.remark(self, index, &[answer], |marking| marking.clone_from(&new));
        }
        if setup != question.setup {
            change.0.push(Edit::Setup { question: index, swap: Box::new(Swap::new(&question.setup, setup)) });
        }
        change.0.extend(rising.0);

        let mut past = past.unwrap_or_else(|| {
            let revise =
                |answer: &PastAnswer| PastAnswer { text: answer.text.clone(), marking: revised(&answer.marking) };
            question.past.iter().map(revise).collect()
        });
        past.retain(|answer| answer.marking.value().is_some_and(|mark| mark <= max));
        if past != question.past {
            change.0.push(Edit::Past { question: index, swap: Swap::new(&question.past, past) });
        }
        Ok((change, moved))
    }
}

/// Drops the empty fields of a form, and refuses what cannot be marked by.
fn tidy(mut setup: Question) -> Result<(Question, f64), ProjectError> {
    let max = setup.max.filter(|max| Question::allows(*max)).ok_or(ProjectError::MaxNeeded)?;
    if setup.step.is_some_and(|step| !(Question::allows(step) && step <= max)) {
        return Err(ProjectError::UnusableStep);
    }
    check_length(&setup)?;
    setup.references.retain(|text| !is_blank(text));
    setup.wrong_answers.retain(|text| !is_blank(text));
    for (index, point) in setup.scheme.iter_mut().flat_map(|scheme| &mut scheme.points).enumerate() {
        point.wordings.retain(|text| !is_blank(text));
        let mut limits = point.cap_if_missing.iter().chain(&point.tolerance);
        if point.wordings.is_empty() || !point.marks.is_finite() || !limits.all(|limit| (0.0..f64::MAX).contains(limit))
        {
            return Err(ProjectError::UnusablePoint { point: index + 1 });
        }
    }
    Ok((setup, max))
}

pub(super) fn check_length(setup: &Question) -> Result<(), ProjectError> {
    if setup.is_too_long() { Err(ProjectError::QuestionTooLong { most: LONGEST_TEXT }) } else { Ok(()) }
}

struct Revision {
    old: Option<Scheme>,
    new: Option<Scheme>,
    max: f64,
}

impl Revision {
    /// A mark whose ticks cannot all be carried over keeps its value, as if it had been typed.
    fn of(&self, mark: &Mark) -> Mark {
        match (mark.points.as_ref().and_then(|ticks| self.carry(ticks)), &self.new) {
            (Some(ticks), Some(scheme)) => {
                Mark { value: scheme.mark(&ticks).min(self.max), points: Some(ticks), ..*mark }
            }
            _ => Mark { points: None, ..*mark },
        }
    }

    /// A point is the same one if it has the same wording, or if it is the only one reworded and has not moved.
    fn carry(&self, ticks: &[bool]) -> Option<Vec<bool>> {
        let old = point_wordings(self.old.as_ref()?);
        let new = point_wordings(self.new.as_ref().filter(|scheme| scheme.is_marked())?);
        if old.len() == new.len() && old.iter().zip(&new).filter(|(old, new)| old != new).count() <= 1 {
            return Some(ticks.to_vec());
        }
        let mut carried = vec![false; new.len()];
        for (wording, _) in old.iter().zip(ticks).filter(|(_, ticked)| **ticked) {
            carried[new.iter().position(|other| other == wording)?] = true;
        }
        Some(carried)
    }
}
