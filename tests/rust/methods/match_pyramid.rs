use ndarray::Axis;
use redpencil::encoder::{Encoders, PackName};
use redpencil::models::MethodForm;
use redpencil::models::match_pyramid::{Picture, Pyramid, PyramidSettings, read_pairs};
use redpencil::tasks::PairSteps;

use super::*;

fn published() -> PyramidSettings {
    PyramidSettings { form: MethodForm::Published, ..Default::default() }.completed()
}

#[test]
fn no_pair_s_scores_depend_on_the_others_in_its_batch() {
    let rng = &mut Rng::with_seed(0);
    for settings in [published(), PyramidSettings { kernels: vec![2, 5], ..Default::default() }.completed()] {
        let pairs =
            [(5, 9), (1, 1), (64, 3), (1, 30), (23, 23)].map(|(m, n)| random_pair(rng, m, n, settings.pictures.len()));
        assert_batch_is_irrelevant(&Pyramid::new(&settings, 3), &pairs);
    }
}

#[test]
fn dynamic_pooling_divides_the_picture_s_own_area() {
    let (network, rng) = (Pyramid::new(&published(), 2), &mut Rng::with_seed(0));
    let maps = network.feature_maps(&network.layout().first_weights(rng), &random_pair(rng, 20, 5, 1));
    assert_eq!([maps.first.dim(), maps.pooled.dim(), maps.last.dim()], [(20, 5, 8), (10, 10, 8), (5, 5, 16)]);
    for ((row, column, map), &pooled) in maps.pooled.indexed_iter() {
        assert_eq!(pooled, maps.first[(2 * row, column / 2, map)].max(maps.first[(2 * row + 1, column / 2, map)]));
    }
}

#[test]
fn tells_three_word_orders_apart_whatever_the_length() {
    let rng = &mut Rng::with_seed(0);
    let mut pair = |row: usize| {
        let mut order: Vec<usize> = (0..rng.usize(6..16)).collect();
        match row % 3 {
            1 => order.reverse(),
            2 => rng.shuffle(&mut order),
            _ => {}
        }
        let mut pair = random_pair(rng, order.len(), order.len(), 1);
        pair.picture *= 0.4;
        order.into_iter().enumerate().for_each(|(row, column)| pair.picture[(row, column, 0)] = 1.0);
        (pair, row % 3)
    };
    let rows: Vec<_> = (0..240).map(&mut pair).collect();
    let network = Pyramid::new(&published(), 3);
    assert!(accuracy(&train(&network, 3, &rows[..150], 0).0, &network, &rows[150..]) > 0.9);
}

#[test]
fn each_picture_is_what_its_name_says_for_texts_of_any_length() {
    let encoder = block_on(Encoders::from_disk().get(PackName::En)).unwrap();
    let settings =
        PyramidSettings { pictures: vec![Picture::Indicator, Picture::Cosine, Picture::Dot], ..Default::default() };
    let long = "the river floods ".repeat(200) + "zebra";
    let rows = [vec!["The cat sat", "a kitten, the CAT"], vec!["zebra", &long], vec!["", "?!"]];
    let pairs = block_on(read_pairs(&encoder, &rows, &settings, |_| {})).unwrap();

    let [indicator, cosine, dot] = [0, 1, 2].map(|channel| pairs[0].picture.index_axis(Axis(2), channel));
    assert_eq!(indicator, ndarray::array![[0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0], [0.0; 4]]);
    assert!(cosine[(1, 1)] > cosine[(2, 1)] && cosine.iter().all(|value| value.abs() <= 1.0));
    assert!((dot[(1, 3)] / cosine[(1, 3)] - dot[(0, 2)] / cosine[(0, 2)]).abs() > 0.1, "words differ in length");

    assert_eq!((pairs[1].picture.dim(), pairs[1].picture[(0, 63, 0)]), ((1, 64, 3), 1.0), "the last word still counts");
    assert_eq!(pairs[2].picture, Array3::<f32>::zeros((1, 1, 3)));
    assert!(
        pairs.iter().flat_map(|pair| &pair.features).all(|f| f.measures.iter().chain(&f.vector).all(|n| n.is_finite()))
    );
}

#[test]
fn the_shipped_models_tell_a_rewording_from_a_jumble_and_from_another_subject() {
    let encoders = Encoders::from_disk();
    let english = [
        "The moon pulls on the sea and so causes the tides.",
        "Tides happen because the moon pulls on the ocean.",
        "Sea the causes on so tides pulls the and moon the.",
        "My brother bought a new bicycle last week.",
    ];
    let chinese = [
        "月球的引力吸引海水，从而形成潮汐。",
        "月亮的引力吸引着海水，于是形成了潮汐。",
        "潮汐海水的从而月球形成吸引引力。",
        "我哥哥上周买了一辆新的自行车。",
    ];
    for (language, [first, others @ ..]) in [("en", english), ("zh", chinese)] {
        let verdicts = others.map(|other| {
            let chances =
                block_on(PairSteps::of(&encoders, [first, other], Some(language))).unwrap().pyramid.unwrap().chances;
            chances.into_iter().max_by(|a, b| a.chance.total_cmp(&b.chance)).unwrap().label
        });
        assert_eq!(verdicts, ["same", "jumbled", "different"], "in {language}");
    }
}
