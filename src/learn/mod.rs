//! The training core and the metrics that the models share.

mod adam;
mod blend;
mod classifier;
mod features;
pub mod folds;
mod labels;
pub mod layers;
mod linear;
mod logistic;
pub mod metrics;
pub mod ops;
mod progress;
mod stored;
mod tape;
mod train;
mod weights;

pub use classifier::{Classifier, Classifying, TrainingReport};
pub use features::{Features, term, terms_in};
pub use labels::{LabelSet, Labels};
pub use linear::Linear;
pub use logistic::{Logistic, sigmoid};
pub use progress::{Aside, CurvePoint, LearningProgress, Monitor};
pub use tape::{Matrix, Tape, Var};
pub use train::{Examples, Fitted, Network, Schedule, fit, loss_and_gradients};
pub use weights::{Layout, Pass, Start, WeightId, Weights};
