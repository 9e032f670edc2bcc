//! A first choice of columns, for the user to correct.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{LearningTask, Method};
use crate::sheets::Table;

const LABEL_NAMES: [&str; 7] = ["labels", "label", "category", "class", "标签", "类别", "分类"];
/// In the order that they are used.
const TEXT_NAMES: [&str; 9] = ["text_a", "text_b", "abstract", "摘要", "keywords", "关键词", "title", "标题", "题目"];

impl LearningTask {
    /// Goes by familiar names, and else takes the longest columns as texts and the least varied as the labels.
    pub fn suggested(table: &Table, method: Method) -> Self {
        let cells = |column: usize| table.rows.iter().map(move |row| &row[column]).filter(|cell| !cell.is_empty());
        let variety = |column: usize| cells(column).collect::<BTreeSet<_>>().len();
        let length = |column: usize| cells(column).map(String::len).sum::<usize>();
        let columns = 0..table.header.len();
        let label = LABEL_NAMES.iter().find_map(|name| table.column(name));
        let label = label.or_else(|| columns.clone().filter(|&column| variety(column) > 1).min_by_key(|&c| variety(c)));

        let mut texts: Vec<usize> = TEXT_NAMES.iter().filter_map(|name| table.column(name)).collect();
        let mut others: Vec<usize> =
            columns.filter(|column| !texts.contains(column) && Some(*column) != label).collect();
        others.sort_by_key(|&column| Reverse(length(column)));
        others.truncate(2usize.saturating_sub(texts.len()));
        let is_guess = !others.is_empty();
        texts.extend(others);
        match method {
            Method::Match(_) => {
                texts.truncate(2);
                texts.sort_unstable();
            }
            Method::Classify(_) if is_guess => texts.sort_by_key(|&column| Reverse(length(column))),
            Method::Classify(_) => {}
        }
        let name = |column: usize| table.header[column].clone();
        let (columns, label_column) = (texts.into_iter().map(name).collect(), label.map(name).unwrap_or_default());
        Self { method, columns, label_column, language: None, seed: 0 }
    }
}
