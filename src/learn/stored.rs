//! Matrices in a model file: a shape, and base64 of little-endian 16-bit floats.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use half::f16;
use ndarray::ArcArray2;
use serde::{Deserialize, Serialize};

/// Rounded when it is made, so a model predicts the same before it is saved as after it is loaded.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Packed", try_from = "Packed")]
pub struct StoredMatrix(ArcArray2<f32>);

impl StoredMatrix {
    pub fn new(values: impl Into<ArcArray2<f32>>) -> Self {
        Self(values.into().mapv_into(|value| f16::from_f32(value).clamp(f16::MIN, f16::MAX).to_f32()))
    }

    pub fn values(&self) -> &ArcArray2<f32> {
        &self.0
    }
}

#[derive(Serialize, Deserialize)]
struct Packed {
    shape: (usize, usize),
    f16: String,
}

impl From<StoredMatrix> for Packed {
    fn from(StoredMatrix(values): StoredMatrix) -> Self {
        let bytes: Vec<u8> = values.iter().flat_map(|&value| f16::from_f32(value).to_le_bytes()).collect();
        Self { shape: values.dim(), f16: STANDARD.encode(bytes) }
    }
}

impl TryFrom<Packed> for StoredMatrix {
    type Error = Box<dyn std::error::Error>;

    fn try_from(packed: Packed) -> Result<Self, Self::Error> {
        let bytes = STANDARD.decode(packed.f16)?;
        let values: Vec<f32> = bytes.as_chunks().0.iter().map(|&pair| f16::from_le_bytes(pair).to_f32()).collect();
        if !values.iter().all(|value| value.is_finite()) {
            return Err("a weight is not a number".into());
        }
        Ok(Self(ArcArray2::from_shape_vec(packed.shape, values)?))
    }
}
