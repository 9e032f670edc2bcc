//! Gathering the class's questions from what each row says of its own.

use std::collections::HashMap;

use super::cells::Cells;
use super::heading::Title;
use super::rows::RowKind;
use crate::sheets::labels::ColumnRole;
use crate::sheets::notation::{join_alternatives, read_scheme, split_alternatives};
use crate::sheets::{ClassQuestion, SheetError};
use crate::text::fold;

/// What a row's cells say of the question that one of its answers is to.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Mention<'a> {
    id: &'a str,
    wording: &'a str,
    references: Vec<&'a str>,
}

impl<'a> Mention<'a> {
    pub fn read(cells: &Cells<'a>, row: usize, answer: usize) -> Self {
        let references =
            cells.columns_of(ColumnRole::Reference, Some(answer)).iter().map(|&column| cells.at(row, column));
        let value = |role| cells.value(row, role, Some(answer));
        let (id, wording) = match (value(ColumnRole::QuestionId), value(ColumnRole::Question)) {
            ("", short) if short.len() <= "Question 100".len() && Title::parse(short).wording.is_empty() => (short, ""),
            both => both,
        };
        Self { id, wording, references: references.filter(|reference| !reference.is_empty()).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.id.is_empty() && self.wording.is_empty() && self.references.is_empty()
    }

    /// The surest thing that it says.
    pub fn name(&self) -> String {
        match (self.id, self.wording) {
            ("", "") => fold(&self.references.concat()),
            ("", wording) => fold(wording),
            (id, _) => id.to_owned(),
        }
    }
}

struct Gathered {
    question: ClassQuestion,
    /// The answer column in which it was first seen.
    column: usize,
    last_row: usize,
}

pub struct Questions<'a> {
    cells: &'a Cells<'a>,
    gathered: Vec<Gathered>,
    by_name: HashMap<(Option<usize>, String), Vec<usize>>,
    /// Most rows repeat a mention exactly, which saves comparing it.
    by_mention: HashMap<(usize, Mention<'a>), usize>,
}

impl<'a> Questions<'a> {
    pub fn new(cells: &'a Cells<'a>) -> Self {
        Self { cells, gathered: Vec::new(), by_name: HashMap::new(), by_mention: HashMap::new() }
    }

    /// Rows that share an id but differ in wording or reference are different questions. What a row leaves out, it
    /// takes from the others.
    pub fn find_or_add(&mut self, row: usize, column: usize, mention: Mention<'a>) -> usize {
        // Two answers in one row are never to one question, however alike the two read.
        let is_free = |known: &Gathered| known.last_row != row;
        let key = (column, mention);
        let index = match self.by_mention.get(&key).filter(|&&index| is_free(&self.gathered[index])) {
            Some(&index) => index,
            None => {
                let index = self.merge(row, column, &key.1);
                self.by_mention.insert(key, index);
                index
            }
        };
        self.gathered[index].last_row = row;
        index
    }

    fn merge(&mut self, row: usize, column: usize, mention: &Mention) -> usize {
        let title = &self.cells.columns[column].title;
        let wording =
            if mention.wording.is_empty() { title.wording.clone() } else { self.cells.prose(mention.wording) };
        let references: Vec<String> = mention.references.iter().flat_map(|cell| split_alternatives(cell)).collect();
        let moves_between_columns = self.cells.layout.is_shuffled && !mention.wording.is_empty();
        let namesakes = self.by_name.entry(((!moves_between_columns).then_some(column), mention.name())).or_default();
        let agree = |a: &str, b: &str| a.is_empty() || b.is_empty() || fold(a) == fold(b);
        let fits = |&&index: &&usize| {
            let Gathered { question, last_row, .. } = &self.gathered[index];
            *last_row != row
                && agree(&question.wording, &wording)
                && agree(&join_alternatives(&question.references), &join_alternatives(&references))
        };
        let Some(&index) = namesakes.iter().rfind(fits) else {
            let id =
                if mention.id.is_empty() { title.number.clone().unwrap_or_default() } else { mention.id.to_owned() };
            namesakes.push(self.gathered.len());
            let question = ClassQuestion { id, wording, references, max: title.max, ..ClassQuestion::default() };
            self.gathered.push(Gathered { question, column, last_row: row });
            return self.gathered.len() - 1;
        };
        let question = &mut self.gathered[index].question;
        if question.wording.is_empty() {
            question.wording = wording;
        }
        if question.references.is_empty() {
            question.references = references;
        }
        index
    }

    /// Takes the maximum, step, wrong answers and corrected scheme that the row gives beside the answer.
    pub fn take_details(&mut self, index: usize, row: usize, column: usize) -> Result<&mut ClassQuestion, SheetError> {
        let (cells, owner) = (self.cells, Some(column));
        let question = &mut self.gathered[index].question;
        let stated = [
            cells.marks(row, ColumnRole::Max, owner)?.value,
            cells.marks(row, ColumnRole::Mark, owner)?.out_of,
            cells.columns_of(ColumnRole::Mark, owner).first().and_then(|&marks| cells.columns[marks].title.max),
        ];
        stated.into_iter().try_for_each(|max| state_max(question, max, cells.table.row_numbers[row]))?;
        question.step = question.step.or(cells.marks(row, ColumnRole::Step, owner)?.value.filter(|&step| step > 0.0));
        if question.wrong_answers.is_empty() {
            question.wrong_answers = split_alternatives(cells.value(row, ColumnRole::WrongAnswers, owner));
        }
        let scheme = cells.value(row, ColumnRole::CorrectedScheme, owner);
        if !scheme.is_empty() {
            question.scheme =
                Some(read_scheme(scheme).ok_or(SheetError::UnreadableScheme { row: cells.table.row_numbers[row] })?);
        }
        Ok(question)
    }

    /// The questions in the order of their columns, and each one's place in that order.
    pub fn finish(mut self, kinds: &[RowKind]) -> Result<(Vec<ClassQuestion>, Vec<usize>), SheetError> {
        for (row, kind) in kinds.iter().enumerate() {
            let RowKind::About(role) = *kind else { continue };
            for Gathered { question, column, .. } in &mut self.gathered {
                let cell = self.cells.at(row, *column);
                match role {
                    ColumnRole::Max => state_max(
                        question,
                        self.cells.marks_at(row, *column)?.value,
                        self.cells.table.row_numbers[row],
                    )?,
                    ColumnRole::Question if !cell.is_empty() => question.wording = cell.to_owned(),
                    _ => question.references.extend(split_alternatives(cell)),
                }
            }
        }
        let mut numbered: Vec<(usize, Gathered)> = self.gathered.into_iter().enumerate().collect();
        numbered.sort_by_key(|(_, known)| known.column);
        let mut places = vec![0; numbered.len()];
        numbered.iter().enumerate().for_each(|(place, (index, _))| places[*index] = place);
        Ok((numbered.into_iter().map(|(_, known)| known.question).collect(), places))
    }
}

pub fn state_max(question: &mut ClassQuestion, max: Option<f64>, row: usize) -> Result<(), SheetError> {
    match (question.max, max) {
        (Some(earlier), Some(max)) if earlier != max => return Err(SheetError::TwoMaximums { row, max, earlier }),
        _ => question.max = question.max.or(max),
    }
    Ok(())
}
