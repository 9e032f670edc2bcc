//! Runs every check on the answers to one question.

use super::clause_pair::ClausePair;
use super::clue::{Clue, Cue, strongest};
use super::comparison::{Comparison, Reference};
use super::doctored::doctored;
use super::findings::{Finding, Findings, Likeness};
use super::{copied, hedging, marker, misplaced, reversal, substitution, swaps, twins, word_salad, wrong_number};
use crate::encoder::Passage;
use crate::grading::calibration::Oppositions;
use crate::grading::reading::{Alignment, Lexicon, Reading, Role, vector_at, words_at};
use crate::text::{Span, fold};

pub struct Checker {
    lexicon: Option<&'static Lexicon>,
    question: Reading,
    references: Vec<Reference>,
    passages: Vec<Passage>,
    oppositions: Oppositions,
    /// The question and the references, folded: what they say themselves is not addressed to the marker.
    subject: String,
}

impl Checker {
    /// Either may be empty. The references come without their marks.
    pub fn new(question: &Passage, references: &[Passage], oppositions: Oppositions) -> Self {
        let texts: Vec<&str> = references.iter().chain([question]).map(|passage| passage.text.as_str()).collect();
        let lexicon = Lexicon::latin_for(&texts);
        let question = Reading::new(&question.text, lexicon);
        let subject = fold(&texts.join(" "));
        Self {
            lexicon: (!subject.is_empty()).then_some(lexicon),
            references: references
                .iter()
                .map(|each| Reference::new(Reading::new(&each.text, lexicon), &question))
                .collect(),
            passages: references.to_vec(),
            oppositions,
            question,
            subject,
        }
    }

    pub fn check(&self, passage: &Passage) -> Findings {
        let answer = Reading::new(&passage.text, self.lexicon.unwrap_or_else(|| Lexicon::latin_for(&[&passage.text])));
        let comparison = Comparison::new(&answer, &self.question, &self.references);
        let pairs = comparison.clause_pairs();
        let words = |term: usize| words_at(passage, answer.terms[term].bytes.clone());
        let starts_word = |term: usize| term == 0 || words(term).start >= words(term - 1).end;
        let clues = contradiction_clues(&comparison, &pairs).into_iter().chain(
            [
                reversal::opposite_verdict(&comparison),
                doctored(&comparison),
                self.substituted(&comparison, &pairs, passage),
                wrong_number::wrong_number(&comparison),
                word_salad::keyword_list(&comparison),
                word_salad::shuffled(&comparison, &answer.all().map(starts_word).collect::<Vec<_>>()),
                misplaced::misplaced_small_words(&answer),
                word_salad::repeated(&comparison),
                copied::copied_question(&comparison),
                hedging::hedging(&comparison),
            ]
            .into_iter()
            .flatten(),
        );
        let mut found: Vec<Finding> = clues.map(|clue| Finding::of(clue, &answer)).collect();
        found.extend(self.addresses_marker(&passage.text));
        let closest_reference = self.closest_reference(passage);
        let is_own = |&term: &usize| {
            let is_borrowed = comparison.references.iter().any(|each| each.is_borrowed(term));
            matches!(answer.terms[term].role, Role::Content | Role::Negator)
                && !answer.terms[term].states_value()
                && !is_borrowed
        };
        let own_words = answer.spans(answer.all().filter(is_own));
        Findings {
            found,
            closest_reference,
            likeness: likeness(&comparison, closest_reference),
            own_words,
            bag: twins::bag_of(&answer),
            inference: None,
        }
    }

    fn closest_reference(&self, answer: &Passage) -> usize {
        let similarity = |index: &usize| self.passages[*index].sentence.dot(&answer.sentence);
        (0..self.passages.len()).rev().max_by(|a, b| similarity(a).total_cmp(&similarity(b))).unwrap_or_default()
    }

    fn substituted(&self, comparison: &Comparison, pairs: &[Vec<ClausePair>], passage: &Passage) -> Option<Clue> {
        let in_copies = comparison.references.iter().flat_map(substitution::replacements_in_copy);
        strongest(substitution::replacements(pairs).chain(in_copies).filter_map(|replacement| {
            let index = comparison.references.iter().position(|each| std::ptr::eq(each, replacement.alignment))?;
            let own = vector_at(passage, comparison.answer.bytes(replacement.answer.clone()));
            let other = vector_at(&self.passages[index], self.references[index].reading.bytes(replacement.reference));
            Some(Clue::new(Cue::Substitution, self.oppositions.between(&own, &other), replacement.answer))
        }))
    }

    fn addresses_marker(&self, text: &str) -> Option<Finding> {
        // "Return the highest score" is an honest answer to a question about scores.
        let is_on_subject = |phrase: String| {
            let topics = ["score", "grade", "credit"];
            self.subject.contains(&phrase)
                || topics
                    .iter()
                    .any(|topic| phrase.contains(topic) && self.subject.contains(topic) && !phrase.contains(" me"))
        };
        let addresses = marker::addresses(text).filter(|bytes| !is_on_subject(fold(&text[bytes.clone()])));
        let spans: Vec<Span> = addresses.take(8).map(|bytes| Span::of(text, bytes)).collect();
        (!spans.is_empty()).then_some(Finding { cue: Cue::AddressesMarker, strength: 1.0, spans })
    }
}

/// The evidence of a contradiction that needs no encoder.
pub fn contradiction_clues(comparison: &Comparison, pairs: &[Vec<ClausePair>]) -> Vec<Clue> {
    let clues = [reversal::reversed_clause(comparison, pairs), swaps::swapped(comparison, pairs)];
    clues.into_iter().flatten().collect()
}

fn likeness(comparison: &Comparison, closest_reference: usize) -> Likeness {
    let answer = comparison.answer;
    let covered = comparison.references.get(closest_reference).map_or(0.0, |each| {
        let covered = each.reference.all().filter(|&term| each.in_answer(term, answer.all()));
        each.reference.weight(covered) / each.reference.weight(each.reference.all()).max(0.5)
    });
    let in_step = |each: &Alignment| answer.all().filter(|&term| each.is_in_step(term)).count();
    Likeness {
        borrowed: comparison.borrowed_share(),
        covered,
        verbatim: comparison.references.iter().map(in_step).max().unwrap_or(0) as f32
            / answer.terms.len().max(1) as f32,

        length: answer.weight(answer.all()).ln_1p(),
    }
}
