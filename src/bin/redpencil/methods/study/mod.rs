//! `redpencil study`: encodes a file once, then trains and tests each model with several seeds.

mod trials;

use std::path::PathBuf;

use redpencil::encoder::Encoders;
use redpencil::learn::{LearningProgress, Monitor};
use redpencil::models::MethodForm::{Improved, Published};
use redpencil::models::match_pyramid::{Pair, Picture, Pyramid, PyramidSettings, read_pairs};
use redpencil::models::multi_view::{Architecture, MultiView, ViewSettings, read_documents};
use redpencil::tasks::{LearningTask, Method, texts_in};

use super::labelling::table_at;
use super::options::by_name;
use super::progress::Terminal;
use trials::Trials;

#[derive(clap::Subcommand)]
pub enum Command {
    /// MatchPyramid as published, with each picture, and improved
    Match {
        #[command(flatten)]
        splits: Splits,
        /// The pictures to try in the published form
        #[arg(long, value_delimiter = ',', value_parser = by_name::<Picture>, default_value = "cosine,dot,indicator")]
        pictures: Vec<Picture>,
    },
    /// TVCA, MVCA and the paper's four comparisons as published, then the improved MVCA and its baseline
    Classify {
        #[command(flatten)]
        splits: Splits,
        /// The columns to read, the main view first
        #[arg(long, value_delimiter = ',', required = true)]
        views: Vec<String>,
        /// The networks to try in the published form
        #[arg(long, value_delimiter = ',', value_parser = by_name::<Architecture>)]
        #[arg(default_value = "plain,text-cnn,lstm,self-attention,tvca,mvca")]
        models: Vec<Architecture>,
    },
}

#[derive(clap::Args)]
pub struct Splits {
    /// The file that `match` or `classify` takes, with a `split` column
    file: PathBuf,
    /// What `split` says of the rows that teach
    #[arg(long, default_value = "train")]
    teach: String,
    /// What it says of the rows that test
    #[arg(long, default_value = "test")]
    test: String,
    /// How many seeds each figure is the mean of
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
}

pub async fn run(encoders: &Encoders, command: Command) -> anyhow::Result<()> {
    let (splits, method, columns, label_column) = match &command {
        Command::Match { splits, .. } => {
            (splits, Method::Match(Default::default()), vec!["text_a".into(), "text_b".into()], "label")
        }
        Command::Classify { splits, views, .. } => {
            (splits, Method::Classify(Default::default()), views.clone(), "labels")
        }
    };
    let task =
        LearningTask { method, columns, label_column: label_column.into(), language: None, seed: 0 }.completed()?;
    let table = table_at(&splits.file)?;
    task.check_columns(&table)?;
    let (names, split) = (task.labels_in(&table)?, table.require("split")?);
    let rows_of = |name: &str| {
        let rows: Vec<usize> =
            (0..names.len()).filter(|&row| table.rows[row][split] == name && !names[row].is_empty()).collect();
        anyhow::ensure!(!rows.is_empty(), "no labelled row has `{name}` under `split`");
        Ok(rows)
    };
    let (teaching, testing) = (rows_of(&splits.teach)?, rows_of(&splits.test)?);
    let labels = task.label_choice(&teaching.iter().map(|&row| names[row].clone()).collect::<Vec<_>>())?;
    let rows = [&teaching[..], &testing].concat();
    let truth = rows.iter().map(|&row| labels.set_of(&names[row])).collect();
    let label_count = labels.names.len();

    let (texts, encoder) =
        (texts_in(&table, &task.columns, &rows)?, encoders.get(task.pack_for(encoders, &table)?).await?);
    let mut terminal = Terminal::new();
    let progress = move |done| terminal.report(LearningProgress::Encoding { done, total: rows.len() });
    let trials = Trials { labels, truth, teaching: teaching.len(), seeds: splits.seeds };
    match command {
        Command::Match { pictures, .. } => {
            // One picture has every channel, and each model takes its own.
            let improved = PyramidSettings::default().completed();
            let all = PyramidSettings { pictures: [&improved.pictures[..], &pictures].concat(), ..improved.clone() };
            let pairs = read_pairs(&encoder, &texts, &all, progress).await?;
            let seen_by = |settings: &PyramidSettings| -> Vec<Pair> {
                let channel = |wanted| all.pictures.iter().position(|picture| picture == wanted);
                let channels: Vec<usize> = settings.pictures.iter().filter_map(channel).collect();
                let select =
                    |pair: &Pair| pair.picture.select(ndarray::Axis(2), &channels).as_standard_layout().into_owned();
                pairs.iter().map(|pair| Pair { picture: select(pair), features: pair.features.clone() }).collect()
            };
            trials.print_header()?;
            for picture in pictures {
                let settings =
                    PyramidSettings { form: Published, pictures: vec![picture], ..Default::default() }.completed();
                trials
                    .print_model(
                        &format!("Published, {picture:?}"),
                        &Pyramid::new(&settings, label_count),
                        &seen_by(&settings),
                    )
                    .await?;
            }
            let network = Pyramid::new(&improved, label_count);
            trials.print_model("Default", &network, &seen_by(&improved)).await?;
            trials.print_tf_idf(&network, &pairs).await
        }
        Command::Classify { models, .. } => {
            let documents = read_documents(&encoder, &texts, &ViewSettings::default().completed(), progress).await?;
            let network = |form, model| {
                let settings = ViewSettings { form, model, limits: Vec::new() }.completed();
                MultiView::new(&settings, task.columns.len(), encoder.dimensions(), label_count)
            };
            trials.print_header()?;
            for model in models {
                trials.print_model(&format!("Published, {model:?}"), &network(Published, model), &documents).await?;
            }
            for model in [Architecture::Lstm, Architecture::Mvca] {
                trials.print_model(&format!("Default, {model:?}"), &network(Improved, model), &documents).await?;
            }
            trials.print_tf_idf(&network(Improved, Architecture::Mvca), &documents).await
        }
    }
}
