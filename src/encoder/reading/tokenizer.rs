//! Text to pieces, with the bytes that each came from.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokenizers::models::{bpe::BPE, unigram, wordlevel::WordLevel, wordpiece::WordPiece};
use tokenizers::{
    Model, Normalizer, NormalizerWrapper, OffsetType, PreTokenizedString, PreTokenizer, PreTokenizerWrapper,
};

use super::unigram::Unigram;
use crate::encoder::network::Tensors;

/// The parts of a `tokenizer.json` that are used. Its special tokens are not: a student who types `[SEP]` wrote text.
#[derive(Serialize, Deserialize)]
pub struct Pipeline<M> {
    pub normalizer: Option<NormalizerWrapper>,
    pub pre_tokenizer: Option<PreTokenizerWrapper>,
    pub model: Segmentation<M>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Segmentation<M> {
    Library(M),
    /// The pieces and scores lie beside the JSON, where they are quick to read.
    Unigram {
        unknown: u32,
        pieces: usize,
    },
}

/// Read first, so that the vocabulary goes straight into its model. `ModelWrapper` would copy it three times.
#[derive(Deserialize)]
struct Tagged {
    r#type: String,
}

pub struct Piece {
    pub id: u32,
    /// Empty for a piece that only marks the start of a word.
    pub bytes: Range<usize>,
}

pub struct Tokenizer {
    normalizer: Option<NormalizerWrapper>,
    pre_tokenizer: Option<PreTokenizerWrapper>,
    segment: Box<Segment>,
}

type Segment = dyn Fn(&str) -> tokenizers::Result<Vec<tokenizers::Token>>;

impl Tokenizer {
    pub fn load(file: &[u8]) -> tokenizers::Result<Self> {
        let tensors = Tensors::read(file)?;
        let json = tensors.bytes("pipeline")?;
        let Pipeline::<Tagged> { normalizer, pre_tokenizer, model } = serde_json::from_slice(json)?;
        let segment: Box<Segment> = match model {
            Segmentation::Library(Tagged { r#type }) => match r#type.as_str() {
                "WordPiece" => library_model::<WordPiece>(json)?,
                "BPE" => library_model::<BPE>(json)?,
                "WordLevel" => library_model::<WordLevel>(json)?,
                _ => library_model::<unigram::Unigram>(json)?,
            },
            Segmentation::Unigram { unknown, pieces } => {
                let model = Unigram::new(tensors.bytes("pieces")?, tensors.values("scores", pieces)?, unknown);
                Box::new(move |text| Ok(model.tokenize(text)))
            }
        };
        Ok(Self { normalizer, pre_tokenizer, segment })
    }

    pub fn pieces(&self, text: &str) -> tokenizers::Result<Vec<Piece>> {
        match (&self.normalizer, &self.pre_tokenizer) {
            (Some(NormalizerWrapper::BertNormalizer(bert)), Some(PreTokenizerWrapper::BertPreTokenizer(_)))
                if text.bytes().all(|byte| byte.is_ascii_graphic() || b" \t\n\r".contains(&byte)) =>
            {
                self.plain_bert_pieces(&if bert.lowercase { text.to_ascii_lowercase() } else { text.to_owned() })
            }
            _ => self.any_pieces(text),
        }
    }

    /// In plain ASCII no byte moves, so the library's tracking of offsets, which is most of its time, is not needed.
    fn plain_bert_pieces(&self, text: &str) -> tokenizers::Result<Vec<Piece>> {
        let (mut pieces, mut start) = (Vec::new(), 0);
        for word in text.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()) {
            if !word[0].is_ascii_whitespace() {
                for token in (self.segment)(&text[start..start + word.len()])? {
                    pieces.push(Piece { id: token.id, bytes: start + token.offsets.0..start + token.offsets.1 });
                }
            }
            start += word.len();
        }
        Ok(pieces)
    }

    fn any_pieces(&self, text: &str) -> tokenizers::Result<Vec<Piece>> {
        let mut splits = PreTokenizedString::from(text);
        if let Some(normalizer) = &self.normalizer {
            splits.normalize(|part| normalizer.normalize(part))?;
        }
        if let Some(pre_tokenizer) = &self.pre_tokenizer {
            pre_tokenizer.pre_tokenize(&mut splits)?;
        }
        splits.tokenize(|part| (self.segment)(part.get()))?;
        let encoding = splits.into_encoding(None, 0, OffsetType::Byte)?;
        let tokens = encoding.get_ids().iter().zip(encoding.get_offsets()).zip(encoding.get_tokens());
        let piece = |((&id, &(start, end)), token): ((&u32, &(usize, usize)), &String)| {
            let is_text = token != "▁" && text.get(start..end).is_some();
            Piece { id, bytes: if is_text { start..end } else { 0..0 } }
        };
        Ok(tokens.map(piece).collect())
    }
}

fn library_model<M: Model + DeserializeOwned + 'static>(pipeline: &[u8]) -> tokenizers::Result<Box<Segment>> {
    #[derive(Deserialize)]
    struct Field<M> {
        #[serde(alias = "library")]
        model: M,
    }
    let model = serde_json::from_slice::<Field<Field<M>>>(pipeline)?.model.model;
    Ok(Box::new(move |text| model.tokenize(text)))
}
