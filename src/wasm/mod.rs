//! The boundary with JavaScript. Features choose one module's exports, and the linker drops what they do not reach.

#[cfg(feature = "engine")]
mod boundary;
#[cfg(feature = "engine")]
mod text_table;

#[cfg(not(feature = "engine"))]
mod network;

#[cfg(feature = "sheets-module")]
mod sheets;

#[cfg(all(feature = "engine", not(feature = "sheets-module")))]
mod desk;
#[cfg(all(feature = "engine", not(feature = "sheets-module")))]
mod host;
#[cfg(all(feature = "engine", not(feature = "sheets-module")))]
mod methods;
#[cfg(all(feature = "engine", not(feature = "sheets-module")))]
mod pacing;
#[cfg(all(feature = "engine", not(feature = "sheets-module")))]
mod runtime;
#[cfg(all(feature = "engine", not(feature = "sheets-module")))]
use {boundary::thrown, runtime::Runtime};
