//! Which attempt counts, and which rows are one student.

use super::*;

fn submitted_at(first: &str, second: &str) -> String {
    format!(
        "Timestamp,Email address,Why?\n\"{first}\",a@example.edu,first row\n\"{second}\",A@example.edu,second row\n"
    )
}

#[test]
fn the_latest_attempt_goes_by_date_and_not_by_row() {
    let later_and_earlier = [
        ("2026/03/09 1:00:00 PM GMT+8", "2026/03/09 9:11:04 AM GMT+8"),
        ("2026/03/09 1:00:00 AM GMT+8", "2026/03/09 12:30:00 AM GMT+8"),
        ("1 April 2026  9:02 AM", "31 March 2026  9:02 PM"),
        ("2026年03月10日 09:02", "2026年03月9日 19:02"),
        ("2026/3/9 下午2:00:00", "2026/3/9 上午11:00:00"),
        ("01.04.2026 09:00", "31.03.2026 09:00"),
        ("4/1/2026 9:00", "3/31/2026 9:00"),
        ("3/9/2026 10:00", "3/9/2026 9:00"),
        ("46090.5", "46090.25"),
    ];
    for (later, earlier) in later_and_earlier {
        assert_eq!(texts(&class(&submitted_at(later, earlier)), 0), ["first row"], "{later}");
    }
}

#[test]
fn dates_that_could_go_either_way_are_not_guessed() {
    let text = submitted_at("1/2/2026 9:00", "2/1/2026 9:00");
    assert_eq!(error(&text), SheetError::UnclearAttemptOrder { row: 2, other: 3 });
    let last =
        read_with(text.as_bytes(), ImportOptions { attempt: AttemptRule::LastRow, ..Default::default() }).unwrap();
    assert_eq!(texts(&last, 0), ["second row"]);
    assert_eq!(texts(&class(&format!("{text}13/1/2026 9:00,b@example.edu,other\n")), 0), ["first row", "other"]);
}

const MOODLE: &str = "Surname,Email address,State,Completed,Grade/5.00,Question 1,Response 1\n";

#[test]
fn a_finished_attempt_beats_a_later_unfinished_one() {
    let class = class(&format!(
        "{MOODLE}A,a@x.example,Finished,9 March 2026 9:00 AM,-,Why?,done\nA,a@x.example,In progress,-,-,Why?,half\n\
         B,b@x.example,Never submitted,-,-,Why?,old\nB,b@x.example,In progress,-,-,Why?,draft\nC,c@x.example,-,-,-,-,-\n"
    ));
    assert_eq!(texts(&class, 0), ["done", "draft", ""]);
    assert_eq!(class.students.iter().map(|student| student.unfinished).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn an_earlier_attempt_at_another_random_question_does_not_count() {
    let class = class(&format!(
        "{MOODLE}A,a@x.example,Finished,9 March 2026 9:00 AM,-,Why?,old\nA,a@x.example,Finished,9 March 2026 9:30 AM,-,How?,new\n"
    ));
    assert_eq!((class.answers.len(), class.questions[0].wording.as_str()), (1, "How?"));
}

#[test]
fn rows_that_may_be_two_people_are_two_students() {
    let namesakes = "Timestamp,Name,Why?\n2026/3/9 9:00,Li Wei,a\n2026/3/9 9:05,Li Wei,b\n";
    let mistyped_number = "Timestamp,Student ID,Name,Why?\n2026/3/9 9:00,7,Al,a\n2026/3/9 9:05,7,Bo,b\n";
    let rounded = "Timestamp,学号,姓名,Why?\n2026/3/9 9:00,2.02601E+11,李伟,a\n2026/3/9 9:05,2.02601E+11,李伟,b\n";
    let anonymous = "Timestamp,Email,Why?\n2026/3/9 9:00,anonymous,a\n2026/3/9 9:05,anonymous,b\n";
    let no_attempts_recorded = "Email,Why?\nhome@example.edu,a\nhome@example.edu,b\n";
    let one_account =
        "Timestamp,Email,Name,Why?\n2026/3/9 9:00,a@x.example,Al Lee,a\n2026/3/9 9:05,a@x.example,Bo Lee,b\n";
    for text in [one_account, namesakes, mistyped_number, rounded, anonymous, no_attempts_recorded] {
        let class = class(text);
        assert_eq!(texts(&class, 0), ["a", "b"], "{text}");
        assert_ne!(class.students[0].id, class.students[1].id);
    }
}

#[test]
fn with_a_row_for_each_answer_attempts_are_chosen_question_by_question() {
    let class = class("student id,question_id,attempt,answer\n7,a,2,new\n7,a,1,old\n7,b,1,only\n");
    assert_eq!((ids(&class), texts(&class, 0), texts(&class, 1)), (vec!["7"], vec!["new"], vec!["only"]));
}
