//! The files that Moodle's and Canvas's gradebooks import.
//!
//! A student with no total has no row, because an empty cell can clear a grade that is already there. Nor has one
//! whom the gradebook could not tell from another: Moodle would give up on the file, or credit the student above.

use std::collections::HashMap;

use super::totals::{Total, totals};
use crate::sheets::identity::{is_rounded, without_suffix};
use crate::sheets::{Cell, Class, Sheet, SheetError, Student};

/// The header under which a gradebook takes an identifier, and the student's own.
type Identifier = (&'static str, fn(&Student) -> &str);

const MOODLE_IDENTIFIERS: [Identifier; 3] = [
    ("Email address", |student| &student.email),
    ("ID number", |student| &student.number),
    ("Username", |student| &student.username),
];

/// In the order of Canvas's columns. It matches by any of them.
const CANVAS_IDENTIFIERS: [Identifier; 4] = [
    ("Student", |student| &student.name),
    ("ID", |student| &student.canvas_id),
    ("SIS User ID", |student| &student.number),
    ("SIS Login ID", |student| if student.username.is_empty() { &student.email } else { &student.username }),
];

pub struct Gradebook<'a> {
    class: &'a Class,
    /// The identifiers that are written, each with every student's value, or none where it is no use.
    identifiers: Vec<(&'static str, Vec<Option<&'a str>>)>,
    totals: Vec<Total<'a>>,
}

impl<'a> Gradebook<'a> {
    /// Moodle matches by one identifier, so this takes the one that most students have.
    pub fn moodle(class: &'a Class) -> Self {
        let all = MOODLE_IDENTIFIERS.iter().rev().map(|identifier| usable(class, identifier));
        let best = all.max_by_key(|(_, values)| values.iter().flatten().count());
        Self { class, identifiers: best.into_iter().collect(), totals: totals(class) }
    }

    pub fn canvas(class: &'a Class) -> Self {
        let identifiers = CANVAS_IDENTIFIERS.iter().map(|identifier| usable(class, identifier)).collect();
        Self { class, identifiers, totals: totals(class) }
    }

    fn is_known(&self, student: usize) -> bool {
        self.identifiers.iter().any(|(_, values)| values[student].is_some())
    }

    fn with_totals(&self) -> impl Iterator<Item = usize> {
        (0..self.totals.len()).filter(|&student| self.totals[student].marks.is_some())
    }

    pub fn unknown_ids(&self) -> Vec<String> {
        self.with_totals()
            .filter(|&student| !self.is_known(student))
            .map(|at| self.class.students[at].id.clone())
            .collect()
    }

    fn listed(&self) -> Result<Vec<usize>, SheetError> {
        let listed: Vec<usize> = self.with_totals().filter(|&student| self.is_known(student)).collect();
        match (listed.is_empty(), self.with_totals().next()) {
            (false, _) => Ok(listed),
            (true, None) => Err(SheetError::NoTotals),
            (true, Some(_)) => Err(SheetError::NoIdentifiers),
        }
    }

    fn header(&self, rest: [String; 2]) -> Vec<String> {
        self.identifiers.iter().map(|(label, _)| label.to_string()).chain(rest).collect()
    }

    fn row(&self, student: usize, rest: [Cell; 2]) -> Vec<Cell> {
        self.identifiers.iter().map(|(_, values)| values[student].unwrap_or("").into()).chain(rest).collect()
    }

    pub fn sheet_for_moodle(&self, title: &str) -> Result<Sheet, SheetError> {
        let row = |student: usize| {
            let total = &self.totals[student];
            let commented = total.answers.iter().filter(|answer| !answer.comment.is_empty());
            let comments: Vec<String> = commented
                .map(|answer| format!("{}: {}", self.question_label(answer.question), answer.comment))
                .collect();
            self.row(student, [total.marks.into(), comments.join(" | ").into()])
        };
        let header = self.header([title.to_owned(), format!("{title} feedback")]);
        Ok(Sheet { name: String::new(), header, rows: self.listed()?.into_iter().map(row).collect() })
    }

    /// Without the suffix of a random slot, which the student never saw.
    fn question_label(&self, question: usize) -> String {
        let id = without_suffix(&self.class.questions[question].id);
        if id.starts_with(|c: char| c.is_ascii_digit()) { format!("Q{id}") } else { id.to_owned() }
    }

    pub fn sheet_for_canvas(&self, title: &str) -> Result<Sheet, SheetError> {
        let mut rows = Vec::new();
        // This row sets the assignment's points, so it is written only when they are known.
        let asked = self.totals.iter().filter(|total| !total.answers.is_empty());
        if let Some(all) = asked.map(|total| total.out_of).collect::<Option<Vec<f64>>>() {
            let mut row = vec![Cell::Empty; self.identifiers.len() + 1];
            row[0] = "    Points Possible".into();
            rows.push([row, vec![all.into_iter().fold(0.0, f64::max).into()]].concat());
        }
        for index in self.listed()? {
            let student = &self.class.students[index];
            let mut row = self.row(index, [student.section.as_str().into(), self.totals[index].marks.into()]);
            // A shared name is still shown, since this student has an id as well.
            row[0] = student.name.as_str().into();
            rows.push(row);
        }
        Ok(Sheet { name: String::new(), header: self.header(["Section".to_owned(), canvas_title(title)]), rows })
    }
}

/// Each student's value, if it is whole and nobody else's.
fn usable<'a>(class: &'a Class, (label, value): &Identifier) -> (&'static str, Vec<Option<&'a str>>) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    class.students.iter().for_each(|student| *counts.entry(value(student).to_lowercase()).or_default() += 1);
    let is_usable = |value: &&str| !value.is_empty() && !is_rounded(value) && counts[&value.to_lowercase()] == 1;
    (label, class.students.iter().map(|student| Some(value(student)).filter(is_usable)).collect())
}

/// Canvas drops, without a word, a column whose title holds the name of one of its own totals.
fn canvas_title(title: &str) -> String {
    let reserved = ["Final", "Current", "Override"]
        .into_iter()
        .flat_map(|first| ["Score", "Grade", "Points"].map(|second| (first, second)));
    reserved.fold(title.to_owned(), |title, (first, second)| {
        title.replace(&format!("{first} {second}"), &format!("{first}-{second}"))
    })
}
