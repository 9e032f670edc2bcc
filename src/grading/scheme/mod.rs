//! Mark schemes: reading key points from a reference, and finding them in an answer.

mod annotations;
mod items;
mod key_points;
mod parser;
mod wordings;

pub use key_points::{KeyPoint, PointGroup, Scheme};
