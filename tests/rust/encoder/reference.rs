//! Against PyTorch's outputs, which scripts/reference_outputs.py recorded.

use futures::executor::block_on;
use ndarray::Array1;
use redpencil::encoder::PackName;

use super::{encode, encoder, inputs};

#[derive(serde::Deserialize)]
struct Sentence {
    ids: Vec<u32>,
    vector: Vec<f32>,
}

fn reference<T: serde::de::DeserializeOwned>(pack: PackName) -> Vec<T> {
    let mut all: serde_json::Value =
        serde_json::from_str(include_str!("../../fixtures/encoder/reference.json")).unwrap();
    serde_json::from_value(all[pack.to_string()].take()).unwrap()
}

#[test]
fn ids_and_vectors_match_python() {
    for pack in [PackName::En, PackName::Multilingual] {
        let (encoder, texts, expected) = (encoder(pack), inputs().texts, reference::<Sentence>(pack));
        assert!(texts.len() >= 50 && texts.len() == expected.len());
        let mut cosines = Vec::new();
        for (passage, expected) in encode(&encoder, &texts).iter().zip(expected) {
            assert_eq!(encoder.token_ids(&passage.text).unwrap(), expected.ids, "{pack}: {:?}", passage.text);
            let vector = Array1::from(expected.vector);
            cosines.push(passage.sentence.dot(&vector) / vector.dot(&vector).sqrt());
        }
        let mean = cosines.iter().sum::<f32>() / cosines.len() as f32;
        let worst = cosines.iter().copied().fold(1.0, f32::min);
        println!("{pack}: mean cosine {mean:.4}, worst {worst:.4}");
        assert!(mean >= 0.994 && worst >= 0.97, "{pack}: mean {mean}, worst {worst}");
    }
}

#[test]
fn inferences_match_python() {
    let inferences = block_on(encoder(PackName::EnNli).infer(&inputs().pairs)).unwrap();
    let mut misses = Vec::new();
    for (inference, expected) in inferences.iter().zip(reference::<[f32; 3]>(PackName::EnNli)) {
        let actual = [inference.contradiction, inference.entailment, inference.neutral];
        misses.push((0..3).map(|class| (actual[class] - expected[class]).abs()).fold(0.0, f32::max));
    }
    let mean = misses.iter().sum::<f32>() / misses.len() as f32;
    println!("en-nli: a chance is out by {mean:.4} on average");
    assert!(misses.len() == 12 && mean < 0.05, "{misses:?}");
}

#[test]
fn a_vector_does_not_depend_on_its_batch_or_order() {
    let (encoder, mut texts) = (encoder(PackName::En), inputs().texts);
    let together = encode(&encoder, &texts);
    texts.reverse();
    for (first, reversed) in together.iter().zip(encode(&encoder, &texts).iter().rev()) {
        let alone = &encode(&encoder, &[&first.text])[0];
        assert!(first.sentence == reversed.sentence && first.vectors == reversed.vectors, "{:?}", first.text);
        assert!(first.sentence == alone.sentence && first.vectors == alone.vectors, "{:?}", first.text);
    }
}

#[test]
fn a_pair_longer_than_the_window_is_judged_whole() {
    let long = "The circuit is open, so no current can flow through the bulb. ".repeat(45);
    let pairs = [(&long[..], "No current flows."), (&long[..], "The current flows."), ("", &long[..])];
    let inferences = block_on(encoder(PackName::EnNli).infer(&pairs)).unwrap();
    assert_eq!(inferences.len(), 3);
    assert!(inferences[1].contradiction > inferences[0].contradiction);
}
