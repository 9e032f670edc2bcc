//! Everything that the teacher can ask of the desk.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Desk, PageKind, Way};
use crate::grading::{FlagKind, Question};
use crate::project::change::{Change, Edit, Swap};
use crate::project::{LateTally, PastAnswer, PastQuestion, ProjectError};
use crate::sheets::Class;

/// Those that name no answer act on the row at the cursor.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    /// Takes the suggestion, provided that it is still the one that the teacher saw.
    Accept {
        seen: Option<f64>,
    },
    TypeMark {
        text: String,
    },
    /// Marks the row that holds `answer`, if one is named.
    Give {
        mark: f64,
        #[tsify(optional)]
        answer: Option<usize>,
    },
    ClearMark,
    TogglePoint {
        point: usize,
    },
    ConfirmPage,
    Comment {
        answer: usize,
        text: String,
    },
    /// Rewrites a comment on every answer to the question that has it.
    RewordComment {
        from: String,
        to: String,
    },
    DismissFlag {
        kind: FlagKind,
    },
    SwitchOffCheck {
        kind: FlagKind,
    },
    TakeOut {
        answers: Vec<usize>,
    },
    Undo,
    Redo,

    Skip,
    Back,
    NextPage,
    PreviousPage,
    Select {
        answer: usize,
    },
    OpenQuestion {
        question: usize,
    },
    ChooseWay {
        way: Way,
    },
    Show {
        question: usize,
        answers: Vec<usize>,
    },
    ShowNames {
        shown: bool,
    },

    StartSpotCheck,
    AcceptUnread,
    DeclineOffer,

    SetUp {
        setup: Question,
    },
    /// States the maximum of the open question, or of every question that has none.
    StateMax {
        text: String,
        everywhere: bool,
    },
    Reuse {
        past: PastQuestion,
    },
    AddLate {
        class: Class,
    },
    Rename {
        name: String,
    },
}

/// What a command did that the page would not otherwise show.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Note {
    Undone,
    Redone,
    Confirmed { count: usize },
    AcceptedUnread { count: usize },
    SetUp { moved: usize },
    Reused { count: usize },
    AddedLate { tally: LateTally },
}

impl Desk {
    pub fn run(&mut self, command: Command) -> Result<Option<Note>, ProjectError> {
        match command {
            Command::Accept { seen } => self.accept(seen)?,
            Command::TypeMark { text } => self.give(parse_mark(&text)?)?,
            Command::Give { mark, answer } => {
                answer.map_or(Ok(()), |answer| self.select(answer))?;
                self.give(mark)?;
            }
            Command::ClearMark => self.alter_row(|marking| marking.mark = None)?,
            Command::TogglePoint { point } => self.toggle_point(point)?,
            Command::ConfirmPage => return self.confirm_page().map(Some),
            Command::Comment { answer, text } => self.comment(answer, &text)?,
            Command::RewordComment { from, to } => self.reword_comment(&from, &to)?,
            Command::DismissFlag { kind } => self.alter_row(|marking| marking.dismissed.push(kind))?,
            Command::SwitchOffCheck { kind } => self.switch_off(kind)?,
            Command::TakeOut { answers } => self.take_out(&answers)?,
            Command::Undo => return self.undo(),
            Command::Redo => return self.redo(),

            Command::Skip => self.skip(),
            Command::Back => self.back(),
            Command::NextPage => self.turn_page(),
            Command::PreviousPage => self.turn_back(),
            Command::Select { answer } => self.select(answer)?,
            Command::OpenQuestion { question } => self.go_to(question, &[])?,
            Command::ChooseWay { way } => {
                self.place.way = way;
                self.start_round();
            }
            Command::Show { question, answers } => self.go_to(question, &answers)?,
            Command::ShowNames { shown } => self.shows_names = shown,

            Command::StartSpotCheck => self.start_spot_check()?,
            Command::AcceptUnread => return self.accept_unread().map(Some),
            Command::DeclineOffer => self.place.spot_check = None,

            Command::SetUp { setup } => return self.set_up(setup, None).map(|moved| Some(Note::SetUp { moved })),
            Command::StateMax { text, everywhere } => self.state_max(parse_mark(&text)?, everywhere)?,
            Command::Reuse { past } => {
                let max = past.setup.max.or(self.question().setup.max);
                self.set_up(Question { max, ..past.setup }, Some(past.answers))?;
                return Ok(Some(Note::Reused { count: self.question().past.len() }));
            }
            Command::AddLate { class } => {
                let (change, tally) = self.project.late_change(&class, self.place.question)?;
                self.commit(change)?;
                return Ok(Some(Note::AddedLate { tally }));
            }
            Command::Rename { name } => self.commit(Change(vec![Edit::Name(Swap::new(&self.project.name, name))]))?,
        }
        Ok(None)
    }

    fn select(&mut self, answer: usize) -> Result<(), ProjectError> {
        self.place.page.cursor = self.row_holding(answer)?;
        Ok(())
    }

    fn go_to(&mut self, index: usize, answers: &[usize]) -> Result<(), ProjectError> {
        let question = self.project.questions.get(index).ok_or(ProjectError::NoSuchItem)?;
        if answers.iter().any(|&answer| answer >= question.answers.len()) {
            return Err(ProjectError::NoSuchItem);
        }
        self.open_question(index);
        if !answers.is_empty() {
            self.place.page = self.page_of(PageKind::Chosen, self.sayings.groups(self.question(), answers));
        }
        Ok(())
    }

    fn set_up(&mut self, setup: Question, past: Option<Vec<PastAnswer>>) -> Result<usize, ProjectError> {
        let (change, moved) = self.project.setup_change(self.place.question, setup, past)?;
        self.commit(change)?;
        Ok(moved)
    }

    fn switch_off(&mut self, kind: FlagKind) -> Result<(), ProjectError> {
        let mut setup = self.question().setup.clone();
        setup.disabled_checks.push(kind);
        let place = self.place.clone();
        self.set_up(setup, None)?;
        self.place = place;
        self.refresh_offers(self.place.page.cursor);
        Ok(())
    }

    fn state_max(&mut self, max: f64, everywhere: bool) -> Result<(), ProjectError> {
        let mut change = Change::default();
        for (index, question) in self.project.questions.iter().enumerate() {
            if index == self.place.question || (everywhere && question.setup.max.is_none()) {
                let setup = Question { max: Some(max), ..question.setup.clone() };
                change.0.extend(self.project.setup_change(index, setup, None)?.0.0);
            }
        }
        self.commit(change)
    }
}

fn parse_mark(text: &str) -> Result<f64, ProjectError> {
    crate::sheets::parse_number(text).ok_or_else(|| ProjectError::NotAMark { text: text.to_owned() })
}
