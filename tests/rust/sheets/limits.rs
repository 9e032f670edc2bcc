//! Files that are too much, above all those that are small until they are read.

use super::*;

fn is_too_large(bytes: &[u8]) -> bool {
    matches!(read_class(bytes), Err(SheetError::TableTooLarge { .. }))
}

/// An ODS file whose header is `answer`, with these rows under it.
fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name=\"A\">{}{rows}</table:table></office:document-content>",
        row(1, &cell(1, "answer"))
    );
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

fn row(copies: usize, cells: &str) -> String {
    format!("<table:table-row table:number-rows-repeated=\"{copies}\">{cells}</table:table-row>")
}

fn cell(copies: usize, text: &str) -> String {
    let kind = if text.is_empty() { "" } else { " office:value-type=\"string\"" };
    format!(
        "<table:table-cell table:number-columns-repeated=\"{copies}\"{kind}><text:p>{text}</text:p></table:table-cell>"
    )
    .replace("<text:p></text:p>", "")
}

#[test]
fn files_beyond_the_limits_are_refused() {
    assert_eq!(read_class(&vec![b'a'; MAX_FILE_BYTES + 1]), Err(SheetError::FileTooLarge { megabytes: 100 }));
    let unpacked = zipped(&[("xl/workbook.xml", &vec![0; (300 << 20) + 1])]);
    assert_eq!(read_class(&unpacked), Err(SheetError::UnpacksTooLarge { megabytes: 300 }));

    let rows = |count: usize| format!("answer\n{}", "a\n".repeat(count));
    assert_eq!(read_table(rows(200_000).as_bytes()).unwrap().rows.len(), 200_000);
    assert!(is_too_large(rows(200_001).as_bytes()));
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write(0, 0, "answer").unwrap().write(1_000_000, 16_000, "stray").unwrap();
    assert!(is_too_large(&book.save_to_buffer().unwrap()));
}

#[test]
fn the_limit_on_cells_is_for_all_the_sheets_together() {
    let mut book = rust_xlsxwriter::Workbook::new();
    for _ in 0..3 {
        let sheet = book.add_worksheet();
        (0..1_000).for_each(|row| drop(sheet.write(row, 1_999, 1)));
    }
    assert!(is_too_large(&book.save_to_buffer().unwrap()));
}

#[test]
fn repeated_rows_and_cells_count_before_they_are_written_out() {
    assert!(is_too_large(&ods(&row(90_000, &cell(1_000, "x")))));
    assert!(is_too_large(&ods(&(row(900_000, &cell(1, "")) + &row(1, &(cell(99, "") + &cell(1, "stray")))))));
    let long = ods(&row(100_000, &cell(10, &"x".repeat(30_000))));
    assert_eq!(read_class(&long), Err(SheetError::UnpacksTooLarge { megabytes: 300 }));
}

#[test]
fn the_empty_cells_that_pad_a_sheet_do_not_count() {
    let padded = ods(&(row(2, &(cell(1, "yes") + &cell(16_383, ""))) + &row(1_048_573, &cell(16_384, ""))));
    assert_eq!(texts(&read_class(&padded).unwrap(), 0), ["yes", "yes"]);
}

#[test]
fn an_answer_that_overflows_a_cell_does_not_stop_the_workbook_and_says_that_it_was_cut() {
    let marked = class(&format!("answer,score\n{},1\nshort,2\n", "🧊 ice ".repeat(10_000)));
    let workbook = write_workbook(&workbook_sheets(&marked, ExportLanguage::En).each_ref()).unwrap();
    let again = read_class(&workbook).unwrap();
    assert_eq!(marks(&again, 0), [Some(1.0), Some(2.0)]);
    let cut = texts(&again, 0)[0];
    assert!(cut.contains("a CSV export has the whole text") && redpencil::text::is_too_long(cut));
}
