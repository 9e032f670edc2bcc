//! The English contradiction check. No pair of texts is judged twice.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use super::GradingError;
use crate::encoder::{Encoders, Inference, PackName};

/// It borrows nothing, so marking can go on while it runs.
pub struct CheckJob {
    /// For each answer: itself with its closest reference, then the pairs for its key points.
    pub(super) pairs: Vec<Vec<(String, String)>>,
}

/// One for each of a job's pairs.
pub struct Checked(pub(super) Vec<Vec<Inference>>);

/// What has been inferred so far.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Inferences(HashMap<PairKey, Inference>);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct PairKey {
    texts: u128,
    /// Only a whole answer's inference keeps its state, which is nearly all of its size.
    is_whole: bool,
}

impl CheckJob {
    /// Judges the pairs that are not `known`. All that is known goes to `keep` now and then, and at the end.
    pub(super) async fn resume(
        self,
        encoders: &Encoders,
        mut known: Inferences,
        mut progress: impl FnMut(usize, usize),
        mut keep: impl FnMut(&Inferences),
    ) -> Result<Checked, GradingError> {
        let mut wanted = HashSet::new();
        let is_missing = |(key, _): &(PairKey, _)| wanted.insert(*key) && !known.0.contains_key(key);
        let (keys, missing): (Vec<_>, Vec<_>) = self.keyed_pairs().filter(is_missing).unzip();
        known.0.retain(|key, _| wanted.contains(key));
        if !missing.is_empty() {
            let (answers, between_keeps, mut done) = (self.pairs.len(), (keys.len() / 8).max(64), 0);
            progress(0, answers);
            let learn = |inference: Inference| {
                let key = keys[done];
                let state = if key.is_whole { inference.state } else { Default::default() };
                known.0.insert(key, Inference { state, ..inference });
                done += 1;
                progress((done as f64 / keys.len() as f64 * answers as f64) as usize, answers);
                if done % between_keeps == 0 || done == keys.len() {
                    keep(&known);
                }
            };
            encoders.get(PackName::EnNli).await?.infer_each(&missing, learn).await?;
        }
        Ok(self.answered_by(known).expect("every pair has been judged"))
    }

    /// The outcome, if every pair is known.
    pub(super) fn answered_by(&self, Inferences(mut known): Inferences) -> Option<Checked> {
        // Answers are distinct, so a whole one's inference is needed once and can be moved.
        let mut take = |key: PairKey| if key.is_whole { known.remove(&key) } else { known.get(&key).cloned() };
        let answers = self.pairs.iter().map(|pairs| keyed(pairs).map(|(key, _)| take(key)).collect());
        answers.collect::<Option<_>>().map(Checked)
    }

    fn keyed_pairs(&self) -> impl Iterator<Item = (PairKey, (&str, &str))> {
        self.pairs.iter().flat_map(|pairs| keyed(pairs))
    }
}

fn keyed(pairs: &[(String, String)]) -> impl Iterator<Item = (PairKey, (&str, &str))> {
    pairs.iter().enumerate().map(|(index, (premise, hypothesis))| {
        let texts = xxh3_128_with_seed(premise.as_bytes(), xxh3_64(hypothesis.as_bytes()));
        (PairKey { texts, is_whole: index == 0 }, (premise.as_str(), hypothesis.as_str()))
    })
}
