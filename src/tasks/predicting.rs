//! Labelling a table's rows with a trained model.

use std::collections::BTreeMap;

use ndarray::ArrayView1;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::task::check_rows;
use super::{LearningError, Method, TrainedModel, texts_in};
use crate::encoder::Encoders;
use crate::learn::{Labels, LearningProgress, Monitor};
use crate::models::match_pyramid::read_pairs;
use crate::models::multi_view::read_documents;
use crate::sheets::{Cell, Sheet, Table};

/// Rows encoded at a time, so that memory does not grow with the file.
const CHUNK: usize = 512;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Prediction {
    /// The row's index in its table.
    pub row: usize,
    pub labels: Vec<String>,
    /// The estimated chance that exactly these labels are right.
    pub confidence: f32,
}

impl Prediction {
    pub(super) fn new(row: usize, labels: &Labels, chances: ArrayView1<f32>) -> Self {
        let (chosen, confidence) = labels.choose(chances);
        Self { row, labels: chosen.into_iter().map(|label| labels.names[label].clone()).collect(), confidence }
    }

    /// The `predicted` and `confidence` cells.
    pub fn cells(prediction: Option<&Self>) -> [Cell; 2] {
        let confidence = prediction.map(|prediction| (f64::from(prediction.confidence) * 1000.0).round() / 1000.0);
        [prediction.map_or(Cell::Empty, |prediction| prediction.labels.join(";").into()), confidence.into()]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LabelChance {
    pub label: String,
    pub chance: f32,
}

impl LabelChance {
    pub(super) fn each(labels: &Labels, chances: ArrayView1<f32>) -> Vec<Self> {
        labels.names.iter().zip(chances).map(|(label, &chance)| Self { label: label.clone(), chance }).collect()
    }
}

impl TrainedModel {
    /// Every row, or only those that would not teach.
    pub fn rows_to_predict(&self, table: &Table, only_unlabelled: bool) -> Result<Vec<usize>, LearningError> {
        let labels = only_unlabelled.then(|| self.task.labels_in(table)).transpose()?;
        Ok((0..table.rows.len()).filter(|&row| labels.as_ref().is_none_or(|labels| labels[row].is_empty())).collect())
    }

    pub async fn predict(
        &self,
        encoders: &Encoders,
        table: &Table,
        rows: &[usize],
        monitor: &mut impl Monitor,
    ) -> Result<Vec<Prediction>, LearningError> {
        let texts = texts_in(table, &self.task.columns, rows)?;
        check_rows(self.pack, table, rows, &texts)?;
        let encoder = self.encoder(encoders).await?;
        let mut predictions = Vec::with_capacity(rows.len());
        for texts in texts.chunks(CHUNK) {
            let before = predictions.len();
            let progress = |done| monitor.report(LearningProgress::Encoding { done: before + done, total: rows.len() });
            let scores = match &self.task.method {
                Method::Match(settings) => {
                    let pairs = read_pairs(&encoder, texts, settings, progress).await?;
                    self.classifier.scores(&self.pyramid(settings), &pairs.iter().collect::<Vec<_>>())
                }
                Method::Classify(settings) => {
                    let documents = read_documents(&encoder, texts, settings, progress).await?;
                    self.classifier.scores(&self.multi_view(settings, &encoder), &documents.iter().collect::<Vec<_>>())
                }
            };
            let labels = &self.classifier.labels;
            for (chances, &row) in labels.chances(&scores).rows().into_iter().zip(&rows[before..]) {
                predictions.push(Prediction::new(row, labels, chances));
            }
            monitor.pause().await;
        }
        Ok(predictions)
    }
}

/// The table's own columns, then `predicted` and `confidence`, which replace those of an earlier run.
pub fn with_predictions(table: &Table, predictions: &[Prediction]) -> Sheet {
    let added = ["predicted", "confidence"].map(String::from);
    let kept = table.header.strip_suffix(&added).unwrap_or(&table.header);
    let by_row: BTreeMap<usize, &Prediction> = predictions.iter().map(|p| (p.row, p)).collect();
    let row = |(index, cells): (usize, &Vec<String>)| {
        let own = cells[..kept.len()].iter().map(|cell| Cell::from(cell.as_str()));
        own.chain(Prediction::cells(by_row.get(&index).copied())).collect()
    };
    Sheet {
        name: "Predictions".into(),
        header: [kept, &added].concat(),
        rows: table.rows.iter().enumerate().map(row).collect(),
    }
}
