//! Reading class files and writing marks.
