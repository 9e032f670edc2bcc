//! Matching a later download to the class being marked.

use super::*;

#[test]
fn a_file_matches_itself_entirely() {
    for name in ["moodle_responses_en.csv", "microsoft_forms_quiz.xlsx", "excel_zh_gbk.csv", "blackboard_by_user.xls"] {
        let class = sample(name);
        let found = class.match_late(&class);
        assert_eq!(found.students, (0..class.students.len()).map(Some).collect::<Vec<_>>(), "{name}");
        assert_eq!(found.questions, (0..class.questions.len()).map(Some).collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn an_account_is_the_same_student_whatever_they_wrote() {
    let earlier = class("Email,Why does ice float?,How?\na@x.example,one,two\n");
    let found = earlier.match_late(&class("Email,How?,Why does ice float?\nb@x.example,c,d\nA@x.example,new,new\n"));
    assert_eq!(found, LateMatch { students: vec![None, Some(0)], questions: vec![Some(1), Some(0)] });
}

#[test]
fn a_name_or_a_place_in_a_list_is_the_same_student_only_with_the_same_answers() {
    let earlier = class("Name,Why?\nLi Wei,light\nAl,\n");
    let late = class("Name,Why?\nLi Wei,air\nLi Wei,light\nAl,at last\n");
    assert_eq!(earlier.match_late(&late).students, [None, Some(0), Some(1)]);
    assert_eq!(class("answer\nlight\n").match_late(&class("answer\nair\n")).students, [None]);
}

#[test]
fn a_reworded_question_is_known_but_another_in_its_place_is_new() {
    let earlier = class("Name,Why does the ice float?\nAl,a\n");
    assert_eq!(earlier.match_late(&class("Name,Why does ice float?\nBo,b\n")).questions, [Some(0)]);
    assert_eq!(earlier.match_late(&class("Name,Why is salt spread on roads?\nBo,b\n")).questions, [None]);
}
