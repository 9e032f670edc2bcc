//! The NLI model, with its results kept in a folder between runs, since it takes most of the time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;
use ndarray::Array1;
use redpencil::encoder::{Encoders, Inference, PackName};

pub struct Models {
    pub encoders: Encoders,
    pub cache: Option<PathBuf>,
}

impl Models {
    pub async fn infer(&self, pairs: &[(String, String)]) -> Result<Vec<Inference>> {
        let judge = self.encoders.get(PackName::EnNli).await?;
        let Some(folder) = &self.cache else { return Ok(judge.infer(pairs).await?) };
        let file = |(premise, hypothesis): &(String, String)| {
            let mut hasher = DefaultHasher::new();
            (premise, hypothesis, 1).hash(&mut hasher);
            folder.join(format!("{:x}", hasher.finish()))
        };
        std::fs::create_dir_all(folder)?;
        let missing: Vec<_> = pairs.iter().filter(|pair| !file(pair).exists()).cloned().collect();
        for (pair, inference) in missing.iter().zip(judge.infer(&missing).await?) {
            let chances = [inference.contradiction, inference.entailment, inference.neutral];
            std::fs::write(file(pair), bytemuck::cast_slice(&chances))?;
        }
        let read = |pair| {
            let [contradiction, entailment, neutral] = bytemuck::pod_read_unaligned(&std::fs::read(file(pair))?[..12]);
            Ok(Inference { contradiction, entailment, neutral, state: Array1::zeros(0) })
        };
        pairs.iter().map(read).collect()
    }
}
