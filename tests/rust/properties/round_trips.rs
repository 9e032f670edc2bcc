use proptest::collection::vec;
use redpencil::project::Project;
use redpencil::project::desk::{Command, Desk};
use redpencil::sheets::*;
use redpencil::text::is_blank;

use super::*;

/// Three students' answers to two questions, in the order of an export.
fn any_class() -> impl Strategy<Value = Class> {
    let written = |pieces| any_cell(pieces).prop_filter("blank", |text| !is_blank(text));
    // A dash in the place of a name stands for none.
    let name = any_cell(4).prop_filter("a dash", |name| name.is_empty() || name.contains(|c| !"-–—－".contains(c)));
    let students = vec(("0{0,2}[0-9]{1,20}|[=+@a-z]{1,4}", name), 3);
    let questions = vec((written(8), vec(written(8), 0..3)), 2);
    let given = prop::sample::select(&[Given::Imported, Given::Typed, Given::Accepted, Given::AcceptedUnread][..]);
    (students, questions, vec((any_cell(12), any_mark(), given, any_cell(4)), 6)).prop_map(
        |(students, questions, answers)| {
            let student = |(index, (id, name))| Student { id: format!("{id}{index}"), name, ..Student::default() };
            let question = |(index, (wording, references))| ClassQuestion {
                id: format!("{index}"),
                wording,
                references,
                max: Some(3.0),
                ..ClassQuestion::default()
            };
            let answer = |(index, (text, mark, given, comment)): (usize, (_, Option<f64>, _, _))| ClassAnswer {
                student: index % 3,
                question: index / 3,
                given: mark.map(|_| given),
                text,
                mark,
                comment,
                ..ClassAnswer::default()
            };
            Class {
                students: (0..).zip(students).map(student).collect(),
                questions: (1..).zip(questions).map(question).collect(),
                answers: (0..).zip(answers).map(answer).collect(),
            }
        },
    )
}

fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![
        (0.0..3.0, 0..3usize).prop_map(|(mark, answer)| Command::Give { mark, answer: Some(answer) }),
        (any_text(6), 0..3usize).prop_map(|(text, answer)| Command::Comment { answer, text }),
        any_text(6).prop_map(|name| Command::Rename { name }),
        (0..2usize).prop_map(|question| Command::OpenQuestion { question }),
        any_class().prop_map(|class| Command::AddLate { class }),
        prop::sample::select(vec![Command::ClearMark, Command::Undo, Command::Redo]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn a_class_that_is_exported_and_imported_loses_nothing(
        class in any_class(),
        language in prop::sample::select(&[ExportLanguage::En, ExportLanguage::Zh][..]),
    ) {
        let [students, answers] = workbook_sheets(&class, language);
        for file in [write(&answers, FileFormat::Csv), write_workbook(&[&students, &answers])] {
            let mut again = read_class(&file.unwrap()).unwrap();
            again.answers.iter_mut().for_each(|answer| answer.source_row = None);
            prop_assert_eq!(&again, &class);
        }
    }

    #[test]
    fn a_project_that_is_saved_and_opened_loses_nothing(class in any_class(), commands in vec(any_command(), 0..12)) {
        let mut journal = vec![Project::from_class("Test", &class).unwrap().to_file()];
        let mut desk = Desk::open(&journal, 1).unwrap();
        commands.into_iter().for_each(|command| drop(desk.run(command)));
        journal.extend(desk.take_records());
        prop_assert_eq!(&Project::from_journal(&journal).unwrap(), desk.project());
        prop_assert_eq!(&Project::from_file(&desk.project().to_file()).unwrap(), desk.project());
    }
}
