//! A file as people save or type it gives the clean file's result.

use super::*;

const CLEAN: &str = "question_id,answer_id,answer,score,max_score\n\
    q1,007,\"Less dense,\nso it floats\",1.5,2\n\
    q1,008,冰的密度比水小，所以浮在水面上,2,2\n\
    q1,009,\"\"\"Air\"\" inside\",,2\n";

fn variants() -> Vec<(&'static str, Vec<u8>)> {
    let with = |separator: &str| CLEAN.replace("dense,", "\0").replace(',', separator).replace('\0', "dense,");
    let texts = [
        ("semicolons and a decimal comma", with(";").replace("1.5", "1,5")),
        ("tabs", with("\t")),
        ("bars", with("|")),
        ("a quoted decimal comma", CLEAN.replace("1.5", "\"1,5\"")),
        ("a space after each comma", with(", ").replace(", \"\"\"Air", ",\"\"\"Air")),
        ("Windows line ends", CLEAN.replace('\n', "\r\n")),
        ("old Mac line ends", CLEAN.replace('\n', "\r")),
        ("a byte-order mark", format!("\u{feff}{CLEAN}")),
        (
            "header case and spacing",
            CLEAN.replace("question_id,answer_id,answer", " Question ID ,ANSWER-ID,Ａｎｓｗｅｒ "),
        ),
        ("full-width digits", CLEAN.replace("1.5", "１．５")),
        ("empty rows", CLEAN.replace("\nq1,008", "\n\n,,,,\n   \nq1,008") + ",,,,\n\n"),
        ("a title", format!("Winter quiz, 7B\n\n{CLEAN}")),
        ("a padded title and details", format!("Winter quiz,,,,\nClass:,7B,,,\nDetails,,Work,Marks,\n{CLEAN}")),
        ("a separator line", format!("sep=;\n{}", with(";"))),
        ("a code fence", format!("```csv\n{CLEAN}```\n")),
        ("a separator at the end of each row", CLEAN.replace("2\n", "2,\n")),
        ("the header again", CLEAN.replace("\nq1,009", "\nquestion_id,answer_id,answer,score,max_score\nq1,009")),
        ("no last line end", CLEAN.trim_end().to_owned()),
    ];
    let utf16 = [0xfeff].into_iter().chain(with("\t").encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let files = [
        ("GBK", encoding_rs::GBK.encode(CLEAN).0.into_owned()),
        ("UTF-16", utf16),
        ("zipped", zipped(&[("Quiz.csv", CLEAN.as_bytes())])),
    ];
    texts.into_iter().map(|(name, text)| (name, text.into_bytes())).chain(files).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_class() {
    let clean = class(CLEAN);
    assert_eq!(texts(&clean, 0), ["Less dense,\nso it floats", "冰的密度比水小，所以浮在水面上", "\"Air\" inside"]);
    for (name, bytes) in variants() {
        assert_eq!(read_class(&bytes).as_ref(), Ok(&clean), "{name}");
    }
}

#[test]
fn the_files_of_match_and_classify_are_read_the_same_way() {
    for text in ["text_a,text_b,label\n\"a, b\",c,1\n", "Pairs\n\nText A; Text B ;LABEL;\r\na, b;c;1;\r\n;;;\r\n"] {
        let table = read_table(text.as_bytes()).unwrap();
        assert_eq!(["text_a", "text_b", "label"].map(|name| table.require(name).unwrap()), [0, 1, 2]);
        assert_eq!(table.rows, [["a, b", "c", "1"]]);
    }
    let table =
        read_table(&workbook(&[("Notes", "Made on\nMonday\nby me"), ("Data", "title;labels\nIce;physics")])).unwrap();
    assert_eq!(
        table.require("abstract").unwrap_err().to_string(),
        "there is no `abstract` column. The columns are: title, labels"
    );
}

#[test]
fn full_width_commas_can_separate_cells() {
    let class = class("姓名，为什么冰会浮起来？\n林知夏，密度小\n沈听澜，\"比水轻，所以浮\"\n");
    assert_eq!((names(&class), texts(&class, 0)), (vec!["林知夏", "沈听澜"], vec!["密度小", "比水轻，所以浮"]));
}

#[test]
fn a_totals_row_is_no_student() {
    assert_eq!(class(&format!("{CLEAN}Total,,,3.5,6\n")), class(CLEAN));
    assert_eq!(names(&class("Name,Why?,Mark\nAl,So,1\nAverage,,1\nBo,Thus,1\n")), ["Al", "Bo"]);
}

#[test]
fn a_stray_separator_or_quote_is_named_rather_than_losing_text() {
    assert_eq!(
        error("answer_id,answer,label\n1,fine,\n2,cold, so hard,\n3,ok,\n"),
        SheetError::TooManyCells { row: 3 }
    );
    assert_eq!(error("name,answer\nAl,a, b, c, d\n"), SheetError::TooManyCells { row: 2 });
    assert_eq!(error("answer_id,answer\n1,ok\n2,\"open\n3,lost\n4,\"quoted\"\n"), SheetError::UnclosedQuote { row: 3 });
    assert_eq!(error("answer_id,answer\n1,\"cut sho"), SheetError::UnclosedQuote { row: 2 });
}

#[test]
fn workbook_numbers_read_as_they_are_shown() {
    use rust_xlsxwriter::{Format, Workbook};
    let mut book = Workbook::new();
    book.add_worksheet().set_hidden(true).write_row_matrix(0, 0, [["name", "answer"], ["Hidden", "old"]]).unwrap();
    let sheet = book.add_worksheet().set_active(true);
    sheet.write_row(2, 1, ["Student ID", "Answer"]).unwrap();
    let rows = [
        (417.0, "00000", 0.92, ""),
        (202601000123.0, "", 0.07, "0%"),
        (9.0, "", 0.1 + 0.2, ""),
        (10.0, "", 0.4375, "h:mm"),
        (11.0, "", 6.02e23, ""),
    ];
    for (row, (id, id_format, answer, answer_format)) in (3..).zip(rows) {
        sheet.write_number_with_format(row, 1, id, &Format::new().set_num_format(id_format)).unwrap();
        sheet.write_number_with_format(row, 2, answer, &Format::new().set_num_format(answer_format)).unwrap();
    }
    let class = read_class(&book.save_to_buffer().unwrap()).unwrap();
    assert_eq!(ids(&class), ["00417", "202601000123", "9", "10", "11"]);
    assert_eq!(texts(&class, 0), ["0.92", "7%", "0.3", "10:30", "6.02E+23"]);
}

#[test]
fn each_workbook_format_gives_the_same_class() {
    let [xlsx, ods, xls] = ["class.xlsx", "class.ods", "class.xls"].map(|name| read_class(&saved(name)).unwrap());
    assert_eq!(ids(&xlsx), ["00417", "00428", "202601000123"]);
    assert_eq!(texts(&xlsx, 0), ["Less dense,\nso it floats", "冰的密度比水小", "0.92"]);
    assert_eq!(xlsx.questions[0].references, ["It is less dense than water"]);
    assert_eq!(ods, xlsx);
    // The zeros of 00428 are only a number format, which the XLS reader does not give.
    assert_eq!((&xls.questions, &xls.answers, &xls.students[0]), (&xlsx.questions, &xlsx.answers, &xlsx.students[0]));
}

fn pasted(text: &str) -> Class {
    Import::new(&ClassSource::pasted(text).unwrap(), None, &ImportOptions::default()).unwrap().class().unwrap()
}

#[test]
fn pasted_lines_are_one_answer_each() {
    let lines = ["Why, is it air?", "\"Less\" dense, I think", "name", "\"light", "0.92"];
    assert_eq!(texts(&pasted(&lines.join("\r\n")), 0), lines);
    assert_eq!(texts(&pasted("reflex\nresponse\na\tb"), 0), ["reflex", "response", "a\tb"]);
    assert_eq!(texts(&pasted("0.92\n1\n\n2"), 0), ["0.92", "1", "2"]);
    assert_eq!(texts(&pasted("Answer\n\"two\nlines\"\none, only"), 0), ["two\nlines", "one, only"]);
}

#[test]
fn pasted_cells_are_read_with_or_without_a_header() {
    let cells = "Ada Q\t\"Less dense,\nso it floats\"\nTobi O\tAir, mostly\n";
    for text in [cells.to_owned(), format!("Name\tWhy does ice float?\n{cells}")] {
        let class = pasted(&text);
        assert_eq!(
            (names(&class), texts(&class, 0)),
            (vec!["Ada Q", "Tobi O"], vec!["Less dense,\nso it floats", "Air, mostly"])
        );
    }
    assert_eq!(pasted(CLEAN), class(CLEAN));
}
