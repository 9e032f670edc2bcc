//! Arithmetic on slices, knowing nothing of models.
