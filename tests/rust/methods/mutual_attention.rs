use ndarray::{Array1, Array2, array};
use redpencil::models::mutual_attention::*;

fn reference() -> Array2<f32> {
    array![[1.0, 0.0], [0.0, 1.0], [0.6, 0.8]]
}

fn close(actual: &Array1<f32>, expected: &[f32]) {
    assert_eq!(actual.len(), expected.len());
    assert!(actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 2e-6), "{actual} is not {expected:?}");
}

#[test]
fn gives_the_published_values() {
    let attention = attend(reference().view(), array![[0.8, 0.6], [0.0, 1.0]].view());
    close(&attention.answer_weights, &[0.594896, 0.323498]);
    close(&attention.weights, &[0.307784, 0.325684, 0.786413]);
}

#[test]
fn gives_the_published_values_for_a_one_word_answer() {
    let attention = attend(reference().view(), array![[0.8, 0.6]].view());
    close(&attention.answer_weights, &[0.2]);
    close(&attention.weights, &[0.1, 0.1, 0.1]);
}

#[test]
fn a_text_without_words_draws_no_attention() {
    let nothing = Array2::zeros((0, 2));
    close(&attend(reference().view(), nothing.view()).weights, &[0.0; 3]);
    close(&attend(nothing.view(), reference().view()).answer_weights, &[0.0; 3]);
}

#[test]
fn bcr_forgives_part_marks_for_full_marks_and_acr_does_not() {
    let truth = [0.0, 1.0, 2.0, 2.0].map(|mark| mark_class(mark, 2.0));
    assert_eq!(truth, [0, 1, 2, 2]);
    assert_eq!(absolute_correct_rate(&truth, &[0, 2, 2, 0]), Some(0.5));
    assert_eq!(basic_correct_rate(&truth, &[0, 2, 2, 0]), Some(0.75));
}
