use redpencil::grading::Question;
use redpencil::project::ProjectError;
use redpencil::project::desk::Note;

use super::*;

fn set_up(desk: &mut Desk, reference: &str, max: f64) -> Result<Option<Note>, ProjectError> {
    let setup = Question { references: vec![reference.to_owned()], max: Some(max), ..desk.view().setup };
    desk.run(Command::SetUp { setup })
}

/// The first answer has the second point, the next has both, and the last a typed 2.
fn ticked_desk() -> Desk {
    let mut desk = desk_with(&["a", "b", "c"]);
    run(&mut desk, [Command::TogglePoint { point: 1 }, Command::Skip, give(3.0), give(2.0)]);
    desk
}

#[test]
fn a_class_with_an_id_in_place_of_a_mark_is_refused() {
    let refusal = redpencil::project::Project::from_class("Quiz", &class("answer,score\nice,20270102\n")).unwrap_err();
    assert_eq!(refusal, ProjectError::MarkOutOfRange { mark: 20_270_102.0, max: 1e6 });
}

#[test]
fn changing_what_a_point_is_worth_updates_every_mark_that_used_it() {
    let mut desk = ticked_desk();
    let note = set_up(&mut desk, &SCHEME.replace("2 marks", "4 marks"), 5.0);
    assert_eq!((note, marks(&desk)), (Ok(Some(Note::SetUp { moved: 2 })), [4.0, 5.0, 2.0].map(Some).to_vec()));
    set_up(&mut desk, &SCHEME.replace("2 marks", "1 mark"), 2.0).unwrap();
    assert_eq!(marks(&desk), [1.0, 2.0, 2.0].map(Some));
    run(&mut desk, [Command::Undo, Command::Undo]);
    assert_eq!(marks(&desk), [2.0, 3.0, 2.0].map(Some));
}

#[test]
fn ticks_follow_their_points_when_the_scheme_is_reordered() {
    let mut desk = ticked_desk();
    set_up(&mut desk, "The vapour condenses. (2 marks) The air contains water vapour. (1 mark)", 3.0).unwrap();
    assert_eq!(desk.project().to_class().answers[0].points, Some(vec![true, false]));
    assert_eq!(marks(&desk), [2.0, 3.0, 2.0].map(Some));
}

#[test]
fn replacing_the_scheme_keeps_the_marks() {
    let mut desk = ticked_desk();
    set_up(&mut desk, "It is cold. (2 marks) It is wet. (1 mark)", 3.0).unwrap();
    assert_eq!(marks(&desk), [2.0, 3.0, 2.0].map(Some));
    assert_eq!(desk.project().to_class().answers[0].points, None);
}

#[test]
fn a_required_point_caps_the_marks_that_lack_it() {
    let mut desk = ticked_desk();
    let mut scheme = desk.view().reading.scheme.unwrap();
    scheme.points[0].cap_if_missing = Some(1.0);
    let setup = Question { scheme: Some(scheme), ..desk.view().setup };
    run(&mut desk, [Command::SetUp { setup }]);
    assert_eq!(marks(&desk), [1.0, 3.0, 2.0].map(Some));
}

#[test]
fn a_maximum_below_a_typed_mark_is_refused() {
    let mut desk = ticked_desk();
    assert_eq!(set_up(&mut desk, SCHEME, 1.0), Err(ProjectError::MaxBelowMark { mark: 2.0, max: 1.0 }));
    assert_eq!(set_up(&mut desk, SCHEME, 0.0), Err(ProjectError::MaxNeeded));
    assert_eq!(marks(&desk), [2.0, 3.0, 2.0].map(Some));
}

#[test]
fn the_maximum_follows_an_edited_scheme_unless_it_was_set_apart_from_it() {
    let max_after = |max, earlier_total| {
        let setup = Question { references: vec![SCHEME.to_owned()], max, ..Question::default() };
        redpencil::project::EditedQuestion::of(setup, earlier_total).setup.max
    };
    assert_eq!(max_after(Some(2.0), Some(2.0)), Some(3.0));
    assert_eq!(max_after(None, Some(2.0)), Some(3.0));
    assert_eq!(max_after(Some(5.0), Some(2.0)), Some(5.0));
    assert_eq!(max_after(Some(2.0), None), Some(2.0));
}
