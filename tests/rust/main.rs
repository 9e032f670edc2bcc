//! The integration tests, in one binary so that they link once.

mod checks;
mod desk;
mod encoder;
mod grading;
mod kernels;
mod methods;
mod properties;
mod sheets;
