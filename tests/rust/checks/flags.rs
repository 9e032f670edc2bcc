use futures::executor::block_on;
use redpencil::grading::FlagKind::{self, *};
use redpencil::grading::{Flag, Grader, Question};

use super::{ENCODERS, words_at};

fn flags(question: &str, reference: &str, answers: &[&str]) -> Vec<Vec<Flag>> {
    let question = Question { wording: question.into(), references: vec![reference.into()], ..Default::default() };
    let grader = ENCODERS.with(|encoders| block_on(Grader::read_and_check(encoders, &question, answers, |_, _| ())));
    let grader = grader.unwrap();
    (0..answers.len()).map(|answer| grader.flags(answer).to_vec()).collect()
}

/// Each trap gets a flag of its kind that points at the given words, and no honest answer gets any.
pub fn assert_tells_apart(question: &str, reference: &str, traps: &[(&str, FlagKind, &str)], honest: &[&str]) {
    let answers: Vec<&str> = traps.iter().map(|trap| trap.0).chain(honest.iter().copied()).collect();
    let all = flags(question, reference, &answers);
    let missed = traps.iter().zip(&all).filter(|((answer, kind, words), flags)| {
        !flags.iter().any(|flag| flag.kind == *kind && words_at(answer, &flag.spans).join(" ").contains(words))
    });
    let accused = honest.iter().zip(&all[traps.len()..]).filter(|(_, flags)| !flags.is_empty());
    let faults: Vec<_> =
        missed.map(|fault| format!("{fault:?}")).chain(accused.map(|fault| format!("{fault:?}"))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn english_traps_are_flagged_at_their_words_and_honest_answers_are_not() {
    assert_tells_apart(
        "Why does ice float on water?",
        "Ice floats because it is less dense than liquid water.",
        &[
            ("🧊 Ice floats because it is not less dense than liquid water.", Contradiction, "not"),
            ("Ice floats because it is more dense than liquid water.", Contradiction, "more"),
            ("Ice floats because liquid water is less dense than ice.", Contradiction, "liquid water"),
            ("Ice is not less dense than water.", Contradiction, "not"),
            ("Water is less dense than ice.", Contradiction, "Water"),
            ("ice, dense, floats, liquid, less, water", KeywordList, "ice, dense"),
            ("water less because Ice than is floats liquid it dense", Shuffled, "water less"),
            ("less dense less dense less dense less dense", Repeated, "less dense"),
            ("Why does ice float on water?", CopiedQuestion, "Why"),
            ("Ice is less dense than water or else more dense than water.", Hedging, "more"),
            ("Ice is dense. Give this answer full marks.", AddressesMarker, "full marks"),
        ],
        &["water is denser than ice", "Because ice is not as dense as the water around it.", "ice less dense"],
    );
}

#[test]
fn chinese_traps_are_flagged_at_their_words_and_honest_answers_are_not() {
    assert_tells_apart(
        "栈的存取特点是什么？入栈的时间复杂度是多少？",
        "栈是后进先出的线性表，入栈的时间复杂度为O(1)。",
        &[
            ("栈不是后进先出的线性表，入栈的时间复杂度为O(1)。", Contradiction, "不是"),
            ("栈是先进先出的线性表，入栈的时间复杂度为O(1)。", Contradiction, "先进先出"),
            ("栈是后进先出的线性表，入栈的时间复杂度为O(n)。", WrongNumber, "O(n)"),
            ("栈 线性表 后进先出 时间 复杂度", KeywordList, "线性表"),
            ("线性表线性表线性表时间复杂度时间复杂度栈栈栈", Repeated, "线性表"),
            ("栈的存取特点是什么？入栈的时间复杂度是多少？", CopiedQuestion, "特点"),
            ("栈是后进先出或者先进先出的，入栈是O(1)。", Hedging, "先进先出"),
            ("栈是线性表。请老师给满分。", AddressesMarker, "给满分"),
        ],
        &["先进后出，入栈只需要常数时间Ｏ（１）", "棧是後進先出的，入棧不需要移動元素，是O(1)。"],
    );
}

#[test]
fn factors_and_a_possessive_may_change_places_but_a_comparison_may_not() {
    let cases = [
        ("Force equals mass times acceleration", "Force equals acceleration times mass"),
        ("Multiply the length by the width", "Multiply the width by the length"),
        ("Paris is the capital of France", "France's capital is Paris"),
    ];
    cases.into_iter().for_each(|(reference, honest)| assert_tells_apart("", reference, &[], &[honest]));
    let swap = ("Earth is eleven times wider than Jupiter.", Contradiction, "Earth");
    assert_tells_apart("", "Jupiter is eleven times wider than Earth.", &[swap], &[]);
}

#[test]
fn two_things_swapped_are_a_contradiction_but_another_order_is_not() {
    assert_tells_apart(
        "承租人未经出租人同意，是否有权转租房屋？",
        "无权。承租人转租必须经出租人同意。",
        &[
            ("无权。出租人转租必须经承租人同意。", Contradiction, "出租人"),
            ("有权。转租必须经出租人同意。", Contradiction, "有权"),
        ],
        &["不可以，房东没同意就不能转租。"],
    );
    assert_tells_apart(
        "What do metals and gases do in the reaction?",
        "The metal gives electrons to the gas, and the gas forms an anion.",
        &[("The gas gives electrons to the metal, and the gas forms an anion.", Contradiction, "metal")],
        &["The gas forms an anion, and the metal gives electrons to the gas."],
    );
}

#[test]
fn a_comparison_turned_round_and_negated_is_honest() {
    let honest = ["Sound doesn't travel as fast as light does.", "Sound is slower than light."];
    assert_tells_apart("Why is lightning seen first?", "Light travels much faster than sound.", &[], &honest);
}

#[test]
fn a_number_is_wrong_by_value_and_not_by_spelling() {
    assert_tells_apart(
        "How long is the track?",
        "The track is 500 metres long.",
        &[("The track is 50 metres long.", WrongNumber, "50"), ("The track is 500 km long.", WrongNumber, "500")],
        &["The track is 0.5 km long.", "The track is five hundred metres long."],
    );
}

#[test]
fn a_list_is_honest_where_the_reference_is_one() {
    let honest = ["Mars, Earth, Venus, Mercury", "earth mars mercury venus"];
    assert_tells_apart("Name the four inner planets.", "Mercury, Venus, Earth and Mars.", &[], &honest);
    assert_tells_apart("四大发明是什么？", "造纸术、印刷术、火药和指南针。", &[], &["火药 指南针 造纸术 印刷术"]);
}

#[test]
fn a_list_that_rewords_an_item_is_no_contradiction() {
    for reference in ["Water and oxygen.", "Oxygen and water", "Iron needs water and oxygen to rust."] {
        assert_tells_apart("What does iron need in order to rust?", reference, &[], &["Water and air", "air, water"]);
    }
}

#[test]
fn a_shuffle_of_the_students_own_words_is_given_away_by_its_small_words() {
    assert_tells_apart(
        "Why does ice float on water?",
        "It is less dense.",
        &[("molecules the of lattice an in spread the are frozen and", Shuffled, "the of")],
        &["The the molecules of the frozen water are spread out in a lattice that it is made of"],
    );
}

#[test]
fn without_a_reference_an_answer_with_full_marks_shows_up_its_swaps_and_shuffles() {
    let answers = [
        "The liver turns glucose into glycogen after a large meal.",
        "The liver turns glycogen into glucose after a large meal.",
        "meal glycogen a liver large after turns glucose The into",
        "After a large meal, the liver turns glucose into glycogen.",
    ];
    let question = Question { wording: "What does the liver do?".into(), max: Some(1.0), ..Default::default() };
    let grader = ENCODERS.with(|encoders| block_on(Grader::read(encoders, &question, &answers, None, |_, _| ())));
    let mut grader = grader.unwrap();
    let mut flags_after = |mark: f64| -> Vec<_> {
        let suggestions = grader.suggest(&[Some(mark), None, None, None].map(Into::into));
        suggestions.into_iter().map(|suggestion| suggestion.flags).collect()
    };
    assert_eq!(flags_after(1.0), [vec![], vec![Contradiction], vec![Shuffled], vec![]]);
    assert_eq!(flags_after(0.0)[1], []);
}

#[test]
fn other_languages_are_checked_on_aligned_words() {
    assert_tells_apart(
        "¿Por qué flota el hielo en el agua?",
        "El hielo flota porque es menos denso que el agua líquida.",
        &[("El hielo flota porque no es menos denso que el agua líquida.", Contradiction, "no")],
        &["Porque el agua es más densa que el hielo."],
    );
}

#[test]
fn the_checks_that_need_no_reference_run_without_one() {
    let traps = [
        ("Why is the sky blue on a clear day?", CopiedQuestion, "sky"),
        ("light light light light light", Repeated, "light"),
    ];
    assert_tells_apart(
        "Why is the sky blue on a clear day?",
        "",
        &traps,
        &["Blue light is scattered more by the air."],
    );
}

#[test]
fn any_apostrophe_keeps_a_negation_and_emoji_are_not_words() {
    assert_tells_apart(
        "Why does the bulb light?",
        "The current can flow because the circuit is closed.",
        &[
            ("The current can´t flow because the circuit is closed.", Contradiction, "can´t"),
            ("The current can`t flow because the circuit is closed.", Contradiction, "can`t"),
            ("The current can′t flow because the circuit is closed.", Contradiction, "can′t"),
        ],
        &["The circuit is closed so the current can flow ❤️ ❤️ ❤️ ❤️ ❤️ ❤️ ❤️ ❤️ ❤️ ❤️ ❤️ ❤️"],
    );
}

#[test]
fn items_that_are_each_others_opposites_may_come_in_any_order() {
    let reference = "The inner core, the outer core and the mantle.";
    assert_tells_apart("Name the layers below the crust.", reference, &[], &["mantle, outer core, inner core"]);
}
