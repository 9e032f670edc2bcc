//! The plain layout: a row for each answer.

use super::*;

#[test]
fn rows_keep_their_order_and_extra_columns_are_ignored() {
    let class = class(
        "question_id,question,reference,answer_id,answer,score,max_score,label,split,score2,id\n\
         11.1,Why?,one ||| two,007,b,1,2,correct,train,x,1\n\
         11.10,,,007,c,,,,test,,2\n\
         11.1,Why?,one ||| two,20260100000000000001,a,0.5,2,wrong,train,9,3\n",
    );
    assert_eq!(question_ids(&class), ["11.1", "11.10"]);
    assert_eq!(ids(&class), ["007", "20260100000000000001"]);
    assert_eq!(class.questions[0].references, ["one", "two"]);
    assert_eq!(maximums(&class), [Some(2.0), None]);
    let rows: Vec<_> =
        class.answers.iter().map(|it| (it.source_row.unwrap(), it.student, it.question, it.mark)).collect();
    assert_eq!(rows, [(0, 0, 0, Some(1.0)), (1, 0, 1, None), (2, 1, 0, Some(0.5))]);
}

#[test]
fn an_answer_column_is_enough_and_anything_in_it_is_an_answer() {
    let class = class("answer\nNA\nNone\n0.92\npH<7\n-\nnull\nit floats, I think; maybe\n\"\"\nname\ntotal\n");
    assert_eq!(
        texts(&class, 0),
        ["NA", "None", "0.92", "pH<7", "-", "null", "it floats, I think; maybe", "", "name", "total"]
    );
    assert_eq!(ids(&class)[..3], ["1", "2", "3"]);
    assert_eq!(question_ids(&class), ["1"]);
}

#[test]
fn an_answer_that_reads_like_a_summary_row_is_kept() {
    assert_eq!(texts(&class("answer,score\nmedian,0\naverage,1\n"), 0), ["median", "average"]);
    assert_eq!(texts(&class("answer_id,answer,score\n1,total,0\n2,average,1\n"), 0), ["total", "average"]);
}

#[test]
fn a_question_written_once_serves_the_rows_below_it() {
    let class =
        class("question_id,question,reference,answer,max_score\n1,Why?,Because,a,2\n,,,b,\n2,How?,,c,\n1,,,d,\n");
    assert_eq!(texts(&class, 0), ["a", "b", "d"]);
    assert_eq!(texts(&class, 1), ["c"]);
    assert_eq!(maximums(&class), [Some(2.0), None]);
}

#[test]
fn different_questions_under_one_id_stay_apart_and_remember_it() {
    let source = ClassSource::file(b"question_id,question,answer\n2.1,Why?,a\n2.1,How?,b\n2.1,why? ,c\n").unwrap();
    let options = ImportOptions::default();
    let import = Import::new(&source, None, &options).unwrap();
    let class = import.class().unwrap();
    assert_eq!(question_ids(&class), ["2.1 (1)", "2.1 (2)"]);
    assert_eq!(texts(&class, 0), ["a", "c"]);
    assert_eq!(import.written_question_id(&class.answers[1]), Some("2.1"));
}

#[test]
fn students_who_share_an_id_or_have_none_are_never_merged() {
    let class = class("question_id,answer_id,answer\nq,7,a\nq,7,b\nq,7 (1),c\nq,,d\nr,,e\n");
    assert_eq!(ids(&class), ["7 (2)", "7 (3)", "7 (1)", "4", "5"]);
    assert_eq!(class.answers.len(), 5);
}

#[test]
fn a_questions_number_is_not_its_wording() {
    let class = class("Student,Question #,Question,Answer\nAl,3,Why?,a\n");
    assert_eq!((question_ids(&class), class.questions[0].wording.as_str()), (vec!["3"], "Why?"));
    let class = super::class("Student,Question,Answer\nAl,Q3,a\nAl,1,b\n");
    assert_eq!((question_ids(&class), class.questions[0].wording.as_str()), (vec!["Q3", "1"], ""));
}

#[test]
fn chinese_headers_are_read() {
    let class =
        class("题号,题目,参考答案,学号,姓名,学生答案,得分,满分\n1,为什么？,密度小,001,林知夏,比水轻,１．５分,2\n");
    assert_eq!((ids(&class), texts(&class, 0), marks(&class, 0)), (vec!["001"], vec!["比水轻"], vec![Some(1.5)]));
    assert_eq!(class.questions[0].references, ["密度小"]);
}

#[test]
fn a_missing_answer_column_is_named_and_can_be_supplied() {
    let text = "question_id,question,reply,score\n1,Why?,Because,1\n";
    assert!(error(text).to_string().contains("no `answer` column"));
    assert!(error("foo,bar\nx,y\n").to_string().contains("The columns are: foo, bar"));
    let class = read_with(text.as_bytes(), roles(&["Reply=answer"])).unwrap();
    assert_eq!((texts(&class, 0), marks(&class, 0)), (vec!["Because"], vec![Some(1.0)]));
}

#[test]
fn two_columns_for_one_purpose_are_a_question_for_the_teacher() {
    let text = "question,answer,student_answer\nWhy?,model,mine\n";
    assert_eq!(error(text), SheetError::RivalColumns { first: "answer".into(), second: "student_answer".into() });
    let class = read_with(text.as_bytes(), roles(&["answer=reference"])).unwrap();
    assert_eq!((texts(&class, 0), &class.questions[0].references), (vec!["mine"], &vec!["model".to_owned()]));
    assert!(matches!(error("answer,score,Score\na,1,2\n"), SheetError::RivalColumns { .. }));
    assert_eq!(marks(&super::class("answer,grade,score\na,9,1\n"), 0), [Some(1.0)]);
}

#[test]
fn a_bad_mark_is_named_with_the_row_that_a_spreadsheet_shows() {
    let with_mark =
        |mark: &str| error(&format!("answer,score,max_score\n\"two\nlines\",1,2\n\nb,{mark},2\n")).to_string();
    for word in ["good", "NaN", "inf", "n/a", "#DIV/0!", "1..5"] {
        assert_eq!(with_mark(word), format!("row 4: `{word}` under `score` is not a number"));
    }
    assert_eq!(with_mark("-1"), "row 4: `-1` under `score` is below zero");
    assert_eq!(with_mark("2.5"), "row 4: the mark 2.5 for question 1 is above its maximum of 2");
}

#[test]
fn only_a_stated_maximum_refuses_a_mark() {
    assert_eq!(marks(&class("answer,score\na,250\n"), 0), [Some(250.0)]);
    assert_eq!(error("answer,max_score\na,2\nb,3\n"), SheetError::TwoMaximums { row: 3, max: 3.0, earlier: 2.0 });
}
