use futures::executor::block_on;
use redpencil::grading::{Coverage, Grader, Question};

use super::{ENCODERS, words_at};

fn read(wording: &str, reference: &str, answers: &[&str]) -> Grader {
    let question = Question { wording: wording.into(), references: vec![reference.into()], ..Default::default() };
    ENCODERS.with(|encoders| block_on(Grader::read_and_check(encoders, &question, answers, |_, _| ()))).unwrap()
}

fn assert_marks(wording: &str, reference: &str, cases: &[(&str, f64)]) {
    let grader = read(wording, reference, &cases.iter().map(|case| case.0).collect::<Vec<_>>());
    let marks =
        (0..cases.len()).map(|index| (cases[index].0, grader.scheme().unwrap().likeliest_mark(grader.points(index))));
    assert_eq!(marks.collect::<Vec<_>>(), cases, "{reference}");
}

#[test]
fn points_are_found_in_other_words_and_lost_when_denied() {
    assert_marks(
        "Describe photosynthesis.",
        "Chlorophyll absorbs light (1 mark). Glucose/starch is made (1 mark). Oxygen is released (1 mark).",
        &[
            ("Light is absorbed by chlorophyll, the plant makes starch and it gives off oxygen.", 3.0),
            ("It gives off oxygen.", 1.0),
            ("Chlorophyll absorbs light. Oxygen is not released.", 1.0),
            ("Plants grow in soil.", 0.0),
            ("?!", 0.0),
        ],
    );
    assert_marks(
        "工业革命有哪些影响？",
        "任答两点：提高了生产力（1分）。推动了城市化（1分）。造成了环境污染（1分）。",
        &[("生产力大幅提高，城市化加快，也污染了环境。", 2.0), ("带来了环境污染。", 1.0), ("瓦特是英国人。", 0.0)],
    );
}

#[test]
fn a_point_named_only_to_be_denied_is_not_made() {
    let cases = [("It needs water but not carbon dioxide.", 1.0), ("Water and carbon dioxide", 2.0)];
    assert_marks("What does a plant need for photosynthesis?", "Carbon dioxide (1 mark). Water (1 mark).", &cases);
}

#[test]
fn a_point_that_is_a_name_is_not_earned_by_another_of_its_kind() {
    let cases = [("丝绸、瓷器、茶叶", 0.0), ("火药 指南针 造纸术 印刷术", 4.0)];
    assert_marks("列举我国古代四大发明。", "造纸术（1分）。印刷术（1分）。火药（1分）。指南针（1分）。", &cases);
    let cases = [("hinge, saddle and pivot", 1.0), ("ball and socket, hinge, gliding", 3.0)];
    assert_marks("Name three joints.", "Hinge (1 mark). Gliding (1 mark). Ball and socket (1 mark).", &cases);
}

#[test]
fn a_value_must_match_in_value() {
    let chromosomes = [("forty-six", 1.0), ("四十六", 1.0), ("４６", 1.0), ("64", 0.0), ("460", 0.0), ("not 46", 0.0)];
    assert_marks("How many chromosomes has a human cell?", "46 (1 mark)", &chromosomes);
    let lengths = [("0.5 km", 1.0), ("5×10² m", 1.0), ("500 km", 0.0), ("500 kg", 0.0), ("-500 m", 0.0)];
    assert_marks("How far is it?", "500 m (1 mark)", &lengths);
    assert_marks("How fast is it?", "4 m/s (1 mark)", &[("4 ms-1", 1.0), ("4 ms⁻¹", 1.0), ("4 ms-2", 0.0)]);
    assert_marks("What is the weight?", "9.8 ± 0.3 N (1 mark)", &[("10 newtons", 1.0), ("10.2 N", 0.0)]);
    assert_marks(
        "What share is left?",
        "3/4 (1 mark)",
        &[("0.75", 1.0), ("75%", 1.0), ("three quarters", 1.0), ("4/3", 0.0)],
    );
    assert_marks("State the law.", "V = IR (1 mark)", &[("V = R × I", 1.0), ("I = V/R", 1.0), ("V = I/R", 0.0)]);
    assert_marks("入栈的时间复杂度是多少？", "O(1)（1分）", &[("Ｏ（１）", 1.0), ("常数时间", 1.0), ("O(n)", 0.0)]);
}

#[test]
fn a_covered_point_shows_its_words_with_or_without_marks() {
    let answer = "My guess: the salt stays behind.";
    for reference in [
        "The water is heated and evaporates (1 mark). The salt is left behind (1 mark).",
        "The water is heated and evaporates. The salt is left behind.",
    ] {
        let grader = read("How do you get pure water from the sea?", reference, &[answer]);
        let [first, second] = grader.points(0) else { panic!("two points") };
        assert_eq!((first.coverage, first.spans.len(), second.coverage), (Coverage::NotFound, 0, Coverage::Covered));
        assert_eq!(words_at(answer, &second.spans), ["salt stays behind"]);
    }
}

#[test]
fn capitals_count_where_they_change_a_value() {
    assert_marks("What is the power?", "5 MW (1 mark)", &[("5000 kW", 1.0), ("5 megawatts", 1.0), ("5 mW", 0.0)]);
    assert_marks("What is the power?", "5 mW (1 mark)", &[("0.005 W", 1.0), ("5 MW", 0.0)]);
    assert_marks("What is the genotype?", "Aa (1 mark)", &[("aA", 1.0), ("AA", 0.0), ("aa", 0.0)]);
}

#[test]
fn a_temperature_matches_on_another_scale_to_its_last_digit() {
    assert_marks(
        "At what temperature does water freeze?",
        "0 °C (1 mark)",
        &[("273 K", 1.0), ("32 °F", 1.0), ("275 K", 0.0)],
    );
    assert_marks("At what temperature does water freeze?", "273 K (1 mark)", &[("0 °C", 1.0), ("2 °C", 0.0)]);
}

#[test]
fn points_are_found_without_the_questions_wording() {
    assert_marks(
        "",
        "空气中有水蒸气（1分）。水蒸气遇冷凝结（2分）。",
        &[("空气中的水蒸气遇冷凝结", 3.0), ("水蒸气遇冷凝结", 2.0)],
    );
    assert_marks("", "The air holds water vapour (1 mark). It condenses (2 marks).", &[("It condenses.", 2.0)]);
}
