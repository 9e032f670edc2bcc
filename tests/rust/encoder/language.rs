use redpencil::encoder::{PackName, choose_pack};

fn chosen(texts: &[&str]) -> PackName {
    choose_pack(None, texts.iter().copied())
}

#[test]
fn short_english_questions_get_the_english_pack() {
    for texts in [
        &["Why does ice float on water?", "It is less dense."][..],
        &["What is the capital of France?", "Paris", "paris", "Lyon"],
        &["Define osmosis.", "Movement of water across a membrane"],
        &["What does Δv mean in the formula?", "the change in velocity", "Δv = a × Δt"],
    ] {
        assert_eq!(chosen(texts), PackName::En, "{texts:?}");
    }
}

#[test]
fn anything_not_clearly_english_gets_the_multilingual_pack() {
    for texts in [
        &["冰为什么浮在水上？", "密度小"][..],
        &["Warum schwimmt Eis?", "Weil es eine geringere Dichte als Wasser hat."],
        &["Waarom drijft ijs?", "Het is lichter dan water, of niet?"],
        &["Pourquoi la glace flotte-t-elle ?", "Elle est moins dense que l'eau."],
        &["Why does ice float on the water?", "It is less dense than water.", "因为冰的密度小"],
        &["42", "3.5"],
        &[],
    ] {
        assert_eq!(chosen(texts), PackName::Multilingual, "{texts:?}");
    }
}

#[test]
fn a_stated_language_wins() {
    assert_eq!(choose_pack(Some("en-GB"), ["密度小"]), PackName::En);
    assert_eq!(choose_pack(Some("zh"), ["What is the reason that it floats?"]), PackName::Multilingual);
}
