//! The command line.

mod grade;
mod methods;
mod pack;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Suggest a mark for each answer in a class file; answers that have a mark teach
    Grade(grade::Arguments),
    #[command(flatten)]
    Method(methods::Command),
    /// Build the model packs that are missing, or one from a BERT or RoBERTa folder
    Pack(pack::Arguments),
}

fn main() -> ExitCode {
    let outcome = futures::executor::block_on(async {
        match Arguments::parse().command {
            Command::Grade(arguments) => grade::run(arguments).await,
            Command::Method(command) => methods::run(command).await,
            Command::Pack(arguments) => pack::run(arguments),
        }
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("redpencil: {error:#}");
            ExitCode::FAILURE
        }
    }
}
