//! The apostrophe that stops a spreadsheet from running a CSV cell as a formula.

use std::borrow::Cow;

/// Apostrophes that are already there do not count, so that `unguard` gives back exactly what was guarded.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}

pub fn guard(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

pub fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}
