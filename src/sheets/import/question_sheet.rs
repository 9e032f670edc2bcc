//! Questions and mark schemes from a sheet or file of their own.

use std::collections::HashSet;

use super::cells::{Cells, is_dash};
use super::columns::{Column, label_columns, with_role};
use super::heading::Title;
use super::layouts::Layout;
use super::questions::state_max;
use crate::grading::scheme::Scheme;
use crate::sheets::labels::{ColumnRole, label_key};
use crate::sheets::notation::split_alternatives;
use crate::sheets::table::excerpt;
use crate::sheets::{ClassQuestion, SheetError, Table};
use crate::text::{fold, is_unspaced};

/// In a list of questions, `Answer` is the model answer, `Marks` the maximum, and `No.` the question's number.
fn columns_of(table: &Table) -> Vec<Column> {
    let mut columns = label_columns(table, Layout::of(&[]));
    for (column, header) in columns.iter_mut().zip(&table.header) {
        column.role = match column.role {
            _ if ["id", "no", "number", "序号", "编号"].contains(&&*label_key(header)) => ColumnRole::QuestionId,
            ColumnRole::Answer => ColumnRole::Reference,
            ColumnRole::Mark => ColumnRole::Max,
            role => role,
        };
    }
    columns
}

/// Whether the table names questions and says something of them, and names no students.
pub fn is_question_list(table: &Table) -> bool {
    use ColumnRole::{KeyPoints, Max, Question, QuestionId, Reference};
    let columns = columns_of(table);
    let has = |role| with_role(&columns, role).next().is_some();
    let roles = [QuestionId, Question, Reference, KeyPoints, Max];
    let is_informative = roles.into_iter().filter(|&role| has(role)).count() >= 2;
    is_informative && (has(QuestionId) || has(Question)) && !columns.iter().any(|column| column.role.names_student())
}

/// Gives the class's questions what the table says of them.
pub fn apply_question_list(table: &Table, questions: &mut [ClassQuestion]) -> Result<(), SheetError> {
    let columns = columns_of(table);
    let listed = read_list(&Cells::new(table, Layout::of(&[]), &columns))?;
    let is_in_order = listed.len() == questions.len() && questions.iter().all(|question| question.wording.is_empty());
    let mut described = HashSet::new();
    let mut stray = None;
    for (position, (row, entry)) in listed.into_iter().enumerate() {
        let by_position = (is_in_order && entry.id.is_empty()).then_some(position);
        match find_question(questions, &entry).or(by_position) {
            Some(index) if described.insert(index) => describe(&mut questions[index], entry),
            _ => stray = stray.or(Some((row, excerpt(if entry.id.is_empty() { &entry.wording } else { &entry.id })))),
        }
    }
    // A list may cover more than this class was asked. With a question left over too, it is more likely a slip.
    match stray.filter(|_| described.len() < questions.len()) {
        None => Ok(()),
        Some((row, name)) => Err(SheetError::UnknownQuestion {
            row,
            name,
            found: questions.iter().map(|question| question.id.clone()).collect(),
        }),
    }
}

/// Each question with the number of its first row. Further rows add references, or key points with their marks.
fn read_list(cells: &Cells) -> Result<Vec<(usize, ClassQuestion)>, SheetError> {
    let has = |role| !cells.columns_of(role, None).is_empty();
    if !has(ColumnRole::QuestionId) && !has(ColumnRole::Question) {
        return Err(SheetError::MissingColumn { name: "question".to_owned(), found: cells.table.column_names() });
    }
    if ![ColumnRole::Reference, ColumnRole::KeyPoints, ColumnRole::Max].into_iter().any(has)
        && !is_question_list(cells.table)
    {
        return Err(SheetError::MissingColumn { name: "reference".to_owned(), found: cells.table.column_names() });
    }
    let mut listed: Vec<(usize, ClassQuestion)> = Vec::new();
    let mut current = None;
    for (row, &number) in cells.table.row_numbers.iter().enumerate() {
        if cells.table.rows[row].iter().all(|cell| is_dash(cell)) {
            continue;
        }
        let value = |role| cells.value(row, role, None);
        let (id, wording) = (value(ColumnRole::QuestionId), value(ColumnRole::Question));
        if !(id.is_empty() && wording.is_empty()) {
            let is_same = |known: &ClassQuestion| known.id == id && (wording.is_empty() || known.wording == wording);
            current = listed.iter().position(|(_, known)| is_same(known));
        }
        let index = *current.get_or_insert_with(|| {
            listed.push((
                number,
                ClassQuestion { id: id.to_owned(), wording: wording.to_owned(), ..ClassQuestion::default() },
            ));
            listed.len() - 1
        });
        let question = &mut listed[index].1;
        let references = cells.columns_of(ColumnRole::Reference, None).iter();
        question.references.extend(references.flat_map(|&column| split_alternatives(cells.at(row, column))));
        question.wrong_answers.extend(split_alternatives(value(ColumnRole::WrongAnswers)));
        question.step = question.step.or(cells.marks(row, ColumnRole::Step, None)?.value.filter(|&step| step > 0.0));
        question.key_points.push(value(ColumnRole::KeyPoints).to_owned());
        let marks = cells.marks(row, ColumnRole::Max, None)?.value;
        match (question.key_points.last_mut(), marks) {
            (Some(point), Some(marks)) if is_single_point(point) => *point = with_marks(point, marks),
            _ => state_max(question, marks, number)?,
        }
    }
    Ok(listed)
}

/// Whether the cell is one key point that still needs its marks, rather than a whole scheme.
fn is_single_point(cell: &str) -> bool {
    !cell.is_empty() && !Scheme::parse(cell).is_marked()
}

fn with_marks(point: &str, marks: f64) -> String {
    let point = point.trim_end_matches(['.', '。', ';', '；']);
    if point.chars().any(is_unspaced) { format!("{point}（{marks}分）") } else { format!("{point} ({marks} marks)") }
}

/// By wording first, since a system numbers its questions otherwise than the teacher does.
fn find_question(questions: &[ClassQuestion], wanted: &ClassQuestion) -> Option<usize> {
    let wording = fold(&Title::parse(&wanted.wording).wording);
    let has_wording =
        |index: &usize| !wording.is_empty() && fold(&Title::parse(&questions[*index].wording).wording) == wording;
    // A list often has only the question's number, or its short name, under `Question`.
    let id = bare_id(if wanted.id.is_empty() { &wanted.wording } else { &wanted.id });
    let has_id = |index: &usize| bare_id(&questions[*index].id) == id || fold(&questions[*index].wording) == id;
    let all = || 0..questions.len();
    all().filter(has_wording).find(has_id).or_else(|| all().find(has_wording)).or_else(|| all().find(has_id))
}

/// `Q3`, `第3题`, `3.0` and `3` are one id.
fn bare_id(id: &str) -> String {
    Title::parse(id).number.map_or_else(|| fold(id), |number| number.trim_end_matches(".0").to_owned())
}

fn describe(question: &mut ClassQuestion, mut entry: ClassQuestion) {
    let is_only_a_number = Title::parse(&entry.wording).wording.is_empty();
    let is_short_name = fold(&question.wording) == fold(&entry.id);
    if !is_only_a_number && (question.wording.is_empty() || is_short_name) {
        question.wording = entry.wording;
    }
    entry.key_points.retain(|point| !point.is_empty());
    if !entry.key_points.is_empty() {
        entry.references.insert(0, entry.key_points.join("\n"));
    }
    if !entry.references.is_empty() {
        (question.references, question.scheme) = (entry.references, None);
    }
    question.wrong_answers.extend(entry.wrong_answers);
    question.max = entry.max.or(question.max);
    question.step = entry.step.or(question.step);
}
