//! The one reader behind every layout: each row is a student's work, and each answer column one answer in it.

use std::collections::HashMap;

use super::attempts::{Submission, keep_counted};
use super::cells::Cells;
use super::columns::with_role;
use super::options::AttemptRule;
use super::questions::{Mention, Questions};
use super::rows::{RowKind, row_kind};
use super::students::read_student;
use crate::sheets::identity::{Identity, distinguish};
use crate::sheets::labels::ColumnRole;
use crate::sheets::notation::{read_given, read_points};
use crate::sheets::{Class, ClassAnswer, SheetError, Student};

pub struct Assembled {
    pub class: Class,
    /// Attempts beyond each student's first.
    pub repeat_attempts: usize,
    /// Students whose id got a suffix.
    pub shared_ids: usize,
}

pub fn assemble(cells: &Cells, rule: AttemptRule) -> Result<Assembled, SheetError> {
    let answer_columns: Vec<usize> = with_role(cells.columns, ColumnRole::Answer).collect();
    let kinds: Vec<RowKind> = (0..cells.table.rows.len()).map(|row| row_kind(cells, row)).collect();
    let rows: Vec<usize> = (0..kinds.len()).filter(|&row| kinds[row] == RowKind::Student).collect();
    let mut mentions: Vec<Vec<Mention>> =
        answer_columns.iter().map(|&column| mentions_in(cells, &rows, column)).collect();

    // A quiz of one question still has a row for each attempt, which the number in `Response 1` shows.
    let is_row_an_answer = matches!(answer_columns[..], [only] if cells.columns[only].title.number.is_none())
        && mentions[0].iter().any(|mention| !mention.is_empty());
    let submission = |&row: &usize| {
        let student = read_student(cells, row);
        let question = is_row_an_answer.then(|| mentions[0][row].name());
        Submission { row, identity: identify(cells, &student), student, question }
    };
    let mut submissions: Vec<Submission> = rows.iter().map(submission).collect();
    let repeat_attempts = keep_counted(cells, &mut submissions, rule)?;

    let (mut questions, mut roll, mut answers) = (Questions::new(cells), Roll::default(), Vec::new());
    for submission in submissions {
        let (row, first_answer) = (submission.row, answers.len());
        for (slot, &column) in answer_columns.iter().enumerate().filter(|(_, column)| was_shown(cells, row, **column)) {
            let index = questions.find_or_add(row, column, std::mem::take(&mut mentions[slot][row]));
            let question = questions.take_details(index, row, column)?;
            answers.push(ClassAnswer { question: index, ..read_answer(cells, row, column, &mut question.key_points)? });
        }
        let only_question = answers.get(first_answer).map(|answer| answer.question).filter(|_| is_row_an_answer);
        let student = roll.enrol(submission, only_question);
        answers[first_answer..].iter_mut().for_each(|answer| answer.student = student);
    }
    if answers.is_empty() {
        return Err(SheetError::NoRows);
    }

    let (mut questions, places) = questions.finish(&kinds)?;
    answers.iter_mut().for_each(|answer| answer.question = places[answer.question]);
    distinguish(questions.iter_mut().map(|question| &mut question.id));
    let shared_ids = distinguish(roll.students.iter_mut().map(|student| &mut student.id));
    Ok(Assembled { class: Class { students: roll.students, questions, answers }, repeat_attempts, shared_ids })
}

/// Where the file has `answer_id`, that is the student: a row number under `id` must not split them.
fn identify(cells: &Cells, student: &Student) -> Identity {
    if cells.columns_of(ColumnRole::Id, None).is_empty() {
        return Identity::of(student);
    }
    Identity::of(&Student { id: student.id.clone(), name: student.name.clone(), ..Student::default() })
}

/// One for each of the table's rows. A row that names no question continues the one above, as merged cells do.
fn mentions_in<'a>(cells: &Cells<'a>, rows: &[usize], column: usize) -> Vec<Mention<'a>> {
    let mut mentions = vec![Mention::default(); cells.table.rows.len()];
    rows.iter().for_each(|&row| mentions[row] = Mention::read(cells, row, column));
    let Some(mut above) = mentions.iter().position(|mention| !mention.is_empty()) else { return mentions };
    for &row in rows {
        if mentions[row].is_empty() {
            mentions[row] = mentions[above].clone();
        }
        above = row;
    }
    mentions
}

fn was_shown(cells: &Cells, row: usize, column: usize) -> bool {
    let written = &cells.table.rows[row];
    let is_all_empty = || {
        (0..written.len()).all(|at| written[at].is_empty() || (at != column && cells.columns[at].owner != Some(column)))
    };
    let has_companions = || cells.columns.iter().any(|other| other.owner == Some(column));
    let is_absent = cells.layout.empty_is_not_shown && written[column].is_empty() && has_companions() && is_all_empty();
    !is_absent && !cells.layout.not_shown.contains(&written[column].as_str())
}

fn read_answer(
    cells: &Cells,
    row: usize,
    column: usize,
    key_points: &mut Vec<String>,
) -> Result<ClassAnswer, SheetError> {
    let beside = |role| cells.value(row, role, Some(column));
    let written_mark = cells.marks(row, ColumnRole::Mark, Some(column))?.value;
    let mark = written_mark.filter(|&mark| mark != 0.0 || !cells.layout.zero_is_unmarked);
    let points = read_points(beside(ColumnRole::KeyPoints)).and_then(|(wordings, ticks)| {
        if key_points.is_empty() {
            *key_points = wordings;
        }
        (ticks.len() == key_points.len()).then_some(ticks)
    });
    Ok(ClassAnswer {
        text: cells.prose(cells.at(row, column)),
        mark,
        given: mark.map(|_| read_given(beside(ColumnRole::Given))),
        points,
        comment: beside(ColumnRole::Comment).to_owned(),
        source_row: Some(row),
        ..ClassAnswer::default()
    })
}

#[derive(Default)]
struct Roll {
    students: Vec<Student>,
    /// For each identity, the students who have it, and how many of them have answered each question.
    namesakes: HashMap<Identity, (Vec<usize>, HashMap<usize, usize>)>,
}

impl Roll {
    /// A row of one answer joins the first student of its identity who has not answered that question yet.
    fn enrol(&mut self, submission: Submission, only_question: Option<usize>) -> usize {
        if let Some(question) = only_question.filter(|_| !submission.student.id.is_empty()) {
            let (students, answered) = self.namesakes.entry(submission.identity).or_default();
            let count = answered.entry(question).or_default();
            *count += 1;
            if let Some(&known) = students.get(*count - 1) {
                return known;
            }
            students.push(self.students.len());
        }
        self.students.push(submission.student);
        self.students.len() - 1
    }
}
