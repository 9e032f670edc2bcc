//! How long work tells a page or a terminal where it is.

use serde::Serialize;
use tsify::Tsify;

/// One measurement during training.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CurvePoint {
    pub step: usize,
    /// The mean loss of the batches since the last measurement.
    pub training_loss: f32,
    /// Absent where no rows are held out.
    pub held_out_loss: Option<f32>,
    /// Micro-F1, which with one label a row is the accuracy.
    pub held_out_f1: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(tag = "stage", rename_all = "kebab-case")]
pub enum LearningProgress {
    Encoding {
        done: usize,
        total: usize,
    },
    /// `total` is the most steps that may be taken; training usually stops sooner.
    Training {
        done: usize,
        total: usize,
        point: Option<CurvePoint>,
    },
    /// Another network is being trained, only to judge the first: a baseline, or a fold of cross-validation.
    Checking {
        done: usize,
        total: usize,
        point: Option<CurvePoint>,
    },
}

// Everything runs on one thread, so no caller needs the futures to be `Send`.
#[allow(async_fn_in_trait)]
pub trait Monitor {
    fn report(&mut self, progress: LearningProgress);

    /// Awaited between steps. A browser's worker takes its messages here; to cancel, drop the work's future.
    async fn pause(&mut self) {}
}

/// Reports nothing.
impl Monitor for () {
    fn report(&mut self, _: LearningProgress) {}
}

/// Reports a network's training as `Checking`.
pub struct Aside<'a, M>(pub &'a mut M);

impl<M: Monitor> Monitor for Aside<'_, M> {
    fn report(&mut self, progress: LearningProgress) {
        if let LearningProgress::Training { done, total, point } = progress {
            self.0.report(LearningProgress::Checking { done, total, point });
        }
    }

    async fn pause(&mut self) {
        self.0.pause().await;
    }
}
