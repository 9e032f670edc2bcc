//! The desk with the real grader behind it.

use futures::executor::block_on;
use redpencil::encoder::Encoders;
use redpencil::grading::{FlagKind, MemoryCache};
use redpencil::project::ProjectError;
use redpencil::project::desk::{BulkOffer, Evidence, GraderState, Note, PageKind, RowView, Way};
use redpencil::sheets::Given;

use super::*;

fn do_next_job(desk: &mut Desk, encoders: &Encoders) {
    let job = desk.next_job().unwrap();
    desk.finish_job(block_on(job.run(encoders, &MemoryCache::default(), |_, _| {})).unwrap());
}

fn read(desk: &mut Desk) {
    let encoders = Encoders::from_disk();
    while desk.next_job().is_some() {
        do_next_job(desk, &encoders);
    }
}

fn read_desk(reference: &str, max: f64, answers: &[impl AsRef<str>]) -> Desk {
    let mut desk = Desk::open(&journal(&one_question(reference, max, answers)), 1).unwrap();
    read(&mut desk);
    desk
}

fn row(desk: &Desk, answer: usize) -> RowView {
    desk.view().rows.into_iter().find(|row| row.answer == answer).unwrap()
}

fn how_given(desk: &Desk, given: Given) -> usize {
    desk.project().to_class().answers.iter().filter(|answer| answer.given == Some(given)).count()
}

const LEAKING_CLASS: [&str; 6] =
    ["The glass is leaking water.", "The glass leaks water.", "It is sunny.", "Ice melts.", "Magic", "Heat rises."];
const RIGHT: &str = "Water vapour in the air condenses.";

#[test]
fn a_small_class_is_sorted_by_suggestion_and_the_page_confirms_what_was_on_show() {
    let mut desk = read_desk(SCHEME, 3.0, &["The ice melts.", "", RIGHT, "It is a sunny day."]);
    assert_eq!(desk.view().rows.iter().map(|row| row.answer).next(), Some(2));
    assert_eq!(marks(&desk), [None; 4]);
    let read_before = row(&desk, 2).offered;
    run(&mut desk, [Command::Give { mark: 3.0, answer: Some(0) }]);
    let shown = [Some(3.0), Some(0.0), read_before, row(&desk, 3).offered];
    assert_eq!(desk.run(Command::ConfirmPage), Ok(Some(Note::Confirmed { count: 3 })));
    assert_eq!(marks(&desk), shown);
    assert_eq!((how_given(&desk, Given::Typed), how_given(&desk, Given::Accepted)), (1, 3));
}

#[test]
fn a_mark_moves_the_suggestions_below_it_visibly_and_undo_moves_them_back() {
    let mut desk = read_desk("The vapour condenses.", 10.0, &LEAKING_CLASS);
    run(&mut desk, [Command::Show { question: 0, answers: vec![1, 0] }]);
    let before = desk.view().rows[1].offered;
    run(&mut desk, [give(10.0)]);
    let after = desk.view().rows[1].clone();
    assert!(after.offered > before && after.was == before, "{after:?}");
    assert_eq!(desk.run(Command::Accept { seen: before }), Err(ProjectError::SuggestionChanged));
    run(&mut desk, [Command::Undo]);
    assert_eq!(desk.view().rows[1].offered, before);
}

#[test]
fn nothing_is_confident_or_confirmed_before_the_check_and_a_late_flag_shows() {
    let answers = ["The bulb does not light up."];
    let mut desk = Desk::open(&journal(&one_question("The bulb lights up.", 1.0, &answers)), 1).unwrap();
    run(&mut desk, [give(1.0)]);
    let encoders = Encoders::from_disk();
    do_next_job(&mut desk, &encoders);
    assert_eq!(desk.view().grader, GraderState::Unchecked);
    assert_eq!(desk.run(Command::ConfirmPage), Err(ProjectError::StillChecking));
    assert_eq!(desk.run(Command::StartSpotCheck), Err(ProjectError::StillChecking));

    do_next_job(&mut desk, &encoders);
    assert_eq!(desk.view().questions[0].late_flags, [0]);
    run(&mut desk, [Command::Show { question: 0, answers: vec![0] }]);
    assert_eq!(row(&desk, 0).flags[0].kind, FlagKind::Contradiction);
    run(&mut desk, [Command::Accept { seen: None }]);
    assert!(desk.view().questions[0].late_flags.is_empty());
}

#[test]
fn a_flag_can_be_dismissed_and_a_check_switched_off_without_reading_again() {
    let mut desk = read_desk(SCHEME, 3.0, &["The vapour does not condense.", "The air contains no water vapour."]);
    let kind = FlagKind::Contradiction;
    let is_flagged = |desk: &Desk, answer| row(desk, answer).flags.iter().any(|flag| flag.kind == kind);
    assert!(is_flagged(&desk, 0) && is_flagged(&desk, 1));
    run(&mut desk, [Command::Select { answer: 0 }, Command::DismissFlag { kind }]);
    assert!(!is_flagged(&desk, 0));
    run(&mut desk, [Command::Undo, Command::SwitchOffCheck { kind }]);
    assert!(!is_flagged(&desk, 0) && !is_flagged(&desk, 1) && desk.next_job().is_none());
}

#[test]
fn highlights_count_in_utf16_units() {
    let text = "🌧️🌧️ 𝒳 the vapour condenses";
    let highlights = row(&read_desk(SCHEME, 3.0, &[text]), 0).highlights;
    let units: Vec<u16> = text.encode_utf16().collect();
    let last = highlights.iter().rfind(|highlight| highlight.evidence == Evidence::Covered).unwrap();
    assert!(String::from_utf16(&units[last.span.start..last.span.end]).unwrap().ends_with("vapour condenses"));
}

#[test]
fn a_reused_question_brings_its_scheme_comments_and_what_it_learnt_but_no_names() {
    let mut last_year = Desk::open(&journal(&one_question("It condenses.", 3.0, &LEAKING_CLASS[1..2])), 1).unwrap();
    run(&mut last_year, [Command::Comment { answer: 0, text: "Allowed".to_owned() }, give(3.0)]);
    let past = last_year.project().past_questions().remove(0);
    assert!(!serde_json::to_string(&past).unwrap().contains("s0"));

    let this_year = [&LEAKING_CLASS[..1], &LEAKING_CLASS[2..]].concat();
    let untaught = row(&read_desk("It condenses.", 3.0, &this_year), 0).offered;
    let mut desk = desk_of(&format!("answer\n{}", this_year.join("\n")));
    run(&mut desk, [Command::Reuse { past }]);
    read(&mut desk);
    assert!(row(&desk, 0).offered > untaught);
    assert_eq!((desk.view().comments, marks(&desk)), (vec![("Allowed".to_owned(), 0)], vec![None; 5]));
}

/// 160 different answers, of which those with "condenses" are right, taught and brought to a spot check.
fn large_class_at_its_spot_check() -> Desk {
    let starts = ["The water vapour condenses", "My friend kicks a ball"];
    let places = ["there", "outside", "here", "on it", "nearby", "on top", "all over", "by itself", "as well", "again"];
    let times = ["quickly", "slowly", "today", "soon", "then", "later", "now", "at once"];
    let endings = places.iter().flat_map(|place| times.map(|time| format!("{place} {time}")));
    let answers: Vec<String> = endings.flat_map(|ending| starts.map(|start| format!("{start} {ending}"))).collect();
    let mut desk = read_desk("The water vapour condenses.", 1.0, &answers);
    assert_eq!((desk.view().way, desk.view().kind), (Way::Guided, PageKind::Teaching));
    while desk.view().kind == PageKind::Teaching {
        mark_truly(&mut desk);
    }
    assert!(matches!(desk.view().offer, Some(BulkOffer::Offered { .. })));
    assert_eq!(desk.run(Command::AcceptUnread), Err(ProjectError::SpotCheckNeeded));
    run(&mut desk, [Command::StartSpotCheck]);
    desk
}

fn true_mark(text: &str) -> f64 {
    f64::from(text.contains("condenses"))
}

fn mark_truly(desk: &mut Desk) {
    let view = desk.view();
    run(desk, [give(true_mark(&view.rows[view.cursor].text))]);
}

#[test]
fn a_large_class_is_taught_then_spot_checked_then_accepted_unread() {
    let mut desk = large_class_at_its_spot_check();
    let sample = desk.view().rows.len();

    let wrong = |row: &RowView| Command::Give { mark: 1.0 - true_mark(&row.text), answer: Some(row.answer) };
    let disagreements: Vec<_> = desk.view().rows.iter().take(3).map(wrong).collect();
    run(&mut desk, disagreements.into_iter().chain([Command::ConfirmPage]));
    assert_eq!(desk.view().offer, Some(BulkOffer::Failed { agreed: sample - 3, sample }));
    assert_eq!(desk.run(Command::AcceptUnread), Err(ProjectError::SpotCheckNeeded));

    run(&mut desk, [0; 4].map(|_| Command::Undo).into_iter().chain([Command::ConfirmPage]));
    let Some(BulkOffer::Passed { rest, .. }) = desk.view().offer else { panic!("{:?}", desk.view().offer) };
    let taught = desk.project().past_questions()[0].answers.len();
    run(&mut desk, [Command::AcceptUnread]);
    assert!(rest > 0 && how_given(&desk, Given::AcceptedUnread) == rest);
    assert_eq!(desk.project().past_questions()[0].answers.len(), taught, "unread marks must not teach");
    let class = desk.project().to_class();
    assert!(class.answers.iter().all(|answer| answer.mark.is_none_or(|mark| mark == true_mark(&answer.text))));
}
