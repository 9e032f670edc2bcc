//! Reasons to distrust an answer that looks like the reference.
