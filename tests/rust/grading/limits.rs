//! Texts that are far longer than a short answer.

use redpencil::encoder::EncoderError;
use redpencil::grading::{FlagKind, GradingError, Status, compare};

use super::*;

#[test]
fn an_enormous_answer_is_left_to_the_teacher_and_changes_nothing_for_the_others() {
    let enormous = "冰的密度比水小。".repeat(500_000);
    let marks = [(0, 2.0), (6, 0.0)];
    let mut suggestions = suggest(&ice(2.0), &[class(), vec![&enormous]].concat(), &marks);
    let unread = suggestions.pop().unwrap();
    assert_eq!((unread.suggested, unread.status, unread.flags), (None, Status::Review, vec![FlagKind::TooLong]));
    assert_eq!(suggestions, suggest(&ice(2.0), &class(), &marks));
}

#[test]
fn a_very_long_answer_is_read_but_is_not_confident_even_as_a_repeat() {
    let long: String = (0..250).map(|day| format!("On day {day} it was cold. ")).collect();
    let answers = [class(), vec![long.as_str(); 6], vec![WRONG[0]; 6]].concat();
    let marks: Vec<_> = (0..23).filter(|&row| row != 17).map(|row| (row, if row < 6 { 2.0 } else { 0.0 })).collect();
    let question = Question { references: Vec::new(), ..ice(2.0) };
    let suggestions = suggest(&question, &answers, &marks);
    assert_eq!((suggestions[17].suggested, suggestions[17].status), (Some(0.0), Status::Review));
    assert_eq!(suggestions[23].status, Status::Confident);
}

#[test]
fn references_that_are_too_long_together_are_refused() {
    let question = Question { references: vec!["ice ".repeat(4_000); 2], ..ice(2.0) };
    assert!(matches!(question.check(), Err(GradingError::QuestionTooLong { most: 30_000 })));
}

#[test]
fn texts_too_long_to_compare_are_refused() {
    let encoders = Encoders::from_disk();
    let refusal = |words: usize| {
        let text = "ice ".repeat(words);
        block_on(compare(&encoders, &text, &text, Some("en"))).unwrap_err()
    };
    assert!(matches!(refusal(7_501), EncoderError::TextTooLong { most: 30_000 }));
    assert!(matches!(refusal(2_001), EncoderError::TooManyWordPairs { .. }));
}

#[test]
fn marks_so_large_or_steps_so_small_that_sums_overflow_are_refused() {
    assert!(matches!(ice(1e308).check(), Err(GradingError::BadMaximum { .. })));
    assert!(matches!(Question { step: Some(1e-320), ..ice(2.0) }.check(), Err(GradingError::BadStep { .. })));
    assert!(matches!(Question::default().check_mark(1e308), Err(GradingError::BadMark { .. })));
}
