//! The marking desk: an open project, where the teacher is in it, and what the grader makes of it.
//! The page sends a `Command`, draws the `DeskView`, and stores the new records.

mod advice;
mod command;
mod highlights;
mod history;
mod jobs;
mod marking;
mod pages;
mod rows;
mod spot_check;
mod ticks;
mod view;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub use command::{Command, Note};
pub use highlights::{Evidence, Highlight};
pub use jobs::{Job, JobResult};
pub use pages::{PageKind, Way};
pub use rows::{GroupWording, RowView};
pub use spot_check::BulkOffer;
pub use view::{DeskView, GraderState};

use self::advice::Advice;
use self::history::Step;
use self::pages::Place;
use super::change::Change;
use super::groups::Sayings;
use super::lookalikes::lookalike_sets;
use super::{Lookalikes, Project, ProjectError, ProjectQuestion, QuestionSummary};

pub struct Desk {
    project: Project,
    place: Place,
    /// Of the open question.
    sayings: Rc<Sayings>,
    /// By question, for those that have been looked at since any text changed.
    known_sayings: RefCell<HashMap<usize, Rc<Sayings>>>,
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
            sayings: Rc::default(),
            known_sayings: RefCell::default(),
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

    pub fn lookalikes(&self) -> Vec<Lookalikes> {
        let marked = self.project.questions.iter().enumerate().filter(|(_, question)| question.marks().count() > 1);
        let sets = marked.flat_map(|(index, question)| {
            let sets = lookalike_sets(question, &self.sayings_of(index));
            sets.into_iter().map(move |entries| Lookalikes { question: index, entries })
        });
        sets.collect()
    }

    fn sayings_of(&self, index: usize) -> Rc<Sayings> {
        let work_out = || Rc::new(Sayings::of(&self.project, &self.project.questions[index]));
        self.known_sayings.borrow_mut().entry(index).or_insert_with(work_out).clone()
    }

    fn question(&self) -> &ProjectQuestion {
        &self.project.questions[self.place.question]
    }

    /// Brings everything that follows from the project up to date with it.
    fn settle(&mut self, texts_altered: bool) {
        if texts_altered {
            self.known_sayings.take();
            self.forget_stale_advice();
            self.open_question(self.place.question.min(self.project.questions.len() - 1));
        } else {
            self.relearn();
            self.split_rows();
        }
    }
}
