//! The boundary with JavaScript: the engine, or without that feature, the encoding workers' module.

#[cfg(feature = "engine")]
mod boundary;
#[cfg(feature = "engine")]
mod desk;
#[cfg(feature = "engine")]
mod host;
#[cfg(feature = "engine")]
mod methods;
#[cfg(not(feature = "engine"))]
mod network;
#[cfg(feature = "engine")]
mod runtime;
#[cfg(feature = "engine")]
mod sheets;

#[cfg(feature = "engine")]
use boundary::{thrown, yield_now};
#[cfg(feature = "engine")]
use runtime::Runtime;
