use redpencil::project::AnswerKind;

use super::*;

fn share_a_group(a: &str, b: &str) -> bool {
    desk_with(&[a, b]).view().rows.len() == 1
}

#[test]
fn answers_that_say_the_same_share_a_group() {
    for (a, b) in [
        ("The Bill of Rights.", "bill  Of rights"),
        ("I think it is because water evaporates", "Water evaporates!"),
        ("x + 1 = ４", "x+1=4"),
        ("因为地球自转。", "地球自转"),
        ("It doesn’t melt", "it doesn't melt"),
    ] {
        assert!(share_a_group(a, b), "{a} / {b}");
    }
}

#[test]
fn answers_that_differ_in_meaning_never_share_a_group() {
    for (a, b) in [
        ("46", "48"),
        ("1.5", "15"),
        ("1 5", "15"),
        (".5", "5"),
        ("-3", "3"),
        ("10²", "102"),
        ("5!", "5"),
        ("pH<7", "pH>7"),
        ("a+b", "a-b"),
        ("f'(x)", "f(x)"),
        ("it melts", "it never melts"),
        ("No, increase", "No increase"),
        ("是酸性", "不是酸性"),
        ("不，是酸性", "不是酸性"),
        ("CO", "Co"),
        ("5 mW", "5 MW"),
        ("AABB", "aabb"),
        ("nitrate", "nitrite"),
        ("dog bites man", "man bites dog"),
        ("👍", "👎"),
    ] {
        assert!(!share_a_group(a, b), "{a} / {b}");
    }
}

#[test]
fn blanks_and_non_answers_have_their_own_groups_and_are_offered_zero() {
    let rows = desk_with(&["", "Don't know.", "不知道", " ", "???", "NA", "不会"]).view().rows;
    let seen: Vec<_> = rows.iter().map(|row| (row.kind, row.count, row.offered)).collect();
    let written = (AnswerKind::Written, 1, None);
    assert_eq!(seen.len(), 4);
    assert_eq!(seen[..2], [written, written]);
    assert!(seen.contains(&(AnswerKind::Blank, 2, Some(0.0))));
    assert!(seen.contains(&(AnswerKind::NonAnswer, 3, Some(0.0))));
}

#[test]
fn dont_know_is_an_answer_where_it_is_the_reference() {
    let rows = Desk::open(&journal(&one_question("我不知道", 1.0, &["我不知道", "忘了"])), 1).unwrap().view().rows;
    assert_eq!(rows.iter().map(|row| row.kind).collect::<Vec<_>>(), [AnswerKind::Written; 2]);
}

#[test]
fn a_blank_that_was_never_handed_in_is_not_offered_zero() {
    let mut class = one_question(SCHEME, 3.0, &["", "", "rain"]);
    class.students[1].unfinished = true;
    let rows = Desk::open(&journal(&class), 1).unwrap().view().rows;
    let offer = |answer| rows.iter().find(|row| row.answer == answer).unwrap().offered;
    assert_eq!((offer(0), offer(1)), (Some(0.0), None));
}

#[test]
fn a_group_is_marked_together_except_for_those_taken_out() {
    let mut desk = desk_with(&["rain", "Rain.", "rain", "snow"]);
    run(&mut desk, [Command::TakeOut { answers: vec![2] }, give(1.0), Command::Give { mark: 2.0, answer: Some(0) }]);
    assert_eq!(marks(&desk), [Some(2.0), Some(2.0), Some(1.0), None]);
}

#[test]
fn a_row_shows_the_other_wordings_that_it_stands_for() {
    let rows = desk_with(&["I think rain", "rain", "Rain.", "rain"]).view().rows;
    assert_eq!((rows[0].text.as_str(), &rows[0].other_wordings[..]), ("rain", &["I think rain".to_owned()][..]));
}
