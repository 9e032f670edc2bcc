//! Learning from a table's labelled rows.

use serde::Serialize;
use tsify::Tsify;

use super::{LearningError, LearningTask, Method, TrainedModel, texts_in};
use crate::encoder::Encoders;
use crate::learn::{Aside, Classifier, Examples, LearningProgress, Monitor, TrainingReport};
use crate::models::match_pyramid::{Pyramid, read_pairs};
use crate::models::multi_view::{Architecture, MultiView, ViewSettings, read_documents};
use crate::sheets::Table;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct TrainingOutcome {
    pub model: TrainingReport,
    /// The LSTM on the main view alone: the same form, taught and judged by the same rows.
    pub baseline: Option<TrainingReport>,
}

impl TrainedModel {
    /// A baseline is trained only if it is wanted and the model reads side views.
    pub async fn train(
        encoders: &Encoders,
        table: &Table,
        task: LearningTask,
        wants_baseline: bool,
        monitor: &mut impl Monitor,
    ) -> Result<(Self, TrainingOutcome), LearningError> {
        task.check_columns(table)?;
        let task = task.completed()?;
        let names = task.labels_in(table)?;
        let labels = task.label_choice(&names)?;
        let rows: Vec<usize> = (0..names.len()).filter(|&row| !names[row].is_empty()).collect();
        let truth = rows.iter().map(|&row| labels.set_of(&names[row])).collect();
        let texts = texts_in(table, &task.columns, &rows)?;
        let encoder = encoders.get(task.pack_for(encoders, table)?).await?;
        let progress = |done| monitor.report(LearningProgress::Encoding { done, total: rows.len() });

        let mut baseline = None;
        let (classifier, report) = match &task.method {
            Method::Match(settings) => {
                let pairs = read_pairs(&encoder, &texts, settings, progress).await?;
                let examples = Examples { inputs: pairs.iter().collect(), truth };
                Classifier::train(&Pyramid::new(settings, labels.names.len()), &labels, &examples, task.seed, monitor)
                    .await
            }
            Method::Classify(settings) => {
                let documents = read_documents(&encoder, &texts, settings, progress).await?;
                let examples = Examples { inputs: documents.iter().collect(), truth };
                let network =
                    |settings| MultiView::new(settings, task.columns.len(), encoder.dimensions(), labels.names.len());
                let trained = Classifier::train(&network(settings), &labels, &examples, task.seed, monitor).await;
                if wants_baseline && task.columns.len() > 1 {
                    let settings = ViewSettings { model: Architecture::Lstm, ..settings.clone() };
                    let monitor = &mut Aside(monitor);
                    baseline =
                        Some(Classifier::train(&network(&settings), &labels, &examples, task.seed, monitor).await.1);
                }
                trained
            }
        };
        Ok((Self::new(&encoder, task, classifier), TrainingOutcome { model: report, baseline }))
    }
}
