//! Layouts that nobody described get a good guess, which the teacher can correct.

use super::*;

#[test]
fn marks_and_comments_find_their_question() {
    let headers = [
        "Name,Q1,Q1 mark,Q2,Q2 mark,Total",
        "Name,Question 1,Mark,Question 2,Mark,Score total",
        "姓名,第1题,第1题得分,第2题,第2题得分,总分",
        "Name,Answer 1,Score 1,Answer 2,Score 2,Percent",
        "Name,1. Why?,Q1 points,2) How?,Q2 points,Total",
        "Name,Q1 (2 marks),Q1 mark,Question 2 (2 marks),Q2 mark (/2),Total",
        "姓名,第一题,第一题得分,第二题,第二题得分,总分",
        "Name,Q1,,Q2,,Total\n,Answer,Mark,Answer,Mark,Total",
        "Name,Problem 1,Mark 1,Problem 2,Mark 2,Total",
        "Name,Ice,Ice score,Salt,Salt score,Total",
    ];
    for header in headers {
        let class = class(&format!("{header}\nAl,light,1,melts,2,3\nBo,air,0,grip,,0\n"));
        assert_eq!((question_ids(&class), names(&class)), (vec!["1", "2"], vec!["Al", "Bo"]), "{header}");
        assert_eq!(
            (marks(&class, 0), marks(&class, 1)),
            (vec![Some(1.0), Some(0.0)], vec![Some(2.0), None]),
            "{header}"
        );
    }
}

#[test]
fn one_score_beside_several_questions_is_a_total() {
    let class = class("Name,Why?,How?,Score\nAl,a,b,5\n");
    assert!(class.answers.iter().all(|answer| answer.mark.is_none()));
}

#[test]
fn a_header_gives_the_number_wording_and_maximum() {
    let class = class("Name,Q2: Why? (3 marks),４．为什么？（2分）,1.5 kg of ice melts. Why?\nAl,a,b,c\n");
    let found: Vec<_> = class.questions.iter().map(|it| (it.id.as_str(), it.wording.as_str(), it.max)).collect();
    assert_eq!(
        found,
        [("2", "Why?", Some(3.0)), ("4", "为什么？", Some(2.0)), ("3", "1.5 kg of ice melts. Why?", None)]
    );
}

#[test]
fn rows_of_wording_references_and_maximums_are_not_students() {
    let class = class("Name,Q1,Q2\nQuestion,Why?,How?\nModel answer,Less dense,\nOut of,2,3\nMax,4,four\nKey,b,c\n");
    assert_eq!(names(&class), ["Max", "Key"]);
    assert_eq!(
        (class.questions[0].wording.as_str(), &class.questions[0].references[..]),
        ("Why?", &["Less dense".to_owned()][..])
    );
    assert_eq!(maximums(&class), [Some(2.0), Some(3.0)]);
}

#[test]
fn a_row_of_references_may_have_a_class_and_a_note() {
    let class = class(
        "序号,班级,学号,姓名,为什么？,备注\n,七班,,参考答案,密度小,见课本\n满分,,,,2,\n1,七班,001,,轻,参考答案\n",
    );
    assert_eq!((ids(&class), maximums(&class)), (vec!["001"], vec![Some(2.0)]));
    assert_eq!(class.questions[0].references, ["密度小"]);
}

#[test]
fn students_are_found_under_headers_in_any_language() {
    let class =
        class("Matrikel;Schüler;Warum schwimmt Eis?;Alter\n0041;Jörg Öz;Es ist leichter;12\n0042;Änne Groß;Luft;13\n");
    assert_eq!((ids(&class), names(&class)), (vec!["0041", "0042"], vec!["Jörg Öz", "Änne Groß"]));
    assert_eq!(class.questions.len(), 1);
    assert_eq!(names(&super::class(",Why does ice float?\nAl,light\nBo,air\n")), ["Al", "Bo"]);
}

#[test]
fn a_corrected_role_takes_a_questions_marks_with_it() {
    let class = read_with(&fixture("canvas_student_analysis.csv"), roles(&["#9=ignore"])).unwrap();
    assert_eq!(question_ids(&class), ["88102", "88107"]);
    assert_eq!(maximums(&class), [Some(2.0), Some(1.0)]);
    let class =
        read_with(b"Name,Why?,Key idea,Tick\nAl,light,density,1\n", roles(&["key idea=reference", "tick=mark"]))
            .unwrap();
    assert_eq!((&class.questions[0].references[..], marks(&class, 0)), (&["density".to_owned()][..], vec![Some(1.0)]));
}

#[test]
fn a_correction_that_names_nothing_is_refused() {
    assert!(matches!(read_with(b"answer\na\n", roles(&["#2=mark"])), Err(SheetError::MissingColumn { .. })));
    assert!("answer=nonsense".parse::<RoleChoice>().unwrap_err().contains("unknown role"));
}

#[test]
fn a_first_answer_is_not_taken_for_the_header() {
    for text in ["Al,It is less dense than water\nBo,It has air in it\n", "因为冰的密度比水小。\n冰里有空气。\n"]
    {
        assert!(matches!(error(text), SheetError::NoAnswerColumn { .. }), "{text}");
    }
}

#[test]
fn a_name_or_answer_that_is_also_a_label_is_not_the_header() {
    assert_eq!(names(&class(",Why?,How?\nAl,a,b\nMark,c,d\n")), ["Al", "Mark"]);
    assert_eq!(names(&class("Name,Why?,\nAl,a,\nMark,c,late\n")), ["Al", "Mark"]);
    assert_eq!(texts(&class("What follows a stimulus?\nresponse\nreflex\n"), 0), ["response", "reflex"]);
    assert_eq!(texts(&class("Winter quiz\nanswer\nlight\n"), 0), ["light"]);
}

#[test]
fn the_header_row_can_be_given() {
    let with_header =
        |row| read_with(b"Al,light\nBo,air\n", ImportOptions { header_row: Some(row), ..Default::default() });
    assert_eq!(texts(&with_header(0).unwrap(), 0), ["light", "air"]);
    assert_eq!(with_header(7), Err(SheetError::EmptyHeaderRow { row: 7 }));
}

#[test]
fn two_classes_in_a_workbook_need_a_choice_and_notes_do_not() {
    let [notes, a, b] =
        [("Notes", "Set on Monday\nRoom 4"), ("7A", "Name;Why?\nAl;light"), ("7B", "Name;Why?\nBo;air")];
    assert_eq!(names(&read_class(&workbook(&[notes, a])).unwrap()), ["Al"]);
    let both = workbook(&[notes, a, b]);
    assert_eq!(read_class(&both), Err(SheetError::RivalSheets { found: vec!["7A".into(), "7B".into()] }));
    assert_eq!(
        names(&read_with(&both, ImportOptions { sheet: Some("7b".into()), ..Default::default() }).unwrap()),
        ["Bo"]
    );
}

#[test]
fn a_file_that_cannot_be_read_yet_still_shows_its_columns() {
    let found = preview(b"question,reply\nWhy?,Because\n");
    assert!(matches!(
        (found.summary, found.problem.map(|problem| problem.detail)),
        (None, Some(SheetError::NoAnswerColumn { .. }))
    ));
    let columns: Vec<_> = found.columns.iter().map(|column| (column.role, column.example.as_str())).collect();
    assert_eq!(columns, [(ColumnRole::Question, "Why?"), (ColumnRole::Ignore, "Because")]);
}
