//! Model packs, tokenising with offsets, and the BERT/RoBERTa forward pass.

#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
pub mod building;
#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
mod disk;
pub mod network;
#[cfg(feature = "engine")]
mod reading;

#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
pub use disk::packs_folder;
#[cfg(feature = "engine")]
pub use reading::*;
