//! The word lists in `words/`.
//!
//! A line is `kind: word word ...`, and `_` joins the words of a phrase. The kinds are the roles of [`Role`] and:
//! - `opposite: a b | c d`, two sides that exclude each other, `degree`, the same for more and less of
//!   something, and `rival`, the same with more sides;
//! - `same`, synonyms. Lines of different files that begin with the same word are one set;
//! - `blocker`, words that may do the work of a negation, and `mutual`, relations that hold both ways;
//! - `contrary`, words that stand for the opposite of what was just said;
//! - `which`, words with which a question asks for a name;
//! - `plain`, words that only look as if they held a negator or a numeral;
//! - `article` and `preposition`, which need a noun after them, `follower`, which cannot begin one, and `case`,
//!   particles that give the noun before them its role;
//! - `ending`, stripped where there is no stemmer, `negating ending`, and `late negator`, which follows what it denies;
//! - `yes`, `no`, `doubt`, `number`, `loose number`, `number joiner`, `prefix`, `prefix pair`, `letters`,
//!   `stemmer` and `style`.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};

use super::folded::Folded;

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
    pub turns_round: bool,
    pub asks_for_name: bool,
    pub is_article: bool,
    pub is_preposition: bool,
    pub follows_a_word: bool,
    pub marks_case: bool,
    pub negates_backwards: bool,
    /// What the word means as a whole answer: yes or no.
    pub verdict: Option<bool>,
}

#[derive(Default)]
pub struct Lexicon {
    /// By the word as written for roles, and by its stem for meanings.
    entries: HashMap<String, Entry>,
    phrase_starts: HashSet<String>,
    stemmer: Option<Stemmer>,
    endings: Vec<&'static str>,
    negating_endings: Vec<&'static str>,
    /// Those that few other languages have.
    pub letters: &'static str,
    pub numbers: HashMap<&'static str, f64>,
    /// Number words that often mean something else, such as "second".
    pub loose_numbers: HashMap<&'static str, f64>,
    pub number_joiner: Option<&'static str>,
    pub negating_prefixes: Vec<&'static str>,
    pub opposite_prefixes: Vec<(&'static str, &'static str)>,
    pub has_decimal_comma: bool,
    /// Whether two negators make one negation, as in "ne ... pas".
    pub has_negative_concord: bool,
    /// Whether a noun's ending tells its role.
    pub has_case_endings: bool,
}

pub static UNLISTED: LazyLock<Entry> = LazyLock::new(Entry::default);
pub static NEGATING_ENDING: LazyLock<Entry> =
    LazyLock::new(|| Entry { role: Role::Negator, negates_backwards: true, ..Entry::default() });

impl Lexicon {
    pub fn role(&self, word: &str) -> Role {
        self.entries.get(word).map_or(Role::Content, |entry| entry.role)
    }

    pub fn starts_phrase(&self, word: &str) -> bool {
        self.phrase_starts.contains(word)
    }

    pub fn stem(&self, phrase: &str) -> String {
        let stem = |word| self.stemmer.as_ref().map_or_else(|| self.root(word).into(), |stemmer| stemmer.stem(word));
        phrase.split(' ').map(stem).collect::<Vec<_>>().join(" ")
    }

    fn root<'a>(&self, word: &'a str) -> &'a str {
        const MOST_ENDINGS: usize = 6;
        let shorter = |word: &&'a str| {
            let roots = self.endings.iter().filter_map(|ending| word.strip_suffix(ending));
            roots.filter(|root| root.len() >= 3 && root.chars().nth(1).is_some()).min_by_key(|root| root.len())
        };
        std::iter::successors(Some(word), shorter).take(1 + MOST_ENDINGS).last().unwrap_or(word)
    }

    /// Where the ending that negates the word begins, as in Turkish "ilet-mez".
    pub fn negation_in(&self, word: &str) -> Option<usize> {
        let starts = self.negating_endings.iter().filter_map(|ending| word.rfind(ending));
        starts.filter(|&start| start >= 2 && !self.entries.contains_key(word)).min()
    }

    pub fn small_words(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|(_, entry)| entry.role != Role::Content).map(|(word, _)| word.as_str())
    }

    pub fn entry(&self, phrase: &str, stem: &str) -> Option<&Entry> {
        // "Ones" is a function word, but that says nothing of the words that share its stem.
        self.entries.get(phrase).or_else(|| self.entries.get(stem).filter(|entry| entry.role == Role::Content))
    }

    pub(super) fn parse(source: &'static str) -> Self {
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
                    lexicon.has_case_endings = list.contains("case-endings");
                }
                "letters" => lexicon.letters = list,
                "ending" => lexicon.endings.extend(list.split(' ')),
                "negating ending" => lexicon.negating_endings.extend(list.split(' ')),
                "late negator" => lexicon.add(list, |entry| entry.clone_from(&NEGATING_ENDING)),
                "article" => lexicon.add(list, |entry| entry.is_article = true),
                "preposition" => lexicon.add(list, |entry| entry.is_preposition = true),
                "follower" => lexicon.add(list, |entry| entry.follows_a_word = true),
                "case" => lexicon.add(list, |entry| (entry.role, entry.marks_case) = (Role::Function, true)),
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
                "contrary" => lexicon.add_meaning(list, |entry| entry.turns_round = true),
                "which" => lexicon.add(list, |entry| entry.asks_for_name = true),
                "yes" | "no" => lexicon.add(list, |entry| entry.verdict = Some(kind == "yes")),
                _ => lexicon.add(list, |entry| entry.role = role(kind)),
            }
        }
        lexicon.share_meanings_with_written_forms();
        lexicon
    }

    fn add(&mut self, list: &str, change: impl Fn(&mut Entry)) {
        let list = if list.is_ascii() { list } else { &Folded::new(list).text };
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
        "dutch" => Algorithm::Dutch,
        "italian" => Algorithm::Italian,
        "russian" => Algorithm::Russian,
        "arabic" => Algorithm::Arabic,
        _ => unreachable!("a word list has the unknown stemmer {name}"),
    }
}
