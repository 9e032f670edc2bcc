//! What to train, and on which columns.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::LearningError;
use crate::encoder::{Encoders, PackName, is_in_another_script, is_language_setting};
use crate::learn::Labels;
use crate::models::match_pyramid::{LARGEST_KERNEL, PyramidSettings};
use crate::models::multi_view::{LIST_SEPARATORS, ViewSettings};
use crate::sheets::Table;
use crate::text::{LONGEST_TEXT, is_too_long};

/// More than this is a column of titles or ids, chosen by mistake, and would exhaust the memory.
const MOST_LABELS: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    Match(PyramidSettings),
    Classify(ViewSettings),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LearningTask {
    pub method: Method,
    /// The two texts, or the views with the main one first.
    pub columns: Vec<String>,
    pub label_column: String,
    #[serde(default)]
    pub language: Option<String>,
    #[serde(default)]
    pub seed: u32,
}

impl LearningTask {
    /// With every setting filled in and checked, and without the views that the model will not read.
    pub fn completed(mut self) -> Result<Self, LearningError> {
        if let Some(language) = self.language.clone().filter(|language| !is_language_setting(language)) {
            return Err(LearningError::NotALanguageTag { language });
        }
        self.method = match self.method {
            Method::Match(settings) => match settings.impossible_kernel() {
                Some(size) => return Err(LearningError::ImpossibleKernel { size, largest: LARGEST_KERNEL }),
                None if self.columns.len() != 2 => return Err(LearningError::NeedsTwoTexts),
                None => Method::Match(settings.completed()),
            },
            Method::Classify(settings) if settings.limits.contains(&0) => return Err(LearningError::ZeroLimit),
            Method::Classify(settings) => {
                self.columns
                    .truncate(settings.model.views_read(self.columns.len()).ok_or(LearningError::NeedsSideView)?);
                Method::Classify(settings.completed())
            }
        };
        Ok(self)
    }

    /// Refuses a column that is missing, or named twice.
    pub fn check_columns(&self, table: &Table) -> Result<(), LearningError> {
        let mut used = Vec::new();
        for name in self.columns.iter().chain([&self.label_column]) {
            let column = table.require(name)?;
            if used.contains(&column) {
                return Err(LearningError::ColumnUsedTwice { column: name.clone() });
            }
            used.push(column);
        }
        Ok(())
    }

    /// Each row's labels. A row without any is one to predict.
    pub fn labels_in<'a>(&self, table: &'a Table) -> Result<Vec<Vec<&'a str>>, LearningError> {
        let column = table.require(&self.label_column)?;
        let separators: &[char] = if matches!(self.method, Method::Classify(_)) { &LIST_SEPARATORS } else { &[] };
        let split = |row: &'a Vec<String>| {
            let mut names: Vec<&str> = row[column].split(separators).map(str::trim).filter(|n| !n.is_empty()).collect();
            names.sort_unstable();
            names.dedup();
            names
        };
        Ok(table.rows.iter().map(split).collect())
    }

    /// The labels to choose among.
    pub fn label_choice(&self, rows: &[Vec<&str>]) -> Result<Labels, LearningError> {
        let (labels, column) = (Labels::found_in(rows), self.label_column.clone());
        match labels.names.len() {
            0 => Err(LearningError::NoLabelledRows { column }),
            1 => Err(LearningError::OneLabel { label: labels.names[0].clone() }),
            count if count > MOST_LABELS => Err(LearningError::TooManyLabels { column, count, most: MOST_LABELS }),
            _ => Ok(labels),
        }
    }

    /// Judged from every row, since the unlabelled ones must be readable too.
    pub fn pack_for(&self, encoders: &Encoders, table: &Table) -> Result<PackName, LearningError> {
        let every_row: Vec<usize> = (0..table.rows.len()).collect();
        let texts = texts_in(table, &self.columns, &every_row)?;
        let pack = encoders.choose(self.language.as_deref(), texts.iter().flatten().copied());
        check_rows(pack, table, &every_row, &texts).map(|()| pack)
    }
}

/// The cells under `columns` for each of `rows`.
pub fn texts_in<'a>(table: &'a Table, columns: &[String], rows: &[usize]) -> Result<Vec<Vec<&'a str>>, LearningError> {
    let columns = columns.iter().map(|name| table.require(name)).collect::<Result<Vec<_>, _>>()?;
    if let Some(&row) = rows.iter().find(|&&row| columns.iter().any(|&column| is_too_long(&table.rows[row][column]))) {
        return Err(LearningError::RowTooLong { row: table.row_numbers[row], most: LONGEST_TEXT });
    }
    Ok(rows.iter().map(|&row| columns.iter().map(|&column| table.rows[row][column].as_str()).collect()).collect())
}

pub(super) fn check_rows(
    pack: PackName,
    table: &Table,
    rows: &[usize],
    texts: &[Vec<&str>],
) -> Result<(), LearningError> {
    rows.iter().zip(texts).try_for_each(|(&row, texts)| check_texts(pack, texts, Some(table.row_numbers[row])))
}

/// The English pack gives other scripts vectors that mean nothing, and so confident nonsense.
pub(super) fn check_texts(pack: PackName, texts: &[&str], row: Option<usize>) -> Result<(), LearningError> {
    let is_unreadable = pack == PackName::En && texts.iter().any(|text| is_in_another_script(text));
    if is_unreadable { Err(LearningError::NotEnglish { row }) } else { Ok(()) }
}
