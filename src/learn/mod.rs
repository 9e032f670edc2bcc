//! The training core and the metrics that the models share.

pub mod metrics;
