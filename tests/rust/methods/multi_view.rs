use ndarray::{Axis, s};
use redpencil::models::MethodForm::{self, Improved, Published};
use redpencil::models::multi_view::Architecture::{self, *};
use redpencil::models::multi_view::{MultiView, ViewSettings};

use super::*;

pub const ARCHITECTURES: [Architecture; 6] = [Mvca, Tvca, Lstm, SelfAttention, TextCnn, Plain];

fn network(form: MethodForm, model: Architecture) -> MultiView {
    MultiView::new(&ViewSettings { form, model, limits: Vec::new() }.completed(), 3, DIMENSIONS, 2)
}

#[test]
fn only_mvca_learns_a_label_that_needs_both_side_views() {
    let rng = &mut Rng::with_seed(0);
    let mut document = |row: usize| {
        let (mut document, bits) = (random_document(rng, [1 + row % 3, 2, 1]), [row % 2, row / 2 % 2]);
        for (view, bit) in document.views[1..].iter_mut().zip(bits) {
            view.vectors.column_mut(bit).fill(1.0);
        }
        (document, bits[0] ^ bits[1])
    };
    let rows: Vec<_> = (0..600).map(&mut document).collect();
    for form in [Published, Improved] {
        let [lstm, tvca, mvca] = [Lstm, Tvca, Mvca].map(|model| {
            let network = network(form, model);
            accuracy(&train(&network, 2, &rows[..400], 0).0, &network, &rows[400..])
        });
        assert!(lstm < 0.62 && tvca < 0.62 && mvca > 0.9, "{form:?}: {lstm}, {tvca}, {mvca}");
    }
}

#[test]
fn no_document_s_scores_depend_on_the_others_in_its_batch() {
    let rng = &mut Rng::with_seed(0);
    let documents =
        [[3, 2, 1], [1, 0, 0], [300, 200, 1], [0, 4, 1], [0, 0, 0], [3, 6, 2]].map(|n| random_document(rng, n));
    for model in ARCHITECTURES {
        assert_batch_is_irrelevant(&network(Published, model), &documents);
        assert_batch_is_irrelevant(&network(Improved, model), &documents);
    }
}

#[test]
fn the_published_form_reads_eight_sentences_and_six_keywords() {
    let (network, rng) = (network(Published, Mvca), &mut Rng::with_seed(0));
    let (weights, mut document) = (network.layout().first_weights(rng), random_document(rng, [11, 9, 0]));
    let attention = network.attention(&weights, &document);
    assert_eq!([attention[0].dim(), attention[1].dim()], [(8, 6), (8, 0)]);
    assert!(attention[0].sum_axis(Axis(1)).iter().all(|total| (total - 1.0).abs() < 1e-5));

    let before = network.scores(&weights, &[&document]);
    document.views[0].vectors.slice_mut(s![8.., ..]).fill(9.0);
    assert_eq!(network.scores(&weights, &[&document]), before);
    document.views[0].vectors.row_mut(7).fill(9.0);
    assert_ne!(network.scores(&weights, &[&document]), before);
}

#[test]
fn mvca_has_a_branch_for_each_of_any_number_of_side_views() {
    let rng = &mut Rng::with_seed(0);
    let mut document = random_document(rng, [2, 3, 1]);
    document.views.extend(random_document(rng, [4, 2, 5]).views);
    let network = MultiView::new(&ViewSettings::default().completed(), 6, DIMENSIONS, 2);
    let attention = network.attention(&network.layout().first_weights(rng), &document);
    assert_eq!(attention.iter().map(Matrix::ncols).collect::<Vec<_>>(), [3, 1, 4, 2, 5]);
}
