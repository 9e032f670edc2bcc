//! TVCA and MVCA (Fang, Yang, Li and Li 2022): a document's main view attends to its side views. The four networks
//! that the paper compares them with read the main view alone.

mod branch;
mod document;
mod network;
mod pieces;
mod text_cnn;

pub use document::{Document, View, read_documents};
pub use network::MultiView;
pub use pieces::{LIST_SEPARATORS, pieces};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::MethodForm;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Architecture {
    /// A branch for each side view.
    #[default]
    Mvca,
    /// One branch, for the first side view.
    Tvca,
    Lstm,
    SelfAttention,
    TextCnn,
    /// The two dense layers on the mean sentence vector.
    Plain,
}

impl Architecture {
    /// How many of the given views it reads, or `None` if it needs a side view and there is none.
    pub fn views_read(self, given: usize) -> Option<usize> {
        match self {
            Self::Mvca => (given >= 2).then_some(given),
            Self::Tvca => (given >= 2).then_some(2),
            _ => (given >= 1).then_some(1),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct ViewSettings {
    pub form: MethodForm,
    pub model: Architecture,
    /// The most sentences or keywords that the network reads of each view. The last number serves any further views.
    pub limits: Vec<usize>,
}

impl ViewSettings {
    /// With nothing left out, so that a saved model does not depend on today's defaults.
    pub fn completed(mut self) -> Self {
        if self.limits.is_empty() {
            self.limits = match self.form {
                MethodForm::Published => vec![8, 6],
                MethodForm::Improved => vec![16],
            };
        }
        self
    }

    pub fn limit(&self, view: usize) -> usize {
        self.limits.get(view).or(self.limits.last()).copied().unwrap_or(usize::MAX)
    }
}
