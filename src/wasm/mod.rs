//! The boundary with JavaScript.

#[cfg(feature = "engine")]
mod desk;
#[cfg(feature = "engine")]
mod methods;
#[cfg(feature = "engine")]
mod sheets;
