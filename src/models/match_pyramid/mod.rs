//! MatchPyramid (Pang et al. 2016): two texts are matched by looking at the picture of their word similarities.

mod network;
mod overlap;
mod pair;

pub use network::{FeatureMaps, Pyramid};
pub use pair::{Pair, Picture, read_pairs, taps};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::MethodForm;

pub const LARGEST_KERNEL: usize = 9;

/// Whatever is left out takes its form's value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct PyramidSettings {
    pub form: MethodForm,
    /// The picture's channels.
    pub pictures: Vec<Picture>,
    /// The first convolution's kernel sizes, side by side, with 8 maps each.
    pub kernels: Vec<usize>,
    pub second_kernel: Option<usize>,
    /// The convolutions' biases before training. A trained model has no use for it, so it is not saved.
    #[serde(skip)]
    pub start_bias: Option<f32>,
}

impl PyramidSettings {
    /// With nothing left out, so that a saved model does not depend on today's defaults.
    pub fn completed(mut self) -> Self {
        let (pictures, kernel): (&[Picture], usize) = match self.form {
            MethodForm::Published => (&[Picture::Cosine], 5),
            MethodForm::Improved => (&[Picture::Cosine, Picture::Dot, Picture::Indicator, Picture::Embedding], 3),
        };
        if self.pictures.is_empty() {
            self.pictures = pictures.to_vec();
        }
        if self.kernels.is_empty() {
            self.kernels = vec![kernel];
        }
        self.second_kernel.get_or_insert(3);
        self
    }

    pub fn impossible_kernel(&self) -> Option<usize> {
        self.kernels.iter().chain(&self.second_kernel).copied().find(|size| !(1..=LARGEST_KERNEL).contains(size))
    }
}
