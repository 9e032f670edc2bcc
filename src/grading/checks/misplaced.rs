//! Small words where no sentence has them: "the of", "with and". They give away a shuffle of any words at all.

use super::clue::{Clue, Cue};
use crate::grading::reading::{Gap, Reading, Role, Term};

/// Typing leaves one such slip in many an honest answer, and two in a long one. A stranded article counts twice.
const FEWEST: usize = 2;
const MOST_TERMS_EACH: usize = 7;

pub fn misplaced_small_words(answer: &Reading) -> Option<Clue> {
    let terms = &answer.terms;
    let is_misplaced = |&index: &usize| {
        let term = &terms[index];
        let is_stranded = match terms.get(index + 1) {
            // A capital marks a name: "the AND gate". "The the" is a slip of the fingers.
            Some(next) => next.gap < Gap::Comma && !next.is_capital && next.key != term.key && clashes(term, next),
            None => leads(term),
        };
        let has_lost_its_place = match index {
            0 => term.entry.follows_a_word && term.is_unspaced,
            _ => term.is_capital && term.entry.is_article && term.gap == Gap::Space && !terms[0].is_capital,
        };
        !term.is_content() && (is_stranded || has_lost_its_place)
    };
    let misplaced: Vec<usize> = answer.all().filter(is_misplaced).collect();
    // "The is" and "their is" are only "there is", mistyped.
    let is_no_slip = |next: &Term| (next.entry.is_article || next.entry.is_preposition) && !next.entry.follows_a_word;
    let articles =
        misplaced.iter().filter(|&&at| terms[at].entry.is_article && terms.get(at + 1).is_some_and(is_no_slip)).count();
    (misplaced.len() + articles >= FEWEST.max(terms.len() / MOST_TERMS_EACH))
        .then(|| Clue::new(Cue::Shuffled, 0.6, misplaced.into_iter().flat_map(|at| at..terms.len().min(at + 2))))
}

/// Whether something must come after it.
fn leads(term: &Term) -> bool {
    term.entry.is_article || term.entry.is_preposition || matches!(term.role, Role::And | Role::Or | Role::Than)
}

fn clashes(term: &Term, next: &Term) -> bool {
    let is_joint = |term: &Term| matches!(term.role, Role::And | Role::Or);
    let cannot_begin = next.entry.follows_a_word || is_joint(next);
    match term.entry {
        _ if next.is_content() => false,
        entry if entry.is_article => cannot_begin || leads(next) || next.role == Role::Goal,
        entry if entry.is_preposition => cannot_begin || next.entry.is_preposition,
        _ => is_joint(term) && next.entry.follows_a_word && (next.is_unspaced || next.entry.is_preposition),
    }
}
