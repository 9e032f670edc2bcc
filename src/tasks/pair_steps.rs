//! Every step that the two matching methods take for two texts.

use super::task::check_texts;
use super::{LabelChance, LearningError, Method, TrainedModel};
use crate::encoder::{Encoder, Encoders, PackName, Passage};
use crate::grading::Comparison;
use crate::models::match_pyramid::{FeatureMaps, Pair, Picture, taps};
use crate::models::mutual_attention::{Attention, attend};

pub struct PairSteps {
    pub passages: [Passage; 2],
    pub attention: Attention,
    /// The chances of no, part and full marks, from a network trained on the question.
    pub mark_chances: Option<Vec<LabelChance>>,
    /// Absent if the shipped model was wanted but was trained with another pack than the one here.
    pub pyramid: Option<PyramidSteps>,
}

pub struct PyramidSteps {
    pub pictures: Vec<Picture>,
    /// Rows, columns, and a channel for each of `pictures`.
    pub picture: ndarray::Array3<f32>,
    pub maps: FeatureMaps,
    pub chances: Vec<LabelChance>,
    /// Whether a linear model had a share in `chances`.
    pub has_linear_vote: bool,
}

impl PairSteps {
    /// With the pack for `language`, and the MatchPyramid that ships for it.
    pub async fn of(encoders: &Encoders, texts: [&str; 2], language: Option<&str>) -> Result<Self, LearningError> {
        Self::with_shipped_pyramid(encoders, encoders.choose(language, texts), texts).await
    }

    pub(super) async fn with_shipped_pyramid(
        encoders: &Encoders,
        pack: PackName,
        texts: [&str; 2],
    ) -> Result<Self, LearningError> {
        Self::with(&*encoders.get(pack).await?, TrainedModel::shipped(encoders, pack).await.as_ref(), texts).await
    }

    async fn with(encoder: &Encoder, model: Option<&TrainedModel>, texts: [&str; 2]) -> Result<Self, LearningError> {
        let mut passages = Vec::new();
        encoder.encode_each(&texts, &taps(encoder), |_, passage| passages.push(passage)).await?;
        let [a, b]: [Passage; 2] = passages.try_into().expect("a passage for each text");
        Comparison::check_size(&a, &b)?;
        Ok(Self {
            attention: attend(a.vectors.view(), b.vectors.view()),
            mark_chances: None,
            pyramid: model.map(|model| model.pyramid_steps(&a, &b)).transpose()?,
            passages: [a, b],
        })
    }
}

impl TrainedModel {
    /// With this model and its pack.
    pub async fn steps(&self, encoders: &Encoders, texts: [&str; 2]) -> Result<PairSteps, LearningError> {
        check_texts(self.pack, &texts, None)?;
        PairSteps::with(&*self.encoder(encoders).await?, Some(self), texts).await
    }

    /// `redpencil train-pyramids` makes these two files.
    async fn shipped(encoders: &Encoders, pack: PackName) -> Option<Self> {
        let bytes: &[u8] = match pack {
            PackName::En => include_bytes!("shipped/en.json"),
            _ => include_bytes!("shipped/multilingual.json"),
        };
        Self::open(encoders, bytes).await.ok()
    }

    fn pyramid_steps(&self, a: &Passage, b: &Passage) -> Result<PyramidSteps, LearningError> {
        let Method::Match(settings) = &self.task.method else { return Err(LearningError::NotAPairModel) };
        let (pair, network, labels) = (Pair::of(a, b, settings), self.pyramid(settings), &self.classifier.labels);
        Ok(PyramidSteps {
            pictures: settings.pictures.clone(),
            maps: network.feature_maps(&self.classifier.weights(), &pair),
            chances: LabelChance::each(labels, labels.chances(&self.classifier.scores(&network, &[&pair])).row(0)),
            has_linear_vote: self.classifier.linear().is_some(),
            picture: pair.picture,
        })
    }
}
