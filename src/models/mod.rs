//! The three published methods.

pub mod mutual_attention;
