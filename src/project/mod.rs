//! An exam being marked.
