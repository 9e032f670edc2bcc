//! The marking desk: an open project, where the teacher is in it, and what the grader makes of it.
//! The page sends a `Command`, draws the `DeskView`, and stores the new records.

mod advice;
mod command;
mod highlights;
mod history;
mod marking;
mod pages;
mod rows;
mod spot_check;
mod ticks;
mod view;

use std::collections::HashMap;

pub use advice::{Job, JobResult};
pub use command::{Command, Note};
pub use highlights::{Evidence, Highlight};
pub use pages::{PageKind, Way};
pub use rows::{GroupWording, RowView};
pub use spot_check::BulkOffer;
pub use view::{DeskView, GraderState};

use self::advice::Advice;
use self::history::Step;
use self::pages::Place;
use super::change::Change;
use super::groups::Sayings;
use super::{Project, ProjectError, ProjectQuestion, QuestionSummary};

pub struct Desk {
    project: Project,
    place: Place,
    /// Of the open question.
    sayings: Sayings,
    /// By question, for those that the grader has read.
    advice: HashMap<usize, Advice>,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// Changes that have not yet been handed over for storing.
    new_records: Vec<String>,
    shows_names: bool,
    random: fastrand::Rng,
}

impl Desk {
    /// Opens a journal at the first question that has answers to mark. `seed` draws the spot checks.
    pub fn open(records: &[String], seed: u64) -> Result<Self, ProjectError> {
        let project = Project::from_journal(records)?;
        let unfinished =
            project.questions.iter().position(|question| question.marks().count() < question.answers.len());
        let question = unfinished.unwrap_or(0);
        let mut desk = Self {
            place: Place::start(question, Way::List),
            sayings: Sayings::of(&project, &project.questions[question]),
            project,
            advice: HashMap::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            new_records: Vec::new(),
            shows_names: false,
            random: fastrand::Rng::with_seed(seed),
        };
        desk.open_question(question);
        Ok(desk)
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The records to append to the journal since this was last called.
    pub fn take_records(&mut self) -> Vec<String> {
        std::mem::take(&mut self.new_records)
    }

    /// Takes in what another tab stored. `unsaved` are this desk's own changes that come after it in the journal.
    /// Returns how many of those had to give way.
    pub fn catch_up(&mut self, theirs: &[String], unsaved: &[String]) -> Result<usize, ProjectError> {
        let read = |records: &[String]| records.iter().map(|record| Change::from_record(record)).collect();
        let (theirs, ours): (Result<Vec<_>, _>, Result<Vec<_>, _>) = (read(theirs), read(unsaved));
        let (theirs, ours) = (theirs?, ours?);
        for change in ours.iter().rev() {
            self.project.apply(&change.reversed()).ok();
        }
        for change in &theirs {
            self.project.apply(change).ok();
        }
        let lost = ours.iter().filter(|change| self.project.apply(change).is_err()).count();
        self.settle(theirs.iter().chain(&ours).any(Change::alters_texts));
        Ok(lost)
    }

    pub fn summary(&self) -> QuestionSummary {
        QuestionSummary::of(self.question(), &self.sayings, self.advice().map(|advice| &advice.grader))
    }

    fn question(&self) -> &ProjectQuestion {
        &self.project.questions[self.place.question]
    }

    /// Brings everything that follows from the project up to date with it.
    fn settle(&mut self, texts_altered: bool) {
        if texts_altered {
            self.forget_stale_advice();
            self.open_question(self.place.question.min(self.project.questions.len() - 1));
        } else {
            self.relearn();
            self.split_rows();
        }
    }
}
