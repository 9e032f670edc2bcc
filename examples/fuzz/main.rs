//! A seeded mutation fuzzer for the readers that are Redpencil's own. docs/architecture.md gives the command.
//!
//! Each case mutates a fixture, opens it, and uses whatever opens. A refusal is fine; a panic, a score out of range or
//! a slow case is a finding.

mod mutate;
mod targets;

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::Parser;
use fastrand::Rng;
use targets::{Bench, Target};

const SLOW: Duration = Duration::from_secs(5);

#[derive(Parser)]
struct Arguments {
    target: Target,
    /// How long to run
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// The first case. A finding is repeated by giving its case here, with --seconds 0
    #[arg(long, default_value_t = 0)]
    case: u64,
}

fn main() -> anyhow::Result<ExitCode> {
    static PLACES: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let Arguments { target, seconds, case: first } = Arguments::parse();
    let bench = Bench::new()?;
    // A case that aborts or hangs is the one in this file.
    let current = std::env::temp_dir().join("redpencil-fuzz-case");
    let noted = current.clone();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        if PLACES.lock().is_ok_and(|mut places| places.insert(place)) {
            println!("case {}: {panic}", std::fs::read_to_string(&noted).unwrap_or_default());
        }
    }));
    let (start, mut cases, mut opened, mut findings) = (Instant::now(), 0, 0, 0);
    while cases == 0 || start.elapsed().as_secs() < seconds {
        let (case, began) = (first + cases, Instant::now());
        std::fs::write(&current, case.to_string())?;
        match panic::catch_unwind(AssertUnwindSafe(|| bench.run(target, &mut Rng::with_seed(case)))) {
            Ok(_) if began.elapsed() > SLOW => {
                println!("case {case}: took {:.1?}", began.elapsed());
                findings += 1;
            }
            Ok(outcome) => opened += u64::from(outcome.is_some()),
            Err(_) => findings += 1,
        }
        cases += 1;
    }
    println!("{cases} cases, of which {opened} opened; {findings} findings");
    Ok(if findings == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
