//! A reference that is a row of letters: the options to choose, or a sequence such as a tree's traversal.

use unicode_normalization::UnicodeNormalization;

use super::demands::Demands;

const SEPARATORS: &str = " \n\t,;.()、。→&选择项和与";
const FILLERS: [&str; 3] = ["and", "option", "options"];

/// Whether the answer has the letters of some reference. `None` unless all are rows of letters, and for a part of the
/// right options, which may earn part marks.
pub fn has_right_letters(answer: &str, references: &[&str], demands: Demands) -> Option<bool> {
    let (given, is_plainly_letters) = letters(answer, demands)?;
    let is_right = |reference: &&str| {
        let (wanted, _) = letters(reference, demands).filter(|(_, is_plainly_letters)| *is_plainly_letters)?;
        let has_same_letters = sorted(&given) == sorted(&wanted);
        match (demands.order(), are_options(&wanted)) {
            _ if given == wanted => Some(true),
            (true, _) if wanted.len() > 1 => (is_plainly_letters || has_same_letters).then_some(false),
            // Run together, the same letters in another order may name another angle.
            (_, true) if has_same_letters => is_plainly_letters.then_some(true),
            (_, true) => (is_plainly_letters && given.iter().any(|letter| !wanted.contains(letter))).then_some(false),
            // Elements, bases or other symbols, which come in any order and have other spellings.
            (_, false) => None,
        }
    };
    references.iter().map(is_right).collect::<Option<Vec<bool>>>()?.into_iter().max()
}

/// In capitals, and whether they cannot be a word or an acronym.
fn letters(text: &str, demands: Demands) -> Option<(Vec<u8>, bool)> {
    let text = text.nfkc().collect::<String>().replace("->", " ");
    let is_said = |word: &&str| !word.is_empty() && !FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler));
    let words: Vec<&str> = text.split(|character| SEPARATORS.contains(character)).filter(is_said).collect();
    let (written, are_single) = (words.concat().into_bytes(), words.iter().all(|word| word.len() == 1));
    let is_code = written.iter().all(u8::is_ascii_uppercase) && (are_options(&written) || demands.order());
    let is_row = !written.is_empty() && written.iter().all(u8::is_ascii_alphabetic) && (are_single || words.len() == 1);
    is_row.then(|| (written.to_ascii_uppercase(), are_single || is_code))
}

fn are_options(letters: &[u8]) -> bool {
    letters.is_sorted_by(|a, b| a < b) && letters.iter().all(|letter| (b'A'..=b'H').contains(letter))
}

fn sorted(letters: &[u8]) -> Vec<u8> {
    let mut sorted = letters.to_vec();
    sorted.sort_unstable();
    sorted
}
