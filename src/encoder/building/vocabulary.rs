//! Packing the tokenizer and the embedding table.

use anyhow::{Result, anyhow, bail, ensure};
use half::f16;
use tokenizers::{ModelWrapper, Tokenizer};
use unicode_script::{Script, UnicodeScript};

use super::TensorFile;
use super::checkpoint::Checkpoint;
use crate::encoder::Template;
use crate::encoder::reading::embeddings::{GROUP, GROUP_BYTES, row_bytes};
use crate::encoder::reading::tokenizer::{Pipeline, Segmentation};
use crate::encoder::reading::unigram::SEPARATOR;

/// Some static hosts refuse files over 25 MB.
const PART_BYTES: usize = 12_000_000;
/// A table with fewer pieces than this is not worth dividing by script.
const LARGE_VOCABULARY: usize = 100_000;
/// Coarse on purpose: which parts a browser asks for must say next to nothing about its texts.
const FAMILIES: [&str; 5] = ["common", "latin", "cyrillic", "arabic", "other"];

pub struct Vocabulary {
    pub template: Template,
    pub tokenizer: Vec<u8>,
    pub positions: Vec<u8>,
    pub parts: Vec<(String, Vec<u8>)>,
    pub common_parts: usize,
}

impl Vocabulary {
    pub fn new(json: &[u8], checkpoint: &Checkpoint) -> Result<Self> {
        let mut tokenizer =
            Tokenizer::from_bytes(json).map_err(|error| anyhow!("tokenizer.json is unreadable: {error}"))?;
        tokenizer.with_padding(None).with_truncation(None).map_err(|error| anyhow!(error))?;
        let table = checkpoint.matrix("embeddings.word_embeddings.weight")?;
        let count = tokenizer.get_vocab_size(true);
        ensure!(count <= table.nrows(), "the tokenizer has {count} pieces, and the model only {}", table.nrows());
        let family_of = |id: usize| match tokenizer.id_to_token(id as u32) {
            Some(piece) if count > LARGE_VOCABULARY => family(&piece),
            _ => FAMILIES[0],
        };
        let families: Vec<&str> = (0..count).map(family_of).collect();

        let (mut parts, mut part_of, mut common_parts) = (Vec::new(), vec![0; count], 0);
        for family in FAMILIES {
            let ids: Vec<usize> = (0..count).filter(|&id| families[id] == family).collect();
            for ids in ids.chunks(PART_BYTES / row_bytes(table.ncols())) {
                let mut rows = Vec::new();
                for &id in ids {
                    part_of[id] = u8::try_from(parts.len())?;
                    rows.extend(table.row(id).to_vec().chunks(GROUP).flat_map(quantise));
                }
                parts.push((format!("vocabulary-{family}"), rows));
                common_parts += usize::from(family == FAMILIES[0]);
            }
        }
        let mut positions = TensorFile::default();
        positions.add("positions", &checkpoint.positions()?.flatten().to_vec());
        positions.add("types", &checkpoint.types()?.flatten().to_vec());
        positions.add("parts", &part_of);
        let (template, positions) = (template(&tokenizer)?, positions.finish()?);
        Ok(Self { template, tokenizer: tokenizer_file(&tokenizer)?, positions, parts, common_parts })
    }
}

/// Common pieces are those that English or Chinese can need: ASCII, Han, symbols and every single character.
fn family(piece: &str) -> &'static str {
    let letters = piece.trim_start_matches('▁').trim_start_matches("##");
    let mut scripts = letters.chars().filter(|letter| !letter.is_ascii()).map(|letter| letter.script());
    match scripts.find(|script| !matches!(script, Script::Han | Script::Common | Script::Inherited)) {
        _ if letters.chars().count() == 1 => "common",
        None => "common",
        Some(Script::Latin) => "latin",
        Some(Script::Cyrillic) => "cyrillic",
        Some(Script::Arabic) => "arabic",
        Some(_) => "other",
    }
}

/// Tries several ranges, since clipping the extremes a little leaves finer steps for the rest.
fn quantise(values: &[f32]) -> [u8; GROUP_BYTES] {
    let (low, high) = values.iter().fold((f32::MAX, f32::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    let level = |value: f32, lowest: f32, step: f32| ((value - lowest) / step + 0.5).clamp(0.0, 15.0) as u8;
    let attempt = |clipped: f32| {
        let lowest = f16::from_f32(low + (high - low) * clipped).to_f32();
        let step = f16::from_f32((high - low) * (1.0 - 2.0 * clipped) / 15.0).max(f16::MIN_POSITIVE_SUBNORMAL).to_f32();
        let miss = |&value: &f32| (lowest + step * f32::from(level(value, lowest, step)) - value).powi(2);
        (values.iter().map(miss).sum::<f32>(), lowest, step)
    };
    let (_, lowest, step) =
        [0.015, 0.03, 0.045].map(attempt).into_iter().fold(attempt(0.0), |a, b| if b.0 < a.0 { b } else { a });
    let mut group = [0; GROUP_BYTES];
    group[..4].copy_from_slice([lowest, step].map(|value| f16::from_f32(value).to_le_bytes()).as_flattened());
    for (index, &value) in values.iter().enumerate() {
        group[4 + index % (GROUP / 2)] |= level(value, lowest, step) << (index / (GROUP / 2) * 4);
    }
    group
}

fn template(tokenizer: &Tokenizer) -> Result<Template> {
    let empty_pair = tokenizer.encode(("", ""), true).map_err(|error| anyhow!(error))?;
    let &[start, ref middle @ .., end] = empty_pair.get_ids() else {
        bail!("the tokenizer adds no special tokens around a text");
    };
    Ok(Template { start, middle: middle.to_vec(), end })
}

fn tokenizer_file(tokenizer: &Tokenizer) -> Result<Vec<u8>> {
    let mut file = TensorFile::default();
    let model = match tokenizer.get_model() {
        ModelWrapper::Unigram(unigram) if !unigram.byte_fallback() => {
            let (pieces, scores): (Vec<&[u8]>, Vec<f32>) =
                unigram.iter().map(|(piece, score)| (piece.as_bytes(), *score as f32)).unzip();
            ensure!(!pieces.iter().any(|piece| piece.contains(&SEPARATOR)), "a piece holds a null character");
            file.add("pieces", &pieces.join(&SEPARATOR));
            file.add("scores", &scores);
            let unknown = serde_json::from_value(serde_json::to_value(unigram)?["unk_id"].take())?;
            Segmentation::Unigram { unknown, pieces: pieces.len() }
        }
        model => Segmentation::Library(model),
    };
    let (normalizer, pre_tokenizer) = (tokenizer.get_normalizer().cloned(), tokenizer.get_pre_tokenizer().cloned());
    file.add("pipeline", &serde_json::to_vec(&Pipeline { normalizer, pre_tokenizer, model })?);
    file.finish()
}
