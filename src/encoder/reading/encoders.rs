//! The packs in use, each loaded when first needed.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use futures::lock::Mutex;

use super::language::may_be_english;
use super::{Encoder, EncoderError, Manifest, PackFile, PackName, choose_pack};
use crate::encoder::network::Batch;

pub type Pending<'a, T> = LocalBoxFuture<'a, Result<T, EncoderError>>;

/// Where packs come from and where their networks run: a folder and threads, or a site and workers.
pub trait Host {
    /// The bytes of the pack's `pack.json`.
    fn manifest(&self, pack: PackName) -> Pending<'_, Vec<u8>>;
    /// A file that has passed `PackFile::verify`.
    fn read<'a>(&'a self, pack: PackName, file: &'a PackFile) -> Pending<'a, Vec<u8>>;
    /// Readies the pack's network for `run`.
    fn prepare<'a>(&'a self, manifest: &'a Manifest) -> Pending<'a, ()>;
    fn run(&self, pack: PackName, batch: Batch) -> Pending<'_, Vec<f32>>;
    /// How many batches can run at once.
    fn parallelism(&self) -> usize;
    /// An offline file has only some of the packs.
    fn carries(&self, _pack: PackName) -> bool {
        true
    }
}

#[derive(Default)]
struct Slot {
    /// Kept from asking for the pack's id until the pack is loaded.
    manifest: Option<Manifest>,
    encoder: Option<Rc<Encoder>>,
}

#[derive(Clone)]
pub struct Encoders {
    host: Rc<dyn Host>,
    loaded: Rc<[Mutex<Slot>; 3]>,
}

impl Encoders {
    pub fn new(host: impl Host + 'static) -> Self {
        Self { host: Rc::new(host), loaded: Rc::default() }
    }

    /// `choose_pack`, but where the host lacks that pack, the other one if it can read the texts.
    pub fn choose<'a>(&self, language: Option<&str>, texts: impl IntoIterator<Item = &'a str>) -> PackName {
        let texts: Vec<&str> = texts.into_iter().collect();
        match choose_pack(language, texts.iter().copied()) {
            usual if self.host.carries(usual) => usual,
            PackName::En => PackName::Multilingual,
            _ if matches!(language, None | Some("auto")) && may_be_english(&texts) => PackName::En,
            usual => usual,
        }
    }

    /// Loads no more of the pack than its manifest.
    pub async fn pack_id(&self, pack: PackName) -> Result<String, EncoderError> {
        let mut slot = self.loaded[pack as usize].lock().await;
        if let Some(encoder) = &slot.encoder {
            return Ok(encoder.pack_id().to_owned());
        }
        let manifest = self.manifest(pack, slot.manifest.take()).await?;
        Ok(slot.manifest.insert(manifest).id.clone())
    }

    /// A pack that failed to load is tried again on the next call, from a fresh manifest.
    pub async fn get(&self, pack: PackName) -> Result<Rc<Encoder>, EncoderError> {
        let mut slot = self.loaded[pack as usize].lock().await;
        if let Some(encoder) = &slot.encoder {
            return Ok(encoder.clone());
        }
        let manifest = self.manifest(pack, slot.manifest.take()).await?;
        Ok(slot.encoder.insert(Rc::new(Encoder::load(self.host.clone(), manifest).await?)).clone())
    }

    async fn manifest(&self, pack: PackName, known: Option<Manifest>) -> Result<Manifest, EncoderError> {
        match known {
            Some(manifest) => Ok(manifest),
            None if self.host.carries(pack) => Manifest::parse(pack, &self.host.manifest(pack).await?),
            None => Err(EncoderError::PackNotCarried { pack }),
        }
    }
}
