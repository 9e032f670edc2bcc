//! Giving each column a role, and tying marks, references and the like to their answer column.

use super::guess::guess_unlabelled;
use super::heading::{Labels, Subject, Title, header_key};
use super::layouts::{Layout, Unlabelled};
use super::options::RoleChoice;
use crate::sheets::labels::{ColumnRole, Vocabulary};
use crate::sheets::{SheetError, Table, parse_number};

pub struct Column {
    pub role: ColumnRole,
    /// The answer column that this one accompanies.
    pub owner: Option<usize>,
    /// What the header says of the question.
    pub title: Title,
    /// Of two columns with one role, the lower is used. The teacher's choice has none, and so comes first.
    rank: Option<usize>,
    subject: Option<Subject>,
    is_labelled: bool,
    /// A question of the original quiz. Its marks are its own even if the teacher leaves it out.
    is_item: bool,
}

impl Column {
    /// Whether its role rests on a known label or on the teacher's word, rather than on a guess.
    pub fn is_sure(&self) -> bool {
        self.is_labelled || self.rank.is_none()
    }
}

/// The roles that the headers' labels give. Every other column is ignored.
pub fn label_columns(table: &Table, layout: &Layout) -> Vec<Column> {
    let labels = Labels(Vocabulary::new(layout.labels));
    let keys: Vec<String> = table.header.iter().map(|header| header_key(header)).collect();
    let label = |header: &String| {
        let mut title = Title::parse(header);
        let is_item = title.number.is_some() && layout.unlabelled == Unlabelled::Numbered;
        let (role, rank, subject) = match labels.read(header, &keys) {
            _ if layout.max_heads_marks && parse_number(header).is_some() => (Some(ColumnRole::Mark), 0, None),
            Some((meaning, subject)) => (Some(meaning.role), meaning.rank, subject),
            None => (None, usize::MAX, None),
        };
        if role == Some(ColumnRole::Answer) {
            let number = if let Some(Subject::Number(number)) = &subject { Some(number.clone()) } else { None };
            title = Title { number, wording: String::new(), max: title.max };
        }
        if layout.max_heads_marks {
            title.max = title.max.or(parse_number(header));
        }
        let (is_labelled, role) = (role.is_some(), role.unwrap_or(ColumnRole::Ignore));
        let is_item = is_item && !role.accompanies_answer();
        Column { role, owner: None, title, rank: Some(rank), subject, is_labelled, is_item }
    };
    table.header.iter().map(label).collect()
}

pub fn assign_roles(table: &Table, layout: &Layout, choices: &[RoleChoice]) -> Result<Vec<Column>, SheetError> {
    let mut columns = label_columns(table, layout);
    find_wording_columns(&mut columns);
    release_numbered_questions(&mut columns);
    guess_unlabelled(table, layout.unlabelled, &mut columns);
    if layout.row_is_one_answer {
        prefer_unnumbered_answer(&mut columns);
    } else {
        columns.iter_mut().for_each(|column| column.is_item |= column.role == ColumnRole::Answer);
    }
    for choice in choices {
        let column = &mut columns[choice.find_in(table)?];
        (column.role, column.rank) = (choice.role, None);
    }
    let owners: Vec<Option<usize>> = (0..columns.len()).map(|index| find_owner(table, &columns, index)).collect();
    for (column, owner) in columns.iter_mut().zip(owners) {
        column.owner = owner;
    }
    ignore_unused(&mut columns);
    Ok(columns)
}

/// `Question 2` holds the wording if there is also a `Response 2`. Otherwise it holds the answers.
fn find_wording_columns(columns: &mut [Column]) {
    let answered: Vec<String> =
        with_role(columns, ColumnRole::Answer).filter_map(|at| columns[at].title.number.clone()).collect();
    for column in columns.iter_mut().filter(|column| !column.is_labelled && column.title.wording.is_empty()) {
        if let Some(number) = column.title.number.clone().filter(|number| answered.contains(number)) {
            (column.role, column.subject, column.is_labelled) =
                (ColumnRole::Question, Some(Subject::Number(number)), true);
        }
    }
}

/// With no answer column at all, `Problem 2` and the like are the answers themselves.
fn release_numbered_questions(columns: &mut [Column]) {
    if with_role(columns, ColumnRole::Answer).next().is_some() {
        return;
    }
    for column in
        columns.iter_mut().filter(|column| matches!(column.role, ColumnRole::Question | ColumnRole::QuestionId))
    {
        if let Some(Subject::Number(number)) = column.subject.take() {
            column.title = Title { number: Some(number), wording: String::new(), max: column.title.max };
            (column.role, column.is_labelled) = (ColumnRole::Ignore, false);
        }
    }
}

/// Beside `answer`, the plain layout's `answer2` is only an extra column.
fn prefer_unnumbered_answer(columns: &mut [Column]) {
    if with_role(columns, ColumnRole::Answer).any(|index| columns[index].subject.is_none()) {
        let numbered =
            columns.iter_mut().filter(|column| column.role == ColumnRole::Answer && column.subject.is_some());
        numbered.for_each(|column| column.role = ColumnRole::Ignore);
    }
}

fn find_owner(table: &Table, columns: &[Column], index: usize) -> Option<usize> {
    let column = &columns[index];
    if !column.role.accompanies_answer() {
        return None;
    }
    let is_chosen = column.rank.is_none();
    let answers = || {
        (0..columns.len()).filter(|&at| columns[at].role == ColumnRole::Answer || (columns[at].is_item && !is_chosen))
    };
    let is_subject = |&at: &usize| match &column.subject {
        Some(Subject::Number(number)) => columns[at].title.number.as_ref() == Some(number),
        Some(Subject::Header(key)) => header_key(&table.header[at]) == *key,
        None => true,
    };
    let mut candidates: Vec<usize> = answers().filter(is_subject).collect();
    let is_spare_reference = column.role == ColumnRole::Reference && answers().count() == 1;
    if candidates.is_empty() && (is_chosen || is_spare_reference) {
        candidates = answers().collect();
    }
    let peers: Vec<usize> =
        with_role(columns, column.role).filter(|&at| columns[at].subject == column.subject).collect();
    if candidates.len() == peers.len() {
        return peers.iter().position(|&peer| peer == index).map(|place| candidates[place]);
    }
    let left = candidates.iter().copied().rfind(|&at| at < index);
    let right = candidates.iter().copied().find(|&at| at > index);
    // One `Score` or `Comment` beside several questions is about the whole attempt.
    let is_overall = candidates.len() > 1 && peers.len() == 1 && (left.is_none() || right.is_none());
    match column.role {
        _ if is_overall && !is_chosen => None,
        ColumnRole::Question | ColumnRole::QuestionId => right.or(left),
        _ => left.or(right),
    }
}

/// Ignores what accompanies no answer column, and the less sure of two columns for one purpose.
fn ignore_unused(columns: &mut [Column]) {
    for index in 0..columns.len() {
        let column = &columns[index];
        let has_answer = column.owner.is_some_and(|owner| columns[owner].role == ColumnRole::Answer);
        let is_outranked = column.role != ColumnRole::Reference
            && columns
                .iter()
                .any(|other| (other.role, other.owner) == (column.role, column.owner) && other.rank < column.rank);
        let awaits_answer_column = column.owner.is_none() && with_role(columns, ColumnRole::Answer).next().is_none();
        if column.role.accompanies_answer() && !awaits_answer_column && (!has_answer || is_outranked) {
            (columns[index].role, columns[index].owner) = (ColumnRole::Ignore, None);
        }
    }
}

pub fn with_role(columns: &[Column], role: ColumnRole) -> impl Iterator<Item = usize> {
    (0..columns.len()).filter(move |&index| columns[index].role == role)
}

/// The columns of a role, the surest first.
pub fn ranked(columns: &[Column], role: ColumnRole) -> Vec<usize> {
    let mut found: Vec<usize> = with_role(columns, role).collect();
    found.sort_by_key(|&index| columns[index].rank);
    found
}

/// Refuses roles from which no class, or more than one, could be read.
pub fn check_roles(table: &Table, layout: &Layout, columns: &[Column]) -> Result<(), SheetError> {
    let answers: Vec<usize> = with_role(columns, ColumnRole::Answer).collect();
    if answers.is_empty() {
        return Err(SheetError::NoAnswerColumn { found: table.column_names() });
    }
    // With a row for each answer, `answer` beside `student answer` may well be the model answer.
    let states_question = |&answer: &usize| {
        let names_question =
            |role| matches!(role, ColumnRole::QuestionId | ColumnRole::Question | ColumnRole::Reference);
        columns[answer].rank.is_none()
            || columns.iter().any(|other| other.owner == Some(answer) && names_question(other.role))
    };
    if layout.row_is_one_answer && answers.len() > 1 && !answers.iter().all(states_question) {
        return Err(table.rivals(answers[0], answers[1]));
    }
    for (index, column) in columns.iter().enumerate() {
        let is_rival = |other: &Column| (other.role, other.owner) == (column.role, column.owner);
        let must_be_single = column.owner.is_some() && column.role != ColumnRole::Reference;
        if let Some(earlier) = columns[..index].iter().position(is_rival).filter(|_| must_be_single) {
            return Err(table.rivals(earlier, index));
        }
    }
    Ok(())
}
