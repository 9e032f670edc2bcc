//! Class files across the boundary.
