//! `redpencil grade`

pub mod input;
pub mod output;
mod report;
mod suggest;

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use redpencil::sheets::{
    ClassSource, ExportKind, ExportLanguage, Import, ImportOptions, SheetError, export, parse_number, workbook_sheets,
};

use input::read_file;
use output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// A CSV, TSV, XLSX, XLS or ODS file: the plain layout, a system's export, or a sheet of your own
    file: PathBuf,
    /// Suggest multiples of this [default: the coarsest of 1, 0.5 and 0.25 that fits]
    #[arg(long, value_parser = positive_number)]
    step: Option<f64>,
    /// The language of the answers, such as en or zh
    #[arg(long, value_name = "TAG", default_value = "auto")]
    language: String,
    #[command(flatten)]
    output: Output,
    /// Write the marks that the file already has in this layout, and suggest nothing
    #[arg(long, value_enum, value_name = "LAYOUT")]
    export: Option<ExportKind>,
    /// The gradebook item's name, for --export [default: the file's name]
    #[arg(long, requires = "export")]
    title: Option<String>,

    /// Show how the file is read, and suggest nothing
    #[arg(long, conflicts_with_all = ["out", "export"], help_heading = "Reading the file")]
    preview: bool,
    /// A file of questions, with their references and maximums
    #[arg(long, value_name = "FILE", help_heading = "Reading the file")]
    questions: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Reading the file")]
    reading: ImportOptions,
}

fn positive_number(text: &str) -> Result<f64, &'static str> {
    parse_number(text).filter(|&number| number > 0.0).ok_or("it must be a number above zero")
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { file, output, .. } = &arguments;
    output.check(&[file].into_iter().chain(&arguments.questions).collect::<Vec<_>>())?;
    let explain = |error| with_remedy(error).context(file.display().to_string());
    let questions = arguments.questions.as_deref().map(read_file).transpose()?;
    let source = ClassSource::file(&read_file(file)?).map_err(explain)?;
    let import = Import::new(&source, questions.as_deref(), &arguments.reading).map_err(explain)?;

    let preview = import.preview();
    if arguments.preview {
        output::print(report::in_full(&preview, arguments.reading.attempt).as_bytes())?;
        return preview.problem.map_or(Ok(()), |problem| Err(explain(problem.detail)));
    }
    let class = import.class().map_err(explain)?;
    eprint!("{}", report::in_brief(&preview, arguments.reading.attempt));

    if let Some(kind) = arguments.export {
        let title =
            arguments.title.clone().unwrap_or_else(|| file.file_stem().unwrap_or_default().display().to_string());
        let sheet = export(&class, kind, &title, ExportLanguage::En).context("nothing was exported")?;
        eprint!("{}", report::left_out(&class, kind));
        let other = match kind {
            ExportKind::Students => Some(ExportKind::Answers),
            ExportKind::Answers => Some(ExportKind::Students),
            ExportKind::Moodle | ExportKind::Canvas => None,
        };
        let extra = other.map(|other| export(&class, other, &title, ExportLanguage::En)).transpose()?;
        return output.write_with_extras(&sheet, extra.as_slice());
    }
    let suggestions = suggest::suggest(&class, arguments.step, &arguments.language).await?;
    output
        .write_with_extras(&suggest::table(&import, &class, &suggestions), &workbook_sheets(&class, ExportLanguage::En))
}

/// Adds the option that settles the problem, where there is one.
fn with_remedy(error: SheetError) -> anyhow::Error {
    let option = match error {
        SheetError::NoAnswerColumn { .. } => "--column HEADER=answer",
        SheetError::RivalColumns { .. } => "--column HEADER=ignore",
        SheetError::RivalSheets { .. } => "--sheet NAME",
        SheetError::UnclearAttemptOrder { .. } => "--attempt last-row",
        _ => return error.into(),
    };
    anyhow!("{error} (see {option})")
}
