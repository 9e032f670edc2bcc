//! Learning from the teacher's marks.

use redpencil::grading::{Coverage, FlagKind, Question, Status};

use super::{RIGHT, WRONG, class, grader, ice, suggest, suggested, teaching};

const SOME_MARKS: [(usize, f64); 6] = [(0, 4.0), (1, 4.0), (2, 4.0), (6, 0.0), (7, 0.0), (8, 0.0)];

#[test]
fn a_strict_or_kind_teacher_sets_the_level() {
    let marks = [(0, 3.0), (1, 3.0), (2, 3.0), (3, 3.0), (6, 1.0), (7, 1.0), (8, 1.0), (9, 1.0)];
    let suggestions = suggested(&suggest(&ice(4.0), &class(), &marks));
    assert_eq!((&suggestions[4..6], suggestions[11]), (&[3.0, 3.0][..], 1.0));
}

#[test]
fn marks_teach_without_a_reference() {
    let suggestions = suggested(&suggest(&Question { references: Vec::new(), ..ice(4.0) }, &class(), &SOME_MARKS));
    assert!(
        suggestions[3..6].iter().all(|&mark| mark >= 3.0) && suggestions[9..].iter().all(|&mark| mark <= 1.0),
        "{suggestions:?}"
    );
}

#[test]
fn a_mark_carries_to_a_near_identical_answer_even_in_a_class_of_two() {
    let suggestions =
        suggest(&ice(10.0), &["The ice has air trapped in it.", "The ice has air trapped inside it."], &[(0, 10.0)]);
    assert!(suggestions[1].suggested.unwrap() >= 7.0, "{suggestions:?}");
}

#[test]
fn a_changed_or_removed_mark_leaves_no_trace() {
    let mut used = grader(&ice(4.0), &class());
    for marks in [&[(5, 0.0), (7, 4.0), (11, 2.0)][..], &[(0, 1.0), (11, 2.0), (3, 0.5)], &[]] {
        used.suggest(&teaching(12, marks));
    }
    let (mut fresh, teaching) = (grader(&ice(4.0), &class()), teaching(12, &SOME_MARKS));
    used.suggest(&super::teaching(12, &[(8, 3.0), (2, 1.0), (4, 0.0)]));
    assert_eq!(used.suggest(&teaching), fresh.suggest(&teaching));
    assert_eq!(used.mark_next(&teaching, 4), fresh.mark_next(&teaching, 4));
}

#[test]
fn row_order_changes_no_suggestion() {
    let reversed_marks = SOME_MARKS.map(|(row, mark)| (11 - row, mark));
    let mut reversed = suggest(&ice(4.0), &class().into_iter().rev().collect::<Vec<_>>(), &reversed_marks);
    reversed.reverse();
    assert_eq!(reversed, suggest(&ice(4.0), &class(), &SOME_MARKS));
}

#[test]
fn an_identical_answer_gets_the_same_mark_unless_the_teacher_wavers() {
    let answers = [WRONG[0], WRONG[0], WRONG[0], ""];
    let mut grader = grader(&ice(4.0), &answers);
    let steady = grader.suggest(&teaching(4, &[(0, 3.0)]));
    assert_eq!(suggested(&steady), [3.0, 3.0, 3.0, 0.0]);
    assert_eq!(
        steady.iter().map(|it| it.status).collect::<Vec<_>>(),
        [Status::Marked, Status::Confident, Status::Confident, Status::Blank]
    );
    assert_eq!(grader.suggest(&teaching(4, &[(0, 3.0), (1, 0.0)]))[2].status, Status::Review);
}

#[test]
fn a_part_mark_on_a_fine_scale_is_confident_for_a_repeat_only_once_the_teacher_has_repeated_it() {
    let mut grader = grader(&ice(10.0), &[WRONG[0]; 9]);
    let mut status = |mark: f64, given: usize| {
        grader.suggest(&teaching(9, &(0..given).map(|row| (row, mark)).collect::<Vec<_>>()))[8].status
    };
    assert_eq!(
        [status(6.0, 1), status(6.0, 8), status(0.0, 1)],
        [Status::Review, Status::Confident, Status::Confident]
    );
}

#[test]
fn a_half_mark_that_makes_the_scale_finer_leaves_no_trace_once_removed() {
    let marks = [(0, 1.0), (1, 1.0), (6, 0.0), (7, 0.0)];
    let (whole, with_half) = (teaching(12, &marks), teaching(12, &[&marks[..], &[(2, 0.5)]].concat()));
    let mut used = grader(&ice(1.0), &class());
    let before = used.suggest(&whole);
    assert_eq!(used.suggest(&with_half), grader(&ice(1.0), &class()).suggest(&with_half));
    assert_eq!(used.suggest(&whole), before);
}

#[test]
fn nothing_is_confident_for_a_teacher_who_cannot_be_predicted() {
    let marks = [(0, 4.0), (1, 0.0), (2, 2.0), (3, 1.0), (6, 4.0), (7, 0.0), (8, 3.0), (9, 1.0)];
    assert!(suggest(&ice(4.0), &class(), &marks).iter().all(|suggestion| suggestion.status != Status::Confident));
}

#[test]
fn the_next_to_mark_come_from_kinds_of_answer_not_yet_marked() {
    let mut grader = grader(&ice(1.0), &[&class()[..], &["", WRONG[0]]].concat());
    let first_two = grader.mark_next(&teaching(14, &[]), 2);
    assert_eq!(first_two.iter().filter(|&&row| row < RIGHT.len()).count(), 1, "{first_two:?}");
    let mut rest = grader.mark_next(&teaching(14, &[(0, 1.0), (1, 1.0)]), 99);
    assert!(rest[0] >= RIGHT.len());
    rest.sort_unstable();
    assert_eq!(rest, (2..12).collect::<Vec<_>>(), "no marked, blank or repeated answer");
}

#[test]
fn full_marks_for_a_list_lift_that_flag_until_the_mark_is_removed() {
    let answers = [
        "ice, dense, floats, liquid, less, water",
        "water, less, dense, ice, liquid",
        "Ice is not less dense than water.",
    ];
    let mut grader = grader(&ice(2.0), &answers);
    for (marks, list_flags) in
        [(&[(0, 2.0)][..], &[][..]), (&[], &[FlagKind::KeywordList]), (&[(0, 0.0)], &[FlagKind::KeywordList])]
    {
        let suggestions = grader.suggest(&teaching(3, marks));
        assert_eq!(suggestions[1].flags, list_flags);
        assert_eq!(suggestions[2].flags, [FlagKind::Contradiction]);
    }
}

#[test]
fn a_known_wrong_answer_teaches_as_a_zero_would() {
    let (near_miss, question) = ("Ice is light and full of liquid water.", ice(4.0));
    let warned =
        Question { wrong_answers: vec!["Ice is light and is full of liquid water".into()], ..question.clone() };
    let [before, after] = [question, warned].map(|question| suggest(&question, &[near_miss, RIGHT[0]], &[]));
    assert!(after[0].expected.unwrap() < before[0].expected.unwrap() / 2.0 && after.len() == 2, "{before:?} {after:?}");
}

#[test]
fn ticks_teach_a_key_point_in_other_words() {
    let question = Question {
        references: vec!["It makes glucose (1 mark). It releases oxygen (1 mark).".into()],
        ..Question::default()
    };
    let mut grader =
        grader(&question, &["The plant cooks its own dinner.", "The plant cooks dinner.", "Rocks are hard."]);
    let mut ticked = teaching(3, &[(0, 1.0)]);
    ticked[0].points = Some(vec![true, false]);
    for (teaching, coverage) in [(ticked, Coverage::Covered), (teaching(3, &[]), Coverage::NotFound)] {
        grader.suggest(&teaching);
        assert_eq!([grader.points(1)[0].coverage, grader.points(1)[1].coverage], [coverage, Coverage::NotFound]);
    }
}

#[test]
fn confirming_a_schemes_marks_moves_no_other_suggestion() {
    let scheme = "It makes glucose (1 mark). It releases oxygen (1 mark). It uses light (1 mark).";
    let answers = [
        "Light is used to make glucose, and oxygen is released.",
        "Using light, it produces glucose and gives off oxygen.",
        "The plant uses light, makes glucose and releases oxygen.",
        "It makes glucose.",
        "It grows in soil.",
    ];
    let mut grader = grader(&Question { references: vec![scheme.into()], ..Question::default() }, &answers);
    let before = grader.suggest(&teaching(5, &[]));
    let confirmed: Vec<_> = suggested(&before[..3]).into_iter().enumerate().collect();
    let after = grader.suggest(&teaching(5, &confirmed));
    assert_eq!([after[3].expected, after[4].expected], [before[3].expected, before[4].expected]);
}

#[test]
fn a_right_answer_with_a_new_negation_or_opposite_is_never_confident() {
    let turned = ["Ice has a higher density than the water.", "Ice does not have a lower density than the water."];
    let marks: Vec<_> = (0..12).map(|row| (row, f64::from(row < 6))).collect();
    let suggestions =
        suggest(&Question { references: Vec::new(), ..ice(1.0) }, &[&class()[..], &turned].concat(), &marks);
    assert!(suggestions[12..].iter().all(|suggestion| suggestion.status == Status::Review), "{suggestions:?}");
}

#[test]
fn a_repeat_is_not_confident_at_a_mark_that_the_teacher_did_not_give() {
    let suggestions = suggest(&Question { step: Some(1.0), ..ice(2.0) }, &[RIGHT[0]; 2], &[(0, 1.5)]);
    assert_eq!(suggestions[1].status, Status::Review);
}

#[test]
fn the_librarys_opening_example_holds() {
    let question = Question { references: vec!["Ice is less dense than liquid water.".into()], ..ice(2.0) };
    let suggestions =
        suggest(&question, &["Its density is lower than water's.", "Water is less dense than ice."], &[(0, 2.0)]);
    assert_eq!(suggestions[1].flags, [FlagKind::Contradiction]);
}
