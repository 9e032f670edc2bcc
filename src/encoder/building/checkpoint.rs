//! A model as Hugging Face stores it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use half::{bf16, f16};
use ndarray::{Array2, Axis, s};
use safetensors::{Dtype, SafeTensors};
use serde::Deserialize;

use crate::encoder::PackName;
use crate::encoder::network::Shape;

#[derive(Deserialize)]
struct Config {
    model_type: String,
    hidden_act: String,
    hidden_size: usize,
    intermediate_size: usize,
    num_attention_heads: usize,
    num_hidden_layers: usize,
    max_position_embeddings: usize,
    layer_norm_eps: f32,
    pad_token_id: Option<usize>,
    position_embedding_type: Option<String>,
    #[serde(default)]
    id2label: BTreeMap<usize, String>,
}

#[derive(Deserialize)]
struct SentenceConfig {
    max_seq_length: usize,
}

pub struct Checkpoint<'a> {
    pub shape: Shape,
    pub window: usize,
    /// The rows of the classifier that stand for contradiction, entailment and neutral.
    class_rows: Vec<usize>,
    /// RoBERTa numbers positions from just after its padding token.
    first_position: usize,
    tensors: SafeTensors<'a>,
}

impl<'a> Checkpoint<'a> {
    pub fn new(pack: PackName, config: &[u8], sentence_config: Option<Vec<u8>>, weights: &'a [u8]) -> Result<Self> {
        let config: Config = serde_json::from_slice(config).context("config.json is not a BERT or RoBERTa model's")?;
        let first_position = match config.model_type.as_str() {
            "bert" => 0,
            "roberta" | "xlm-roberta" => config.pad_token_id.unwrap_or(1) + 1,
            other => bail!("the model is a `{other}`; only BERT and RoBERTa can be packed"),
        };
        ensure!(config.hidden_act == "gelu", "the model's activation is `{}`, not `gelu`", config.hidden_act);
        ensure!(config.position_embedding_type.is_none_or(|kind| kind == "absolute"), "positions must be absolute");
        let mut window = config.max_position_embeddings.saturating_sub(first_position);
        if let Some(json) = sentence_config {
            window = window.min(serde_json::from_slice::<SentenceConfig>(&json)?.max_seq_length);
        }
        let row_of = |class: &str| {
            let found = config.id2label.iter().find(|(_, label)| label.eq_ignore_ascii_case(class));
            found.map(|(&row, _)| row).with_context(|| format!("the model has no `{class}` class"))
        };
        let class_rows = match pack {
            PackName::EnNli => vec![row_of("contradiction")?, row_of("entailment")?, row_of("neutral")?],
            _ => Vec::new(),
        };
        let shape = Shape {
            width: config.hidden_size,
            heads: config.num_attention_heads,
            feed_forward_width: config.intermediate_size,
            layers: config.num_hidden_layers,
            epsilon: config.layer_norm_eps,
            classes: class_rows.len(),
        };
        let tensors = SafeTensors::deserialize(weights).context("model.safetensors is damaged")?;
        Ok(Self { shape, window, class_rows, first_position, tensors })
    }

    /// A tensor as a matrix; a vector becomes one column.
    pub fn matrix(&self, name: &str) -> Result<Array2<f32>> {
        // BERT's classifier and its oldest checkpoints name things differently.
        let other_name = name
            .replace("classifier.dense", "pooler.dense")
            .replace("classifier.out_proj", "classifier")
            .replace("LayerNorm.weight", "LayerNorm.gamma")
            .replace("LayerNorm.bias", "LayerNorm.beta");
        let mut names = ["", "bert.", "roberta."]
            .into_iter()
            .flat_map(|prefix| [name, &other_name].map(|name| format!("{prefix}{name}")));
        let tensor = names
            .find_map(|name| self.tensors.tensor(&name).ok())
            .with_context(|| format!("the model lacks `{name}`"))?;
        let halves = || tensor.data().as_chunks().0.iter().copied();
        let values: Vec<f32> = match tensor.dtype() {
            Dtype::F32 => bytemuck::pod_collect_to_vec(tensor.data()),
            Dtype::F16 => halves().map(|bytes| f16::from_le_bytes(bytes).to_f32()).collect(),
            Dtype::BF16 => halves().map(|bytes| bf16::from_le_bytes(bytes).to_f32()).collect(),
            other => bail!("`{name}` holds {other} values, not floats"),
        };
        let rows = tensor.shape().first().copied().unwrap_or(1).max(1);
        let matrix = Array2::from_shape_vec((rows, values.len() / rows), values)?;
        Ok(if name.starts_with("classifier.out_proj") { matrix.select(Axis(0), &self.class_rows) } else { matrix })
    }

    pub fn positions(&self) -> Result<Array2<f32>> {
        let all = self.matrix("embeddings.position_embeddings.weight")?;
        ensure!(all.nrows() >= self.first_position + self.window, "the model has fewer positions than it states");
        Ok(all.slice_move(s![self.first_position..self.first_position + self.window, ..]))
    }

    /// The type embeddings of a pair's two texts, which are the same in RoBERTa.
    pub fn types(&self) -> Result<Array2<f32>> {
        let all = self.matrix("embeddings.token_type_embeddings.weight")?;
        Ok(all.select(Axis(0), &[0, 1.min(all.nrows() - 1)]))
    }
}
