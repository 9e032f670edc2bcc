//! The three published methods.

pub mod match_pyramid;
pub mod multi_view;
pub mod mutual_attention;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MethodForm {
    /// As its paper describes it.
    Published,
    /// With Redpencil's changes, and a linear model voting beside the network.
    #[default]
    Improved,
}
