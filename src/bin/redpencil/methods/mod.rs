//! The commands that train a published method.

mod attention;
mod labelling;
mod options;
mod progress;
mod pyramids;
mod study;

use redpencil::encoder::Encoders;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Label pairs of texts (text_a, text_b, label) with MatchPyramid; rows that have a label teach
    Match(labelling::Arguments<options::MatchOptions>),
    /// Label documents from several views with TVCA or MVCA; rows that have labels teach
    Classify(labelling::Arguments<options::ClassifyOptions>),
    /// Sort a class's answers into no, part and full marks by mutual attention; answers that have a mark teach
    Attention(attention::Arguments),
    /// Measure a method's forms and rivals on a file with a `split` column
    #[command(subcommand)]
    Study(study::Command),
    /// Train the two MatchPyramids that ship with the site
    #[command(hide = true)]
    TrainPyramids(pyramids::Arguments),
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    let encoders = &Encoders::from_disk();
    match command {
        Command::Match(arguments) => labelling::run(encoders, arguments).await,
        Command::Classify(arguments) => labelling::run(encoders, arguments).await,
        Command::Attention(arguments) => attention::run(encoders, arguments).await,
        Command::Study(command) => study::run(encoders, command).await,
        Command::TrainPyramids(arguments) => pyramids::run(encoders, arguments).await,
    }
}
