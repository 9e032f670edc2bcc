use redpencil::grading::{Question, Scale};

fn scale(max: Option<f64>, reference: &str, marks: &[f64]) -> (f64, f64) {
    let Scale { max, step } =
        Question { max, references: vec![reference.into()], ..Question::default() }.scale(marks.to_vec());
    (max, step)
}

#[test]
fn an_absent_maximum_is_the_schemes_total_else_the_highest_mark_and_at_least_one() {
    assert_eq!(scale(None, "Glucose (2 marks). Oxygen (1 mark).", &[1.0]), (3.0, 1.0));
    assert_eq!(scale(None, "Glucose", &[1.0, 4.0]), (4.0, 1.0));
    assert_eq!(scale(None, "", &[0.0]), (1.0, 1.0));
}

#[test]
fn an_absent_step_is_the_coarsest_that_fits() {
    assert_eq!(scale(Some(2.5), "", &[]).1, 0.5);
    assert_eq!(scale(Some(2.0), "", &[1.0, 0.75]).1, 0.25);
    assert_eq!(scale(Some(2.0), "Glucose (1.5 marks). Oxygen (0.5 marks).", &[]).1, 0.5);
    assert_eq!(scale(Some(2.0), "", &[0.3]).1, 0.25);
    assert_eq!(scale(Some(0.8), "", &[]).1, 0.1);
    assert_eq!(scale(None, "Glucose (0.6 marks). Oxygen (0.4 marks).", &[]).1, 0.1);
}

#[test]
fn rounding_gives_a_tidy_multiple_of_the_step_within_the_scale() {
    assert_eq!([-1.0, 0.31, 7.0].map(|mark| Scale { max: 1.0, step: 0.1 }.round(mark)), [0.0, 0.3, 1.0]);
    assert_eq!(Scale { max: 5.0, step: 2.0 }.round(5.0), 4.0);
}

#[test]
fn only_a_stated_maximum_refuses_a_mark() {
    assert!(Question::default().check_mark(99.0).is_ok());
    let stated = Question { max: Some(2.0), ..Question::default() };
    assert!([2.5, -1.0, f64::NAN].iter().all(|&mark| stated.check_mark(mark).is_err()));
}
