use super::*;

#[test]
fn near_identical_answers_with_different_marks_are_found() {
    let answers = [
        "the vapour condenses on the cold glass",
        "the vapor condenses on the cold glass",
        "the vapour never condenses on the cold glass",
        "water leaks out",
        "水蒸气遇冷凝结成了许多小水珠附在杯壁上",
        "水蒸气遇冷凝结成了许多小水珠附在杯壁",
        "it cools the air by 10 degrees or so",
        "it cools the air by 90 degrees or so",
    ];
    let mut desk = desk_with(&answers);
    run(&mut desk, [3.0, 2.0, 0.0, 1.0, 3.0, 1.0, 1.0, 0.0].map(give));
    let sets = desk.lookalikes().into_iter().map(|set| {
        let mut answers: Vec<usize> = set.entries.into_iter().flat_map(|entry| entry.answers).collect();
        answers.sort();
        answers
    });
    assert_eq!(sets.collect::<Vec<_>>(), [[4, 5], [0, 1]]);
}

#[test]
fn the_summary_gives_the_spread_the_missed_points_and_the_commonest_wrong_answers() {
    let mut desk = desk_with(&["right", "half", "melts", "leaks", "Leaks.", "unmarked"]);
    run(&mut desk, [give(3.0), Command::TogglePoint { point: 1 }, Command::Skip, give(0.0), give(0.0)]);
    let summary = desk.summary();
    assert_eq!((summary.marked, summary.mean), (5, Some(1.0)));
    assert_eq!(summary.spread, [(3.0, 1), (2.0, 1), (0.0, 3)]);
    assert_eq!(summary.wrong_answers, [("leaks".to_owned(), 2), ("melts".to_owned(), 1)]);
    let most_missed = &summary.points[0];
    assert_eq!((most_missed.wording.as_str(), most_missed.missed), ("The air contains water vapour", 1));
}

#[test]
fn a_student_has_no_total_until_every_answer_is_marked() {
    let desk = desk_of("question_id,answer_id,answer,score,max_score\n1,a,x,1,2\n1,b,y,2,2\n2,a,x,3,3\n2,b,y,,3\n");
    let lines: Vec<_> =
        desk.project().reports().into_iter().map(|report| (report.line.total, report.line.unmarked)).collect();
    assert_eq!(lines, [(Some(4.0), 0), (None, 1)]);
}

#[test]
fn a_student_is_not_told_of_missing_points_that_were_not_needed() {
    let scheme = "Any two of: sun (1 mark); wind (1 mark); tides (1 mark)";
    let mut desk = Desk::open(&journal(&one_question(scheme, 2.0, &["a"])), 1).unwrap();
    let told = |desk: &Desk| {
        desk.project().reports()[0].answers[0].points.iter().map(|point| point.ticked).collect::<Vec<_>>()
    };
    run(&mut desk, [Command::TogglePoint { point: 0 }]);
    assert_eq!(told(&desk), [true, false, false]);
    run(&mut desk, [Command::TogglePoint { point: 2 }]);
    assert_eq!(told(&desk), [true, true]);
}
