//! Searching for set phrases, kept as one regular expression a line.

use regex::Regex;

/// Blind to case. Lines that open with `#` are comments, and `{}` in `frame` stands for any one of the others.
pub fn any_phrase(lines: &str, frame: &str) -> Regex {
    let lines: Vec<&str> = lines.lines().filter(|line| !line.starts_with('#') && !line.is_empty()).collect();
    // An ASCII word boundary keeps the search on the fast engine for text in any script.
    let any = format!("(?i:{})", lines.join("|")).replace(r"\b", r"(?-u:\b)").replace(r"\w", "[a-z']");
    Regex::new(&frame.replace("{}", &any)).expect("the phrases are valid patterns")
}
