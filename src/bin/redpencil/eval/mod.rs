//! `redpencil eval`

pub mod marked_file;

use std::path::PathBuf;

use anyhow::ensure;
use redpencil::encoder::Encoders;
use redpencil::grading::evaluation::{MarkedQuestion, Scores, Shown};
use redpencil::sheets::{Cell, Sheet};

use crate::grade::output::Output;
use marked_file::{MarkedFile, Selection};

#[derive(clap::Args)]
pub struct Arguments {
    /// A class file whose answers have marks
    file: PathBuf,
    /// How many marks to show the grader for each question: at random, and again as it chooses
    #[arg(long, value_delimiter = ',', default_value = "0,5,10,20")]
    marks: Vec<usize>,
    /// How many random choices of marks to pool
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// Test only the rows with this value in their `split` column
    #[arg(long)]
    test: Option<String>,
    /// Show marks only from the rows with this value in their `split` column, and also try showing them all
    #[arg(long, requires = "test")]
    teach: Option<String>,
    /// Ignore the file's references
    #[arg(long)]
    without_references: bool,
    /// `auto`, or a tag such as `en` or `zh`
    #[arg(long, default_value = "auto")]
    language: String,
    #[command(flatten)]
    output: Output,
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { file, marks, seeds, test, teach, without_references, language, output } = arguments;
    output.check(&[&file])?;
    ensure!(teach.is_none() || teach != test, "--teach and --test must name different splits");
    let selection =
        Selection { test: test.as_deref(), teach: teach.as_deref(), language: &language, without_references };
    let mut protocols: Vec<(Cell, &str, Vec<Shown>)> = Vec::new();
    for count in marks {
        let seeds = if count == 0 { 1 } else { seeds };
        protocols.push((
            (count as f64).into(),
            "random",
            (0..seeds).map(|seed| Shown::Random { count, seed }).collect(),
        ));
        protocols.extend((count > 0).then(|| ((count as f64).into(), "chosen", vec![Shown::Chosen { count }])));
    }
    protocols.extend(teach.is_some().then(|| ("all".into(), "all", vec![Shown::All])));

    let mut trials: Vec<Vec<_>> = protocols.iter().map(|_| Vec::new()).collect();
    let run_trials = |mut question: MarkedQuestion| {
        for ((.., showings), trials) in protocols.iter().zip(&mut trials) {
            trials.extend(showings.iter().map(|&shown| question.trial(shown)));
        }
    };
    MarkedFile::open(&file)?.read_each(&Encoders::from_disk(), selection, run_trials).await?;

    let names = Scores::of(&[]).figures.into_iter().map(|(name, _)| name);
    let header = ["marks", "picked", "answers"].into_iter().chain(names).map(str::to_owned).collect();
    let row = |((marks, picked, _), trials): ((Cell, &str, _), Vec<_>)| {
        let Scores { answers, figures } = Scores::of(&trials);
        let figures = figures.into_iter().map(|(_, figure)| figure.map(|value| (value * 1e4).round() / 1e4).into());
        [marks, picked.into(), (answers as f64).into()].into_iter().chain(figures).collect()
    };
    output.write(&Sheet {
        name: "Agreement".to_owned(),
        header,
        rows: protocols.into_iter().zip(trials).map(row).collect(),
    })
}
