//! `redpencil match` and `redpencil classify`

use std::path::{Path, PathBuf};

use anyhow::Context;
use redpencil::encoder::Encoders;
use redpencil::learn::TrainingReport;
use redpencil::sheets::{Table, read_table};
use redpencil::tasks::{TrainedModel, with_predictions};

use super::options::TaskOptions;
use super::progress::Terminal;
use crate::grade::input::read_file;
use crate::grade::output::{Output, check_target, write_whole};

#[derive(clap::Args)]
pub struct Arguments<Options: TaskOptions> {
    /// A CSV, TSV, XLSX, XLS or ODS file
    file: PathBuf,
    #[command(flatten)]
    options: Options,
    /// Save the trained model to this .json file
    #[arg(long, value_name = "MODEL")]
    save: Option<PathBuf>,
    /// Use a saved model instead of training one. Every row then gets a prediction
    #[arg(long, value_name = "MODEL", conflicts_with_all = ["save", "settings", "SharedOptions"])]
    load: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

pub fn table_at(path: &Path) -> anyhow::Result<Table> {
    read_table(&read_file(path)?).with_context(|| path.display().to_string())
}

pub async fn run(encoders: &Encoders, arguments: Arguments<impl TaskOptions>) -> anyhow::Result<()> {
    let Arguments { file, options, save, load, output } = arguments;
    let inputs: Vec<&PathBuf> = [&file].into_iter().chain(&load).collect();
    output.check(&inputs)?;
    if let Some(path) = &save {
        anyhow::ensure!(path.extension().is_none_or(|end| end != "csv" && end != "xlsx"), "--save takes a .json file");
        check_target("--save", path, &inputs)?;
    }
    let table = table_at(&file)?;
    let mut terminal = Terminal::new();

    let model = if let Some(path) = &load {
        let unreadable = || format!("cannot read {}", path.display());
        TrainedModel::check_file_size(path.metadata().with_context(unreadable)?.len() as usize)
            .with_context(unreadable)?;
        let bytes = std::fs::read(path).with_context(unreadable)?;
        let model = TrainedModel::open(encoders, &bytes).await.with_context(|| path.display().to_string())?;
        options.accept(&model.summary().task)?;
        model
    } else {
        let baseline = options.wants_baseline();
        let (model, outcome) = TrainedModel::train(encoders, &table, options.task(), baseline, &mut terminal).await?;
        terminal.say(describe("Model", &outcome.model));
        outcome.baseline.iter().for_each(|report| terminal.say(describe("Main view alone", report)));
        if let Some(path) = &save {
            write_whole(path, &model.save())?;
        }
        model
    };
    let rows = model.rows_to_predict(&table, load.is_none())?;
    let predictions = model.predict(encoders, &table, &rows, &mut terminal).await?;
    drop(terminal);
    output.write(&with_predictions(&table, &predictions))
}

pub fn describe(name: &str, report: &TrainingReport) -> String {
    let scores = report.held_out.map_or("That is too few to hold any out, so there are no scores".into(), |s| {
        format!(
            "On {} held out: accuracy {:.3}, micro precision {:.3}, recall {:.3}, F1 {:.3}, Hamming loss {:.4}",
            s.rows, s.accuracy, s.precision, s.recall, s.f1, s.hamming_loss
        )
    });
    format!("{name}: {} labelled rows, weights from step {}. {scores}.", report.labelled_rows, report.best_step)
}
