//! Marked answers in the plain CSV layout.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use redpencil::encoder::{PackName, choose_pack};
use redpencil::grading::Framing;
use serde::Deserialize;

pub const FOLDS: usize = 5;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Row {
    pub question: String,
    pub reference: String,
    pub answer: String,
    pub score: f64,
    pub max_score: f64,
    pub label: String,
    pub split: String,
    /// For traps: how the answer imitates the reference, or `honest`.
    pub kind: String,
    /// For schemes: a 1 for each point that the answer makes, and a 0 for the others.
    pub points: String,
    pub language: String,
}

impl Row {
    pub fn is_right(&self) -> bool {
        self.score >= self.max_score
    }

    /// As the grader would read that answer.
    pub fn with_answer(&self, answer: &str) -> Self {
        Self { answer: Framing::new(&self.question, &[&self.reference]).blank_out(answer), ..self.clone() }
    }

    /// The same for all answers to one question.
    pub fn fold(&self) -> usize {
        xxhash_rust::xxh3::xxh3_64(self.question.as_bytes()) as usize % FOLDS
    }

    pub fn language_group(&self) -> &str {
        match self.language.as_str() {
            "en" => "English",
            "zh" => "Chinese",
            _ => "Other languages",
        }
    }
}

pub fn fixture(name: &str) -> Result<Vec<Row>> {
    read(&[env!("CARGO_MANIFEST_DIR"), "tests/fixtures/checks", name].iter().collect::<PathBuf>())
}

pub fn public_set(folder: &Path, name: &str) -> Result<Vec<Row>> {
    read(&folder.join(name).join(format!("{name}.csv")))
}

/// The rows that have an answer, with each question's together.
fn read(path: &Path) -> Result<Vec<Row>> {
    let mut reader = csv::Reader::from_path(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut rows = reader.deserialize().collect::<Result<Vec<Row>, _>>()?;
    rows.retain(|row| !row.answer.trim().is_empty());
    rows.sort_by(|a, b| (&a.question, &a.reference).cmp(&(&b.question, &b.reference)));
    Ok(rows.iter().map(|row| row.with_answer(&row.answer)).collect())
}

pub fn questions(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.question == b.question && a.reference == b.reference)
}

pub fn pack_for(rows: &[Row]) -> PackName {
    let answers = rows.iter().map(|row| row.answer.as_str());
    choose_pack(None, [rows[0].question.as_str(), &rows[0].reference].into_iter().chain(answers))
}

/// "12.5% of 40".
pub fn share(outcomes: impl Iterator<Item = bool>) -> String {
    let (hits, count) = outcomes.fold((0, 0), |(hits, count), hit| (hits + u32::from(hit), count + 1));
    if count == 0 {
        "none".to_owned()
    } else {
        format!("{:.1}% of {count}", 100.0 * f64::from(hits) / f64::from(count))
    }
}
