//! The marking desk across the boundary.
