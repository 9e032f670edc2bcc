//! Questions on a word's form or spelling, or on a line learnt by heart, where to mean the same is not enough.

use std::sync::LazyLock;

use regex::Regex;
use unicode_segmentation::UnicodeSegmentation;

use crate::grading::reading::any_phrase;
use crate::text::{fold, is_unspaced};

const EXACT_TASKS: &str = r"\b(?:past|present|future|perfect|correct) (?:tense|simple|participle|form)\b|\bsimple past\b
\b(?:plural|singular|comparative|superlative)(?: form)? of\b|\bspell(?:ing)?\b|\bconjugat
_{2,} ?[(（][a-z]+[)）]
过去式|过去分词|复数形式|(?:适当|正确)形式|默写|拼写";
static EXACT_TASK: LazyLock<Regex> = LazyLock::new(|| any_phrase(EXACT_TASKS, "{}"));

/// Anything longer explains a rule, and does not give a form.
const MOST_WORDS: usize = 3;
const MOST_CHARACTERS: usize = 20;

/// The words of each reference, where the question wants exactly those.
pub struct ExactWords(Vec<Vec<String>>);

impl ExactWords {
    pub fn new(question: &str, references: &[&str]) -> Option<Self> {
        let is_form = |reference: &&str| {
            let most = if reference.contains(is_unspaced) { MOST_CHARACTERS } else { MOST_WORDS };
            (1..=most).contains(&words(reference).len())
                && !reference.contains(['/', '(', '（'])
                && !reference.contains(" or ")
        };
        let applies = !references.is_empty() && references.iter().all(is_form) && EXACT_TASK.is_match(question);
        applies.then(|| Self(references.iter().map(|reference| words(reference)).collect()))
    }

    /// The end of a reference will do, since "He went" may be written for "went".
    pub fn are_in(&self, answer: &str) -> bool {
        let given = words(answer);
        self.0.iter().any(|wanted| wanted.ends_with(&given) || given.windows(wanted.len()).any(|run| run == wanted))
    }
}

/// Each Chinese character counts as one.
fn words(text: &str) -> Vec<String> {
    fold(text).replace('’', "'").unicode_words().map(str::to_owned).collect()
}
