//! The integration tests, in one binary so that they link once.

mod checks;
mod desk;
mod methods;
mod sheets;
