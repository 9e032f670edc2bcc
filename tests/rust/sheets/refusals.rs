//! Files that are no class.

use proptest::prelude::*;

use super::*;

#[test]
fn what_is_not_a_spreadsheet_is_refused_with_what_to_bring() {
    let word = zipped(&[("word/document.xml", b"<w/>")]);
    let files: [(&[u8], SheetError); 7] = [
        (b"%PDF-1.7\n", SheetError::Pdf),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", SheetError::Photo),
        (b"\x89PNG\r\n\x1a\n", SheetError::Photo),
        (b"\0\0\0\x18ftypheic", SheetError::Photo),
        (&word, SheetError::NotASpreadsheet),
        (b"<!DOCTYPE html><title>Sign in</title>", SheetError::NotASpreadsheet),
        (&[0, 1, 2, 3].repeat(100), SheetError::NotASpreadsheet),
    ];
    for (bytes, expected) in files {
        assert!(expected.to_string().contains("Bring the typed answers as a CSV"));
        assert_eq!(read_class(bytes), Err(expected));
    }
}

#[test]
fn a_workbook_with_a_password_is_refused_as_such() {
    for name in ["password.xlsx", "password.xls", "password.ods"] {
        assert_eq!(read_class(&saved(name)), Err(SheetError::PasswordProtected), "{name}");
    }
}

#[test]
fn a_file_with_nothing_in_it_says_so() {
    for text in ["", "\u{feff}", " \n\n", ",,\n,,\n"] {
        assert_eq!(error(text), SheetError::EmptyFile, "{text:?}");
    }
    assert_eq!(read_class(&workbook(&[("Sheet1", "")])), Err(SheetError::EmptyFile));
    assert_eq!(error("question,answer\n"), SheetError::NoRows);
}

#[test]
fn a_download_that_was_cut_short_or_altered_is_not_half_read() {
    let whole = fixture("wjx_text.xlsx");
    assert!(matches!(read_class(&whole[..whole.len() - 200]), Err(SheetError::DamagedFile { .. })));
    let mut altered = whole.clone();
    altered[whole.len() / 2] ^= 1;
    assert!(matches!(read_class(&altered), Err(SheetError::DamagedFile { .. })));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]
    #[test]
    fn any_table_gives_a_sound_class_or_a_message(
        rows in prop::collection::vec(prop::collection::vec(prop::sample::select(&[
            "", "-", "answer", "name", "score", "question", "Q1", "Response 1", "State", "Grade/5", "Timestamp", "n correct",
            "1: Why?", "2", "0", "参考答案", "Total", "max", "a@b", "\"", "1/2/2026", "Answer 2", "Question 2", "题号",
        ][..]), 4), 1..6),
    ) {
        let text = rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("\n");
        if let Ok(class) = read_class(text.as_bytes()) {
            let pairs: std::collections::HashSet<_> =
                class.answers.iter().map(|answer| (&class.students[answer.student].id, &class.questions[answer.question].id)).collect();
            prop_assert_eq!(pairs.len(), class.answers.len());
        }
    }
}
