use ndarray::s;

use super::branch::{Branch, Sequences};
use super::text_cnn::TextCnn;
use super::{Architecture, Document, ViewSettings};
use crate::learn::layers::{Head, Lstm};
use crate::learn::ops::ranges_of;
use crate::learn::{Classifying, Features, Layout, Matrix, Network, Pass, Schedule, Var, Weights};
use crate::models::MethodForm;

const STATE_WIDTH: usize = 96;
const HIDDEN: usize = 192;

/// What turns a document into one vector.
enum Body {
    Cross(Vec<Branch>),
    SelfAttention(Branch),
    Lstm(Lstm),
    TextCnn(TextCnn),
    Mean,
}

pub struct MultiView {
    layout: Layout,
    settings: ViewSettings,
    views: usize,
    body: Body,
    head: Head,
}

impl MultiView {
    /// `settings` is completed. Of each document's `views` it reads as many as its architecture does.
    pub fn new(settings: &ViewSettings, views: usize, dimensions: usize, labels: usize) -> Self {
        let mut layout = Layout::default();
        let views = settings.model.views_read(views).unwrap_or(1);
        let mut branch = || Branch::new(&mut layout, settings.form, dimensions, STATE_WIDTH);
        let (body, width) = match settings.model {
            Architecture::Mvca | Architecture::Tvca => {
                (Body::Cross((1..views).map(|_| branch()).collect()), STATE_WIDTH)
            }
            Architecture::SelfAttention => (Body::SelfAttention(branch()), STATE_WIDTH),
            Architecture::Lstm => (Body::Lstm(Lstm::new(&mut layout, dimensions, STATE_WIDTH)), STATE_WIDTH),
            Architecture::TextCnn => (Body::TextCnn(TextCnn::new(&mut layout, dimensions)), TextCnn::WIDTH),
            Architecture::Plain => (Body::Mean, dimensions),
        };
        let head = Head::new(&mut layout, width, HIDDEN, labels, 0.1);
        Self { layout, settings: settings.clone(), views, body, head }
    }

    /// For each side view, a row for each sentence of the main view that shares its attention among that view's
    /// pieces. Only TVCA and MVCA have any.
    pub fn attention(&self, weights: &Weights, document: &Document) -> Vec<Matrix> {
        let Body::Cross(branches) = &self.body else { return Vec::new() };
        let pass = &mut Pass::predicting(weights);
        let main = self.sequences(pass, &[document], 0);
        let attend = |(branch, view): (&Branch, usize)| {
            let side = self.sequences(pass, &[document], view);
            branch.attention(pass, &main, &side)[0].value.to_owned()
        };
        branches.iter().zip(1..).map(attend).collect()
    }

    /// An empty main view becomes one row of zeros, which attends evenly to the side views.
    fn sequences(&self, pass: &mut Pass, batch: &[&Document], view: usize) -> Sequences {
        let length = |document: &Document| document.views[view].vectors.nrows().min(self.settings.limit(view));
        let documents = ranges_of(batch.iter().map(|document| length(document).max(usize::from(view == 0))));
        let dimensions = batch[0].views[view].vectors.ncols();
        let mut vectors = Matrix::zeros((documents[batch.len() - 1].end, dimensions));
        for (document, rows) in batch.iter().zip(&documents) {
            let given = document.views[view].vectors.slice(s![..length(document), ..]);
            // A unit vector's values are tiny; an encoder's own output has a variance near 1.
            vectors
                .slice_mut(s![rows.start..rows.start + given.nrows(), ..])
                .scaled_add((dimensions as f32).sqrt(), &given);
        }
        let dropout = if self.settings.form == MethodForm::Improved { 0.3 } else { 0.0 };
        Sequences { vectors: pass.dropout(&Var::new(vectors), dropout), documents }
    }
}

impl Network for MultiView {
    type Input = Document;

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn forward(&self, pass: &mut Pass, batch: &[&Document]) -> Var {
        let main = self.sequences(pass, batch, 0);
        let summary = match &self.body {
            Body::Cross(branches) => {
                let cross = |(branch, view): (&Branch, usize)| {
                    let side = self.sequences(pass, batch, view);
                    branch.forward(pass, &main, &side)
                };
                branches.iter().zip(1..).map(cross).reduce(|sum, next| sum.plus(&next)).expect("there is a side view")
            }
            Body::SelfAttention(branch) => branch.forward(pass, &main, &main),
            Body::Lstm(lstm) => lstm.forward(pass, &main.vectors, &main.documents),
            Body::TextCnn(filters) => filters.forward(pass, &main),
            Body::Mean => main.vectors.mean_of(&main.documents),
        };
        self.head.forward(pass, &summary)
    }
}

impl Classifying for MultiView {
    fn schedule(&self) -> Schedule {
        match self.settings.form {
            MethodForm::Published => Schedule { batch: 64, rate: 5e-4, epochs: 25, least_steps: 400, averaged: false },
            MethodForm::Improved => Schedule { batch: 64, rate: 2e-3, epochs: 15, least_steps: 400, averaged: true },
        }
    }

    fn features(&self, document: &Document) -> Option<Features> {
        (self.settings.form == MethodForm::Improved).then(|| document.features(self.views))
    }
}
