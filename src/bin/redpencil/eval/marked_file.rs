//! A class file read as a data set: its marked answers, with the `split` and `label` columns if it has them.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressIterator};
use redpencil::encoder::Encoders;
use redpencil::grading::Question;
use redpencil::grading::evaluation::{MarkedAnswer, MarkedQuestion};
use redpencil::sheets::{Class, ClassAnswer, Given, Table, read_class, read_table};

use crate::grade::input::read_file;

const CONTRADICTORY: &str = "contradictory";

#[derive(Clone, Copy)]
pub struct Selection<'a> {
    pub test: Option<&'a str>,
    /// Absent, the tested rows are also the ones that may teach.
    pub teach: Option<&'a str>,
    pub language: &'a str,
    pub without_references: bool,
}

pub struct MarkedFile {
    path: PathBuf,
    class: Class,
    /// Absent for a layout that is not one table.
    table: Option<Table>,
}

impl MarkedFile {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let bytes = read_file(path)?;
        let class = read_class(&bytes).with_context(|| path.display().to_string())?;
        Ok(Self { path: path.to_owned(), class, table: read_table(&bytes).ok() })
    }

    pub fn keep_where(&mut self, column: &str, value: &str) {
        let mut answers = std::mem::take(&mut self.class.answers);
        answers.retain(|answer| self.cell(answer, column) == Some(value));
        self.class.answers = answers;
    }

    /// Marks out of 2, with 1 for the answers whose `label` is given.
    pub fn give_part_marks(&mut self, label: &str) {
        let is_partial: Vec<bool> =
            self.class.answers.iter().map(|answer| self.cell(answer, "label") == Some(label)).collect();
        for (answer, is_partial) in self.class.answers.iter_mut().zip(is_partial) {
            answer.mark = answer.mark.map(|mark| if is_partial { 1.0 } else { 2.0 * mark });
        }
        self.class.questions.iter_mut().for_each(|question| question.max = Some(2.0));
    }

    fn cell(&self, answer: &ClassAnswer, column: &str) -> Option<&str> {
        let table = self.table.as_ref()?;
        Some(table.rows.get(answer.source_row?)?[table.column(column)?].trim())
    }

    pub async fn read_each(
        &self,
        encoders: &Encoders,
        selection: Selection<'_>,
        mut each: impl FnMut(MarkedQuestion),
    ) -> anyhow::Result<()> {
        let by_question = self.marked_answers(selection);
        let (path, split) =
            (self.path.display(), selection.test.map(|name| format!(" in split `{name}`")).unwrap_or_default());
        ensure!(!by_question.is_empty(), "{path} has no marked answers{split}");
        let bar = ProgressBar::new(by_question.len() as u64);
        for (index, answers) in by_question.into_iter().progress_with(bar) {
            let source = &self.class.questions[index];
            let mut question = Question { language: Some(selection.language.to_owned()), ..source.into() };
            if selection.without_references {
                (question.references, question.scheme) = (Vec::new(), None);
            }
            each(
                MarkedQuestion::read(encoders, &question, answers)
                    .await
                    .with_context(|| format!("question {}", source.id))?,
            );
        }
        Ok(())
    }

    /// Only for questions that have an answer to test.
    fn marked_answers(&self, selection: Selection) -> Vec<(usize, Vec<MarkedAnswer>)> {
        let has_labels = self.class.answers.iter().any(|answer| self.cell(answer, "label") == Some(CONTRADICTORY));
        let mut by_question = vec![Vec::new(); self.class.questions.len()];
        for answer in &self.class.answers {
            // A suggestion that was accepted unread would only be compared with itself.
            let Some(mark) = answer.mark.filter(|_| answer.given != Some(Given::AcceptedUnread)) else { continue };
            let is_in = |split: &str| self.cell(answer, "split") == Some(split);
            let is_tested = selection.test.is_none_or(is_in);
            let may_teach = selection.teach.map_or(is_tested, is_in);
            let is_contradictory = has_labels.then(|| self.cell(answer, "label") == Some(CONTRADICTORY));
            if is_tested || may_teach {
                let text = answer.text.clone();
                by_question[answer.question].push(MarkedAnswer { text, mark, is_contradictory, may_teach, is_tested });
            }
        }
        by_question
            .into_iter()
            .enumerate()
            .filter(|(_, answers)| answers.iter().any(|answer| answer.is_tested))
            .collect()
    }
}
