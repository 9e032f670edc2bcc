//! The published methods across the boundary.
