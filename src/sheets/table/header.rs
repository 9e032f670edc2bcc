//! Telling the header from the titles and notes above it.

use super::grid::GridRow;
use crate::sheets::labels::is_header_label;

/// How many rows from the top are looked at.
pub const SEARCHED_ROWS: usize = 30;

#[derive(Clone, Copy)]
struct Outline {
    filled: usize,
    /// Cells that are familiar column labels.
    labels: usize,
    /// The position after the last filled cell.
    reach: usize,
    asks: bool,
}

impl Outline {
    fn of(row: &GridRow) -> Self {
        let filled = || row.cells.iter().filter(|cell| !cell.is_empty());
        Self {
            filled: filled().count(),
            labels: filled().filter(|cell| is_header_label(cell)).count(),
            reach: row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1),
            asks: filled().any(|cell| cell.contains(['?', '？'])),
        }
    }

    fn is_all_labels(self) -> bool {
        self.labels > 0 && self.labels == self.filled
    }

    /// Whether this row is the real header, and the one above it only a title, a note or names of column groups.
    fn displaces(self, above: Self, is_next: bool) -> bool {
        // One label alone is weak evidence: a student can be called Mark, or answer `response`.
        let is_convincing = self.labels > 1 || (self.reach > above.reach && (self.asks || !above.asks));
        let is_fuller = self.filled > above.filled && self.labels >= above.labels.max(1);
        let is_plainer = self.is_all_labels() && self.labels > above.labels && self.filled >= above.filled;
        (is_convincing && (is_fuller || is_plainer)) || (is_plainer && is_next && !above.asks)
    }
}

/// The first row that spans most of the table, unless a row below it is more plainly a header.
pub fn find_header(rows: &[GridRow]) -> Option<&GridRow> {
    let outlines: Vec<Outline> = rows.iter().take(SEARCHED_ROWS).map(Outline::of).collect();
    let fullest = *outlines.iter().max_by_key(|outline| outline.filled)?;
    let lacks_only_corner = |row: &Outline| row.filled + 1 == fullest.filled && row.reach == fullest.reach;
    let spans_table = |row: &Outline| row.filled * 2 > fullest.filled || lacks_only_corner(row) || row.is_all_labels();
    let first = outlines.iter().position(spans_table)?;
    let better =
        |best: usize, row: usize| if outlines[row].displaces(outlines[best], row == best + 1) { row } else { best };
    rows.get((first..outlines.len()).fold(first, better))
}
