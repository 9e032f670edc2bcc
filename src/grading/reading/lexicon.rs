//! The word lists in `words/`.
//!
//! A line is `kind: word word ...`, and `_` joins the words of a phrase. The kinds are the roles of [`Role`] and:
//! - `opposite: a b | c d`, two sides that exclude each other, `degree`, the same for more and less of
//!   something, and `rival`, the same with more sides;
//! - `same`, synonyms. Lines of different files that begin with the same word are one set;
//! - `blocker`, words that may do the work of a negation, and `mutual`, relations that hold both ways;
//! - `plain`, words that only look as if they held a negator or a numeral;
//! - `yes`, `no`, `doubt`, `number`, `loose number`, `number joiner`, `prefix`, `prefix pair`, `stemmer` and `style`.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_script::{Script, UnicodeScript};

/// What a word does in a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Content,
    Function,
    Negator,
    And,
    Or,
    /// Begins a clause: "because", "but".
    Link,
    /// Begins a clause that is supposed, not asserted: "if", "unless".
    Condition,
    Than,
    Passive,
    Source,
    Goal,
    Operator,
}

/// One side of a set of words that exclude each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pole {
    pub axis: u64,
    pub side: usize,
    pub sides: usize,
    /// Two turns of degree cancel out: "the warmer, the faster" is "the colder, the slower".
    pub is_degree: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub role: Role,
    pub poles: Vec<Pole>,
    pub blocks: bool,
    pub is_mutual: bool,
    pub doubts: bool,
    /// What the word means as a whole answer: yes or no.
    pub verdict: Option<bool>,
}

#[derive(Default)]
pub struct Lexicon {
    /// By the word as written for roles, and by its stem for meanings.
    entries: HashMap<String, Entry>,
    phrase_starts: HashSet<String>,
    stemmer: Option<Stemmer>,
    pub numbers: HashMap<&'static str, f64>,
    /// Number words that often mean something else, such as "second".
    pub loose_numbers: HashMap<&'static str, f64>,
    pub number_joiner: Option<&'static str>,
    pub negating_prefixes: Vec<&'static str>,
    pub opposite_prefixes: Vec<(&'static str, &'static str)>,
    pub has_decimal_comma: bool,
    /// Whether two negators make one negation, as in "ne ... pas".
    pub has_negative_concord: bool,
}

pub static UNLISTED: Entry =
    Entry { role: Role::Content, poles: Vec::new(), blocks: false, is_mutual: false, doubts: false, verdict: None };

/// English first, since it wins ties.
static LATIN: LazyLock<[Lexicon; 7]> = LazyLock::new(|| {
    [
        include_str!("words/en.txt"),
        include_str!("words/de.txt"),
        include_str!("words/fr.txt"),
        include_str!("words/es.txt"),
        include_str!("words/pt.txt"),
        include_str!("words/it.txt"),
        include_str!("words/other-latin.txt"),
    ]
    .map(Lexicon::parse)
});
static CYRILLIC: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(include_str!("words/ru.txt")));
static ARABIC: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(include_str!("words/ar.txt")));
static OTHER_SCRIPTS: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::parse(concat!(include_str!("words/zh.txt"), include_str!("words/other-scripts.txt"))));

impl Lexicon {
    pub fn english() -> &'static Self {
        &LATIN[0]
    }

    /// The language in Latin script whose small words the texts use most.
    pub fn latin_for(texts: &[&str]) -> &'static Self {
        let text = texts.join(" ").to_lowercase();
        // Single letters are more often labels and variables than words.
        let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).collect();
        let hits = |lexicon: &&Self| words.iter().filter(|word| lexicon.role(word) != Role::Content).count();
        LATIN.iter().rev().max_by_key(hits).unwrap_or(Self::english())
    }

    /// The lexicon for a word that starts with `first`; `self` serves Latin script.
    pub fn for_script(&'static self, first: char) -> &'static Self {
        match if first.is_ascii() { Script::Latin } else { first.script() } {
            Script::Latin | Script::Common => self,
            Script::Cyrillic => &CYRILLIC,
            Script::Arabic => &ARABIC,
            _ => &OTHER_SCRIPTS,
        }
    }

    pub fn role(&self, word: &str) -> Role {
        self.entries.get(word).map_or(Role::Content, |entry| entry.role)
    }

    pub fn starts_phrase(&self, word: &str) -> bool {
        self.phrase_starts.contains(word)
    }

    pub fn stem(&self, phrase: &str) -> String {
        match &self.stemmer {
            Some(stemmer) => phrase.split(' ').map(|word| stemmer.stem(word)).collect::<Vec<_>>().join(" "),
            None => phrase.to_owned(),
        }
    }

    pub fn entry(&self, phrase: &str, stem: &str) -> Option<&Entry> {
        // "Ones" is a function word, but that says nothing of the words that share its stem.
        self.entries.get(phrase).or_else(|| self.entries.get(stem).filter(|entry| entry.role == Role::Content))
    }

    fn parse(source: &'static str) -> Self {
        let mut lexicon = Self::default();
        for (kind, list) in
            source.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "))
        {
            let numbers = list.split(' ').filter_map(|pair| pair.split_once('='));
            let numbers = numbers.map(|(name, value)| (name, value.parse::<f64>().expect("a number")));
            match kind {
                "stemmer" => lexicon.stemmer = Some(Stemmer::create(algorithm(list))),
                "style" => {
                    lexicon.has_decimal_comma = list.contains("decimal-comma");
                    lexicon.has_negative_concord = list.contains("negative-concord");
                }
                "number" => lexicon.numbers.extend(numbers),
                "loose number" => lexicon.loose_numbers.extend(numbers),
                "number joiner" => lexicon.number_joiner = Some(list),
                "prefix" => lexicon.negating_prefixes.extend(list.split(' ')),
                "prefix pair" => {
                    lexicon.opposite_prefixes.extend(list.split(" | ").filter_map(|pair| pair.split_once(' ')))
                }
                "opposite" | "degree" | "rival" | "same" => lexicon.add_axis(kind, list),
                "blocker" => lexicon.add_meaning(list, |entry| entry.blocks = true),
                "mutual" => lexicon.add_meaning(list, |entry| entry.is_mutual = true),
                "plain" => lexicon.add(list, |_| ()),
                "doubt" => lexicon.add(list, |entry| entry.doubts = true),
                "yes" | "no" => lexicon.add(list, |entry| entry.verdict = Some(kind == "yes")),
                _ => lexicon.add(list, |entry| entry.role = role(kind)),
            }
        }
        lexicon.share_meanings_with_written_forms();
        lexicon
    }

    fn add(&mut self, list: &str, change: impl Fn(&mut Entry)) {
        for phrase in list.split(' ').map(|phrase| phrase.replace('_', " ")) {
            self.phrase_starts.extend(phrase.split_once(' ').map(|(first, _)| first.to_owned()));
            change(self.entries.entry(phrase).or_default());
        }
    }

    fn add_meaning(&mut self, list: &str, change: impl Fn(&mut Entry)) {
        let stems: Vec<String> =
            list.split(' ').map(|word| self.stem(&word.replace('_', " ")).replace(' ', "_")).collect();
        self.add(&stems.join(" "), change);
    }

    fn add_axis(&mut self, kind: &str, list: &str) {
        let mut hasher = DefaultHasher::new();
        if kind == "same" { list.split(' ').next() } else { Some(list) }.hash(&mut hasher);
        let sides = list.split(" | ").count();
        for (side, words) in list.split(" | ").enumerate() {
            let pole = Pole { axis: hasher.finish(), side, sides, is_degree: kind == "degree" };
            self.add_meaning(words, |entry| entry.poles.push(pole));
        }
    }

    fn share_meanings_with_written_forms(&mut self) {
        let written: Vec<String> = self.entries.keys().cloned().collect();
        for phrase in written {
            let meaning = self.entries.get(&self.stem(&phrase)).cloned();
            if let (Some(meaning), Some(entry)) = (meaning, self.entries.get_mut(&phrase))
                && entry.poles.is_empty()
                && (entry.verdict.is_some() || entry.role != Role::Content)
            {
                entry.poles = meaning.poles;
            }
        }
    }
}

fn role(name: &str) -> Role {
    match name {
        "function" => Role::Function,
        "negator" => Role::Negator,
        "and" => Role::And,
        "or" => Role::Or,
        "link" => Role::Link,
        "condition" => Role::Condition,
        "than" => Role::Than,
        "passive" => Role::Passive,
        "source" => Role::Source,
        "goal" => Role::Goal,
        _ => unreachable!("a word list has the unknown kind {name}"),
    }
}

fn algorithm(name: &str) -> Algorithm {
    match name {
        "english" => Algorithm::English,
        "german" => Algorithm::German,
        "french" => Algorithm::French,
        "spanish" => Algorithm::Spanish,
        "portuguese" => Algorithm::Portuguese,
        "italian" => Algorithm::Italian,
        "russian" => Algorithm::Russian,
        "arabic" => Algorithm::Arabic,
        _ => unreachable!("a word list has the unknown stemmer {name}"),
    }
}
