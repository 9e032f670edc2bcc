//! Measuring the grader against a teacher's marks: some are shown to it, and the rest are compared with its suggestions.

mod scores;

use ndarray::Array1;

use super::{FlagKind, Grader, GradingError, Question, Scale, Suggestion, Teaching};
use crate::encoder::Encoders;
pub use scores::Scores;

/// Chances of the label `contradictory`, chosen for macro-F1 on the training rows of SciEntsBank and Beetle.
const CONTRADICTS_IF_FLAGGED: f64 = 0.4;
const CONTRADICTS_OTHERWISE: f64 = 0.08;
const CONTRADICTION_BAR: f64 = 0.38;

#[derive(Clone, Debug)]
pub struct MarkedAnswer {
    pub text: String,
    pub mark: f64,
    /// Only some data sets say.
    pub is_contradictory: Option<bool>,
    pub may_teach: bool,
    /// An answer that taught in a trial is never tested in it.
    pub is_tested: bool,
}

/// Which marks the grader is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Random {
        count: usize,
        seed: u64,
    },
    /// One at a time, each the answer that the grader asks for.
    Chosen {
        count: usize,
    },
    All,
}

pub struct MarkedQuestion {
    pub(super) grader: Grader,
    pub(super) answers: Vec<MarkedAnswer>,
    /// As all the marks show it.
    pub(super) scale: Scale,
}

/// One tested answer.
pub struct Outcome {
    pub answer: MarkedAnswer,
    pub suggestion: Suggestion,
    pub seems_contradictory: bool,
    pub scale: Scale,
}

impl MarkedQuestion {
    pub async fn read(
        encoders: &Encoders,
        question: &Question,
        answers: Vec<MarkedAnswer>,
    ) -> Result<Self, GradingError> {
        let scale = question.scale(answers.iter().map(|answer| answer.mark));
        // A teacher knows the maximum before marking, so it is not left to be guessed from the marks shown.
        let question = Question { max: Some(scale.max), ..question.clone() };
        let texts: Vec<&str> = answers.iter().map(|answer| answer.text.as_str()).collect();
        let grader = Grader::read_and_check(encoders, &question, &texts, |_, _| {}).await?;
        Ok(Self { grader, answers, scale })
    }

    pub(super) fn teaching(&mut self, shown: Shown) -> Vec<Teaching> {
        let mut pool: Vec<usize> = (0..self.answers.len()).filter(|&row| self.answers[row].may_teach).collect();
        let mut teaching = vec![Teaching::default(); self.answers.len()];
        match shown {
            Shown::All => {}
            Shown::Random { count, seed } => {
                fastrand::Rng::with_seed(seed).shuffle(&mut pool);
                pool.truncate(count);
            }
            Shown::Chosen { count } => {
                for _ in 0..count {
                    for row in self.grader.mark_next_among(&teaching, 1, pool.iter().copied()) {
                        teaching[row].mark = Some(self.answers[row].mark);
                    }
                }
                pool.clear();
            }
        }
        pool.into_iter().for_each(|row| teaching[row].mark = Some(self.answers[row].mark));
        teaching
    }

    /// Leaves out answers that get no suggestion.
    pub fn trial(&mut self, shown: Shown) -> Vec<Outcome> {
        let teaching = self.teaching(shown);
        let suggestions = self.grader.suggest(&teaching);
        let contradictions = self.contradictions(&teaching, &suggestions);
        let rows = self.answers.iter().zip(teaching).zip(suggestions).zip(contradictions);
        let outcomes = rows.filter_map(|(((answer, teaching), suggestion), seems_contradictory)| {
            let counts = answer.is_tested && teaching.mark.is_none() && suggestion.suggested.is_some();
            counts.then(|| Outcome { answer: answer.clone(), suggestion, seems_contradictory, scale: self.scale })
        });
        outcomes.collect()
    }

    /// The contradiction flag, corrected by the labels of the answers shown where the data set has them.
    fn contradictions(&self, teaching: &[Teaching], suggestions: &[Suggestion]) -> Vec<bool> {
        let rows = &self.grader.examined.rows;
        let mut flagged = vec![0.0; self.grader.examined.answers.len()];
        let mut labels = vec![None; flagged.len()];
        for (row, text) in rows.iter().take(teaching.len()).enumerate().filter_map(|(row, text)| Some((row, (*text)?)))
        {
            flagged[text] = if suggestions[row].flags.contains(&FlagKind::Contradiction) {
                CONTRADICTS_IF_FLAGGED
            } else {
                CONTRADICTS_OTHERWISE
            };
            labels[text] = labels[text].or(teaching[row].mark.and(self.answers[row].is_contradictory));
        }
        // The labels spread to other answers as marks do.
        let process = &self.grader.knowledge.marks_process;
        let miss = |&text: &usize| labels[text].map_or(0.0, |label| f64::from(label) - flagged[text]);
        let misses: Array1<f64> = process.taught().iter().map(miss).collect();
        let chances = process.fit(misses.view()).means + Array1::from(flagged);
        rows.iter().map(|text| text.is_some_and(|text| chances[text] > CONTRADICTION_BAR)).collect()
    }
}
