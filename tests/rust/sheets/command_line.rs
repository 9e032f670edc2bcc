//! `redpencil grade`, run as a user runs it.

use std::process::Command;

use tempfile::TempDir;

use super::*;

const PLAIN: &str = "question_id,question,reference,answer_id,answer,score,max_score\n\
    ice,Why does ice float?,Ice is less dense than water.,007,It has a lower density than water,,2\n\
    free,Any thoughts?,,=x,None,,\n\
    ice,Why does ice float?,Ice is less dense than water.,008,Because it is cold,0,2\n\
    ice,Why does ice float?,Ice is less dense than water.,009,,,2\n";

struct Folder(TempDir);

impl Folder {
    fn with(contents: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("class.csv"), contents).unwrap();
        Self(folder)
    }

    /// Standard output and standard error, as `Ok` or `Err` by the exit status.
    fn grade(&self, options: &[&str]) -> Result<[String; 2], [String; 2]> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_redpencil"));
        let output = command.current_dir(&self.0).args(["grade", "class.csv"]).args(options).output().unwrap();
        let streams = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.success() { Ok(streams) } else { Err(streams) }
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }
}

fn column(csv: &str, name: &str) -> Vec<String> {
    let position = csv.lines().next().unwrap().split(',').position(|label| label == name).unwrap();
    csv.lines().skip(1).map(|line| line.split(',').nth(position).unwrap().to_owned()).collect()
}

#[test]
fn prints_a_row_for_each_answer_in_the_files_order() {
    let [csv, _] = Folder::with(PLAIN).grade(&["--step", "0.5", "--language", "en"]).unwrap();
    assert!(csv.starts_with("question_id,answer_id,score,suggested,expected,confidence,status,flags\n"));
    assert_eq!(column(&csv, "question_id"), ["ice", "free", "ice", "ice"]);
    assert_eq!(column(&csv, "answer_id"), ["007", "=x", "008", "009"]);
    assert_eq!(column(&csv, "score"), ["", "", "0", ""]);
    assert_eq!(column(&csv, "status")[1..], ["review", "marked", "blank"]);
    let suggested = column(&csv, "suggested");
    assert!(["1", "1.5", "2"].contains(&suggested[0].as_str()), "{csv}");
    assert_eq!((suggested[1].as_str(), column(&csv, "expected")[1].as_str()), ("", ""));
}

#[test]
fn a_student_still_in_progress_is_not_offered_a_zero() {
    let [csv, notes] = Folder::with(fixture("moodle_responses_en.csv")).grade(&[]).unwrap();
    let rens: Vec<&str> = csv.lines().filter(|line| line.contains("00452")).collect();
    assert_eq!(rens, ["1,00452,,,,,blank,", "2,00452,,,,,blank,", "3 (2),00452,,,,,blank,"]);
    assert!(notes.contains("latest finished attempt counts"), "{notes}");
}

#[test]
fn a_workbook_from_out_has_the_suggestions_and_reads_back_without_them() {
    let folder = Folder::with(PLAIN);
    assert_eq!(folder.grade(&["--out", "marks.xlsx"]).unwrap()[0], "");
    assert_eq!(read_table(&folder.read("marks.xlsx")).unwrap().header[3], "suggested");
    assert_eq!(read_class(&folder.read("marks.xlsx")).unwrap(), class(PLAIN));
}

#[test]
fn out_never_replaces_an_input_or_spoils_an_earlier_file() {
    let folder = Folder::with("answer,score\na,good\n");
    std::fs::write(folder.0.path().join("old.csv"), "earlier").unwrap();
    let refusal = |options: &[&str]| folder.grade(options).unwrap_err()[1].clone();
    assert!(refusal(&["--out", "./class.csv"]).contains("would overwrite the input"));
    assert!(refusal(&["--questions", "old.csv", "--out", "old.csv"]).contains("would overwrite the input"));
    assert!(refusal(&["--out", "marks.pdf"]).contains("must end in .csv or .xlsx"));
    assert!(refusal(&["--out", "nowhere/marks.csv"]).contains("cannot write nowhere/marks.csv"));
    assert_eq!(refusal(&["--out", "old.csv"]), "redpencil: class.csv: row 2: `good` under `score` is not a number\n");
    assert_eq!(folder.read("old.csv"), b"earlier");
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn the_preview_shows_roles_and_options_correct_them() {
    let folder = Folder::with("question,reply\nWhy?,Because\n");
    let [shown, problem] = folder.grade(&["--preview"]).unwrap_err();
    assert!(shown.contains("#2   ignore") && problem.contains("--column HEADER=answer"), "{shown}{problem}");
    let [shown, _] = folder.grade(&["--preview", "--column", "reply=answer"]).unwrap();
    assert!(shown.contains("#2   answer") && shown.contains("1 student, 1 question, 1 answer"), "{shown}");
}

#[test]
fn a_gradebook_export_says_whom_it_leaves_out() {
    let folder = Folder::with(fixture("google_forms_quiz.csv"));
    let [csv, notes] = folder.grade(&["--export", "moodle", "--title", "Ice"]).unwrap();
    assert_eq!((column(&csv, "Email address").len(), column(&csv, "Ice")), (2, vec!["5".to_owned(), "0.5".to_owned()]));
    assert!(notes.contains("Left out 3 students with unmarked answers"), "{notes}");
}

#[test]
fn bad_options_are_refused() {
    let folder = Folder::with(PLAIN);
    for (option, value, cause) in
        [("--step", "0", "above zero"), ("--step", "3", "step"), ("--language", "not a tag", "language")]
    {
        let [csv, message] = folder.grade(&[option, value]).unwrap_err();
        assert!(csv.is_empty() && message.contains(cause), "{message}");
    }
}
