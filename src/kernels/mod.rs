//! Arithmetic on slices, knowing nothing of models. This is the crate's only unsafe code.
//!
//! Every build gives the same bits: integer sums are exact, nothing is fused, and floats are always added in the
//! same order, whatever the vector width.

mod activation;
mod aligned;
mod attention;
mod bytes;
mod lanes;
mod matmul;
mod norm;
mod quantised;

pub use activation::{gelu, softmax_columns, tanh};
pub use aligned::Aligned;
pub use attention::self_attention;
pub use bytes::{dot_bits, dot_bytes};
pub use matmul::{dot, matmul_f32};
pub use norm::add_and_normalise;
pub use quantised::{Kernel, QuantisedMatrix, WEIGHT_LIMIT, Weights};
