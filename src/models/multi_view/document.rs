//! From a document's texts to its sentence vectors.

use std::collections::BTreeMap;

use ndarray::{Array1, Axis};

use super::{ViewSettings, pieces};
use crate::encoder::{Encoder, EncoderError, Passage};
use crate::learn::{Features, Matrix, terms_in};

/// Chosen on training rows. A longer vector does worse on documents from later years than those that taught.
const VECTOR_LENGTH: f32 = 0.3;

pub struct View {
    /// A unit row for each sentence or keyword, up to the view's limit. An empty view has none.
    pub vectors: Matrix,
    /// From the whole text, whatever its length.
    pub terms: Vec<u32>,
}

/// The main view comes first.
pub struct Document {
    pub views: Vec<View>,
}

impl Document {
    /// The words and the mean meaning of the first `views` views.
    pub(super) fn features(&self, views: usize) -> Features {
        let views = &self.views[..views];
        let mut vector = Array1::zeros(views[0].vectors.ncols());
        for view in views {
            vector += &unit(view.vectors.sum_axis(Axis(0)));
        }
        let terms = views.iter().flat_map(|view| &view.terms).copied().collect();
        Features { terms, measures: Vec::new(), vector: unit(vector).to_vec(), vector_length: VECTOR_LENGTH }
    }
}

fn unit(vector: Array1<f32>) -> Array1<f32> {
    let length = vector.dot(&vector).sqrt();
    vector / length.max(1e-6)
}

/// Each row has a text for each view. A keyword that many documents share is encoded once.
pub async fn read_documents(
    encoder: &Encoder,
    rows: &[Vec<&str>],
    settings: &ViewSettings,
    mut progress: impl FnMut(usize),
) -> Result<Vec<Document>, EncoderError> {
    let mut documents = Vec::with_capacity(rows.len());
    let (mut texts, mut numbers) = (Vec::new(), BTreeMap::new());
    // For each distinct text, the rows of vectors that it fills.
    let mut uses: Vec<Vec<[usize; 3]>> = Vec::new();
    for (document, row) in rows.iter().enumerate() {
        let mut views = Vec::with_capacity(row.len());
        for (view, text) in row.iter().enumerate() {
            let mut ranges = pieces(text);
            ranges.truncate(settings.limit(view));
            views.push(View { vectors: Matrix::zeros((ranges.len(), encoder.dimensions())), terms: terms_in(text) });
            for (position, piece) in ranges.into_iter().map(|range| &text[range]).enumerate() {
                let number = *numbers.entry(piece).or_insert_with(|| {
                    texts.push(piece);
                    uses.push(Vec::new());
                    texts.len() - 1
                });
                uses[number].push([document, view, position]);
            }
        }
        documents.push(Document { views });
    }
    let each = |number: usize, passage: Passage| {
        for &[document, view, position] in &uses[number] {
            documents[document].views[view].vectors.row_mut(position).assign(&passage.sentence);
        }
        progress(uses[number][0][0] + 1);
    };
    encoder.encode_each(&texts, &[], each).await?;
    Ok(documents)
}
