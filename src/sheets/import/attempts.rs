//! Which of a student's attempts counts.

use std::collections::HashMap;

use super::cells::Cells;
use super::moment::{DateOrder, Moment, parse_moment};
use super::options::AttemptRule;
use crate::sheets::identity::{Identity, could_be_one_name};
use crate::sheets::labels::ColumnRole;
use crate::sheets::{SheetError, Student, parse_number};

/// One row of a student's work.
pub struct Submission {
    pub row: usize,
    pub student: Student,
    pub identity: Identity,
    /// Where each row is one answer: what the row says of its question.
    pub question: Option<String>,
}

/// Keeps the attempts that count, in their order, and says how many repeats there were.
///
/// Rows are attempts only where the file records attempts and the student is beyond doubt. Otherwise they are
/// different students, since listing one twice can be seen and mended, and merging two cannot.
pub fn keep_counted(cells: &Cells, submissions: &mut Vec<Submission>, rule: AttemptRule) -> Result<usize, SheetError> {
    if !cells.columns.iter().any(|column| column.role.orders_attempts()) {
        return Ok(0);
    }
    let mut groups: HashMap<(&Identity, &Option<String>), Vec<&Submission>> = HashMap::new();
    for submission in submissions.iter().filter(|submission| submission.identity.is_certain()) {
        groups.entry((&submission.identity, &submission.question)).or_default().push(submission);
    }
    let mut repeated: Vec<Vec<&Submission>> =
        groups.into_values().flat_map(by_name).filter(|attempts| attempts.len() > 1).collect();
    repeated.sort_by_key(|attempts| attempts[0].row);
    let repeats = repeated.iter().map(|attempts| attempts.len() - 1).sum();
    if rule == AttemptRule::All || repeats == 0 {
        return Ok(repeats);
    }

    let orders = possible_date_orders(cells, submissions);
    let mut is_set_aside = vec![false; cells.table.rows.len()];
    for attempts in repeated {
        let has_finished = attempts.iter().any(|attempt| !attempt.student.unfinished);
        let eligible = attempts.iter().filter(|attempt| attempt.student.unfinished != has_finished);
        let rows: Vec<usize> = eligible.map(|attempt| attempt.row).collect();
        let counted = choose(cells, &rows, rule, &orders)?;
        attempts.iter().for_each(|attempt| is_set_aside[attempt.row] = attempt.row != counted);
    }
    submissions.retain(|submission| !is_set_aside[submission.row]);
    Ok(repeats)
}

fn by_name(submissions: Vec<&Submission>) -> Vec<Vec<&Submission>> {
    let mut people: Vec<Vec<&Submission>> = Vec::new();
    for submission in submissions {
        let is_alike = |other: &&Submission| {
            other.student.name == submission.student.name
                || could_be_one_name(&other.student.name, &submission.student.name)
        };
        match people.iter_mut().find(|person| person.iter().all(is_alike)) {
            Some(person) => person.push(submission),
            None => people.push(vec![submission]),
        }
    }
    people
}

/// One date such as 13/3/2026 settles how the whole column is written.
fn possible_date_orders(cells: &Cells, submissions: &[Submission]) -> Vec<DateOrder> {
    let readable =
        |order| submissions.iter().filter(|submission| submitted(cells, submission.row, order).is_some()).count();
    let counts = [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| (order, readable(order)));
    counts.iter().filter(|(_, count)| *count == counts[0].1.max(counts[1].1)).map(|&(order, _)| order).collect()
}

fn submitted(cells: &Cells, row: usize, order: DateOrder) -> Option<Moment> {
    parse_moment(cells.value(row, ColumnRole::Submitted, None), order)
}

fn choose(cells: &Cells, rows: &[usize], rule: AttemptRule, orders: &[DateOrder]) -> Result<usize, SheetError> {
    // Ties, and rows with nothing to order them by, go by their place in the file.
    let by = |key: &dyn Fn(usize) -> Option<Moment>| {
        let keyed = rows.iter().map(|&row| Some((key(row)?, row))).collect::<Option<Vec<_>>>()?.into_iter();
        if rule == AttemptRule::Earliest { keyed.min() } else { keyed.max() }.map(|(_, row)| row)
    };
    let is_undated = rows.iter().all(|&row| cells.value(row, ColumnRole::Submitted, None).is_empty());
    let by_number = || by(&|row| Some([parse_number(cells.value(row, ColumnRole::Attempt, None))? as u64; 4]));
    let by_place = || by(&|_| Some([0; 4]));
    let by_date = || {
        let choices: Vec<Option<usize>> = orders.iter().map(|&order| by(&|row| submitted(cells, row, order))).collect();
        choices[0].filter(|&first| choices.iter().all(|&choice| choice == Some(first)))
    };
    let counted = match rule {
        _ if rows.len() == 1 => by_place(),
        AttemptRule::LastRow => by_place(),
        _ => by_number().or_else(|| if is_undated { by_place() } else { by_date() }),
    };
    let numbers = &cells.table.row_numbers;
    counted
        .ok_or_else(|| SheetError::UnclearAttemptOrder { row: numbers[rows[0]], other: numbers[rows[rows.len() - 1]] })
}
