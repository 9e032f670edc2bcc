//! The grader as a whole, on invented classes.

mod closed;
mod cold;
mod evaluation;
mod learning;
mod limits;
mod scale;

use futures::executor::block_on;
use redpencil::encoder::Encoders;
use redpencil::grading::{Grader, Question, Suggestion, Teaching};

const RIGHT: [&str; 6] = [
    "Ice is less dense than water.",
    "because the ice has a lower density than the water",
    "The density of ice is lower than that of liquid water, so it floats.",
    "it is less dense than the water",
    "Frozen water is less dense than liquid water.",
    "Ice floats since its density is less than water's.",
];
const WRONG: [&str; 6] = [
    "Because it is cold.",
    "it is very cold",
    "The ice is too cold to sink.",
    "Cold things always go up.",
    "I think the wind holds it there.",
    "because it is white and cold",
];

fn ice(max: f64) -> Question {
    Question {
        wording: "Why does ice float on water?".into(),
        references: vec!["Ice floats because it is less dense than liquid water.".into()],
        max: Some(max),
        ..Question::default()
    }
}

fn class() -> Vec<&'static str> {
    [RIGHT, WRONG].concat()
}

fn grader(question: &Question, answers: &[&str]) -> Grader {
    block_on(Grader::read_and_check(&Encoders::from_disk(), question, answers, |_, _| {})).unwrap()
}

/// `marks` pairs rows with their marks.
fn teaching(rows: usize, marks: &[(usize, f64)]) -> Vec<Teaching> {
    (0..rows).map(|row| marks.iter().find(|(marked, _)| *marked == row).map(|&(_, mark)| mark).into()).collect()
}

fn suggest(question: &Question, answers: &[&str], marks: &[(usize, f64)]) -> Vec<Suggestion> {
    grader(question, answers).suggest(&teaching(answers.len(), marks))
}

fn suggested(suggestions: &[Suggestion]) -> Vec<f64> {
    suggestions.iter().map(|suggestion| suggestion.suggested.unwrap()).collect()
}
