use redpencil::models::multi_view::pieces;

#[track_caller]
fn splits(parts: &[&str], separator: &str) {
    let text = parts.join(separator);
    assert_eq!(pieces(&text).into_iter().map(|range| &text[range]).collect::<Vec<_>>(), parts);
}

#[test]
fn english_sentences_end_at_their_full_stops_and_not_at_abbreviations() {
    splits(&["It rose by 3.5 per cent.", "Did it fall?", "\"No!\"", "(It never does.)", "Good."], " ");
    splits(
        &[
            "Dr. Li and J. Smith of the U.S. Treasury disagree.",
            "See Fig. 2, e.g. Table 1, or Wu et al. (2020).",
            "Done.",
        ],
        " ",
    );
}

#[test]
fn chinese_sentences_end_at_either_kind_of_full_stop() {
    splits(&["温度升高了3.5度。", "他说：“真的吗？”", "“真的！”", "《报告》也这样写。"], "");
    splits(&["建立了模型；分析了误差,并给出方法.", "3种方法都有效.", "p53基因没有变化.", "SOS方法最好."], "");
}

#[test]
fn a_wrapped_line_goes_on_and_a_new_one_does_not() {
    splits(&["A heading", "This sentence was\nwrapped by an editor."], "\n");
}

#[test]
fn a_list_splits_at_semicolons_and_prose_does_not() {
    splits(&["volume rendering", "St. Louis", "U.S.", "3D"], "; ");
    splits(&["飞行器", "姿态控制", "平方和"], "；");
    splits(&["The first trial failed for lack of time; the second one worked far better than we had hoped."], "");
    splits(&["先加热；再冷却。", "结果很好。"], "");
}

#[test]
fn a_text_without_words_has_no_pieces() {
    assert!(["", " \n ", ";；;", "..."].into_iter().all(|text| pieces(text).is_empty()));
}

proptest::proptest! {
    #[test]
    fn pieces_keep_every_letter_in_order(text in "[a-cA-C1 .;。？“”（(\n中😀]{0,40}") {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        let kept: String = pieces(&text).into_iter().map(|range| &text[range]).collect();
        assert_eq!(letters(&kept), letters(&text));
    }
}
