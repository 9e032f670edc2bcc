//! Questions with one short right answer, where likeness of meaning says little.

use redpencil::grading::Question;

use super::{ice, suggest};

/// Right answers get full marks and no flag, and wrong ones get less than half.
fn assert_marks(wording: &str, reference: &str, right: &[&str], wrong: &[&str]) {
    let question = Question { wording: wording.into(), references: vec![reference.into()], ..ice(2.0) };
    let answers = [right, wrong].concat();
    for (answer, suggestion) in answers.iter().zip(suggest(&question, &answers, &[])) {
        let is_credited = suggestion.suggested == Some(2.0) && suggestion.flags.is_empty();
        let is_fair = if right.contains(answer) { is_credited } else { suggestion.expected < Some(1.0) };
        assert!(is_fair, "{answer} for {reference}: {suggestion:?}");
    }
}

#[test]
fn a_value_earns_the_mark_in_any_spelling_and_another_does_not() {
    assert_marks(
        "A car travels 100 m in 5 s. What is its speed?",
        "The speed of the car is 20 m/s.",
        &["72 km/h", "twenty metres per second", "v = 100/5 = 20 m/s"],
        &["20 km/h", "not 20 m/s", "20 m/s or 25 m/s"],
    );
    assert_marks("辛亥革命发生在哪一年？", "辛亥革命发生在1911年。", &["一九一一年", "1911"], &["1912年"]);
    assert_marks("What time does binary search take?", "Binary search takes O(log n) time.", &["log n"], &["n log n"]);
    assert_marks("Expand (x+1)(x-1).", "x^2 - 1", &["x² − 1"], &["x^2 + 1"]);
}

#[test]
fn another_name_of_the_same_kind_does_not_earn_the_mark() {
    assert_marks("《静夜思》的作者是谁？", "李白", &["唐代诗人李白", "李太白"], &["杜甫", "李商隐"]);
    assert_marks("Which gas do plants take in?", "Plants take in carbon dioxide.", &["CO2"], &["carbon monoxide"]);
    assert_marks("When was it signed?", "4 July 1776", &["July 4th, 1776"], &["4 June 1776"]);
}

#[test]
fn options_are_compared_as_a_set_and_a_sequence_letter_by_letter() {
    assert_marks("Choose all that are right.", "A, C", &["AC", "c and a"], &["A, B", "A, B, C, D"]);
    assert_marks("选择正确的一项。", "C", &["选C", "c"], &["B", "BC"]);
    assert_marks("写出后序遍历序列。", "DEBFCA", &["D, E, B, F, C, A", "debfca"], &["DEBFAC"]);
    assert_marks("How does a stack work?", "LIFO", &["lifo"], &[]);
}

#[test]
fn order_counts_where_it_is_asked_for_or_written_in() {
    let (stages, jumbled) = ("Egg, larva, pupa, adult.", "Egg, pupa, larva, adult.");
    assert_marks("Put the stages in order.", stages, &["egg -> larva -> pupa -> adult"], &[jumbled]);
    assert_marks("Name the stages, in any order.", stages, &[jumbled], &[]);
    assert_marks("Name the stages.", stages, &[jumbled], &[]);
    assert_marks("写出排序的结果。", "13, 27, 38, 49", &["13 27 38 49"], &["27, 13, 38, 49"]);
    assert_marks("Find the vertex.", "(2, -3)", &["(2,-3)"], &["(-3, 2)"]);
    assert_marks("Solve it.", "x ≥ 5", &["x >= 5", "5 ≤ x"], &["x > 5", "x <= 5", "5 ≥ x"]);
    let query = |sign: &str| format!("SELECT name FROM students WHERE age {sign} 18;");
    assert_marks("Find the adults.", &query(">="), &[&query("≥")], &[&query("<"), &query("!=")]);
}

#[test]
fn a_verdict_may_be_a_sign_and_to_give_up_is_not_to_say_no() {
    assert_marks("这个说法正确吗？", "正确", &["√", "对"], &["×", "不知道"]);
    assert_marks("True or false: whales are mammals.", "True", &["T", "✓"], &["F"]);
    assert_marks("Is a whale a fish?", "No", &["Nope"], &["no idea"]);
}

#[test]
fn a_word_form_or_a_recited_line_must_be_exact() {
    assert_marks("Give the past tense of \"go\".", "went", &["Went."], &["goed", "gone"]);
    assert_marks("She ___ (write) a letter yesterday.", "wrote", &["wrote"], &["writes", "written"]);
    assert_marks("默写：床前明月光，______。", "疑是地上霜", &["疑是地上霜。"], &["疑似地上霜"]);
}

#[test]
fn a_reference_that_states_its_marks_is_judged_the_same_way() {
    assert_marks("判断正误。", "正确（2分）", &["对", "√"], &["错"]);
    assert_marks("Solve it.", "x > 5 (2 marks)", &["x>5"], &["x < 5"]);
    assert_marks("写出后序遍历序列。", "DEBFCA（2分）", &["D E B F C A"], &["DEBFAC"]);
    assert_marks("Give the past tense of go.", "went (2 marks)", &["went"], &["goed"]);
}

#[test]
fn a_question_that_only_looks_closed_keeps_its_right_answers() {
    let cases = [
        ("Name the four DNA bases.", "A, T, C, G", "A, C, G, T"),
        ("What sorts of rock are there?", "Igneous, sedimentary, metamorphic", "Sedimentary, igneous, metamorphic"),
        (
            "List the rocks in no particular order.",
            "Igneous, sedimentary, metamorphic",
            "Sedimentary, igneous, metamorphic",
        ),
        ("When do we use the past tense?", "For finished actions", "completed actions"),
        ("How do you form the plural of most nouns?", "Add -s", "You add an s"),
        ("What is the plural of child?", "It is children", "The plural is children"),
        ("Sort these into mammals and others.", "cat, dog, whale", "whale, dog, cat"),
        ("Give the past tense of learn.", "learnt, learned", "learnt"),
        ("默写《静夜思》的后两句。", "举头望明月，低头思故乡", "舉頭望明月，低頭思故鄉"),
        (
            "What is the mistake in the working?",
            "He added the denominators.",
            "He added the denominators. That is wrong.",
        ),
        (
            "Why was it abolished?",
            "Slavery treated people as property.",
            "It treated people as property, and that is wrong.",
        ),
        ("这样熄灭酒精灯有什么问题？", "他用嘴吹灭了酒精灯。", "用嘴吹灭酒精灯是错误的。"),
        (
            "What is a phase change?",
            "A change from solid to liquid or vice versa.",
            "Solid turns into liquid, or the reverse.",
        ),
    ];
    cases.into_iter().for_each(|(wording, reference, answer)| assert_marks(wording, reference, &[answer], &[]));
}

#[test]
fn an_equal_value_is_not_credited_where_a_notation_or_unit_is_asked_for() {
    for (wording, reference, answer) in
        [("Write 9/12 in its simplest form.", "3/4", "75%"), ("Give the car's speed in m/s.", "20 m/s", "72 km/h")]
    {
        let question = Question { wording: wording.into(), references: vec![reference.into()], ..ice(2.0) };
        assert!(suggest(&question, &[answer], &[])[0].suggested < Some(2.0), "{answer}");
    }
}
