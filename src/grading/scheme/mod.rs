//! Mark schemes: reading key points from a reference, and finding them in an answer.

mod annotations;
mod encoded_text;
mod finder;
mod items;
mod key_points;
mod matches;
mod parser;
mod target;
mod value_check;
mod wordings;

pub use finder::{Candidates, PointFinder};
pub use key_points::{KeyPoint, PointGroup, Scheme};
pub use matches::Matches;
