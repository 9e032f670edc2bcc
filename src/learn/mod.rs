//! The training core and the metrics that the models share.
