use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use redpencil::encoder::{PackName, Passage};

use super::{encode, encoder, inputs};

/// The words as JavaScript would cut them out.
fn highlighted(passage: &Passage) -> Vec<String> {
    let units: Vec<u16> = passage.text.encode_utf16().collect();
    passage.words.iter().map(|word| String::from_utf16(&units[word.span.start..word.span.end]).unwrap()).collect()
}

fn assert_sound(passage: &Passage) {
    let words: Vec<&str> = (0..passage.words.len()).map(|index| passage.word(index)).collect();
    assert_eq!(highlighted(passage), words);
    assert!(passage.words.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start), "{:?}", passage.text);
    assert_eq!(passage.vectors.nrows(), words.len());
    for vector in passage.vectors.rows().into_iter().chain([passage.sentence.view()]) {
        assert!((vector.dot(&vector) - 1.0).abs() < 1e-4, "{:?}", passage.text);
    }
}

#[test]
fn words_land_on_their_characters_after_emoji_and_in_chinese() {
    let passages =
        encode(&encoder(PackName::Multilingual), &["👨‍👩‍👧 Ice isn't 0.92 g, café!", "😀密度😀，ＤＮＡ 复制", "𠮷 T恤"]);
    assert_eq!(highlighted(&passages[0]), ["Ice", "isn't", "0.92", "g", "café"]);
    assert_eq!(highlighted(&passages[1]), ["密度", "ＤＮＡ", "复制"]);
    assert_eq!(highlighted(&passages[2]).concat(), "𠮷T恤");
}

#[test]
fn plain_ascii_is_read_as_it_is_beside_other_characters() {
    let encoder = encoder(PackName::En);
    let every_character: String = (' '..='~').flat_map(|character| ['A', character, 'b', ' ']).collect();
    let plain = format!("Photosynthesising isn't\t0.92g...\r\n{every_character} {} end", "x".repeat(101));
    // The tokenizer drops a zero-width space.
    let [fast, general] = &encode(&encoder, &[plain.clone(), format!("{plain} \u{200b}")])[..] else { panic!() };
    assert_eq!((&fast.words, &fast.vectors, &fast.sentence), (&general.words, &general.vectors, &general.sentence));
}

#[test]
fn a_text_longer_than_the_window_keeps_every_word() {
    let text = (0..900).map(|number| format!("word{number}")).collect::<Vec<_>>().join(" ");
    let passage = &encode(&encoder(PackName::En), &[text])[0];
    assert_eq!((passage.words.len(), passage.word(899)), (900, "word899"));
    assert_sound(passage);
}

#[test]
fn typed_special_tokens_are_text() {
    assert!(!encoder(PackName::En).token_ids("right [SEP] wrong").unwrap().contains(&102));
}

#[test]
fn any_text_gives_unit_vectors_and_valid_offsets() {
    for pack in [PackName::En, PackName::Multilingual] {
        let encoder = encoder(pack);
        encode(&encoder, &inputs().texts).iter().for_each(assert_sound);
        let config = Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
        let texts = prop_oneof![any::<String>(), "[a-c 水是\u{0}\u{301}\u{200b}\u{feff}\u{ad}😀ﬁ㍿İ▁\n]{0,12}"];
        let check = |text| {
            assert_sound(&encode(&encoder, &[text])[0]);
            Ok(())
        };
        TestRunner::new(config).run(&texts, check).unwrap();
    }
}
