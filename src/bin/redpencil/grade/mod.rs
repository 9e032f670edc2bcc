//! `redpencil grade`

pub mod input;
pub mod output;

#[derive(clap::Args)]
pub struct Arguments {}

pub async fn run(_: Arguments) -> anyhow::Result<()> {
    anyhow::bail!("grading is not built yet")
}
