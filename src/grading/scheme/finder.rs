//! Looking for each key point in an answer.

use super::Scheme;
use super::encoded_text::EncodedText;
use super::matches::{Matches, PointMatch};
use super::target::{Candidate, Target};
use super::value_check::ValueCheck;
use super::wordings::variants;
use crate::encoder::{Encoder, EncoderError, PackName, Passage};
use crate::grading::calibration::{Calibration, Oppositions};
use crate::grading::reading::{Lexicon, Reading};

pub struct PointFinder {
    lexicon: &'static Lexicon,
    question: Reading,
    /// Every wording of every point.
    pub(super) targets: Vec<Target>,
    point_count: usize,
    is_english: bool,
    oppositions: Oppositions,
}

/// Every way in which one answer might make each point, before they are weighed.
pub struct Candidates {
    reading: Reading,
    windows: Vec<std::ops::Range<usize>>,
    /// The name of the model that weighs them.
    pub model: String,
    /// For each point: a wording, and a stretch that has no wrong value for it.
    pub points: Vec<Vec<(usize, Candidate)>>,
}

impl PointFinder {
    pub async fn new(encoder: &Encoder, scheme: &Scheme, question: &Passage) -> Result<Self, EncoderError> {
        let points = scheme.points.iter().enumerate();
        let wordings = points.flat_map(|(index, point)| {
            point.wordings.iter().flat_map(|text| variants(text)).map(move |text| (index, text))
        });
        let (points, texts): (Vec<usize>, Vec<String>) = wordings.unzip();
        let lexicon = Lexicon::latin_for(&[&texts.join(" "), &question.text]);
        let passages = encoder.encode(&texts).await?;
        let readings: Vec<Reading> = texts.iter().map(|text| Reading::new(text, lexicon)).collect();
        let asked = Reading::new(&question.text, lexicon);
        let target = |index: usize| {
            let point = points[index];
            let others: Vec<&Reading> =
                (0..texts.len()).filter(|&other| points[other] != point).map(|other| &readings[other]).collect();
            Target::new(
                point,
                scheme.points[point].tolerance,
                (&readings[index], &passages[index]),
                (&asked, question),
                &others,
            )
        };
        let targets = (0..texts.len()).filter(|&index| !readings[index].terms.is_empty()).map(target).collect();
        Ok(Self {
            lexicon,
            targets,
            question: asked,
            point_count: scheme.points.len(),
            is_english: encoder.pack() == PackName::En,
            oppositions: Calibration::shipped().oppositions(encoder.pack_id()),
        })
    }

    /// Uses the encoding that the grader has anyway. Good enough for evidence.
    pub fn find(&self, answer: &Passage) -> Candidates {
        self.candidates(EncodedText::whole(Reading::new(&answer.text, self.lexicon), answer), "whole")
    }

    /// Encodes each clause by itself, so that one point does not colour the next. For points that decide marks.
    pub async fn find_by_clause(
        &self,
        encoder: &Encoder,
        answers: &[impl AsRef<str>],
        mut each: impl FnMut(usize, Candidates),
    ) -> Result<(), EncoderError> {
        // Enough to keep the workers busy, and few enough to hold their word vectors.
        const ANSWERS_AT_ONCE: usize = 64;
        for (chunk, answers) in answers.chunks(ANSWERS_AT_ONCE).enumerate() {
            let readings: Vec<Reading> = answers.iter().map(|text| Reading::new(text.as_ref(), self.lexicon)).collect();
            let clauses = answers.iter().zip(&readings).flat_map(|(text, reading)| {
                reading.clauses.iter().map(|clause| &text.as_ref()[reading.bytes(clause.terms.clone())])
            });
            let mut passages = encoder.encode(&clauses.collect::<Vec<_>>()).await?.into_iter();
            for (index, reading) in (chunk * ANSWERS_AT_ONCE..).zip(readings) {
                let passages = passages.by_ref().take(reading.clauses.len()).collect();
                each(
                    index,
                    self.candidates(EncodedText::by_clause(reading, passages, encoder.dimensions()), "clauses"),
                );
            }
        }
        Ok(())
    }

    fn candidates(&self, answer: EncodedText, encoding: &str) -> Candidates {
        let asked: Vec<bool> = answer.reading.terms.iter().map(|term| self.question.mentions(term)).collect();
        let all: Vec<Vec<Candidate>> =
            self.targets.iter().map(|target| target.candidates(&answer, &asked, &self.oppositions)).collect();
        let mut points = vec![Vec::new(); self.point_count];
        for (index, (target, candidates)) in self.targets.iter().zip(&all).enumerate() {
            let best_fit = candidates.iter().map(|candidate| candidate.fit).fold(0.0, f32::max);
            for mut candidate in candidates.iter().filter(|candidate| candidate.value != ValueCheck::Wrong).cloned() {
                // A stretch that fits another point better is probably making that one.
                let rivals = self.targets.iter().zip(&all).filter(|(other, _)| other.point != target.point);
                let rivals = rivals.map(|(_, candidates)| &candidates[candidate.window]);
                let (fit, recall) =
                    rivals.fold((0.3f32, 0.3f32), |best, rival| (best.0.max(rival.fit), best.1.max(rival.recall)));
                let leads = [candidate.fit - fit, candidate.recall - recall];
                candidate.measures.extend(leads.map(|lead| lead.clamp(-0.4, 0.0)));
                candidate.measures.extend(leads.map(|lead| lead.clamp(0.0, 0.2)));
                candidate.measures.push(best_fit - candidate.fit);
                points[target.point].push((index, candidate));
            }
        }
        // With no question to discount, anything on the same subject measures as a closer fit.
        let setting = if self.question.terms.is_empty() { "-unasked" } else { "" };
        let model = format!("points-{}{setting}-{encoding}", if self.is_english { "en" } else { "multilingual" });
        Candidates { reading: answer.reading, windows: answer.windows, model, points }
    }
}

impl Candidates {
    /// Keeps the likeliest for each point.
    pub fn weigh(&self, calibration: &Calibration) -> Matches {
        let model = &calibration.models[&self.model];
        let likeliest = |candidates: &Vec<(usize, Candidate)>| {
            let chances =
                candidates.iter().map(|(target, candidate)| (model.chance(&candidate.measures), *target, candidate));
            let (chance, target, candidate) = chances.rev().max_by(|a, b| a.0.total_cmp(&b.0))?;
            let stretch = self.reading.bytes(self.reading.terms_of(self.windows[candidate.window].clone()));
            Some(PointMatch {
                target,
                chance,
                value: candidate.value,
                stretch,
                spans: self.reading.spans(candidate.covering.clone()),
            })
        };
        Matches { points: self.points.iter().map(likeliest).collect(), decides_marks: self.model.ends_with("clauses") }
    }
}
