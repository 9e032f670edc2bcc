//! A trained network, with the linear model that votes beside it in the default forms.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::blend::Blend;
use super::folds::{held_out_rows, outside};
use super::metrics::LabelScores;
use super::stored::StoredMatrix;
use super::{CurvePoint, Examples, Features, Labels, Linear, Matrix, Monitor, Network, Schedule, Weights, fit};

/// A network that knows how it is trained.
pub trait Classifying: Network {
    fn schedule(&self) -> Schedule;

    /// What the linear model reads of an input, or `None` for every input if the network works alone.
    fn features(&self, input: &Self::Input) -> Option<Features>;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Classifier {
    pub labels: Labels,
    weights: Vec<StoredMatrix>,
    linear: Option<(Linear, Blend)>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrainingReport {
    pub labelled_rows: usize,
    pub curve: Vec<CurvePoint>,
    /// The step whose weights were kept.
    pub best_step: usize,
    /// On the labelled rows kept out of training. Absent if there were too few to spare any.
    pub held_out: Option<LabelScores>,
}

impl Classifier {
    /// `examples` is not empty. The seed alone decides which rows are held out, so models can be compared.
    pub async fn train<N: Classifying>(
        network: &N,
        labels: &Labels,
        examples: &Examples<'_, N::Input>,
        seed: u32,
        monitor: &mut impl Monitor,
    ) -> (Self, TrainingReport) {
        let rng = &mut Rng::with_seed(seed.into());
        let held_rows = held_out_rows(&examples.truth, rng);
        let held_out = examples.subset(&held_rows);
        let taught = examples.subset(&outside(&held_rows, examples.inputs.len()));
        let fitted = fit(network, labels, [&taught, &held_out], network.schedule(), rng, monitor).await;
        let weights = fitted.weights.into_iter().map(StoredMatrix::new).collect();
        let mut classifier = Self { labels: labels.clone(), weights, linear: None };

        let mut scores = (!held_rows.is_empty()).then(|| network.scores(&classifier.weights(), &held_out.inputs));
        if let Some(features) = features_of(network, &examples.inputs) {
            let truth = labels.indicators(&examples.truth);
            let (linear, margins) = Linear::fit(&features, &truth, &held_rows, rng, monitor).await;
            let truth = labels.indicators(&held_out.truth);
            let blend = scores.as_ref().map_or(Blend::EVEN, |scores| Blend::fit(labels, scores, &margins, &truth));
            scores = scores.map(|scores| blend.apply(&scores, &margins));
            classifier.linear = Some((linear, blend));
        }
        let report = TrainingReport {
            labelled_rows: examples.inputs.len(),
            curve: fitted.curve,
            best_step: fitted.best_step,
            held_out: scores.and_then(|scores| labels.measure(&scores, &held_out.truth)),
        };
        (classifier, report)
    }

    pub fn weights(&self) -> Weights {
        self.weights.iter().map(|matrix| matrix.values().clone()).collect()
    }

    /// A row for each input, of which there is at least one. `Labels::chances` turns them into chances.
    pub fn scores<N: Classifying>(&self, network: &N, inputs: &[&N::Input]) -> Matrix {
        let scores = network.scores(&self.weights(), inputs);
        match self.linear.as_ref().zip(features_of(network, inputs)) {
            Some(((linear, blend), features)) => blend.apply(&scores, &linear.margins(&features)),
            None => scores,
        }
    }

    /// The linear model that votes beside the network, if one does.
    pub fn linear(&self) -> Option<&Linear> {
        self.linear.as_ref().map(|(linear, _)| linear)
    }

    /// Whether every part has the shape that `network` needs, which a damaged file's may not.
    pub fn fits(&self, network: &impl Network) -> bool {
        let labels = self.labels.names.len();
        labels > 1
            && network.layout().fits(&self.weights())
            && self.linear().is_none_or(|linear| linear.is_whole(labels))
    }
}

fn features_of<N: Classifying>(network: &N, inputs: &[&N::Input]) -> Option<Vec<Features>> {
    inputs.iter().map(|input| network.features(input)).collect()
}
