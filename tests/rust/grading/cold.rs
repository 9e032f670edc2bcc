//! With no marks to go on.

use futures::executor::block_on;
use redpencil::encoder::Encoders;
use redpencil::grading::{FlagKind, Grader, Question, Status};

use super::{RIGHT, WRONG, class, ice, suggest, suggested, teaching};

#[test]
fn right_answers_get_the_mark_and_wrong_ones_do_not() {
    let suggestions = suggest(&ice(1.0), &class(), &[]);
    assert_eq!(suggested(&suggestions), [[1.0; 6], [0.0; 6]].concat());
    assert!(suggestions.iter().all(|suggestion| suggestion.status == Status::Review), "strictness is still unknown");
}

#[test]
fn chinese_answers_are_told_apart() {
    let question = Question {
        wording: "冰为什么会浮在水面上？".into(),
        references: vec!["因为冰的密度比水小。".into()],
        max: Some(2.0),
        ..Question::default()
    };
    assert_eq!(suggested(&suggest(&question, &["冰的密度小于水的密度", "天气太冷了"], &[])), [2.0, 0.0]);
}

#[test]
fn any_of_several_references_earns_the_mark() {
    let question = Question {
        wording: "Name one of the things that a plant needs for photosynthesis.".into(),
        references: vec!["sunlight ||| carbon dioxide".into(), "water".into()],
        ..Question::default()
    };
    assert_eq!(
        suggested(&suggest(&question, &["Sunlight", "carbon dioxide", "water", "music"], &[])),
        [1.0, 1.0, 1.0, 0.0]
    );
}

#[test]
fn nothing_is_suggested_with_neither_a_reference_nor_a_mark() {
    let suggestions = suggest(&Question::default(), &[RIGHT[0], " "], &[]);
    assert!(suggestions.iter().all(|it| it.suggested.is_none() && it.expected.is_none() && it.confidence.is_none()));
    assert_eq!([suggestions[0].status, suggestions[1].status], [Status::Review, Status::Blank]);
}

#[test]
fn a_contradiction_is_flagged_and_lowered() {
    let suggestions = suggest(&ice(2.0), &["Ice floats because it is not less dense than liquid water."], &[]);
    assert_eq!((suggestions[0].suggested, &suggestions[0].flags[..]), (Some(0.0), &[FlagKind::Contradiction][..]));
}

#[test]
fn a_marked_scheme_sets_the_maximum_and_the_marks() {
    let question = Question {
        wording: "What does a plant make in photosynthesis?".into(),
        references: vec!["It makes glucose (2 marks). It releases oxygen (1 mark).".into()],
        ..Question::default()
    };
    let answers = ["It makes glucose and releases oxygen.", "It makes glucose.", "It releases oxygen.", "Soil."];
    assert_eq!(suggested(&suggest(&question, &answers, &[])), [3.0, 2.0, 1.0, 0.0]);
}

#[test]
fn uniform_and_tiny_classes_are_sensible() {
    for (answers, mark) in
        [(&RIGHT[..], 1.0), (&WRONG, 0.0), (&[RIGHT[0]; 8], 1.0), (&[WRONG[0]], 0.0), (&["?!"], 0.0), (&[], 0.0)]
    {
        for marks in [vec![], vec![(0, mark)]] {
            for suggestion in suggest(&ice(1.0), answers, &marks) {
                assert_eq!(suggestion.suggested, Some(mark), "{answers:?}");
                assert!(
                    [suggestion.expected, suggestion.confidence]
                        .iter()
                        .all(|value| (0.0..=1.0).contains(&value.unwrap()))
                );
            }
        }
    }
}

#[test]
fn nothing_is_confident_until_the_english_check_has_run() {
    let (encoders, answers) = (Encoders::from_disk(), [RIGHT[0], RIGHT[0]]);
    let mut grader = block_on(Grader::read(&encoders, &ice(1.0), &answers, None, |_, _| {})).unwrap();
    let teaching = teaching(2, &[(0, 1.0)]);
    assert_eq!(grader.suggest(&teaching)[1].status, Status::Review);
    grader.apply(block_on(grader.pending_check().unwrap().run(&encoders, None, |_, _| {})).unwrap());
    assert_eq!(grader.suggest(&teaching)[1].status, Status::Confident);
    assert!(grader.pending_check().is_none());
}

#[test]
fn an_alternative_without_marks_is_worth_the_schemes_total() {
    let question = Question {
        wording: "What is the name of one of the greenhouse gases?".into(),
        references: vec!["Carbon dioxide ||| Methane (1 mark)".into()],
        ..Question::default()
    };
    assert_eq!(suggested(&suggest(&question, &["Carbon dioxide", "methane", "Sand"], &[])), [1.0, 1.0, 0.0]);
}

#[test]
fn a_curly_apostrophe_changes_no_suggestion() {
    let suggestions = suggest(&ice(2.0), &["It isn't as dense as water", "It isn’t as dense as water"], &[]);
    assert_eq!(suggestions[0], suggestions[1]);
}

#[test]
fn framing_capitals_and_odd_spaces_change_no_suggestion() {
    type Writing = fn(&str) -> String;
    let expected = |write: Writing| {
        let answers: Vec<String> = class().into_iter().map(write).collect();
        let suggestions = suggest(&ice(2.0), &answers.iter().map(String::as_str).collect::<Vec<_>>(), &[]);
        suggestions.into_iter().map(|suggestion| suggestion.expected.unwrap()).collect::<Vec<_>>()
    };
    let plain = expected(str::to_owned);
    let variants: [(Writing, f64); 3] = [
        (|answer| format!("Why does ice float on water?\nAnswer: {answer}"), 0.001),
        (|answer| answer.replace(' ', "\u{a0}"), 0.001),
        (str::to_uppercase, 0.1),
    ];
    for (write, tolerance) in variants {
        let varied = expected(write);
        assert!(plain.iter().zip(&varied).all(|(a, b)| (a - b).abs() < tolerance), "{plain:?} {varied:?}");
    }
}
