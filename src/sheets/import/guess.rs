//! Roles for the columns that have no familiar label.

use std::collections::HashSet;

use super::columns::Column;
use super::layouts::Unlabelled;
use super::students::is_email;
use crate::sheets::labels::ColumnRole;
use crate::sheets::{Table, parse_number};
use crate::text::is_unspaced;

pub fn guess_unlabelled(table: &Table, unlabelled: Unlabelled, columns: &mut [Column]) {
    let first_answer = columns.iter().position(|column| column.role == ColumnRole::Answer);
    let open: Vec<usize> = (0..columns.len()).filter(|&index| !columns[index].is_sure()).collect();
    if unlabelled == Unlabelled::Guessed {
        // With no label and no question in it, the supposed header may be the first student's row.
        let is_header = open.len() < columns.len() || columns.iter().any(|column| column.title.asks());
        if !is_header && table.header.iter().any(|header| !header.is_empty()) {
            return;
        }
        let end = first_answer.or(open.last().copied()).unwrap_or(0);
        guess_students(table, &open[..open.partition_point(|&index| index < end)], columns);
    }
    let is_class_list =
        columns.iter().any(|column| column.role.names_student()) || table.header.iter().all(String::is_empty);
    for index in open {
        let precedes_marks = columns.get(index + 1).is_some_and(|next| next.role == ColumnRole::Mark);
        let column = &mut columns[index];
        let is_prose =
            || table.values(index).next().is_some() && !mostly(table, index, |cell| parse_number(cell).is_some());
        let reads_as_question = || column.title.asks() || (column.title.is_sentence() && is_prose());
        let holds_answers = match unlabelled {
            Unlabelled::None => false,
            Unlabelled::Numbered => column.title.number.is_some() || precedes_marks,
            _ if first_answer.is_some() => reads_as_question(),
            Unlabelled::All => !table.header[index].is_empty(),
            Unlabelled::Guessed if table.header == [""] => true,
            Unlabelled::Guessed => reads_as_question() || (is_class_list && is_prose()),
        };
        if holds_answers && column.role == ColumnRole::Ignore {
            column.role = ColumnRole::Answer;
        }
    }
}

/// Finds the student's email, number and name among the first columns, by what they hold.
fn guess_students(table: &Table, open: &[usize], columns: &mut [Column]) {
    let has_name = columns.iter().any(|column| column.role.names_student());
    for &index in open {
        let is_taken = |role| columns.iter().any(|column| column.role == role);
        let role = if columns[index].title.asks() || columns[index].title.is_sentence() || !is_varied(table, index) {
            return;
        } else if mostly(table, index, is_email) {
            ColumnRole::Email
        } else if !has_name && !is_taken(ColumnRole::StudentNumber) && mostly(table, index, is_code) {
            ColumnRole::StudentNumber
        } else if !has_name && !is_taken(ColumnRole::Name) && mostly(table, index, is_name) {
            ColumnRole::Name
        } else {
            return;
        };
        columns[index].role = role;
    }
}

/// Whether four in five of the column's values pass the test.
fn mostly(table: &Table, column: usize, test: impl Fn(&str) -> bool) -> bool {
    let sample: Vec<&str> = table.values(column).take(200).collect();
    sample.iter().filter(|cell| test(cell)).count() * 5 >= sample.len() * 4
}

fn is_varied(table: &Table, column: usize) -> bool {
    table.values(column).collect::<HashSet<_>>().len() * 3 >= table.rows.len() * 2
}

fn is_code(cell: &str) -> bool {
    cell.chars().any(char::is_numeric)
        && cell.chars().all(|c| c.is_alphanumeric() || c == '-')
        && !cell.chars().any(is_unspaced)
}

fn is_name(cell: &str) -> bool {
    let is_capitalised = !cell.starts_with(char::is_lowercase);
    is_capitalised && cell.split_whitespace().count() <= 4 && cell.chars().filter(|&c| is_unspaced(c)).count() <= 5
}
