//! Packs read from a folder, and run on threads.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use futures::FutureExt;
use futures::channel::oneshot;

use super::building::build_standard_pack;
use super::network::{Batch, Network};
use super::{EncoderError, Encoders, Host, Manifest, PackFile, PackName, Pending};
use crate::kernels::Kernel;

/// `REDPENCIL_PACKS`, else the `packs` folder beside the program or in the checkout that built it, else the user's cache.
pub fn packs_folder() -> PathBuf {
    let near_program = || {
        let program = std::env::current_exe().ok()?;
        let checkouts = program.ancestors().filter(|folder| folder.join("Cargo.toml").exists());
        program.parent().into_iter().chain(checkouts).map(|folder| folder.join("packs")).find(|packs| packs.is_dir())
    };
    let in_cache = || dirs::cache_dir().unwrap_or_default().join("redpencil").join("packs");
    std::env::var_os("REDPENCIL_PACKS").map(PathBuf::from).or_else(near_program).unwrap_or_else(in_cache)
}

impl Encoders {
    pub fn from_disk() -> Self {
        Self::from_folder(packs_folder())
    }

    /// A pack that the folder lacks altogether is downloaded and built when first needed.
    pub fn from_folder(folder: impl Into<PathBuf>) -> Self {
        Self::new(Disk { folder: folder.into(), networks: RefCell::default() })
    }
}

/// Native candidates are listed fastest first, since the processor says what it has.
pub(super) fn native_kernel() -> Kernel {
    Kernel::candidates()[0]
}

struct Disk {
    folder: PathBuf,
    networks: RefCell<HashMap<PackName, Arc<Network>>>,
}

impl Disk {
    fn file(&self, pack: PackName, name: &str) -> Result<Vec<u8>, EncoderError> {
        let path = self.folder.join(pack.to_string()).join(name);
        std::fs::read(&path).map_err(|error| EncoderError::PackMissing {
            pack,
            cause: format!("{}: {error}. `redpencil pack` builds it again", path.display()),
        })
    }
}

impl Host for Disk {
    fn manifest(&self, pack: PackName) -> Pending<'_, Vec<u8>> {
        async move {
            if !self.folder.join(pack.to_string()).exists() {
                let missing = |error| EncoderError::PackMissing { pack, cause: format!("{error:#}") };
                build_standard_pack(pack, &self.folder).map_err(missing)?;
            }
            self.file(pack, "pack.json")
        }
        .boxed_local()
    }

    fn read<'a>(&'a self, pack: PackName, file: &'a PackFile) -> Pending<'a, Vec<u8>> {
        async move { self.file(pack, &file.name).and_then(|contents| file.verify(pack, &contents).map(|()| contents)) }
            .boxed_local()
    }

    fn prepare<'a>(&'a self, manifest: &'a Manifest) -> Pending<'a, ()> {
        async move {
            let pack = manifest.name;
            let damaged = |error| EncoderError::damaged(pack, error);
            let ends = self.read(pack, &manifest.network[0]).await?;
            let mut network = Network::new(manifest.shape, native_kernel(), &ends).map_err(damaged)?;
            for layer in &manifest.network[1..] {
                network.add_layer(&self.read(pack, layer).await?).map_err(damaged)?;
            }
            self.networks.borrow_mut().insert(pack, Arc::new(network));
            Ok(())
        }
        .boxed_local()
    }

    fn run(&self, pack: PackName, batch: Batch) -> Pending<'_, Vec<f32>> {
        let network = self.networks.borrow()[&pack].clone();
        let (sender, receiver) = oneshot::channel();
        rayon::spawn(move || {
            // Nobody is listening if the job was cancelled.
            let _ = sender.send(network.forward(batch, &mut |_, _| {}));
        });
        receiver.map(|output| output.map_err(EncoderError::failed)).boxed_local()
    }

    fn parallelism(&self) -> usize {
        rayon::current_num_threads()
    }
}
