//! Redpencil's engine. Each module uses only those declared above it.

#[allow(unsafe_code)]
pub mod kernels;

#[cfg(feature = "engine")]
pub mod text;

pub mod encoder;

#[cfg(feature = "engine")]
pub mod learn;

#[cfg(feature = "engine")]
pub mod models;

#[cfg(feature = "engine")]
pub mod grading;

#[cfg(feature = "engine")]
pub mod sheets;

#[cfg(feature = "engine")]
pub mod tasks;

#[cfg(feature = "engine")]
pub mod project;

#[cfg(target_arch = "wasm32")]
mod wasm;
