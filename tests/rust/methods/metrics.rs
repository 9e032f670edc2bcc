use redpencil::learn::metrics::*;

fn close(actual: Option<f64>, expected: f64) {
    assert!((actual.unwrap() - expected).abs() < 1e-6, "{actual:?} is not {expected}");
}

#[test]
fn class_metrics_match_scikit_learn() {
    let (truth, predicted) = ([0, 1, 2, 2, 1, 0, 3, 2], [0, 2, 2, 1, 1, 1, 2, 2]);
    close(accuracy(&truth, &predicted), 0.5);
    close(macro_f1(&truth, &predicted), 0.409524);
    close(quadratic_weighted_kappa(&truth, &predicted), 0.659574);
}

#[test]
fn score_metrics_match_numpy() {
    let (truth, predicted) = ([0.0, 1.0, 2.5, 4.0], [0.5, 0.5, 3.0, 3.0]);
    close(pearson(&truth, &predicted), 0.907265);
    close(rmse(&truth, &predicted), 0.661438);
}

#[test]
fn undefined_metrics_are_none() {
    assert_eq!(accuracy::<usize>(&[], &[]), None);
    assert_eq!(macro_f1(&[], &[]), None);
    assert_eq!(rmse(&[], &[]), None);
    assert_eq!(pearson(&[0.1, 0.1, 0.1], &[1.0, 2.0, 3.0]), None);
    assert_eq!(quadratic_weighted_kappa(&[2, 2], &[2, 2]), None);
    assert_eq!(label_scores(&[], &[], 3), None);
}

#[test]
fn label_sets_are_scored_label_by_label() {
    let scores = label_scores(&[vec![0, 1], vec![2], vec![1, 3]], &[vec![1, 0], vec![0], vec![1]], 4).unwrap();
    close(Some(scores.accuracy), 1.0 / 3.0);
    close(Some(scores.precision), 3.0 / 4.0);
    close(Some(scores.recall), 3.0 / 5.0);
    close(Some(scores.f1), 6.0 / 9.0);
    close(Some(scores.hamming_loss), 3.0 / 12.0);
}
