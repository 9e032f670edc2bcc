//! Times the command line's encoder. For each line of input, a JSON list of texts or pairs, it prints the milliseconds.
//!
//! Usage: `native-encoding PACK`

use std::time::Instant;

use anyhow::Result;
use futures::executor::block_on;
use redpencil::encoder::{Encoders, PackName};

fn main() -> Result<()> {
    // `cargo bench` gives no pack, and has nothing to time.
    let Some(pack) = std::env::args().nth(1).filter(|argument| argument != "--bench") else { return Ok(()) };
    let pack: PackName = serde_json::from_value(pack.into())?;
    let encoders = Encoders::from_disk();
    let encoder = block_on(encoders.get(pack))?;
    for line in std::io::stdin().lines() {
        let (line, start) = (line?, Instant::now());
        if pack == PackName::EnNli {
            block_on(encoder.infer_each(&serde_json::from_str::<Vec<(String, String)>>(&line)?, drop))?;
        } else {
            block_on(encoder.encode_each(&serde_json::from_str::<Vec<String>>(&line)?, &[], |_, _| {}))?;
        }
        println!("{}", start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
