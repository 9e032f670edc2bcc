//! Making changes, and undoing and redoing them.

use super::pages::Place;
use super::{Desk, Note};
use crate::project::ProjectError;
use crate::project::change::{Change, Edit};

/// A change that can be made, and where to take the teacher so that they see it.
pub(super) struct Step {
    change: Change,
    place: Place,
}

impl Desk {
    /// Makes a change of the teacher's.
    pub(super) fn commit(&mut self, change: Change) -> Result<(), ProjectError> {
        if !change.0.is_empty() {
            let back = self.take(&change)?;
            self.undo.push(back);
            self.redo.clear();
            self.settle(change.alters_texts());
        }
        Ok(())
    }

    /// Records that these answers' marks need no second look, if every check has run.
    pub(super) fn note_checked(&mut self, question: usize, mut answers: Vec<usize>) {
        answers.retain(|&answer| self.project.questions[question].answers[answer].marking.is_unchecked());
        if !answers.is_empty() && self.advice.get(&question).is_some_and(|advice| advice.is_checked) {
            self.take(&Change(vec![Edit::Checked { question, answers }])).ok();
        }
    }

    pub(super) fn undo(&mut self) -> Result<Option<Note>, ProjectError> {
        let Some(step) = self.undo.pop() else { return Ok(None) };
        let back = self.retrace(step)?;
        self.redo.push(back);
        Ok(Some(Note::Undone))
    }

    pub(super) fn redo(&mut self) -> Result<Option<Note>, ProjectError> {
        let Some(step) = self.redo.pop() else { return Ok(None) };
        let back = self.retrace(step)?;
        self.undo.push(back);
        Ok(Some(Note::Redone))
    }

    fn retrace(&mut self, Step { change, place }: Step) -> Result<Step, ProjectError> {
        let back = self.take(&change)?;
        if change.alters_texts() || !place.fits(&self.project) {
            self.place.question = place.question;
            self.settle(true);
        } else {
            if place.question != self.place.question {
                self.open_question(place.question);
            }
            self.place = place;
            self.settle(false);
            self.refresh_offers(0);
        }
        Ok(back)
    }

    /// Applies and records a change, and returns the way back.
    fn take(&mut self, change: &Change) -> Result<Step, ProjectError> {
        self.project.apply(change)?;
        self.new_records.push(change.to_record());
        Ok(Step { change: change.reversed(), place: self.place.clone() })
    }
}
