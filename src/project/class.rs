//! From the class that a file held to a project, and back for export.

use super::setup::check_length;
use super::{Answer, Mark, Marking, Project, ProjectError, ProjectQuestion};
use crate::grading::scheme::Scheme;
use crate::grading::{LARGEST_MARK, Question};
use crate::sheets::{Class, ClassAnswer, ClassQuestion, Given};

impl Project {
    pub fn from_class(name: &str, class: &Class) -> Result<Self, ProjectError> {
        check_class(class)?;
        let mut questions: Vec<_> = class.questions.iter().map(ProjectQuestion::unanswered).collect();
        questions.iter().try_for_each(|question| check_length(&question.setup))?;
        let schemes: Vec<_> = questions.iter().map(ProjectQuestion::deciding_scheme).collect();
        for answer in &class.answers {
            let scheme = schemes[answer.question].as_ref();
            questions[answer.question].answers.push(Answer::imported(answer, answer.student, scheme));
        }
        Ok(Self { name: name.to_owned(), students: class.students.clone(), questions })
    }

    pub fn to_class(&self) -> Class {
        let answers = self.questions.iter().enumerate().flat_map(|(index, question)| {
            question.answers.iter().map(move |Answer { student, text, marking }| ClassAnswer {
                student: *student,
                question: index,
                text: text.clone(),
                mark: marking.value(),
                given: marking.mark.as_ref().map(|mark| mark.given),
                points: marking.mark.as_ref().and_then(|mark| mark.points.clone()),
                comment: marking.comment.clone(),
                source_row: None,
            })
        });
        let questions = self.questions.iter().map(|question| ClassQuestion {
            id: question.id.clone(),
            wording: question.setup.wording.clone(),
            references: question.setup.references.clone(),
            wrong_answers: question.setup.wrong_answers.clone(),
            max: question.setup.max,
            step: question.setup.step,
            scheme: question.setup.scheme.clone(),
            key_points: question.deciding_scheme().as_ref().map(point_wordings).unwrap_or_default(),
        });
        Class { students: self.students.clone(), questions: questions.collect(), answers: answers.collect() }
    }
}

pub(super) fn check_class(class: &Class) -> Result<(), ProjectError> {
    let maxima = class.questions.iter().filter_map(|question| question.max);
    let mut marks = maxima.chain(class.answers.iter().filter_map(|answer| answer.mark));
    if let Some(mark) = marks.find(|&mark| mark > LARGEST_MARK) {
        return Err(ProjectError::MarkOutOfRange { mark, max: LARGEST_MARK });
    }
    let is_known =
        |answer: &ClassAnswer| answer.student < class.students.len() && answer.question < class.questions.len();
    match &class.answers[..] {
        [] => Err(ProjectError::EmptyClass),
        answers if answers.iter().all(is_known) => Ok(()),
        _ => Err(ProjectError::NoSuchItem),
    }
}

/// The main wording of each point.
pub(super) fn point_wordings(scheme: &Scheme) -> Vec<String> {
    scheme.points.iter().map(|point| point.wordings.first().cloned().unwrap_or_default()).collect()
}

impl ProjectQuestion {
    pub(super) fn unanswered(question: &ClassQuestion) -> Self {
        Self { id: question.id.clone(), setup: Question::from(question), answers: Vec::new(), past: Vec::new() }
    }
}

impl Answer {
    /// Ticks are kept only where they add up to the mark under this project's scheme.
    pub(super) fn imported(answer: &ClassAnswer, student: usize, scheme: Option<&Scheme>) -> Self {
        let mark = answer.mark.map(|value| {
            let adds_up = |ticks: &Vec<bool>| {
                scheme.is_some_and(|scheme| scheme.points.len() == ticks.len() && scheme.mark(ticks) == value)
            };
            let given = answer.given.unwrap_or(Given::Imported);
            Mark { value, given, points: answer.points.clone().filter(adds_up), unchecked: false }
        });
        let marking = Marking { mark, comment: answer.comment.clone(), ..Marking::default() };
        Self { student, text: answer.text.clone(), marking }
    }
}
