//! Languages that negate by an ending, or tell roles by particles and endings.

use redpencil::grading::FlagKind::*;

use super::flags::assert_tells_apart;

#[test]
fn an_ending_can_negate() {
    assert_tells_apart(
        "Mıknatıs hangi maddeleri çeker?",
        "Mıknatıs demiri ve nikeli çeker.",
        &[
            ("Mıknatıs demiri ve nikeli çekmez.", Contradiction, "mez"),
            ("Mıknatıs demiri ve nikeli çekmiyor.", Contradiction, "miyor"),
        ],
        &["Mıknatıs nikeli ve demiri çekiyor."],
    );
}

#[test]
fn a_swap_is_told_by_particles_and_a_word_that_takes_its_particle_along_is_not_swapped() {
    assert_tells_apart(
        "먹이 관계를 설명하시오.",
        "들판에서 뱀이 개구리를 잡아먹는다.",
        &[("들판에서 개구리가 뱀을 잡아먹는다.", Contradiction, "뱀")],
        &["들판에서 개구리를 뱀이 잡아먹는다."],
    );
}

#[test]
fn a_swap_is_told_by_endings() {
    assert_tells_apart(
        "Besin zincirinde ne olur?",
        "Tarlada yılanlar fareleri hızla avlar.",
        &[("Tarlada fareler yılanları hızla avlar.", Contradiction, "fareler")],
        &["Tarlada fareleri yılanlar hızla avlar."],
    );
}

#[test]
fn an_opposite_is_found_in_a_language_that_has_no_list_of_them() {
    assert_tells_apart(
        "Varför flyter is på vatten?",
        "Isen flyter eftersom den är lättare än det flytande vattnet.",
        &[("Isen flyter eftersom den är tyngre än det flytande vattnet.", Contradiction, "tyngre")],
        &["Isen flyter därför att den är lättare än det flytande vattnet."],
    );
}
