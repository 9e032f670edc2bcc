//! One loaded pack: cuts texts into windows, gathers those into batches, and keeps the host's workers fed.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use futures::future::try_join_all;
use futures::{StreamExt, stream, try_join};
use ndarray::{Array1, ArrayView2, ArrayView3, s};
use serde::{Deserialize, Serialize};

use super::embeddings::Embeddings;
use super::passage::PassageBuilder;
use super::tokenizer::{Piece, Tokenizer};
use super::{EncoderError, Host, Manifest, PackName, Passage};
use crate::encoder::network::Batch;
use crate::kernels::softmax_columns;
use crate::text::{LONGEST_TEXT, is_too_long};

/// Enough to repay a pass over the weights, and few enough for a layer's buffers to stay in cache.
const BATCH_TOKENS: usize = 144;
/// Only for sharing a small job among the workers.
const TYPICAL_TOKEN_BYTES: usize = 5;

/// What the NLI model makes of a premise and a hypothesis. The three chances total 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inference {
    pub contradiction: f32,
    pub entailment: f32,
    pub neutral: f32,
    /// The first token's vector, from which the chances were read.
    pub state: Array1<f32>,
}

/// One pass's worth of one text or pair.
struct Window {
    ids: Vec<u32>,
    second_start: usize,
    ends_item: bool,
}

pub struct Encoder {
    host: Rc<dyn Host>,
    manifest: Manifest,
    tokenizer: Tokenizer,
    embeddings: Embeddings,
}

impl Encoder {
    pub(super) async fn load(host: Rc<dyn Host>, manifest: Manifest) -> Result<Self, EncoderError> {
        let pack = manifest.name;
        let common = &manifest.vocabulary[..manifest.common_parts];
        let ((), tokenizer, positions, parts) = try_join!(
            host.prepare(&manifest),
            async {
                let file = host.read(pack, &manifest.tokenizer).await?;
                Tokenizer::load(&file).map_err(|error| EncoderError::damaged(pack, error))
            },
            host.read(pack, &manifest.positions),
            try_join_all(common.iter().map(|file| host.read(pack, file))),
        )?;
        let embeddings = Embeddings::load(&manifest, &positions).map_err(|error| EncoderError::damaged(pack, error))?;
        parts.into_iter().enumerate().for_each(|(part, rows)| embeddings.add_part(part, rows));
        Ok(Self { host, manifest, tokenizer, embeddings })
    }

    pub fn pack(&self) -> PackName {
        self.manifest.name
    }

    pub fn pack_id(&self) -> &str {
        &self.manifest.id
    }

    pub fn dimensions(&self) -> usize {
        self.manifest.shape.width
    }

    pub fn layer_count(&self) -> usize {
        self.manifest.shape.layers
    }

    /// The text's pieces, without special tokens. Common pieces have low numbers.
    pub fn token_ids(&self, text: &str) -> Result<Vec<u32>, EncoderError> {
        Ok(self.pieces(text)?.iter().map(|piece| piece.id).collect())
    }

    pub async fn encode(&self, texts: &[impl AsRef<str>]) -> Result<Vec<Passage>, EncoderError> {
        let mut passages = Vec::with_capacity(texts.len());
        self.encode_each(texts, &[], |_, passage| passages.push(passage)).await?;
        Ok(passages)
    }

    /// Hands over each passage in order, so that a large class's word vectors are never all in memory.
    pub async fn encode_each(
        &self,
        texts: &[impl AsRef<str>],
        taps: &[usize],
        mut each: impl FnMut(usize, Passage),
    ) -> Result<(), EncoderError> {
        let width = self.dimensions();
        let under_way = RefCell::new(VecDeque::new());
        let windows = texts.iter().map(|text| {
            let pieces = self.pieces(text.as_ref())?;
            under_way.borrow_mut().push_back(PassageBuilder::new(text.as_ref(), &pieces, width, taps.len()));
            let ids: Vec<u32> = pieces.iter().map(|piece| piece.id).collect();
            Ok(even_parts(&ids, self.manifest.window - 2).map(|part| self.window(part, None)).collect())
        });
        let mut finished = 0;
        let bytes = texts.iter().map(|text| text.as_ref().len()).sum();
        self.run(windows, bytes, taps, |windows, output| {
            let tokens = windows.iter().map(|window| window.ids.len()).sum();
            let output =
                ArrayView3::from_shape((taps.len() + 1, tokens, width), output).map_err(EncoderError::failed)?;
            let (mut under_way, mut start) = (under_way.borrow_mut(), 0);
            for window in windows {
                let rows = output.slice(s![.., start..start + window.ids.len(), ..]);
                start += window.ids.len();
                under_way[0].add_window(&rows.outer_iter().collect::<Vec<_>>());
                if window.ends_item
                    && let Some(builder) = under_way.pop_front()
                {
                    each(finished, builder.finish());
                    finished += 1;
                }
            }
            Ok(())
        })
        .await
    }

    /// Judges `(premise, hypothesis)` pairs. Only for the `en-nli` pack.
    pub async fn infer(&self, pairs: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Vec<Inference>, EncoderError> {
        let mut inferences = Vec::with_capacity(pairs.len());
        self.infer_each(pairs, |inference| inferences.push(inference)).await?;
        Ok(inferences)
    }

    /// A pair longer than the window is judged in parts, and their outputs are averaged.
    pub async fn infer_each(
        &self,
        pairs: &[(impl AsRef<str>, impl AsRef<str>)],
        mut each: impl FnMut(Inference),
    ) -> Result<(), EncoderError> {
        let room = self.manifest.window - 2 - self.manifest.template.middle.len();
        let windows = pairs.iter().map(|(premise, hypothesis)| {
            let ids = |text: &str| self.token_ids(&as_prose(text));
            let (premise, hypothesis) = (ids(premise.as_ref())?, ids(hypothesis.as_ref())?);
            let mut windows = Vec::new();
            for second in even_parts(&hypothesis, room - premise.len().clamp(1, room / 2)) {
                windows.extend(even_parts(&premise, room - second.len()).map(|first| self.window(first, Some(second))));
            }
            Ok(windows)
        });
        let width = self.dimensions();
        let (mut total, mut count) = (Array1::<f32>::zeros(width + 3), 0.0);
        let bytes = pairs.iter().map(|(a, b)| a.as_ref().len() + b.as_ref().len()).sum();
        self.run(windows, bytes, &[], |windows, output| {
            let output = ArrayView2::from_shape((windows.len(), width + 3), output).map_err(EncoderError::failed)?;
            for (window, row) in windows.iter().zip(output.rows()) {
                total += &row;
                count += 1.0;
                if window.ends_item {
                    let mut chances = [0, 1, 2].map(|class| total[width + class] / count);
                    softmax_columns(&mut chances, 1);
                    let [contradiction, entailment, neutral] = chances;
                    each(Inference { contradiction, entailment, neutral, state: &total.slice(s![..width]) / count });
                    total.fill(0.0);
                    count = 0.0;
                }
            }
            Ok(())
        })
        .await
    }

    fn pieces(&self, text: &str) -> Result<Vec<Piece>, EncoderError> {
        if is_too_long(text) {
            return Err(EncoderError::TextTooLong { most: LONGEST_TEXT });
        }
        self.tokenizer.pieces(text).map_err(EncoderError::failed)
    }

    fn window(&self, first: &[u32], second: Option<&[u32]>) -> Window {
        let template = &self.manifest.template;
        let mut ids = [&[template.start], first].concat();
        let second_start = ids.len() + 1;
        if let Some(second) = second {
            ids.extend(template.middle.iter().chain(second));
        }
        ids.push(template.end);
        Window { ids, second_start, ends_item: false }
    }

    /// Runs each item's windows, tokenising only just ahead of the workers, and reports the batches in order.
    async fn run(
        &self,
        mut items: impl Iterator<Item = Result<Vec<Window>, EncoderError>>,
        text_bytes: usize,
        taps: &[usize],
        mut report: impl FnMut(&[Window], &[f32]) -> Result<(), EncoderError>,
    ) -> Result<(), EncoderError> {
        let workers = self.host.parallelism();
        let batch_tokens = (text_bytes / TYPICAL_TOKEN_BYTES / (workers + 1)).clamp(1, BATCH_TOKENS);
        let mut waiting = VecDeque::new();
        let mut next_batch = || -> Result<Vec<Window>, EncoderError> {
            let (mut batch, mut tokens) = (Vec::new(), 0);
            while tokens < batch_tokens {
                if waiting.is_empty() {
                    waiting.extend(items.next().transpose()?.unwrap_or_default());
                }
                let Some(window): Option<Window> = waiting.pop_front() else { break };
                tokens += window.ids.len();
                batch.push(Window { ends_item: waiting.is_empty(), ..window });
            }
            Ok(batch)
        };
        let batches =
            std::iter::from_fn(|| Some(next_batch()).filter(|batch| !batch.as_ref().is_ok_and(Vec::is_empty)));
        let mut results = stream::iter(batches)
            .map(async |windows| {
                let windows = windows?;
                let output = self.host.run(self.pack(), self.embed(&windows, taps).await?).await?;
                // Sound weights give values far below this. Without `all`'s early exit, the test is vectorised.
                if !output.iter().fold(true, |is_sound, value| is_sound & (value.abs() < 1e6)) {
                    return Err(EncoderError::damaged(self.pack(), "its weights give values that are out of range"));
                }
                Ok::<_, EncoderError>((windows, output))
            })
            .buffered(3 * workers);
        while let Some((windows, output)) = results.next().await.transpose()? {
            report(&windows, &output)?;
        }
        Ok(())
    }

    async fn embed(&self, windows: &[Window], taps: &[usize]) -> Result<Batch, EncoderError> {
        let ids = windows.iter().flat_map(|window| &window.ids);
        for part in ids.clone().filter_map(|&id| self.embeddings.missing_part(id)).collect::<BTreeSet<_>>() {
            self.embeddings.add_part(part, self.host.read(self.pack(), &self.manifest.vocabulary[part]).await?);
        }
        let mut embeddings = Vec::with_capacity((ids.count() + 1) * self.dimensions());
        for window in windows {
            let found = self.embeddings.append(&window.ids, window.second_start, &mut embeddings);
            found.ok_or_else(|| EncoderError::damaged(self.pack(), "its table lacks one of its tokenizer's pieces"))?;
        }
        let lengths = windows.iter().map(|window| window.ids.len() as u32).collect();
        Ok(Batch { embeddings, lengths, taps: taps.iter().map(|&tap| tap as u32).collect() })
    }
}

/// The NLI model has pieces of its own for capitals and for each kind of space, and misreads a text that is full of them.
fn as_prose(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_in_capitals = words.len() > 2 && !words.iter().any(|word| word.starts_with(char::is_lowercase));
    let prose = words.join(" ");
    let (first, rest) = prose.split_at(prose.chars().next().map_or(0, char::len_utf8));
    if is_in_capitals { first.to_owned() + &rest.to_lowercase() } else { prose }
}

/// The fewest parts of at most `limit` ids, as even as can be. No ids make one empty part.
fn even_parts(ids: &[u32], limit: usize) -> impl Iterator<Item = &[u32]> {
    let count = ids.len().div_ceil(limit).max(1);
    let size = ids.len().div_ceil(count).max(1);
    ids.chunks(size).chain(ids.is_empty().then_some(ids))
}
