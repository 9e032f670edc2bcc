//! Runs every check on the answers to one question.

use xxhash_rust::xxh3::xxh3_64;

use super::clause_pair::ClausePair;
use super::clue::{Clue, Cue, strongest};
use super::comparison::{Comparison, Reference};
use super::demands::Demands;
use super::denial::{Denied, denied};
use super::doctored::doctored;
use super::exact::lacks_exact_words;
use super::findings::{Finding, Findings, Likeness};
use super::letters::has_right_letters;
use super::order::misordered;
use super::padding::{borrowed_stretch, without_padding};
use super::sole_fact::{SoleFact, rival_fact, sole_fact};
use super::{copied, hedging, marker, misplaced, reversal, substitution, swaps, twins, word_salad, wrong_number};
use crate::encoder::Passage;
use crate::grading::calibration::Oppositions;
use crate::grading::reading::{Alignment, Lexicon, Reading, Role, vector_at, words_at};
use crate::text::{Span, fold, is_non_answer};

/// Part of an honest sentence, cut out of it, often looks a little jumbled.
const LEAST_STRENGTH_IN_STRETCH: f32 = 0.82;

pub struct Checker {
    lexicon: Option<&'static Lexicon>,
    question: Reading,
    references: Vec<Reference>,
    passages: Vec<Passage>,
    oppositions: Oppositions,
    wording: String,
    /// The question and the references, folded: what they say themselves is not addressed to the marker.
    subject: String,
}

impl Checker {
    /// Either may be empty. The references come without their marks.
    pub fn new(question: &Passage, references: &[Passage], oppositions: Oppositions) -> Self {
        let texts: Vec<&str> = references.iter().chain([question]).map(|passage| passage.text.as_str()).collect();
        let lexicon = Lexicon::latin_for(&texts);
        let wording = question.text.clone();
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
            wording,
            question,
            subject,
        }
    }

    pub fn check(&self, passage: &Passage) -> Findings {
        let reading = Reading::new(&passage.text, self.lexicon.unwrap_or_else(|| Lexicon::latin_for(&[&passage.text])));
        let whole = self.compare(&reading);
        let references: Vec<&str> = self.passages.iter().map(|each| each.text.as_str()).collect();
        let demands = Demands(&self.wording);
        // No check of words has anything to say about a row of letters.
        if let Some(is_right) = has_right_letters(&passage.text, &references, demands) {
            let fault = (!is_right).then(|| Finding::of(Clue::new(Cue::Verdict, 1.0, reading.all()), &reading));
            let (found, sole_fact) = (fault.into_iter().collect(), is_right.then_some(SoleFact::Given));
            return Findings { found, sole_fact, bag: xxh3_64(passage.text.as_bytes()), ..Findings::default() };
        }
        let (denial, core) = match denied(&passage.text, &whole, &self.references, demands) {
            Some(Denied::Right(clue)) => (Some(clue), None),
            Some(Denied::Wrong { rest }) => (None, Some(rest)),
            None => (None, without_padding(&whole)),
        };
        // These depend on all that is said, in whatever words.
        let clues = [
            denial,
            rival_fact(&whole),
            misordered(&whole, &passage.text, &references, demands),
            reversal::opposite_verdict(&whole),
            copied::copied_question(&whole),
            hedging::hedging(&whole),
        ];
        let mut findings =
            self.check_core(core.as_ref().map(|core| self.compare(core)).as_ref().unwrap_or(&whole), passage);
        findings.found.extend(clues.into_iter().flatten().map(|clue| Finding::of(clue, &reading)));
        findings.found.extend(self.addresses_marker(&passage.text));
        let gives_up = is_non_answer(&passage.text) && !references.iter().any(|reference| is_non_answer(reference));
        let is_missing = gives_up || lacks_exact_words(&passage.text, &references, demands);
        Findings {
            sole_fact: if is_missing { Some(SoleFact::Missing) } else { sole_fact(&whole, demands) },
            ..findings
        }
    }

    fn compare<'a>(&'a self, answer: &'a Reading) -> Comparison<'a> {
        Comparison::new(answer, &self.question, &self.references)
    }

    /// The checks of what the answer asserts on the subject.
    fn check_core(&self, comparison: &Comparison, passage: &Passage) -> Findings {
        let answer = comparison.answer;
        let pairs = comparison.clause_pairs();
        let clues = contradiction_clues(comparison, &pairs).into_iter().chain(
            [
                doctored(comparison),
                self.substituted(comparison, &pairs, passage),
                wrong_number::wrong_number(comparison),
                misplaced::misplaced_small_words(answer),
                word_salad::repeated(comparison),
            ]
            .into_iter()
            .flatten(),
        );
        let mut found: Vec<Finding> = clues.map(|clue| Finding::of(clue, answer)).collect();
        found.extend(jumbles(comparison, passage));
        if let Some(stretch) = borrowed_stretch(comparison) {
            let jumbles = jumbles(&self.compare(&stretch), passage).into_iter();
            found.extend(jumbles.filter(|finding| finding.strength >= LEAST_STRENGTH_IN_STRETCH));
        }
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
            likeness: likeness(comparison, closest_reference),
            own_words,
            bag: twins::bag_of(answer),
            ..Findings::default()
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

fn jumbles(comparison: &Comparison, passage: &Passage) -> Vec<Finding> {
    let answer = comparison.answer;
    let words = |term: usize| words_at(passage, answer.terms[term].bytes.clone());
    let starts_word: Vec<bool> =
        answer.all().map(|term| term == 0 || words(term).start >= words(term - 1).end).collect();
    let clues = [word_salad::keyword_list(comparison), word_salad::shuffled(comparison, &starts_word)];
    clues.into_iter().flatten().map(|clue| Finding::of(clue, answer)).collect()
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
