use redpencil::project::ProjectError;
use redpencil::sheets::Given;

use super::*;

const FILE: &str = include_str!("../../fixtures/desk/version-1.redpencil");
/// What a browser stores for a project, a record to a line.
const JOURNAL: &str = include_str!("../../fixtures/desk/version-1-journal.jsonl");

#[test]
fn a_version_1_project_file_opens() {
    let project = Project::from_file(FILE).unwrap();
    let class = project.to_class();
    assert_eq!(
        class.answers.iter().map(|answer| answer.mark).collect::<Vec<_>>(),
        [Some(2.0), Some(0.5), None, None, None]
    );
    assert_eq!((class.answers[0].given, &class.answers[0].points), (Some(Given::Typed), &Some(vec![false, true])));
    assert_eq!(class.answers[1].comment, "Say where the water comes from.");
    assert_eq!(project.questions[0].past[0].text, "It condenses.");
}

#[test]
fn a_version_1_journal_opens_as_the_same_project() {
    let records: Vec<String> = JOURNAL.lines().map(str::to_owned).collect();
    assert_eq!(Project::from_journal(&records), Project::from_file(FILE));
}

#[test]
fn a_damaged_foreign_or_newer_file_is_refused_for_that_reason() {
    let refusal = |text: &str| Project::from_file(text).unwrap_err();
    assert_eq!(refusal(""), ProjectError::NotAProject);
    assert_eq!(refusal("answer\nrain\n"), ProjectError::NotAProject);
    assert_eq!(refusal(r#"{"format":"redpencil-project","version":2}"#), ProjectError::NewerProject { version: 2 });
    for damaged in [
        &FILE[..FILE.len() - 20],
        &FILE.replace(r#""student":1"#, r#""student":99"#),
        &FILE.replace(r#""value":0.5"#, r#""value":50"#),
        &FILE.replace(r#""mark":"#, r#""mbrk":"#),
    ] {
        assert!(matches!(refusal(damaged), ProjectError::DamagedProject { .. }), "{damaged}");
    }
}

#[test]
fn the_journal_holds_every_change_in_small_records() {
    let answers: Vec<String> = (0..500).map(|number| format!("answer {number}")).collect();
    let mut records = journal(&one_question(SCHEME, 3.0, &answers));
    let mut desk = Desk::open(&records, 1).unwrap();
    run(&mut desk, [give(1.0), give(2.0), Command::Undo, Command::Comment { answer: 1, text: "Why?".to_owned() }]);
    records.extend(desk.take_records());
    assert!(records.len() == 5 && records[1..].iter().all(|record| record.len() < 200));
    assert_eq!(&Project::from_journal(&records).unwrap(), desk.project());
}

#[test]
fn two_tabs_keep_each_others_marks_and_the_first_to_save_wins_a_clash() {
    let start = journal(&one_question(SCHEME, 3.0, &["a", "b", "c"]));
    let (mut first, mut second) = (Desk::open(&start, 1).unwrap(), Desk::open(&start, 1).unwrap());
    run(&mut first, [give(1.0), give(1.0)]);
    run(&mut second, [Command::Skip, give(2.0), give(2.0)]);
    let (theirs, ours) = (first.take_records(), second.take_records());

    assert_eq!(second.catch_up(&theirs, &ours), Ok(1));
    assert_eq!(first.catch_up(&ours, &[]), Ok(0));
    assert_eq!(marks(&second), [1.0, 1.0, 2.0].map(Some));
    assert_eq!(first.project(), second.project());
    assert_eq!(&Project::from_journal(&[start, theirs, ours].concat()).unwrap(), first.project());
}

#[test]
fn undo_does_not_overwrite_another_tabs_later_mark() {
    let start = journal(&one_question(SCHEME, 3.0, &["a", "b"]));
    let (mut first, mut second) = (Desk::open(&start, 1).unwrap(), Desk::open(&start, 1).unwrap());
    run(&mut first, [give(1.0)]);
    second.catch_up(&first.take_records(), &[]).unwrap();
    run(&mut second, [give(3.0)]);
    first.catch_up(&second.take_records(), &[]).unwrap();
    assert_eq!(first.run(Command::Undo), Err(ProjectError::ChangedElsewhere));
    assert_eq!(marks(&first), [Some(3.0), None]);
}
