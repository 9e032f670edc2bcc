use redpencil::learn::folds::{folds, held_out_rows};
use redpencil::learn::{Features, Linear, Pass, Tape, Var, terms_in};
use redpencil::models::MethodForm;
use redpencil::models::multi_view::{Architecture, MultiView, ViewSettings};

use super::*;

fn network() -> MultiView {
    let settings = ViewSettings { form: MethodForm::Published, model: Architecture::Plain, limits: Vec::new() };
    MultiView::new(&settings.completed(), 1, DIMENSIONS, 2)
}

fn noise(rows: usize) -> Vec<(Document, usize)> {
    let rng = &mut Rng::with_seed(0);
    (0..rows).map(|row| (random_document(rng, [1, 0, 0]), row % 2)).collect()
}

#[test]
fn the_seed_decides_the_model() {
    let weights = |seed| train(&network(), 2, &noise(30), seed).0.weights();
    assert_eq!(weights(1), weights(1));
    assert_ne!(weights(1), weights(2));
}

#[test]
fn stops_early_and_keeps_the_best_weights_when_there_is_nothing_to_learn() {
    let (_, report) = train(&network(), 2, &noise(100), 0);
    let (first, last) = (report.curve[0], report.curve[report.curve.len() - 1]);
    let kept = report.curve.iter().find(|point| point.step == report.best_step).unwrap();
    assert!(last.step < network().schedule().least_steps);
    assert!(last.training_loss < first.training_loss && kept.held_out_loss < last.held_out_loss);
    assert_eq!(report.held_out.unwrap().rows, 20);
}

#[test]
fn a_few_rows_all_teach_and_give_no_scores() {
    let rows = noise(4);
    let (classifier, report) = train(&network(), 2, &rows, 0);
    assert_eq!(report.held_out, None);
    assert_eq!(accuracy(&classifier, &network(), &rows), 1.0);
}

#[test]
fn a_label_s_only_row_is_never_held_out() {
    let mut truth = vec![vec![0]; 40];
    truth.extend((1..=10).map(|label| vec![label]));
    for seed in 0..20 {
        let held_out = held_out_rows(&truth, &mut Rng::with_seed(seed));
        assert_eq!(held_out.len(), 8);
        assert!(held_out.iter().all(|&row| row < 40));
    }
}

#[test]
fn folds_share_out_every_row_and_every_label_evenly() {
    let truth: Vec<_> = (0..24).map(|row| vec![usize::from(row < 8)]).collect();
    let folds = folds(&truth, 4, &mut Rng::with_seed(0));
    assert!(folds.iter().all(|fold| fold.len() == 6 && fold.iter().filter(|&&row| row < 8).count() == 2));
    let mut rows = folds.concat();
    rows.sort();
    assert_eq!(rows, (0..24).collect::<Vec<_>>());
}

#[test]
fn dropout_keeps_the_mean_in_training_and_does_nothing_afterwards() {
    let (ones, weights) = (Var::new(Matrix::ones((100, 100))), Vec::new());
    let dropped = Pass::training(&weights, &Tape::default(), &mut Rng::with_seed(0)).dropout(&ones, 0.25).value;
    assert!((dropped.mean().unwrap() - 1.0).abs() < 0.03);
    assert!(dropped.iter().filter(|&&value| value == 0.0).count().abs_diff(2500) < 200);
    assert_eq!(Pass::predicting(&weights).dropout(&ones, 0.25).value, ones.value);
}

#[test]
fn the_linear_model_learns_several_labels_from_words_in_either_language() {
    let texts = ["rain today", "Rain and wind", "wind again", "今天下雨", "下雨 wind"];
    let truth = [vec![0], vec![0, 1], vec![1], vec![0], vec![0, 1]];
    let features = |text: &str| Features { terms: terms_in(text), ..Default::default() };
    let taught: Vec<_> = texts.into_iter().cycle().take(50).map(features).collect();
    let truth = labels(2, true).indicators(&truth.into_iter().cycle().take(50).collect::<Vec<_>>());
    let (linear, _) = block_on(Linear::fit(&taught, &truth, &[], &mut Rng::with_seed(0), &mut ()));
    let margins = linear.margins(&["明天下雨", "wind again tomorrow", "RAIN and ｗｉｎｄ"].map(features));
    assert_eq!(labels(2, true).choose_each(&margins), [vec![0], vec![1], vec![0, 1]]);
}
