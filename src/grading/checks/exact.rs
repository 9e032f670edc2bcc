//! A word's form or spelling, or a line learnt by heart, where to mean the same is not enough.

use unicode_segmentation::UnicodeSegmentation;

use super::demands::Demands;
use crate::grading::reading::Folded;
use crate::text::is_unspaced;

/// Anything longer explains a rule, and does not give a form.
const MOST_WORDS: usize = 3;
const MOST_CHARACTERS: usize = 20;

/// Whether every reference is one form, and the answer neither holds it nor shares the word that matters, as "she went"
/// does with "he went".
pub fn lacks_exact_words(answer: &str, references: &[&str], demands: Demands) -> bool {
    // Most references are sentences, which need no closer look.
    if references.iter().any(|reference| reference.split_whitespace().nth(MOST_WORDS).is_some()) || !demands.words() {
        return false;
    }
    let given = words(answer);
    let holds =
        |whole: &[String], part: &[String]| !part.is_empty() && whole.windows(part.len()).any(|run| run == part);
    let is_lacking = |reference: &&str| {
        let (wanted, most) =
            (words(reference), if reference.contains(is_unspaced) { MOST_CHARACTERS } else { MOST_WORDS });
        // These offer a choice, or can be written out in another way.
        let has_variants = reference.contains(['/', ',', '(', '（', '\'', '’'])
            || wanted.iter().any(|word| word == "or" || word == "not");
        (1..=most).contains(&wanted.len())
            && !has_variants
            && !holds(&given, &wanted)
            && !holds(&wanted, &given)
            && (most == MOST_CHARACTERS || given.last() != wanted.last())
    };
    !references.is_empty() && references.iter().all(is_lacking)
}

/// Each Chinese character counts as one.
fn words(text: &str) -> Vec<String> {
    Folded::new(text).text.unicode_words().map(str::to_owned).collect()
}
