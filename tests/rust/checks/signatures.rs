use redpencil::grading::checks::signature;

#[test]
fn answers_that_differ_in_a_digit_an_operator_or_a_negation_differ() {
    for (a, b) in [
        ("46 chromosomes", "48 chromosomes"),
        ("x = 2", "x = -2"),
        ("a + b", "a - b"),
        ("total + tax", "total - tax"),
        ("x < y", "x > y"),
        ("i++", "i--"),
        ("O(n)", "O(1)"),
        ("H2O", "H2O2"),
        ("5 m", "5 cm"),
        ("it floats", "it doesn't float"),
        ("可以转租", "不可以转租"),
        ("第二次世界大战", "第一次世界大战"),
        ("il flotte", "il ne flotte pas"),
    ] {
        assert_ne!(signature(a), signature(b), "{a} and {b}");
    }
}

#[test]
fn the_same_values_in_other_spellings_do_not() {
    for (a, b) in
        [("forty-six", "46."), ("四十六", "４６"), ("O(1)", "Ｏ（１）"), ("It can't float", "it cannot float")]
    {
        assert_eq!(signature(a), signature(b), "{a} and {b}");
    }
}
