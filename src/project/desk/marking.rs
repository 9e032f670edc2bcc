//! Giving marks and comments to the rows on the page.

use super::pages::Row;
use super::ticks::every_point;
use super::{Desk, Note};
use crate::project::change::Change;
use crate::project::{Mark, Marking, ProjectError};
use crate::sheets::Given;

impl Desk {
    pub(super) fn marking(&self, row: &Row) -> &Marking {
        &self.question().answers[row.answers[0]].marking
    }

    pub(super) fn row(&self) -> Result<&Row, ProjectError> {
        self.place.page.rows.get(self.place.page.cursor).ok_or(ProjectError::NoSuchItem)
    }

    pub(super) fn row_holding(&self, answer: usize) -> Result<usize, ProjectError> {
        self.place.page.rows.iter().position(|row| row.answers.contains(&answer)).ok_or(ProjectError::NoSuchItem)
    }

    pub(super) fn max(&self) -> Result<f64, ProjectError> {
        self.question().setup.max.ok_or(ProjectError::MaxNeeded)
    }

    fn alter(&mut self, answers: &[usize], alter: impl Fn(&mut Marking)) -> Result<(), ProjectError> {
        let mut change = Change::default();
        change.remark(&self.project, self.place.question, answers, alter);
        self.commit(change)
    }

    pub(super) fn alter_row(&mut self, alter: impl Fn(&mut Marking)) -> Result<(), ProjectError> {
        self.alter(&self.row()?.answers.clone(), alter)?;
        self.refresh_offers(self.place.page.cursor);
        Ok(())
    }

    pub(super) fn mark_row(&mut self, mark: Mark) -> Result<(), ProjectError> {
        self.alter_row(|marking| marking.mark = Some(mark.clone()))?;
        self.note_checked(self.place.question, self.row()?.answers.clone());
        Ok(())
    }

    pub(super) fn new_mark(&self, answer: usize, value: f64, given: Given, points: Option<Vec<bool>>) -> Mark {
        let is_flagged = self.standing_flags(self.place.question, answer).next().is_some();
        Mark { value, given, points, unchecked: !self.is_checked() && !is_flagged && value > 0.0 }
    }

    pub(super) fn give(&mut self, value: f64) -> Result<(), ProjectError> {
        let max = self.max()?;
        if !(0.0..=max).contains(&value) {
            return Err(ProjectError::MarkOutOfRange { mark: value, max });
        }
        let answer = self.row()?.answers[0];
        let points = self.question().deciding_scheme().and_then(|scheme| every_point(&scheme, value, max));
        // `abs` turns a typed "-0" into 0.
        self.mark_row(self.new_mark(answer, value.abs(), Given::Typed, points))?;
        self.advance();
        Ok(())
    }

    /// On a row that has a mark already, this says that the teacher has now read it.
    pub(super) fn accept(&mut self, seen: Option<f64>) -> Result<(), ProjectError> {
        self.max()?;
        let row = self.row()?;
        if let Some(mark) = &self.marking(row).mark {
            self.mark_row(reread(mark))?;
            self.skip();
            return Ok(());
        }
        let value = row.offered.ok_or(ProjectError::NothingSuggested)?;
        if seen != Some(value) {
            return Err(ProjectError::SuggestionChanged);
        }
        let scheme = self.question().deciding_scheme();
        self.mark_row(self.accepted(row.answers[0], value, Given::Accepted, scheme.as_ref()))?;
        self.advance();
        Ok(())
    }

    /// Accepts every suggestion on show. Work that was never handed in is left for the teacher to mark singly.
    pub(super) fn confirm_page(&mut self) -> Result<Note, ProjectError> {
        if !self.is_checked() {
            return Err(ProjectError::StillChecking);
        }
        let scheme = self.question().deciding_scheme();
        let mut change = Change::default();
        let mut count = 0;
        for row in &self.place.page.rows {
            let mark = match (&self.marking(row).mark, self.offer_to_confirm(row)) {
                (Some(mark), _) => reread(mark),
                (None, Some(value)) => {
                    count += row.answers.len();
                    self.accepted(row.answers[0], value, Given::Accepted, scheme.as_ref())
                }
                (None, None) => continue,
            };
            change
                .remark(&self.project, self.place.question, &row.answers, |marking| marking.mark = Some(mark.clone()));
        }
        self.commit(change)?;
        self.note_checked(
            self.place.question,
            self.place.page.rows.iter().flat_map(|row| row.answers.clone()).collect(),
        );
        self.turn_page();
        Ok(Note::Confirmed { count })
    }

    pub(super) fn offer_to_confirm(&self, row: &Row) -> Option<f64> {
        row.offered.filter(|_| self.marking(row).mark.is_none() && !self.sayings.get(row.answers[0]).unfinished)
    }

    pub(super) fn comment(&mut self, answer: usize, text: &str) -> Result<(), ProjectError> {
        let answers = self.place.page.rows[self.row_holding(answer)?].answers.clone();
        self.alter(&answers, |marking| text.trim().clone_into(&mut marking.comment))
    }

    pub(super) fn reword_comment(&mut self, from: &str, to: &str) -> Result<(), ProjectError> {
        let answers = self.question().answers_where(|answer| !from.is_empty() && answer.marking.comment == from);
        self.alter(&answers, |marking| to.trim().clone_into(&mut marking.comment))
    }

    /// Gives some of the row's answers a row of their own, and moves the cursor to it.
    pub(super) fn take_out(&mut self, answers: &[usize]) -> Result<(), ProjectError> {
        let row = self.row()?;
        let first = *answers.first().ok_or(ProjectError::NoSuchItem)?;
        if !answers.iter().all(|answer| row.answers.contains(answer)) {
            return Err(ProjectError::NoSuchItem);
        }
        let unused =
            self.question().answers.iter().filter_map(|answer| answer.marking.apart).max().map_or(0, |last| last + 1);
        self.alter(answers, |marking| marking.apart = Some(unused))?;
        self.place.page.cursor = self.row_holding(first)?;
        Ok(())
    }
}

fn reread(mark: &Mark) -> Mark {
    let given = if mark.given == Given::AcceptedUnread { Given::Accepted } else { mark.given };
    Mark { given, ..mark.clone() }
}
