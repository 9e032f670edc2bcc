//! The only way in which a project is altered. Each edit says what it replaces, so it can be undone,
//! and so it is refused if another tab got there first.

use serde::{Deserialize, Serialize};

use super::{Answer, Marking, PastAnswer, Project, ProjectError, ProjectQuestion};
use crate::grading::Question;
use crate::sheets::Student;

/// Edits that are made together or not at all.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Change(pub Vec<Edit>);

/// Where a swap is between options, `None` is the place just past the end of the list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    Name(Swap<String>),
    Marking {
        question: usize,
        answers: Vec<usize>,
        swap: Swap<Marking>,
    },
    /// These marks no longer await the check. It is never undone.
    Checked {
        question: usize,
        answers: Vec<usize>,
    },
    Setup {
        question: usize,
        swap: Box<Swap<Question>>,
    },
    Past {
        question: usize,
        swap: Swap<Vec<PastAnswer>>,
    },
    Student {
        index: usize,
        swap: Box<Swap<Option<Student>>>,
    },
    Question {
        index: usize,
        swap: Box<Swap<Option<ProjectQuestion>>>,
    },
    Answer {
        question: usize,
        index: usize,
        swap: Box<Swap<Option<Answer>>>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Swap<Value> {
    pub before: Value,
    pub after: Value,
}

impl<Value: Clone + PartialEq> Swap<Value> {
    pub fn new(before: &Value, after: Value) -> Self {
        Self { before: before.clone(), after }
    }

    fn reverse(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
    }

    fn apply(&self, value: &mut Value) -> Option<()> {
        (*value == self.before).then(|| value.clone_from(&self.after))
    }
}

impl<Item: Clone + PartialEq> Swap<Option<Item>> {
    fn apply_at(&self, list: &mut Vec<Item>, index: usize) -> Option<()> {
        match (&self.before, &self.after) {
            (None, Some(item)) if index == list.len() => list.push(item.clone()),
            (Some(item), None) if list.get(index..) == Some(std::slice::from_ref(item)) => list.truncate(index),
            (Some(old), Some(new)) if list.get(index) == Some(old) => list[index] = new.clone(),
            _ => return None,
        }
        Some(())
    }
}

impl Change {
    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().map(Edit::reversed).collect())
    }

    /// Whether it may alter what the grader has read.
    pub fn alters_texts(&self) -> bool {
        self.0.iter().any(|edit| !matches!(edit, Edit::Name(_) | Edit::Marking { .. } | Edit::Checked { .. }))
    }

    /// Adds the edits that alter these answers' markings. Neighbours with the same marking share one.
    pub fn remark(&mut self, project: &Project, question: usize, answers: &[usize], alter: impl Fn(&mut Marking)) {
        let marking = |answer: usize| &project.questions[question].answers[answer].marking;
        for run in answers.chunk_by(|&a, &b| marking(a) == marking(b)) {
            let before = marking(run[0]);
            let mut after = before.clone();
            alter(&mut after);
            if after != *before {
                self.0.push(Edit::Marking { question, answers: run.to_vec(), swap: Swap::new(before, after) });
            }
        }
    }
}

impl Edit {
    fn reversed(&self) -> Self {
        let mut edit = self.clone();
        match &mut edit {
            Self::Name(swap) => swap.reverse(),
            Self::Marking { swap, .. } => swap.reverse(),
            Self::Checked { .. } => {}
            Self::Setup { swap, .. } => swap.reverse(),
            Self::Past { swap, .. } => swap.reverse(),
            Self::Student { swap, .. } => swap.reverse(),
            Self::Question { swap, .. } => swap.reverse(),
            Self::Answer { swap, .. } => swap.reverse(),
        }
        edit
    }

    fn apply(&self, project: &mut Project) -> Option<()> {
        match self {
            Self::Name(swap) => swap.apply(&mut project.name),
            Self::Marking { question, answers, swap } => {
                let question = project.questions.get_mut(*question)?;
                let max = question.setup.max.unwrap_or(f64::INFINITY);
                let is_as_expected =
                    |&index: &usize| question.answers.get(index).is_some_and(|answer| answer.marking == swap.before);
                (answers.iter().all(is_as_expected) && swap.after.value().is_none_or(|mark| mark <= max)).then(|| {
                    answers.iter().for_each(|&index| question.answers[index].marking.clone_from(&swap.after));
                })
            }
            Self::Checked { question, answers } => {
                let question = project.questions.get_mut(*question)?;
                for &index in answers {
                    if let Some(mark) = question.answers.get_mut(index).and_then(|answer| answer.marking.mark.as_mut())
                    {
                        mark.unchecked = false;
                    }
                }
                Some(())
            }
            Self::Setup { question, swap } => {
                let question = project.questions.get_mut(*question)?;
                let max = swap.after.max.unwrap_or(f64::INFINITY);
                question.marks().all(|mark| mark <= max).then_some(())?;
                swap.apply(&mut question.setup)
            }
            Self::Past { question, swap } => swap.apply(&mut project.questions.get_mut(*question)?.past),
            Self::Student { index, swap } => {
                let mut answers = project.questions.iter().flat_map(|question| &question.answers);
                (swap.after.is_some() || answers.all(|answer| answer.student != *index)).then_some(())?;
                swap.apply_at(&mut project.students, *index)
            }
            Self::Question { index, swap } => swap.apply_at(&mut project.questions, *index),
            Self::Answer { question, index, swap } => {
                swap.after.iter().all(|answer| answer.student < project.students.len()).then_some(())?;
                swap.apply_at(&mut project.questions.get_mut(*question)?.answers, *index)
            }
        }
    }
}

impl Project {
    pub(super) fn apply(&mut self, change: &Change) -> Result<(), ProjectError> {
        for (done, edit) in change.0.iter().enumerate() {
            if edit.apply(self).is_none() {
                for made in change.0[..done].iter().rev() {
                    made.reversed().apply(self);
                }
                return Err(ProjectError::ChangedElsewhere);
            }
        }
        Ok(())
    }
}
