//! Which sentences of a document attend to which keywords.

use super::{LearningError, Method, TrainedModel, texts_in};
use crate::encoder::Encoders;
use crate::learn::Matrix;
use crate::models::multi_view::{pieces, read_documents};
use crate::sheets::Table;

/// One branch's attention.
pub struct ViewLinks {
    /// The side view's column.
    pub view: String,
    /// The pieces that the network read.
    pub sentences: Vec<String>,
    pub keywords: Vec<String>,
    /// A row for each sentence, which totals 1 over the keywords.
    pub attention: Matrix,
}

impl TrainedModel {
    /// One for each side view that the model reads.
    pub async fn links(&self, encoders: &Encoders, table: &Table, row: usize) -> Result<Vec<ViewLinks>, LearningError> {
        let Method::Classify(settings) = &self.task.method else { return Err(LearningError::NotADocumentModel) };
        let texts = texts_in(table, &self.task.columns, &[row])?;
        let encoder = self.encoder(encoders).await?;
        let documents = read_documents(&encoder, &texts, settings, |_| {}).await?;
        let read = |view: usize| -> Vec<String> {
            let text = texts[0][view];
            pieces(text).into_iter().take(settings.limit(view)).map(|range| text[range].to_owned()).collect()
        };
        let branches = self.multi_view(settings, &encoder).attention(&self.classifier.weights(), &documents[0]);
        let links = |(attention, view): (Matrix, usize)| {
            let (sentences, keywords) = (read(0), read(view));
            // An empty main view stands in the network as one row, which is no sentence.
            let attention = attention.slice_move(ndarray::s![..sentences.len(), ..]);
            ViewLinks { view: self.task.columns[view].clone(), sentences, keywords, attention }
        };
        Ok(branches.into_iter().zip(1..).map(links).collect())
    }
}
