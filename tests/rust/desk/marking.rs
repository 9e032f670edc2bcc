use redpencil::project::ProjectError;
use redpencil::project::desk::Way;
use redpencil::sheets::Given;

use super::*;

fn typed(text: &str) -> Command {
    Command::TypeMark { text: text.to_owned() }
}

#[test]
fn a_typed_mark_may_have_decimals_in_any_usual_form_and_is_kept_off_the_step() {
    let mut desk = desk_with(&["a", "b", "c", "d"]);
    run(&mut desk, ["2.5", "1,5", "２", "0.3"].map(typed));
    assert_eq!(marks(&desk), [2.5, 1.5, 2.0, 0.3].map(Some));
    assert!(desk.project().to_class().answers.iter().all(|answer| answer.given == Some(Given::Typed)));
}

#[test]
fn a_bad_mark_is_refused_and_changes_nothing() {
    let mut desk = desk_with(&["a", "b"]);
    assert_eq!(desk.run(typed("4")), Err(ProjectError::MarkOutOfRange { mark: 4.0, max: 3.0 }));
    assert_eq!(desk.run(typed("-1")), Err(ProjectError::MarkOutOfRange { mark: -1.0, max: 3.0 }));
    assert_eq!(desk.run(typed("two")), Err(ProjectError::NotAMark { text: "two".to_owned() }));
    assert!(desk.run(give(f64::NAN)).is_err());
    assert_eq!((desk.view().cursor, desk.take_records().len()), (0, 0));
}

#[test]
fn nothing_is_marked_or_read_until_the_maximum_is_stated() {
    let mut desk = desk_of("question_id,answer_id,answer\n1,s1,rain\n2,s1,snow\n");
    assert_eq!(desk.run(give(1.0)), Err(ProjectError::MaxNeeded));
    assert!(desk.next_job().is_none());
    run(&mut desk, [Command::StateMax { text: "12".to_owned(), everywhere: true }, typed("11")]);
    assert!(desk.view().questions.iter().all(|question| !question.needs_max));
    assert_eq!(marks(&desk), [Some(11.0), None]);
}

#[test]
fn undo_and_redo_restore_the_marks_and_go_to_the_answer() {
    let mut desk = desk_of("question_id,answer_id,answer,max_score\n1,s1,rain,2\n1,s2,hail,2\n2,s1,snow,2\n");
    run(&mut desk, [give(1.0), give(2.0), Command::OpenQuestion { question: 1 }, Command::Undo]);
    assert_eq!(marks(&desk), [Some(1.0), None, None]);
    assert_eq!((desk.view().question, desk.view().cursor), (0, 1));
    run(&mut desk, [Command::Undo, Command::Undo, Command::Redo, Command::Redo]);
    assert_eq!(marks(&desk), [Some(1.0), Some(2.0), None]);
}

#[test]
fn skipped_answers_come_round_again() {
    let answers: Vec<String> = (0..30).map(|number| format!("answer {number}")).collect();
    let mut desk = Desk::open(&journal(&one_question(SCHEME, 3.0, &answers)), 1).unwrap();
    run(&mut desk, [Command::Skip]);
    run(&mut desk, (0..9).map(|_| give(1.0)).chain([Command::Skip]).chain((0..20).map(|_| give(1.0))));
    assert_eq!(desk.view().rows.iter().map(|row| row.answer).collect::<Vec<_>>(), [0]);
}

#[test]
fn back_returns_to_the_page_before_and_a_mark_can_be_changed() {
    let mut desk = desk_with(&["a", "b"]);
    run(&mut desk, [give(1.0), give(2.0)]);
    assert!(desk.view().rows.is_empty());
    run(&mut desk, [Command::Back, give(3.0), Command::ChooseWay { way: Way::Marked }]);
    assert_eq!(desk.view().rows.iter().map(|row| row.answer).collect::<Vec<_>>(), [1, 0]);
    assert_eq!(marks(&desk), [Some(1.0), Some(3.0)]);
}

#[test]
fn ticked_points_add_up_to_the_mark() {
    let mut desk = desk_with(&["a"]);
    for (point, mark) in [(1, 2.0), (0, 3.0), (1, 1.0)] {
        run(&mut desk, [Command::TogglePoint { point }]);
        assert_eq!(marks(&desk), [Some(mark)]);
    }
    assert_eq!(desk.project().to_class().answers[0].points, Some(vec![true, false]));
}

#[test]
fn names_are_hidden_until_asked_for() {
    let mut desk = desk_with(&["rain", "rain"]);
    assert!(desk.view().rows[0].student.is_none() && desk.group()[0].students.is_empty());
    run(&mut desk, [Command::ShowNames { shown: true }]);
    assert_eq!(desk.group()[0].students, ["s0", "s1"]);
}

#[test]
fn a_comment_is_offered_again_and_can_be_reworded_everywhere() {
    let mut desk = desk_with(&["a", "b", "c"]);
    run(&mut desk, [0, 2].map(|answer| Command::Comment { answer, text: "Say why ".to_owned() }));
    assert_eq!(desk.view().comments, [("Say why".to_owned(), 2)]);
    run(&mut desk, [Command::RewordComment { from: "Say why".to_owned(), to: "Explain".to_owned() }]);
    assert_eq!(desk.view().rows.iter().map(|row| row.comment.as_str()).collect::<Vec<_>>(), ["Explain", "", "Explain"]);
}
