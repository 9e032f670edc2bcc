//! Reading class files and writing marks.

mod class;

pub use class::{Class, ClassAnswer, ClassQuestion, Given, Student};
