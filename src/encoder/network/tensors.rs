//! Typed access to a safetensors file.

use bytemuck::Pod;
use safetensors::SafeTensors;

#[derive(Debug, thiserror::Error)]
pub enum TensorError {
    #[error("{0}")]
    Unreadable(#[from] safetensors::SafeTensorError),
    #[error("`{name}` should have {expected} bytes but has {actual}")]
    Size { name: String, expected: usize, actual: usize },
    #[error("a width of {width} cannot be shared among {heads} heads")]
    Heads { width: usize, heads: usize },
}

pub struct Tensors<'a>(SafeTensors<'a>);

impl<'a> Tensors<'a> {
    pub fn read(file: &'a [u8]) -> Result<Self, TensorError> {
        Ok(Self(SafeTensors::deserialize(file)?))
    }

    pub fn bytes(&self, name: &str) -> Result<&'a [u8], TensorError> {
        Ok(self.0.tensor(name)?.data())
    }

    pub fn values<T: Pod>(&self, name: &str, count: usize) -> Result<Vec<T>, TensorError> {
        Ok(bytemuck::pod_collect_to_vec(self.sized_bytes(name, count.saturating_mul(size_of::<T>()))?))
    }

    pub fn sized_bytes(&self, name: &str, expected: usize) -> Result<&'a [u8], TensorError> {
        let bytes = self.bytes(name)?;
        if bytes.len() != expected {
            return Err(TensorError::Size { name: name.to_owned(), expected, actual: bytes.len() });
        }
        Ok(bytes)
    }
}
