//! Questions and schemes from a second sheet or file.

use redpencil::grading::scheme::Scheme;

use super::*;

fn with_questions(questions: &str) -> Result<Class, SheetError> {
    let source = ClassSource::file(&fixture("moodle_responses_default.xlsx"))?;
    Import::new(&source, Some(questions.as_bytes()), &ImportOptions::default())?.class()
}

#[test]
fn a_file_in_english_or_chinese_describes_the_questions() {
    let lists = [
        "question_id,question,reference,max_score\n2,How?,melts,3\n1,Why?,light ||| airy,2\n",
        "No.,Question,Answer,Marks\nQ1,Why?,light,2\n,,airy,\nQuestion 2,How?,melts,3\n",
        "题号,题目,参考答案,分值\n第1题,Why?,light ||| airy,2分\n２,How?,melts,3\n",
        "question_id,question,reference,max_score\n-,,,-\n1.0,Why?,light ||| airy,2.0\n2.0,How?,melts,3.0\n",
        "Question,Model answer,Out of\nWhy?,light ||| airy,2\nHow?,melts,3\n",
    ];
    for list in lists {
        let class = with_questions(list).unwrap();
        let found: Vec<_> =
            class.questions.iter().map(|it| (it.wording.as_str(), it.references.join("+"), it.max)).collect();
        assert_eq!(
            found,
            [("Why?", "light+airy".to_owned(), Some(2.0)), ("How?", "melts".to_owned(), Some(3.0))],
            "{list}"
        );
    }
}

#[test]
fn a_row_for_each_key_point_makes_a_scheme() {
    let class =
        with_questions("题号,得分点,分值\n1,冰的密度小。,1\n1,所以受到的浮力足够,0.5\n2,Salt melts ice.,2\n").unwrap();
    let scheme = |question: usize| Scheme::parse(&class.questions[question].references[0]);
    assert_eq!((scheme(0).points.len(), scheme(0).total(), scheme(1).total()), (2, 1.5, 2.0));
}

#[test]
fn a_second_sheet_is_found_wherever_it_stands_and_matched_by_wording() {
    let book = workbook(&[
        ("Key", "Question;Answer;Marks\nhow?;melts;3\nWhy?;light;2"),
        ("7B", "Name;1. Why?;2. How?\nAl;a;b"),
    ]);
    assert_eq!(maximums(&read_class(&book).unwrap()), [Some(2.0), Some(3.0)]);
    assert_eq!(preview(&book).questions_sheet.as_deref(), Some("Key"));
    let skipped = read_with(&book, ImportOptions { skip_questions_sheet: true, ..Default::default() }).unwrap();
    assert_eq!(maximums(&skipped), [None, None]);
}

#[test]
fn a_list_that_does_not_fit_says_why() {
    let message = |list| with_questions(list).unwrap_err().to_string();
    assert_eq!(
        message("question_id,reference\n1,light\n3,melts\n"),
        "in the list of questions: row 3: `3` is none of the class's questions, which are: 1, 2"
    );
    assert!(message("foo,bar\n1,2\n").contains("no `question` column"));
    assert!(message("question_id,max_score\n1,lots\n").contains("row 2: `lots` under `max_score` is not a number"));
    assert!(with_questions("question_id,reference\n1,light\n2,melts\n3,never asked\n").is_ok());
}

#[test]
fn a_maximum_from_the_list_refuses_an_earlier_mark_above_it() {
    let book = workbook(&[("Class", "Name;Q1;Q1 mark\nAl;a;3"), ("Questions", "Question number;Max\n1;2")]);
    assert!(matches!(read_class(&book), Err(SheetError::MarkAboveMaximum { row: 2, .. })));
}
