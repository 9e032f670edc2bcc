//! A trained model, and the file that it is saved in.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{LearningError, LearningTask, Method};
use crate::encoder::{Encoder, Encoders, PackName};
use crate::learn::Classifier;
use crate::models::match_pyramid::{Pyramid, PyramidSettings};
use crate::models::multi_view::{MultiView, ViewSettings};

const FORMAT: &str = "redpencil-model";
const VERSION: u64 = 1;
const MOST_MEGABYTES: usize = 500;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TrainedModel {
    #[serde(flatten)]
    heading: Heading,
    pub(super) pack: PackName,
    pack_id: String,
    /// Completed.
    pub(super) task: LearningTask,
    pub(super) classifier: Classifier,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ModelSummary {
    pub task: LearningTask,
    pub pack: PackName,
    pub labels: Vec<String>,
}

impl TrainedModel {
    pub(super) fn new(encoder: &Encoder, task: LearningTask, classifier: Classifier) -> Self {
        let heading = Heading { format: FORMAT.into(), version: VERSION };
        Self { heading, pack: encoder.pack(), pack_id: encoder.pack_id().into(), task, classifier }
    }

    pub fn summary(&self) -> ModelSummary {
        ModelSummary { task: self.task.clone(), pack: self.pack, labels: self.classifier.labels.names.clone() }
    }

    pub fn save(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a model is plain data")
    }

    pub fn check_file_size(bytes: usize) -> Result<(), LearningError> {
        let fits = bytes <= MOST_MEGABYTES << 20;
        if fits { Ok(()) } else { Err(LearningError::ModelTooLarge { megabytes: MOST_MEGABYTES }) }
    }

    /// Refuses a file that is damaged, or that was trained with a pack other than the one here.
    pub async fn open(encoders: &Encoders, bytes: &[u8]) -> Result<Self, LearningError> {
        Self::check_file_size(bytes.len())?;
        // An editor that has only opened and saved the file may have added a byte-order mark.
        let text = String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
        let damaged = |reason: &dyn ToString| LearningError::DamagedModel { reason: reason.to_string() };
        match serde_json::from_str::<Heading>(&text) {
            Ok(heading) if heading.format != FORMAT => return Err(LearningError::NotAModel),
            Ok(Heading { version, .. }) if version > VERSION => return Err(LearningError::NewerModel { version }),
            Ok(_) => {}
            Err(error) if error.is_eof() && !bytes.is_empty() => return Err(damaged(&"it is cut short")),
            Err(error) if text.contains(FORMAT) => return Err(damaged(&error)),
            Err(_) => return Err(LearningError::NotAModel),
        }
        let mut model: Self = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
        model.task = model.task.completed().map_err(|error| damaged(&error))?;
        let encoder = model.encoder(encoders).await?;
        let fits = match &model.task.method {
            Method::Match(settings) => model.classifier.fits(&model.pyramid(settings)),
            Method::Classify(settings) => model.classifier.fits(&model.multi_view(settings, &encoder)),
        };
        if fits { Ok(model) } else { Err(damaged(&"its weights do not fit its settings")) }
    }

    pub(super) async fn encoder(&self, encoders: &Encoders) -> Result<Rc<Encoder>, LearningError> {
        let other_pack = LearningError::OtherPack { pack: self.pack };
        if self.pack == PackName::EnNli {
            return Err(other_pack);
        }
        Some(encoders.get(self.pack).await?).filter(|encoder| encoder.pack_id() == self.pack_id).ok_or(other_pack)
    }

    pub(super) fn pyramid(&self, settings: &PyramidSettings) -> Pyramid {
        Pyramid::new(settings, self.classifier.labels.names.len())
    }

    pub(super) fn multi_view(&self, settings: &ViewSettings, encoder: &Encoder) -> MultiView {
        MultiView::new(settings, self.task.columns.len(), encoder.dimensions(), self.classifier.labels.names.len())
    }
}
