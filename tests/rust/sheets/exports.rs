//! Giving the marks back.

use proptest::prelude::*;
use redpencil::grading::scheme::Scheme;

use super::*;

fn csv(class: &Class, kind: ExportKind) -> String {
    String::from_utf8(write_verbatim(&export(class, kind, "Winter quiz", ExportLanguage::En).unwrap())).unwrap()
}

fn mark(answer: &mut ClassAnswer, mark: f64) {
    (answer.mark, answer.given) = (Some(mark), Some(Given::Typed));
}

/// Gives each listed student that total, all of it on their first answer.
fn with_totals(mut class: Class, totals: &[(&str, f64)]) -> Class {
    for (id, total) in totals {
        let student = class.students.iter().position(|student| student.id == *id).unwrap();
        let answers = class.answers.iter_mut().filter(|answer| answer.student == student);
        answers.enumerate().for_each(|(place, answer)| mark(answer, if place == 0 { *total } else { 0.0 }));
    }
    class
}

fn read_back(class: &Class, language: ExportLanguage) -> [Class; 2] {
    let [students, answers] = workbook_sheets(class, language);
    [write(&answers, FileFormat::Csv), write_workbook(&[&students, &answers])]
        .map(|bytes| read_class(&bytes.unwrap()).unwrap())
}

fn without_rows(mut class: Class) -> Class {
    class.answers.iter_mut().for_each(|answer| answer.source_row = None);
    class
}

#[test]
fn every_sample_reads_back_whole_once_marked() {
    let folder = format!("{}/tests/fixtures/exports", env!("CARGO_MANIFEST_DIR"));
    let classes: Vec<Class> = std::fs::read_dir(folder)
        .unwrap()
        .filter_map(|entry| read_class(&std::fs::read(entry.unwrap().path()).unwrap()).ok())
        .collect();
    assert!(classes.len() >= 11);
    for mut class in classes.into_iter().map(without_rows) {
        let question = &mut class.questions[0];
        (question.step, question.wrong_answers) = (Some(0.5), vec!["Air".into(), "=Cold".into()]);
        question.scheme = Some(Scheme::parse("Less dense (1 mark). 密度小（1分）"));
        question.key_points = vec!["less dense".into(), "密度小".into()];
        let ways = [Given::Imported, Given::Typed, Given::Accepted, Given::AcceptedUnread];
        for (answer, given) in class.answers.iter_mut().filter(|answer| answer.question == 0).zip(ways) {
            (answer.mark, answer.given, answer.points) = (Some(0.5), Some(given), Some(vec![true, false]));
            answer.comment = "- 很好, \"but\";\n=say why".into();
        }
        for language in [ExportLanguage::En, ExportLanguage::Zh] {
            read_back(&class, language).into_iter().for_each(|again| assert_eq!(without_rows(again), class));
        }
    }
}

#[test]
fn the_first_version_of_a_corrected_scheme_opens_and_a_later_one_is_refused() {
    let stored = String::from_utf8(saved("corrected_scheme_v1.csv")).unwrap();
    assert_eq!(class(&stored).questions[0].scheme.as_ref().unwrap().mark(&[true, false]), 1.5);
    assert_eq!(error(&stored.replace(r#"version"":1"#, r#"version"":2"#)), SheetError::UnreadableScheme { row: 2 });
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]
    #[test]
    fn any_answer_reads_back_as_it_was(texts in prop::collection::vec("[a'=+@\",;冰-]([a '=\",;\t\n，冰-]{0,8}[a\"'])?", 1..6)) {
        let mut class = class(&format!("answer\n{}", "x\n".repeat(texts.len())));
        class.answers.iter_mut().zip(texts).for_each(|(answer, text)| answer.text = text);
        for again in read_back(&class, ExportLanguage::En) {
            prop_assert_eq!(&again, &class);
        }
    }
}

#[test]
fn text_that_looks_like_a_formula_is_guarded_for_spreadsheets_only() {
    let rows = ["=1+1", "+a", "-b", "@c", "a;=1+1", "冰"].map(|text| vec![text.into(), (-1.5).into()]).to_vec();
    let sheet = Sheet { name: String::new(), header: vec!["answer".into(), "n".into()], rows };
    let guarded =
        "\u{feff}answer,n\r\n'=1+1,-1.5\r\n'+a,-1.5\r\n'-b,-1.5\r\n'@c,-1.5\r\n\"a;=1+1\",-1.5\r\n冰,-1.5\r\n";
    assert_eq!(write(&sheet, FileFormat::Csv).unwrap(), guarded.as_bytes());
    assert!(write_verbatim(&sheet).starts_with(b"answer,n\n=1+1,-1.5\n"));

    let mut book = zip::ZipArchive::new(std::io::Cursor::new(write(&sheet, FileFormat::Xlsx).unwrap())).unwrap();
    let cells = std::io::read_to_string(book.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    assert_eq!((cells.matches("t=\"s\"").count(), cells.matches("<f>").count()), (8, 0));
}

#[test]
fn a_total_is_written_only_when_every_answer_shown_is_marked() {
    let class = class(
        "answer_id,question_id,answer,score,max_score\n007,a,x,0.1,2\n007,b,y,0.2,3\n008,a,x,2,2\n008,b,,,3\n009,a,z,0,2\n",
    );
    let expected = "answer_id,score a (/2),score b (/3),total,out of,unmarked answers\n007,0.1,0.2,0.3,5,0\n008,2,,,5,1\n009,0,,0,2,0\n";
    assert_eq!(csv(&class, ExportKind::Students), expected);
    assert!(matches!(error(expected), SheetError::NoAnswerColumn { .. }));
}

#[test]
fn the_moodle_file_leaves_out_the_student_still_in_progress() {
    let totals = [("00417", 10.0), ("00428", 7.0), ("00433", 3.5), ("00440", 9.0), ("00469", 6.5)];
    let mut class = with_totals(sample("moodle_responses_en.csv"), &totals);
    class.answers[3].comment = "ice is less dense, not more.".into();
    class.answers[7].comment = "think about \"melting\".".into();
    class.answers[16].comment = "write a sentence.".into();
    let expected = String::from_utf8(fixture("import_moodle_gradebook.csv")).unwrap().replace("All three correct.", "");
    assert_eq!(csv(&class, ExportKind::Moodle), expected.replace('\r', ""));
}

#[test]
fn the_canvas_file_has_its_columns_in_place_and_the_points_possible() {
    let class = with_totals(sample("canvas_student_analysis.csv"), &[("5104", 4.5), ("5102", 2.0), ("5103", 1.0)]);
    let sorted = |text: &str| {
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        lines[2..].sort();
        lines
    };
    let sample = String::from_utf8(fixture("import_canvas_gradebook.csv")).unwrap();
    let expected = sample.replace(" (7301)", "").replace("5.00", "5");
    assert_eq!(sorted(&csv(&class, ExportKind::Canvas)), sorted(&expected[..expected.find("Kit").unwrap()]));
    assert_eq!(export(&class, ExportKind::Canvas, "Final Score", ExportLanguage::En).unwrap().header[5], "Final-Score");
}

#[test]
fn a_gradebook_gets_no_row_that_it_could_give_to_the_wrong_student() {
    let class = class("Name,Student ID,Why?,Mark\nAl,1,a,1\nBo,,b,1\nCy,3,c,1\nCy,3,d,0\n");
    assert_eq!(csv(&class, ExportKind::Moodle), "ID number,Winter quiz,Winter quiz feedback\n1,1,\n");
    let outlook = ExportOutlook::of(&class);
    assert_eq!(outlook.unknown_to_moodle, ["Bo", "3 (1)", "3 (2)"]);
    assert_eq!(outlook.unknown_to_canvas, ["3 (1)", "3 (2)"]);

    let attempt = |class: Class| export(&class, ExportKind::Moodle, "Quiz", ExportLanguage::En).unwrap_err();
    assert_eq!(attempt(sample("moodle_responses_en.csv")), SheetError::NoTotals);
    assert_eq!(
        attempt(with_totals(sample("excel_zh_gbk.csv"), &[("2.02601E+11 (1)", 1.0)])),
        SheetError::NoIdentifiers
    );
}
