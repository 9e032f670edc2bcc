//! The options that say what to train. A saved model has its own, so none of them goes with `--load`.

use redpencil::models::MethodForm;
use redpencil::models::match_pyramid::{Picture, PyramidSettings};
use redpencil::models::multi_view::{Architecture, ViewSettings};
use redpencil::tasks::{LearningError, LearningTask, Method};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

pub trait TaskOptions: clap::Args {
    fn task(self) -> LearningTask;

    fn wants_baseline(&self) -> bool {
        false
    }

    /// Refuses a saved model that belongs to the other command, or that contradicts the options.
    fn accept(self, saved: &LearningTask) -> anyhow::Result<()>;
}

/// Reads a choice by the name that it has in the library and in model files.
pub fn by_name<Choice: DeserializeOwned>(name: &str) -> Result<Choice, Error> {
    Choice::deserialize(StrDeserializer::new(&name.trim().to_lowercase()))
}

#[derive(clap::Args)]
struct SharedOptions {
    /// `improved` (the default), or `published` for the method as its paper has it
    #[arg(long, value_parser = by_name::<MethodForm>)]
    form: Option<MethodForm>,
    /// The column that holds the labels [default: `label` for match, `labels` for classify]
    #[arg(long, value_name = "COLUMN")]
    label: Option<String>,
    /// `auto` (the default), or a tag such as `en` or `zh`
    #[arg(long)]
    language: Option<String>,
    /// The same seed, file and options give the same model
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl SharedOptions {
    fn task(self, method: Method, columns: Vec<String>, usual_label: &str) -> LearningTask {
        let label_column = self.label.unwrap_or_else(|| usual_label.into());
        LearningTask { method, columns, label_column, language: self.language, seed: self.seed }
    }
}

#[derive(clap::Args)]
#[group(id = "settings")]
struct PyramidOptions {
    /// The picture's channels, among dot, cosine, indicator, embedding and middle
    #[arg(long, value_delimiter = ',', value_parser = by_name::<Picture>)]
    pictures: Vec<Picture>,
    /// The first convolution's kernel sizes, such as 3,5
    #[arg(long, value_delimiter = ',', value_name = "SIZES")]
    kernels: Vec<usize>,
    /// The second convolution's kernel size
    #[arg(long, value_name = "SIZE")]
    second_kernel: Option<usize>,
}

#[derive(clap::Args)]
pub struct MatchOptions {
    #[command(flatten)]
    pyramid: PyramidOptions,
    #[command(flatten)]
    shared: SharedOptions,
}

impl TaskOptions for MatchOptions {
    fn task(self) -> LearningTask {
        let PyramidOptions { pictures, kernels, second_kernel } = self.pyramid;
        let form = self.shared.form.unwrap_or_default();
        let settings = PyramidSettings { form, pictures, kernels, second_kernel, start_bias: None };
        self.shared.task(Method::Match(settings), vec!["text_a".into(), "text_b".into()], "label")
    }

    fn accept(self, saved: &LearningTask) -> anyhow::Result<()> {
        anyhow::ensure!(matches!(saved.method, Method::Match(_)), LearningError::NotAPairModel);
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct ClassifyOptions {
    /// mvca (the default) or tvca; or, on the main view alone, lstm, self-attention, text-cnn or plain
    #[arg(long, value_parser = by_name::<Architecture>)]
    model: Option<Architecture>,
    /// The columns to read, the main view first, such as abstract,keywords,title
    #[arg(long, value_delimiter = ',', value_name = "COLUMNS", required_unless_present = "load")]
    views: Vec<String>,
    /// The most sentences or keywords that the network reads of each view, such as 10,20,30
    #[arg(long, value_delimiter = ',', value_name = "COUNTS", group = "settings")]
    limits: Vec<usize>,
    /// Also train the LSTM on the main view alone, and report it beside the model
    #[arg(long, conflicts_with = "load")]
    baseline: bool,
    #[command(flatten)]
    shared: SharedOptions,
}

impl TaskOptions for ClassifyOptions {
    fn task(self) -> LearningTask {
        let form = self.shared.form.unwrap_or_default();
        let settings = ViewSettings { form, model: self.model.unwrap_or_default(), limits: self.limits };
        self.shared.task(Method::Classify(settings), self.views, "labels")
    }

    fn wants_baseline(&self) -> bool {
        self.baseline
    }

    fn accept(self, saved: &LearningTask) -> anyhow::Result<()> {
        let Method::Classify(settings) = &saved.method else { return Err(LearningError::NotADocumentModel.into()) };
        let same_views = self.views.is_empty() || self.views.starts_with(&saved.columns);
        anyhow::ensure!(
            same_views && self.model.is_none_or(|model| model == settings.model),
            "the saved model is {:?} on the views {}. Leave out --model and --views",
            settings.model,
            saved.columns.join(",")
        );
        Ok(())
    }
}
