//! Trains and measures the checks and the key points. docs/checks.md gives the commands.

mod checks;
mod data;
mod fitting;
mod generated;
mod models;
mod oppositions;
mod points;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use redpencil::encoder::Encoders;
use redpencil::grading::calibration::Calibration;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/grading/calibration/weights.json");

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Task {
    /// Fit the checks' weights, and print their cross-validated figures.
    TrainChecks,
    /// The same for key points.
    TrainPoints,
    /// Print the figures of the shipped weights on what they were not trained on.
    Report,
}

#[derive(Parser)]
struct Arguments {
    task: Task,
    /// The folder of public data sets, each as NAME/NAME.csv.
    data: PathBuf,
    /// Also print each written example that was judged wrongly.
    #[arg(long)]
    errors: bool,
    /// Keep the NLI model's results in this folder. Empty it when the pack changes.
    #[arg(long)]
    cache: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { task, data, errors, cache } = Arguments::parse();
    let models = models::Models { encoders: Encoders::from_disk(), cache };
    let mut calibration: Calibration = serde_json::from_str(&std::fs::read_to_string(WEIGHTS)?)?;
    futures::executor::block_on(async {
        match task {
            Task::TrainChecks => checks::train(&models, &data, &mut calibration, errors).await?,
            Task::TrainPoints => points::train(&models, &mut calibration, errors).await?,
            Task::Report => {
                checks::report(&models, &data, &calibration, errors).await?;
                return points::report(&models, &calibration, errors).await;
            }
        }
        Ok(std::fs::write(
            WEIGHTS,
            serde_json::to_string(&calibration)?.replace("},\"", "},\n\"").replace("],[", "],\n[") + "\n",
        )?)
    })
}
