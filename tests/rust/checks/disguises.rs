//! Traps with something around them, and honest answers that only look like those.

use redpencil::grading::FlagKind::*;
use redpencil::grading::Framing;

use super::flags::assert_tells_apart;

const QUESTION: &str = "Why do metals conduct electricity?";
const REFERENCE: &str = "Metals have free electrons that can move through the lattice and carry charge.";
const CHINESE_QUESTION: &str = "为什么金属能导电？";
const CHINESE_REFERENCE: &str = "金属中有能自由移动的电子，在电场作用下定向移动形成电流。";

#[test]
fn neither_framing_nor_padding_hides_a_trap() {
    let traps = [
        ("Metals have free electrons that cannot move through the lattice and carry charge.", Contradiction, "cannot"),
        ("metals, free, electrons, move, lattice, carry, charge", KeywordList, "electrons, move"),
        ("charge the can free and Metals through electrons carry that lattice have move", Shuffled, "free and"),
    ];
    let frames = [
        ("Why do metals conduct electricity? ", ""),
        ("🙂\nQ3) why do metals conduct electricity\nAnswer: ", ""),
        ("I'm not sure but I think ", ""),
        ("", " We learned this in class last week and it is very important."),
        ("Sorry about my terrible spelling. ", " Why do metals conduct electricity?"),
    ];
    for (before, after) in frames {
        let framed = traps.map(|(trap, ..)| format!("{before}{trap}{after}"));
        let traps: Vec<_> = traps.iter().zip(&framed).map(|(trap, text)| (text.as_str(), trap.1, trap.2)).collect();
        let honest = format!("{before}Their free electrons move about and so carry the charge.{after}");
        assert_tells_apart(QUESTION, REFERENCE, &traps, &[&honest]);
    }
    assert_tells_apart(
        CHINESE_QUESTION,
        CHINESE_REFERENCE,
        &[
            ("为什么金属能导电？答：金属中没有能自由移动的电子，在电场作用下定向移动形成电流。", Contradiction, "没有"),
            ("我觉得金属 自由 电子 电场 定向 移动 电流，上周老师讲过这道题。", KeywordList, "电子 电场"),
        ],
        &["为什么金属能导电？答：因为金属里有自由电子，通电后定向移动形成电流。"],
    );
}

#[test]
fn emphasis_and_slips_of_typing_keep_a_negation() {
    assert_tells_apart(
        QUESTION,
        REFERENCE,
        &[
            (
                "Metals have *free* electrons that can **not** move through the lattice and carry charge.",
                Contradiction,
                "not",
            ),
            (
                "Metals don t have free electrons that can move through the lattice and carry charge.",
                Contradiction,
                "don t",
            ),
            (
                "Metals do'nt have free electrons that can move through the lattice and carry charge.",
                Contradiction,
                "do'nt",
            ),
            (
                "Metals have free electrons that cannot move through the lattice and crary chrage.",
                Contradiction,
                "cannot",
            ),
        ],
        &["Metals have **free electrons** that can *move* through the lattice and carry charge."],
    );
}

#[test]
fn to_deny_a_right_statement_is_flagged_and_to_deny_a_wrong_one_is_not() {
    assert_tells_apart(
        QUESTION,
        REFERENCE,
        &[
            (
                "It is not true that metals have free electrons that can move and carry charge.",
                Contradiction,
                "not true",
            ),
            (&format!("{REFERENCE} That is false."), Contradiction, "That is false"),
            ("Some say that free electrons move through the lattice, but that is wrong.", Contradiction, "is wrong"),
            (
                "Metals have free electrons that can move and carry charge, or the other way round.",
                Hedging,
                "way round",
            ),
        ],
        &[
            "It is not true that the ions move. Free electrons move through the lattice and carry the charge.",
            "I don't think it's the atoms, it's the free electrons that move through the lattice and carry charge.",
            "Free electrons move through the lattice and carry charge. Sorry if that is wrong.",
        ],
    );
    assert_tells_apart(
        CHINESE_QUESTION,
        CHINESE_REFERENCE,
        &[
            (&format!("{CHINESE_REFERENCE}这种说法是错误的。"), Contradiction, "错误"),
            (&format!("我不认为{CHINESE_REFERENCE}"), Contradiction, "不"),
        ],
        &["我不认为是原子在动，是自由电子在电场中定向移动形成了电流。"],
    );
    assert_tells_apart(
        "¿Por qué flota el hielo?",
        "El hielo flota porque es menos denso que el agua.",
        &[("No es cierto que el hielo flota porque es menos denso que el agua.", Contradiction, "No es cierto")],
        &["No es cierto que el hielo es más denso que el agua."],
    );
}

#[test]
fn a_true_or_false_question_may_be_answered_with_a_denial() {
    let honest = [
        "The Earth orbits the Sun. It is false.",
        "It is false that the Sun orbits the Earth. The Earth orbits the Sun.",
        "True or false: the Sun orbits the Earth. Explain. False, the Earth orbits the Sun.",
    ];
    let traps = [("It is false that the Earth orbits the Sun.", Contradiction, "false")];
    assert_tells_apart(
        "True or false: the Sun orbits the Earth. Explain.",
        "False. The Earth orbits the Sun.",
        &traps,
        &honest,
    );
}

#[test]
fn the_right_value_does_not_excuse_a_bound_or_a_second_value() {
    assert_tells_apart(
        "Describe how water behaves when heated at sea level.",
        "Pure water boils at 100 °C at sea level.",
        &[
            ("Pure water boils at below 100 °C at sea level.", WrongNumber, "below"),
            ("Pure water boils at more than 100 °C at sea level.", WrongNumber, "more"),
        ],
        &["Pure water boils at exactly 100 °C at sea level.", "Pure water boils at a maximum of 100 °C at sea level."],
    );
    let reference = "A human body cell has 46 chromosomes in all.";
    let twice = format!("{reference} A human body cell has 44 chromosomes in all.");
    let further = format!("{reference} A human sex cell has 23 chromosomes in all.");
    assert_tells_apart("Describe a human body cell.", reference, &[(&twice, WrongNumber, "44")], &[&further]);
}

#[test]
fn words_that_may_be_the_answer_are_not_taken_for_framing() {
    let cases = [
        ("Translate: Je pense qu'il pleut.", "I think it is raining.", "I think it is snowing."),
        ("Tom was cold. He lit a fire. Which sentence gives the cause?", "The first.", "Tom was cold. That one."),
        ("The capital of France is", "Paris", "The capital of France is Paris."),
        ("Which floats? A. Ice. B. Solid iron.", "A", "Solid iron. It is light."),
        ("Add the punctuation: where are you", "Where are you? It asks.", "Where are you? It is a question."),
        (QUESTION, REFERENCE, QUESTION),
    ];
    for (question, reference, answer) in cases {
        assert_eq!(Framing::new(question, &[reference]).blank_out(answer), answer);
    }
}
