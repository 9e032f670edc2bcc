//! Adding up each student's marks.

use crate::sheets::{Class, ClassAnswer};

pub struct Total<'a> {
    /// To the questions that the student was shown, in their order.
    pub answers: Vec<&'a ClassAnswer>,
    /// Absent until every one of them is marked.
    pub marks: Option<f64>,
    /// Absent unless each of their questions has a maximum.
    pub out_of: Option<f64>,
}

/// One for each student.
pub fn totals(class: &Class) -> Vec<Total<'_>> {
    let mut by_student = vec![Vec::new(); class.students.len()];
    class.answers.iter().for_each(|answer| by_student[answer.student].push(answer));
    by_student.into_iter().map(|answers| Total::of(class, answers)).collect()
}

impl<'a> Total<'a> {
    fn of(class: &Class, mut answers: Vec<&'a ClassAnswer>) -> Self {
        answers.sort_by_key(|answer| answer.question);
        let sum = |part: &dyn Fn(&ClassAnswer) -> Option<f64>| {
            answers.iter().map(|answer| part(answer)).sum::<Option<f64>>().filter(|_| !answers.is_empty())
        };
        let (marks, out_of) = (sum(&|answer| answer.mark), sum(&|answer| class.questions[answer.question].max));
        Self { answers, marks, out_of }
    }
}
