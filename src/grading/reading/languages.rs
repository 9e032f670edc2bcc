//! Which word list reads which text.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_script::{Script, UnicodeScript};

use super::Lexicon;

/// Later lists add to earlier ones.
macro_rules! lexicon {
    ($($name:literal),+) => {
        LazyLock::new(|| Lexicon::parse(concat!($(include_str!(concat!("words/", $name, ".txt"))),+)))
    };
}

/// English first, since it wins ties.
static LATIN: [LazyLock<Lexicon>; 12] = [
    lexicon!("en"),
    lexicon!("de"),
    lexicon!("fr"),
    lexicon!("es"),
    lexicon!("pt"),
    lexicon!("it"),
    lexicon!("nl"),
    lexicon!("pl"),
    lexicon!("tr"),
    lexicon!("id"),
    lexicon!("vi"),
    lexicon!("other-latin"),
];
static CYRILLIC: LazyLock<Lexicon> = lexicon!("ru");
static ARABIC: LazyLock<Lexicon> = lexicon!("ar");
static DEVANAGARI: LazyLock<Lexicon> = lexicon!("hi");
static CHINESE: LazyLock<Lexicon> = lexicon!("zh");
static JAPANESE: LazyLock<Lexicon> = lexicon!("zh", "ja");
static OTHER_SCRIPTS: LazyLock<Lexicon> = lexicon!("ko", "th", "other-scripts");

/// For each small word, the places in `LATIN` of the languages that have it.
static SMALL_WORDS: LazyLock<HashMap<&str, Vec<usize>>> = LazyLock::new(|| {
    let mut languages: HashMap<_, Vec<_>> = HashMap::new();
    for (place, lexicon) in LATIN.iter().enumerate() {
        lexicon.small_words().for_each(|word| languages.entry(word).or_default().push(place));
    }
    languages
});

pub fn is_kana(character: char) -> bool {
    ('ぁ'..='ヺ').contains(&character)
}

impl Lexicon {
    pub fn english() -> &'static Self {
        &LATIN[0]
    }

    pub fn japanese() -> &'static Self {
        &JAPANESE
    }

    /// The language in Latin script whose small words and own letters the texts use most.
    pub fn latin_for(texts: &[&str]) -> &'static Self {
        let text = texts.join(" ").to_lowercase();
        // Single letters are more often labels and variables than words.
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
        let mut hits = [0; LATIN.len()];
        words.filter_map(|word| SMALL_WORDS.get(word)).flatten().for_each(|&place| hits[place] += 1);
        for letter in text.chars().filter(|letter| ('À'..='ỹ').contains(letter)) {
            LATIN
                .iter()
                .zip(&mut hits)
                .for_each(|(lexicon, hits)| *hits += usize::from(lexicon.letters.contains(letter)));
        }
        &LATIN[(0..hits.len()).rev().max_by_key(|&place| hits[place]).unwrap_or_default()]
    }

    /// The lexicon for a word that starts with `first`; `self` serves Latin script.
    pub fn for_script(&'static self, first: char) -> &'static Self {
        match if first.is_ascii() { Script::Latin } else { first.script() } {
            Script::Latin | Script::Common => self,
            Script::Cyrillic => &CYRILLIC,
            Script::Arabic => &ARABIC,
            Script::Devanagari => &DEVANAGARI,
            Script::Han => &CHINESE,
            Script::Hiragana | Script::Katakana => &JAPANESE,
            _ => &OTHER_SCRIPTS,
        }
    }
}
