//! `redpencil attention`

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Context;
use redpencil::encoder::Encoders;
use redpencil::sheets::{Class, Sheet, read_class};
use redpencil::tasks::{AttentionScores, LearningError, Prediction, QuestionModel};

use super::progress::Terminal;
use crate::grade::input::read_file;
use crate::grade::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// A class file with a reference and some marks for each question
    file: PathBuf,
    /// How many dimensions each word keeps in the network's input: 2, 3, 4 or 6
    #[arg(long, default_value_t = 4)]
    nest_degree: usize,
    /// The same seed, file and options give the same result
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    output: Output,
}

pub async fn run(encoders: &Encoders, arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { file, nest_degree, seed, output } = arguments;
    output.check(&[&file])?;
    let class = read_class(&read_file(&file)?).with_context(|| file.display().to_string())?;
    let terminal = Terminal::new();
    let (mut scores, mut predictions) = (Vec::new(), BTreeMap::new());
    for (index, question) in class.questions.iter().enumerate() {
        terminal.count("Questions", index, class.questions.len());
        match QuestionModel::train(encoders, &class, index, (nest_degree, seed), &mut ()).await {
            Ok(model) => {
                terminal.say(describe(&format!("Question {}", question.id), &[model.scores]));
                scores.push(model.scores);
                predictions.extend(model.predictions.into_iter().map(|prediction| (prediction.row, prediction)));
            }
            Err(error @ (LearningError::NoReference { .. } | LearningError::TooFewMarks { .. })) => {
                terminal.say(format!("Skipped: {error}."));
            }
            Err(error) => return Err(error.into()),
        }
    }
    anyhow::ensure!(!scores.is_empty(), "no question could be trained");
    terminal.say(describe("In all", &scores));
    drop(terminal);
    output.write(&sheet(&class, &predictions))
}

fn describe(name: &str, scores: &[AttentionScores]) -> String {
    let marked: usize = scores.iter().map(|scores| scores.marked).sum();
    let mean = |rate: fn(&AttentionScores) -> f64| {
        scores.iter().map(|s| rate(s) * s.marked as f64).sum::<f64>() / marked as f64
    };
    format!(
        "{name}: ACR {:.3}, BCR {:.3}, cross-validated on {marked} marked answers",
        mean(|s| s.acr),
        mean(|s| s.bcr)
    )
}

fn sheet(class: &Class, predictions: &BTreeMap<usize, Prediction>) -> Sheet {
    let rows = class.answers.iter().enumerate().map(|(index, answer)| {
        let (question, student) = (&class.questions[answer.question].id, &class.students[answer.student].id);
        let own = [question.as_str().into(), student.as_str().into(), answer.mark.into()];
        own.into_iter().chain(Prediction::cells(predictions.get(&index))).collect()
    });
    let header = ["question_id", "answer_id", "score", "predicted", "confidence"].map(String::from).to_vec();
    Sheet { name: "Predictions".into(), header, rows: rows.collect() }
}
