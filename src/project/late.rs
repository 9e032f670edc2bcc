//! Adding late submissions to a project. No mark, and no answer that has one, is touched.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use tsify::Tsify;

use super::change::{Change, Edit, Swap};
use super::class::check_class;
use super::{Answer, Project, ProjectError, ProjectQuestion};
use crate::sheets::{Class, Student, free_id};
use crate::text::is_blank;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct LateTally {
    pub added: usize,
    /// Answers left out because the project has a different one from that student.
    pub differing: usize,
    pub questions: usize,
}

impl Project {
    /// Answers that name no question, as pasted ones do, go to `open_question`.
    pub(super) fn late_change(&self, late: &Class, open_question: usize) -> Result<(Change, LateTally), ProjectError> {
        check_class(late)?;
        let matched = self.to_class().match_late(late);
        let mut change = Change::default();
        let students = self.place_students(&matched.students, late, &mut change);
        let mut tally = LateTally::default();
        let mut ids: HashSet<String> = self.questions.iter().map(|question| question.id.clone()).collect();
        for (late_index, stated) in late.questions.iter().enumerate() {
            let is_unnamed = late.questions.len() == 1
                && stated.id == "1"
                && stated.wording.is_empty()
                && stated.references.is_empty();
            let found = if is_unnamed { Some(open_question) } else { matched.questions[late_index] };
            let mut new = ProjectQuestion::unanswered(stated);
            let (index, question) = match found {
                Some(index) => (index, &self.questions[index]),
                None => {
                    let index = self.questions.len() + tally.questions;
                    tally.questions += 1;
                    new.id = unused_id(&new.id, &mut ids);
                    change.0.push(Edit::Question { index, swap: Box::new(Swap::new(&None, Some(new.clone()))) });
                    (index, &new)
                }
            };
            let scheme = question.deciding_scheme();
            let arrivals = late.answers.iter().filter(|answer| answer.question == late_index);
            let arrivals = arrivals.map(|answer| Answer::imported(answer, students[answer.student], scheme.as_ref()));
            self.place_answers(index, question, arrivals, &mut change, &mut tally)?;
        }
        Ok((change, tally))
    }

    /// The index that each late student has, or will have, in the project.
    fn place_students(&self, matched: &[Option<usize>], late: &Class, change: &mut Change) -> Vec<usize> {
        let mut ids: HashSet<String> = self.students.iter().map(|student| student.id.clone()).collect();
        let mut count = self.students.len();
        let place = |(student, known): (&Student, &Option<usize>)| {
            let (index, after) = match *known {
                Some(index) if student.unfinished || !self.students[index].unfinished => return index,
                Some(index) => (index, Student { unfinished: false, ..self.students[index].clone() }),
                None => {
                    count += 1;
                    (count - 1, Student { id: unused_id(&student.id, &mut ids), ..student.clone() })
                }
            };
            let swap = Swap { before: self.students.get(index).cloned(), after: Some(after) };
            change.0.push(Edit::Student { index, swap: Box::new(swap) });
            index
        };
        late.students.iter().zip(matched).map(place).collect()
    }

    fn place_answers(
        &self,
        question_index: usize,
        question: &ProjectQuestion,
        arrivals: impl Iterator<Item = Answer>,
        change: &mut Change,
        tally: &mut LateTally,
    ) -> Result<(), ProjectError> {
        let by_student: HashMap<usize, usize> =
            question.answers.iter().enumerate().map(|(index, answer)| (answer.student, index)).collect();
        let mut count = question.answers.len();
        for arrival in arrivals {
            let index = by_student.get(&arrival.student).copied().unwrap_or(count);
            let before = question.answers.get(index);
            match before {
                None => count += 1,
                Some(old) if old.text == arrival.text || is_blank(&arrival.text) => continue,
                Some(old) if self.is_placeholder(old) => {}
                Some(_) => {
                    tally.differing += 1;
                    continue;
                }
            }
            if let (Some(mark), Some(max)) = (arrival.marking.value(), question.setup.max)
                && mark > max
            {
                return Err(ProjectError::MarkOutOfRange { mark, max });
            }
            tally.added += 1;
            let swap = Box::new(Swap { before: before.cloned(), after: Some(arrival) });
            change.0.push(Edit::Answer { question: question_index, index, swap });
        }
        Ok(())
    }

    fn is_placeholder(&self, answer: &Answer) -> bool {
        answer.marking.mark.is_none() && (is_blank(&answer.text) || self.students[answer.student].unfinished)
    }
}

fn unused_id(wanted: &str, used: &mut HashSet<String>) -> String {
    let id = free_id(wanted, |id| used.contains(id));
    used.insert(id.clone());
    id
}
