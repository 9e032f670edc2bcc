//! Mark schemes: reading their key points, and finding those in an answer.
