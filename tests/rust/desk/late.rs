use redpencil::project::LateTally;
use redpencil::project::desk::Note;

use super::*;

const HEADER: &str = "question_id,question,max_score,student id,answer,score\n";

fn add_late(desk: &mut Desk, csv: &str) -> LateTally {
    match desk.run(Command::AddLate { class: class(csv) }) {
        Ok(Some(Note::AddedLate { tally })) => tally,
        other => panic!("{other:?}"),
    }
}

fn texts(desk: &Desk) -> Vec<String> {
    desk.project().to_class().answers.into_iter().map(|answer| answer.text).collect()
}

#[test]
fn late_submissions_are_added_without_touching_marks() {
    let mut desk = desk_of(&format!("{HEADER}1,Why?,2,007,rain,\n1,Why?,2,008,,\n"));
    run(&mut desk, [give(2.0)]);
    let before = desk.project().clone();
    let late = format!("{HEADER}1,Why?,2,007,sleet,0\n1,Why?,2,008,hail,\n1,Why?,2,009,snow,\n2,How?,1,009,fast,\n");
    assert_eq!(add_late(&mut desk, &late), LateTally { added: 3, differing: 1, questions: 1 });
    assert_eq!(texts(&desk), ["rain", "hail", "snow", "fast"]);
    assert_eq!(marks(&desk), [Some(2.0), None, None, None]);
    assert_eq!(add_late(&mut desk, &late).added, 0);

    run(&mut desk, [Command::OpenQuestion { question: 1 }, Command::Undo]);
    assert_eq!(desk.project(), &before);
}

#[test]
fn a_second_plain_list_holds_new_students_and_goes_to_the_open_question() {
    let mut desk = desk_of("question,max_score,answer\nWhy?,2,rain\nHow?,2,fast\n");
    run(&mut desk, [Command::OpenQuestion { question: 1 }]);
    assert_eq!(add_late(&mut desk, "answer\nslowly\n").added, 1);
    assert_eq!(desk.view().rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>(), ["fast", "slowly"]);
}
