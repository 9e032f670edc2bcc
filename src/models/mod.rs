//! The three published methods.
