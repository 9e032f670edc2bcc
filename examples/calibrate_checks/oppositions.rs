//! The directions in which a pack's word vectors differ much between opposites and little between synonyms. They are
//! learnt from the word lists, and carry over to words and languages that no list has.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use ndarray::{Array1, Array2, Axis};
use redpencil::encoder::{Encoder, PackName};
use redpencil::grading::calibration::Oppositions;

const WORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/grading/reading/words");
const DIRECTIONS: usize = 12;
/// A long side of a list would otherwise outweigh the rest.
const WORDS_A_SIDE: usize = 4;
const STEPS: usize = 1500;

type Sides = Vec<Vec<String>>;

pub async fn train(encoder: &Encoder) -> Result<Oppositions> {
    let languages = if encoder.pack() == PackName::En { "en" } else { "en zh es fr de ru ar tr id hi" };
    let sets = languages.split(' ').map(listed_sets).collect::<Result<Vec<_>>>()?.concat();
    let words: Vec<&String> = sets.iter().flatten().flatten().collect::<BTreeSet<_>>().into_iter().collect();
    let unit = |vector: Array1<f32>| &vector / vector.dot(&vector).sqrt().max(1e-6);
    let passages = encoder.encode(&words).await?;
    let vectors: HashMap<_, _> =
        words.iter().zip(passages).map(|(&word, passage)| (word, unit(passage.vectors.sum_axis(Axis(0))))).collect();
    let spread = |pairs: Vec<(&String, &String)>| {
        let differences: Vec<f32> = pairs.iter().flat_map(|(a, b)| &vectors[a] - &vectors[b]).collect();
        let differences = Array2::from_shape_vec((pairs.len(), encoder.dimensions()), differences)?;
        anyhow::Ok(differences.t().dot(&differences) / pairs.len() as f32)
    };
    let opposed = sets.iter().filter(|sides| sides.len() == 2).flat_map(|sides| pairs(&sides[0], &sides[1]));
    let alike = sets.iter().flatten().flat_map(|side| pairs(side, side)).filter(|(a, b)| a < b);
    let (opposed, alike) = (spread(opposed.collect())?, spread(alike.collect())?);

    let directions = most_telling(&opposed, &alike);
    // A typical pair of opposites is then 1 apart.
    let directions = &directions / directions.t().dot(&opposed).dot(&directions).diag().sum().sqrt();
    let rounded =
        directions.columns().into_iter().map(|each| each.iter().map(|x| (x * 100.0).round() / 100.0).collect());
    Ok(Oppositions(rounded.collect()))
}

fn listed_sets(language: &str) -> Result<Vec<Sides>> {
    let list = std::fs::read_to_string(format!("{WORDS}/{language}.txt"))?;
    let lines = list.lines().filter_map(|line| line.split_once(": "));
    let side = |words: &str| words.split(' ').take(WORDS_A_SIDE).map(|word| word.replace('_', " ")).collect();
    let sets = lines.filter(|(kind, _)| ["opposite", "degree", "same"].contains(kind));
    Ok(sets.map(|(_, sides)| sides.split(" | ").map(side).collect()).collect())
}

fn pairs<'a>(first: &'a [String], second: &'a [String]) -> impl Iterator<Item = (&'a String, &'a String)> {
    first.iter().flat_map(move |a| second.iter().map(move |b| (a, b)))
}

/// The leading generalised eigenvectors of the two spreads, as columns, by Oja's rule.
fn most_telling(opposed: &Array2<f32>, alike: &Array2<f32>) -> Array2<f32> {
    let width = alike.nrows();
    let mean_variance = alike.diag().sum() / width as f32;
    // The lists are short, so directions in which their synonyms happen not to differ must not look perfect.
    let (opposed, alike) = (opposed / mean_variance, alike / mean_variance + Array2::<f32>::eye(width));
    let mut random = fastrand::Rng::with_seed(1);
    let mut directions = Array2::from_shape_simple_fn((width, DIRECTIONS), || 0.02 * (random.f32() - 0.5));
    for _ in 0..STEPS {
        let pulled = opposed.dot(&directions);
        let step = &pulled - &alike.dot(&directions).dot(&directions.t().dot(&pulled));
        directions.scaled_add(0.004, &step);
    }
    directions
}
