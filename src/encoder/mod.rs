//! Model packs, tokenising and the forward pass.
