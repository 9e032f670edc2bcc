//! Which stretches of an answer are marked out, and as what.

use serde::Serialize;
use tsify::Tsify;

use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Evidence {
    Unsure,
    Covered,
    Deduction,
    Flagged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Highlight {
    pub span: Span,
    pub evidence: Evidence,
}

/// Highlights in order and apart. Where two overlap the graver wins, and a space between two alike is bridged.
pub(super) fn flatten(text: &str, claims: &[Highlight]) -> Vec<Highlight> {
    let units: Vec<u16> = text.encode_utf16().collect();
    let mut cover = vec![None; units.len()];
    for claim in claims {
        for unit in cover.get_mut(claim.span.start..claim.span.end).unwrap_or_default() {
            *unit = (*unit).max(Some(claim.evidence));
        }
    }
    for index in 1..units.len().saturating_sub(1) {
        if units[index] == u16::from(b' ') && cover[index - 1] == cover[index + 1] {
            cover[index] = cover[index].or(cover[index - 1]);
        }
    }
    let mut end = 0;
    let runs = cover.chunk_by(|a, b| a == b).filter_map(|run| {
        end += run.len();
        Some(Highlight { span: Span { start: end - run.len(), end }, evidence: run[0]? })
    });
    runs.collect()
}

/// The words that some spans cover, with an ellipsis for each gap.
pub(super) fn quote(text: &str, spans: &[Span]) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let claims: Vec<_> = spans.iter().map(|&span| Highlight { span, evidence: Evidence::Covered }).collect();
    let runs =
        flatten(text, &claims).into_iter().map(|run| String::from_utf16_lossy(&units[run.span.start..run.span.end]));
    runs.collect::<Vec<_>>().join(" … ")
}
