//! `redpencil eval`

use std::process::{Command, Output};

use redpencil::sheets::read_table;

use super::{RIGHT, WRONG};

/// The last right answer is marked zero, so one of the six tested answers must come out wrong.
fn eval(options: &[&str]) -> Output {
    let mut csv = "question,reference,answer,score,max_score,split\n".to_owned();
    for (answers, marks) in [(RIGHT, [1, 1, 1, 1, 1, 0]), (WRONG, [0; 6])] {
        for (index, (answer, mark)) in answers.iter().zip(marks).enumerate() {
            let split = if index < 3 { "train" } else { "test" };
            csv += &format!("Why does ice float?,Ice is less dense than water.,\"{answer}\",{mark},1,{split}\n");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("class.csv"), csv).unwrap();
    Command::new(env!("CARGO_BIN_EXE_redpencil"))
        .args(["eval", "class.csv"])
        .args(options)
        .current_dir(&folder)
        .output()
        .unwrap()
}

fn column(output: &Output, name: &str) -> Vec<String> {
    let table = read_table(&output.stdout).unwrap();
    table.rows.iter().map(|row| row[table.require(name).unwrap()].clone()).collect()
}

#[test]
fn only_the_test_split_is_scored() {
    let output = eval(&["--teach", "train", "--test", "test", "--marks", "0"]);
    assert_eq!(column(&output, "marks"), ["0", "all"]);
    assert_eq!(column(&output, "answers"), ["6", "6"]);
    assert_eq!(column(&output, "accuracy"), ["0.8333", "0.8333"]);
}

#[test]
fn answers_that_taught_are_not_scored() {
    let output = eval(&["--marks", "0,4", "--seeds", "2"]);
    assert_eq!(column(&output, "picked"), ["random", "random", "chosen"]);
    assert_eq!(column(&output, "answers"), ["12", "16", "8"]);
}

#[test]
fn an_unknown_split_is_named() {
    let output = eval(&["--test", "dev"]);
    assert!(
        !output.status.success()
            && String::from_utf8(output.stderr).unwrap().contains("no marked answers in split `dev`")
    );
}
