//! Each sample export gives its right reading.

use super::*;

const ICE: &str = "Why does a block of ice float in a bucket of water?";
const SALT: &str = "Explain, in a sentence or two, why salt is spread on icy roads.";

fn wordings(class: &Class) -> Vec<&str> {
    class.questions.iter().map(|question| question.wording.as_str()).collect()
}

#[test]
fn each_sample_has_its_layout_students_questions_and_blanks() {
    use LayoutName::*;
    let samples = [
        ("moodle_responses_en.csv", Moodle, 6, 4, 6),
        ("moodle_responses_default.xlsx", Moodle, 5, 2, 4),
        ("moodle_responses_zh.csv", Moodle, 6, 2, 2),
        ("canvas_student_analysis.csv", Canvas, 5, 3, 3),
        ("google_forms_plain.csv", GoogleForms, 5, 2, 3),
        ("google_forms_quiz.csv", GoogleForms, 5, 2, 3),
        ("microsoft_forms_quiz.xlsx", MicrosoftForms, 5, 2, 2),
        ("blackboard_by_user.xls", Blackboard, 5, 2, 2),
        ("blackboard_by_question_and_user.xls", Blackboard, 4, 2, 2),
        ("wjx_text.xlsx", Wjx, 6, 2, 2),
        ("excel_zh_gbk.csv", OwnSheet, 5, 2, 2),
    ];
    for (name, layout, students, questions, blanks_in_all_attempts) in samples {
        let found = preview(&fixture(name));
        let summary = found.summary.unwrap_or_else(|| panic!("{name}: {:?}", found.problem));
        assert_eq!((found.layout, summary.students, summary.questions.len()), (layout, students, questions), "{name}");
        let all = read_with(&fixture(name), ImportOptions { attempt: AttemptRule::All, ..Default::default() }).unwrap();
        assert_eq!(
            all.answers.iter().filter(|answer| answer.text.is_empty()).count(),
            blanks_in_all_attempts,
            "{name}"
        );
    }
}

#[test]
fn moodle_counts_the_latest_attempt_and_splits_a_random_slot() {
    let class = sample("moodle_responses_en.csv");
    assert_eq!(ids(&class), ["00417", "00428", "00433", "00440", "00452", "00469"]);
    assert_eq!(class.students[3].name, "Joss Van der Plume");
    assert_eq!(question_ids(&class), ["1", "2", "3 (1)", "3 (2)"]);
    let references: Vec<String> = class.questions.iter().map(|question| question.references.concat()).collect();
    assert_eq!(references, ["Ice is less dense than water", "", "Sound bounces off the walls", "Water and oxygen"]);
    assert_eq!(
        texts(&class, 2),
        ["The walls reflect the sound back", "sound comes back off hard surfaces", "reflection"]
    );
    assert_eq!(texts(&class, 3), ["oxygen, water", "", "air and moisture"]);
    assert!(texts(&class, 1)[1].starts_with("- salty water"));
    let unfinished: Vec<bool> = class.students.iter().map(|student| student.unfinished).collect();
    assert_eq!(unfinished, [false, false, false, false, true, false]);
    assert!(class.answers.iter().all(|answer| answer.mark.is_none()));
    assert_eq!(maximums(&class), [None; 4]);
    assert_eq!(preview(&fixture("moodle_responses_en.csv")).summary.unwrap().repeat_attempts, 1);
}

#[test]
fn moodles_default_report_lists_a_student_who_made_no_attempt() {
    let class = sample("moodle_responses_default.xlsx");
    assert_eq!(wordings(&class), ["", ""]);
    assert_eq!(texts(&class, 0)[2..], ["", "0.92", ""]);
    assert_eq!(texts(&class, 1)[2..], ["Salt is warm & melts things", "", ""]);
    assert_eq!((class.students[4].id.as_str(), class.students[4].unfinished), ("kit@example.edu", true));
}

#[test]
fn chinese_moodle_puts_the_family_name_first() {
    let class = sample("moodle_responses_zh.csv");
    assert_eq!(names(&class), ["林知夏", "欧阳望舒", "沈听澜", "顾星野", "温以宁", "祁南乔"]);
    assert_eq!(class.students[0].id, "0260101");
    assert_eq!(class.questions[0].references, ["冰的密度比水小"]);
    assert!(class.questions[1].references.is_empty());
    assert_eq!(texts(&class, 0)[2..5], ["", "不知道", "同樣體積的冰比水輕"]);
    assert_eq!(texts(&class, 1)[2], "NaCl溶于水后,冰点降到０℃以下");
}

#[test]
fn canvas_has_maximums_in_its_header_and_no_answer_for_a_question_not_shown() {
    let class = sample("canvas_student_analysis.csv");
    assert_eq!(ids(&class), ["5104", "5102", "5106", "5101", "5103"]);
    assert_eq!(question_ids(&class), ["88101", "88102", "88107"]);
    assert_eq!(class.questions[0].wording, ICE);
    assert_eq!(maximums(&class), [Some(2.0), Some(2.0), Some(1.0)]);
    assert_eq!(texts(&class, 0)[2..], ["NA", "It has a lower density than the water", ""]);
    assert_eq!(
        texts(&class, 2),
        ["reflection", "The walls reflect the sound back", "sound comes back off hard surfaces"]
    );
    assert_eq!(marks(&class, 1), [None, None, None, Some(1.5), None]);
    assert_eq!((class.students[0].number.as_str(), class.students[2].number.as_str()), ("00440", ""));
}

#[test]
fn google_forms_knows_a_student_by_account_and_not_by_typed_name() {
    for name in ["google_forms_plain.csv", "google_forms_quiz.csv"] {
        let class = sample(name);
        assert_eq!(ids(&class), ["ada", "tobi", "ines", "kit", "joss"].map(|user| format!("{user}@example.edu")));
        assert_eq!(wordings(&class), [ICE, SALT]);
        assert_eq!(texts(&class, 0)[2..], ["", "None", "Ice is less dense than water"]);
        assert_eq!(texts(&class, 1)[3..], ["", "Brine stays liquid below zero 🧂"]);
        let first =
            read_with(&fixture(name), ImportOptions { attempt: AttemptRule::Earliest, ..Default::default() }).unwrap();
        assert_eq!(texts(&first, 0)[3], "=less dense");
    }
}

#[test]
fn a_google_quiz_has_earlier_marks_and_dashes_are_not_zero() {
    let class = sample("google_forms_quiz.csv");
    assert_eq!(maximums(&class), [Some(2.0), Some(3.0)]);
    assert_eq!(marks(&class, 0), [2.0, 0.0, 0.0, 0.0, 2.0].map(Some));
    assert_eq!(marks(&class, 1), [Some(3.0), None, Some(0.5), None, None]);
    assert_eq!(class.answers[1].comment, "Clear and complete.");
}

#[test]
fn anonymous_microsoft_forms_takes_the_name_that_was_asked_for() {
    let class = sample("microsoft_forms_quiz.xlsx");
    assert_eq!(
        ids(&class),
        ["Ada Quillfeather", "Tobi Okonta-Brae", "Inès Marlowé", "Joss Van der Plume", "Kit Sedgemoor"]
    );
    assert!(class.students.iter().all(|student| student.email.is_empty() && student.number.is_empty()));
    assert_eq!(maximums(&class), [None, None]);
    assert_eq!(texts(&class, 0)[2..4], ["", "0.92"]);
    assert_eq!(marks(&class, 0), [2.0, 0.0, 0.0, 0.0, 2.0].map(Some));
    assert_eq!(marks(&class, 1), [Some(3.0), None, None, None, None]);
}

#[test]
fn blackboard_groups_shuffled_questions_by_wording_and_loses_its_markup() {
    for name in ["blackboard_by_user.xls", "blackboard_by_question_and_user.xls"] {
        let class = sample(name);
        assert_eq!(ids(&class)[..4], ["00417a", "00428t", "00433i", "00440j"]);
        assert_eq!(question_ids(&class), ["1", "2"]);
        assert_eq!(wordings(&class), [ICE, SALT]);
        assert_eq!(maximums(&class), [Some(2.0), Some(3.0)]);
        assert_eq!(texts(&class, 0)[1..4], ["Ice is more dense than water", "", "Water expands as it freezes"]);
        let salt = [
            "Salt lowers the freezing point.\nSo the ice melts.",
            "Salty water freezes at T < 0, so it turns to slush",
            "It gives \"grip\", like sand does.",
            "",
        ];
        assert_eq!(texts(&class, 1)[..4], salt);
        assert_eq!(marks(&class, 0)[..4], [Some(2.0), None, Some(0.0), None]);
        assert_eq!(marks(&class, 1)[..4], [Some(2.5), None, None, Some(0.0)]);
    }
    assert_eq!(texts(&sample("blackboard_by_user.xls"), 0)[4], "density of ice < density of water");
}

#[test]
fn blackboard_keeps_what_only_looks_like_a_tag() {
    let header = "Username\tQuestion\tAnswer\tPossible Points\tManual Score\n";
    let class = class(&format!("{header}a\tWhy?\t<p>pH<7 if a<b and c>d, List<int>, x<sup>2</sup></p>\t1\t"));
    assert_eq!(texts(&class, 0), ["pH<7 if a<b and c>d, List<int>, x^2"]);
}

#[test]
fn wjx_finds_students_in_its_items_and_keeps_no_address() {
    let class = sample("wjx_text.xlsx");
    assert_eq!(ids(&class), ["0260101", "0260102", "0260103", "0260104", "0260105", "0260106"]);
    assert_eq!(class.students[0].name, "林知夏");
    assert_eq!(question_ids(&class), ["3", "4"]);
    assert_eq!(class.questions[0].wording, "为什么冰块会浮在水面上？");
    assert_eq!(texts(&class, 0)[2..4], ["", "不知道"]);
    assert_eq!(texts(&class, 1)[3..], ["无", ""]);
    assert!(class.answers.iter().all(|answer| answer.mark.is_none()));
    assert!(!format!("{class:?}").contains("192.0.2"));
}

#[test]
fn a_gbk_sheet_keeps_students_apart_whose_numbers_were_rounded() {
    let class = sample("excel_zh_gbk.csv");
    assert_eq!(names(&class), ["林知夏", "欧阳望舒", "沈听澜", "顾星野", "温喆宁"]);
    assert_eq!(ids(&class), [1, 2, 3, 4, 5].map(|suffix| format!("2.02601E+11 ({suffix})")));
    assert_eq!(class.questions[0].references, ["冰的密度比水小"]);
    assert_eq!(class.questions[1].references, ["盐降低了水的凝固点，使冰融化"]);
    assert_eq!(texts(&class, 1)[1], "撒盐以后不容易结冰。\n路面就不滑了。");
    assert!(preview(&fixture("excel_zh_gbk.csv")).summary.unwrap().has_rounded_ids);
}

#[test]
fn files_of_marks_alone_are_not_taken_for_answers() {
    let grades_report = "Surname,First name,State,Grade/10.00,Q. 1 /2.00,Q. 2 /8.00\nLee,Al,Finished,7,2,5\n";
    for bytes in [fixture("import_moodle_gradebook.csv"), fixture("import_canvas_gradebook.csv"), grades_report.into()]
    {
        assert!(matches!(read_class(&bytes), Err(SheetError::NoAnswerColumn { .. })), "{:?}", read_class(&bytes));
    }
}
