//! The command line.

mod eval;
mod fit_grader;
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
    /// Measure how well the suggestions agree with the marks in a class file
    Eval(eval::Arguments),
    #[command(flatten)]
    Method(methods::Command),
    /// Build the model packs that are missing, or one from a BERT or RoBERTa folder
    Pack(pack::Arguments),
    /// Reproduce the grader's built-in weights from the public data sets
    FitGrader(fit_grader::Arguments),
}

fn main() -> ExitCode {
    let outcome = futures::executor::block_on(async {
        match Arguments::parse().command {
            Command::Grade(arguments) => grade::run(arguments).await,
            Command::Method(command) => methods::run(command).await,
            Command::Eval(arguments) => eval::run(arguments).await,
            Command::FitGrader(arguments) => fit_grader::run(arguments).await,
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
