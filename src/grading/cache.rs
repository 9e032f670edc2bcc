//! Keeping the slow work on a question, so that reopening it or changing its set-up repeats only what differs.

use std::cell::RefCell;
use std::collections::HashMap;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, ready};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::check_job::Inferences;
use super::examined::{Examined, other_marked_schemes};
use super::{CheckJob, Checked, GradingError, Question};
use crate::encoder::{Encoders, PackName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum CacheEntry {
    Reading,
    Inferences,
}

/// One question's entries. They have no format version, so a cache must not give one build what another wrote.
/// It may lose or damage them at any time.
pub trait Cache {
    fn get(&self, entry: CacheEntry) -> LocalBoxFuture<'_, Option<Vec<u8>>>;
    fn put(&self, entry: CacheEntry, bytes: Vec<u8>);
}

/// For where nothing may be stored.
#[derive(Default)]
pub struct MemoryCache(RefCell<HashMap<CacheEntry, Vec<u8>>>);

impl Cache for MemoryCache {
    fn get(&self, entry: CacheEntry) -> LocalBoxFuture<'_, Option<Vec<u8>>> {
        ready(self.0.borrow().get(&entry).cloned()).boxed_local()
    }

    fn put(&self, entry: CacheEntry, bytes: Vec<u8>) {
        self.0.borrow_mut().insert(entry, bytes);
    }
}

impl Examined {
    /// Already checked if the cache has every inference that the check needs.
    pub async fn recall_or_read(
        encoders: &Encoders,
        question: &Question,
        answers: &[&str],
        cache: Option<&dyn Cache>,
        progress: impl FnMut(usize, usize),
    ) -> Result<Self, GradingError> {
        let Some(cache) = cache else { return Self::read(encoders, question, answers, progress).await };
        question.check()?;
        let slot = Slot { cache, encoders, entry: CacheEntry::Reading, inputs: reading_inputs(question, answers) };
        let mut examined: Self = match slot.load().await {
            Some(examined) => examined,
            None => {
                let examined = Self::read(encoders, question, answers, progress).await?;
                slot.store(examined.pack, &encoders.pack_id(examined.pack).await?, &examined);
                examined
            }
        };
        if let Some(job) = examined.pending_check()
            && let Some(known) = Slot::of_inferences(cache, encoders).load().await
            && let Some(checked) = job.answered_by(known)
        {
            examined.apply(checked);
        }
        Ok(examined)
    }
}

impl CheckJob {
    pub async fn run(
        self,
        encoders: &Encoders,
        cache: Option<&dyn Cache>,
        progress: impl FnMut(usize, usize),
    ) -> Result<Checked, GradingError> {
        let Some(cache) = cache else { return self.resume(encoders, Inferences::default(), progress, |_| {}).await };
        let (slot, id) = (Slot::of_inferences(cache, encoders), encoders.pack_id(PackName::EnNli).await?);
        let known: Inferences = slot.load().await.unwrap_or_default();
        self.resume(encoders, known, progress, |known| slot.store(PackName::EnNli, &id, known)).await
    }
}

/// The step and the switched-off checks are applied after reading. The maximum only decides which schemes are read.
fn reading_inputs(question: &Question, answers: &[&str]) -> u64 {
    let read = Question { max: None, step: None, disabled_checks: Vec::new(), ..question.clone() };
    xxh3_64(&encoded(&(read, other_marked_schemes(question), answers)))
}

/// An entry is a pack's name and id, a value made with that pack, and a checksum.
struct Slot<'a> {
    cache: &'a dyn Cache,
    encoders: &'a Encoders,
    entry: CacheEntry,
    /// Seeds the checksum, so that a value made from other inputs is refused as a damaged one is.
    inputs: u64,
}

impl<'a> Slot<'a> {
    /// Each inference names its own inputs.
    fn of_inferences(cache: &'a dyn Cache, encoders: &'a Encoders) -> Self {
        Self { cache, encoders, entry: CacheEntry::Inferences, inputs: 0 }
    }

    fn store(&self, pack: PackName, id: &str, value: &impl Serialize) {
        let mut bytes = encoded(&(pack, id, value));
        bytes.extend(xxh3_64_with_seed(&bytes, self.inputs).to_le_bytes());
        self.cache.put(self.entry, bytes);
    }

    async fn load<Value: DeserializeOwned>(&self) -> Option<Value> {
        let bytes = self.cache.get(self.entry).await?;
        let (body, checksum) = bytes.split_last_chunk()?;
        (xxh3_64_with_seed(body, self.inputs).to_le_bytes() == *checksum).then_some(())?;
        let ((pack, id), value) = postcard::take_from_bytes::<(PackName, &str)>(body).ok()?;
        (self.encoders.pack_id(pack).await.ok()? == id).then_some(())?;
        postcard::from_bytes(value).ok()
    }
}

/// Sized first, with room for a checksum: a large class's bytes would otherwise take twice the memory while they grow.
fn encoded(value: &impl Serialize) -> Vec<u8> {
    let size = postcard::serialize_with_flavor(value, postcard::ser_flavors::Size::default());
    let bytes = size.and_then(|size: usize| postcard::to_extend(value, Vec::with_capacity(size + size_of::<u64>())));
    bytes.expect("every list's length is known")
}
