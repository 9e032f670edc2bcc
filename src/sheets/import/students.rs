//! Who wrote a row.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::cells::{Cells, is_dash};
use crate::sheets::Student;
use crate::sheets::identity::is_rounded;
use crate::sheets::labels::{ColumnRole, Vocabulary};
use crate::text::is_unspaced;

/// The student's id is empty if the row has nothing to make one of, and may not yet be unique.
pub fn read_student(cells: &Cells, row: usize) -> Student {
    let field = |role| {
        let values = cells.columns_of(role, None).iter().map(|&column| cells.at(row, column));
        let is_real = |value: &&str| !is_placeholder(value) && (role != ColumnRole::Email || is_email(value));
        values.into_iter().find(is_real).unwrap_or("").to_owned()
    };
    let mut student = Student {
        id: cells.value(row, ColumnRole::Id, None).to_owned(),
        name: full_name(field(ColumnRole::Name), field(ColumnRole::FirstName), field(ColumnRole::LastName)),
        number: field(ColumnRole::StudentNumber).nfkc().collect(),
        email: field(ColumnRole::Email),
        username: field(ColumnRole::Username),
        canvas_id: field(ColumnRole::CanvasId),
        section: field(ColumnRole::Section),
        unfinished: is_unfinished(cells, row),
    };
    if student.id.is_empty() {
        let (number, rounded) =
            if is_rounded(&student.number) { ("", &*student.number) } else { (&*student.number, "") };
        let candidates = [&*student.canvas_id, number, &student.email, &student.username, rounded, &student.name];
        student.id = candidates.into_iter().find(|id| !id.is_empty()).unwrap_or("").to_owned();
    }
    student
}

pub fn is_email(text: &str) -> bool {
    text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && !host.is_empty()) && !text.contains(' ')
}

/// What systems write when they do not know. Students who share it are not one person.
fn is_placeholder(text: &str) -> bool {
    is_dash(text) || ["anonymous", "n/a", "#n/a", "匿名", "无"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

fn full_name(name: String, first: String, last: String) -> String {
    // Beside `Surname` alone, `Name` is the first name.
    let first = if first.is_empty() && !name.contains(&last) { name.clone() } else { first };
    match (first.is_empty() || last.is_empty(), name.is_empty()) {
        (true, true) => first + &last,
        (true, false) => name,
        _ if first.chars().chain(last.chars()).all(is_unspaced) => last + &first,
        _ => format!("{first} {last}"),
    }
}

fn is_unfinished(cells: &Cells, row: usize) -> bool {
    static UNFINISHED: LazyLock<Vocabulary> = LazyLock::new(|| {
        Vocabulary::of(
            "unfinished|未完成|in progress|never submitted|not submitted|not started|overdue|abandoned|absent\
             |进行中|從未提交|進行中|从未提交|未提交|过期|逾期|缺考",
        )
    });
    let is_missing = |&column: &usize| cells.layout.blank.contains(&cells.table.rows[row][column].as_str());
    let has_no_attempt = [ColumnRole::Status, ColumnRole::Submitted]
        .iter()
        .any(|&role| cells.columns_of(role, None).iter().any(is_missing));
    has_no_attempt || UNFINISHED.contains(cells.value(row, ColumnRole::Status, None))
}
