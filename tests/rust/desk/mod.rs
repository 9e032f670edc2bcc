//! The marking desk and what it stores.

mod cache;
mod groups;
mod late;
mod marking;
mod results;
mod setup;
mod storage;
mod suggestions;

use redpencil::project::Project;
use redpencil::project::desk::{Command, Desk};
use redpencil::sheets::{Class, read_class};

const SCHEME: &str = "The air contains water vapour. (1 mark) The vapour condenses. (2 marks)";

fn class(csv: &str) -> Class {
    read_class(csv.as_bytes()).unwrap()
}

fn journal(class: &Class) -> Vec<String> {
    vec![Project::from_class("Test", class).unwrap().to_file()]
}

fn desk_of(csv: &str) -> Desk {
    Desk::open(&journal(&class(csv)), 1).unwrap()
}

fn one_question(reference: &str, max: f64, answers: &[impl AsRef<str>]) -> Class {
    let rows = answers.iter().enumerate().map(|(index, answer)| {
        format!("1,Why?,\"{reference}\",{max},s{index},\"{}\"\n", answer.as_ref().replace('"', "\"\""))
    });
    class(&format!("question_id,question,reference,max_score,answer_id,answer\n{}", rows.collect::<String>()))
}

/// A desk that the grader has not read, so its rows keep the order of the answers.
fn desk_with(answers: &[&str]) -> Desk {
    Desk::open(&journal(&one_question(SCHEME, 3.0, answers)), 1).unwrap()
}

fn run(desk: &mut Desk, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        desk.run(command).unwrap();
    }
}

fn give(mark: f64) -> Command {
    Command::Give { mark, answer: None }
}

fn marks(desk: &Desk) -> Vec<Option<f64>> {
    desk.project().to_class().answers.iter().map(|answer| answer.mark).collect()
}
