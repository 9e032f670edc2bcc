//! One question's grader.

use super::cache::Cache;
use super::check_job::{CheckJob, Checked};
use super::examined::Examined;
use super::knowledge::Knowledge;
use super::learning::Weights;
use super::learning::estimate::Estimate;
use super::lesson::Lesson;
use super::scheme::Scheme;
use super::{Flag, FlagKind, GradingError, PointEvidence, Question, Status, Suggestion, Teaching};
use crate::encoder::{Encoders, PackName};

/// In bytes. The promise behind `confident` was measured on shorter answers, and so much text can hide anything.
const LONGEST_CONFIDENT: usize = 5_000;
static UNREAD: [Flag; 1] = [Flag { kind: FlagKind::TooLong, spans: Vec::new(), reliability: 0.0 }];

pub struct Grader {
    question: Question,
    pub(super) examined: Examined,
    pub(super) knowledge: Knowledge,
    /// What `knowledge` has learnt, so that asking twice costs nothing.
    teaching: Option<Vec<Teaching>>,
}

/// Suggests a mark for each answer, after every check has run. Those that have a mark teach.
pub async fn grade(
    encoders: &Encoders,
    question: &Question,
    answers: &[&str],
    marks: &[Option<f64>],
    progress: impl FnMut(usize, usize),
) -> Result<Vec<Suggestion>, GradingError> {
    question.check_marks(marks.iter().copied())?;
    let teaching: Vec<Teaching> = marks.iter().map(|&mark| Teaching::from(mark)).collect();
    Ok(Grader::read_and_check(encoders, question, answers, progress).await?.suggest(&teaching))
}

impl Grader {
    /// Its suggestions are provisional, and none is confident, until any `pending_check` has been applied.
    pub async fn read(
        encoders: &Encoders,
        question: &Question,
        answers: &[&str],
        cache: Option<&dyn Cache>,
        progress: impl FnMut(usize, usize),
    ) -> Result<Self, GradingError> {
        Ok(Self::new(question, Examined::recall_or_read(encoders, question, answers, cache, progress).await?))
    }

    pub async fn read_and_check(
        encoders: &Encoders,
        question: &Question,
        answers: &[&str],
        progress: impl FnMut(usize, usize),
    ) -> Result<Self, GradingError> {
        Self::read_and_check_with(encoders, question, answers, None, progress).await
    }

    /// `progress` counts each answer twice: once read, and once checked.
    pub(super) async fn read_and_check_with(
        encoders: &Encoders,
        question: &Question,
        answers: &[&str],
        cache: Option<&dyn Cache>,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, GradingError> {
        let reading = |done, total| progress(done, 2 * total);
        let mut examined = Examined::recall_or_read(encoders, question, answers, cache, reading).await?;
        if let Some(job) = examined.pending_check() {
            examined.apply(job.run(encoders, cache, |done, total| progress(total + done, 2 * total)).await?);
        }
        progress(2 * examined.answers.len(), 2 * examined.answers.len());
        Ok(Self::new(question, examined))
    }

    fn new(question: &Question, examined: Examined) -> Self {
        let knowledge = Knowledge::new(&examined, Weights::shipped().clone());
        Self { question: question.clone(), examined, knowledge, teaching: None }
    }

    pub fn pending_check(&self) -> Option<CheckJob> {
        self.examined.pending_check()
    }

    pub fn apply(&mut self, checked: Checked) {
        self.examined.apply(checked);
        self.use_weights(Weights::shipped().clone());
    }

    pub(super) fn use_weights(&mut self, weights: Weights) {
        (self.knowledge, self.teaching) = (Knowledge::new(&self.examined, weights), None);
    }

    pub fn pack(&self) -> PackName {
        self.examined.pack
    }

    pub fn scheme(&self) -> Option<&Scheme> {
        self.examined.scheme.as_ref()
    }

    /// The flags that the latest marks have not lifted, dismissed ones included. A marked answer keeps all of its own,
    /// since the mark may have been given before they were raised.
    pub fn flags(&self, answer: usize) -> &[Flag] {
        let Knowledge { raised_flags, flags, estimates, .. } = &self.knowledge;
        let of_text = |text: usize| {
            let keeps_all = raised_flags[text].len() > flags[text].len() && estimates[text].is_marked();
            if keeps_all { &raised_flags[text][..] } else { &flags[text][..] }
        };
        if self.examined.unread.contains(&answer) { &UNREAD } else { self.examined.rows[answer].map_or(&[], of_text) }
    }

    /// One for each point of the scheme, corrected by the latest ticks; none for a blank answer.
    pub fn points(&self, answer: usize) -> &[PointEvidence] {
        self.examined.rows[answer].map_or(&[], |text| &self.knowledge.points[text])
    }

    /// The cosine of two answers' sentence vectors.
    pub fn similarity(&self, a: usize, b: usize) -> f32 {
        let sentence = |row: usize| self.examined.rows[row].map(|text| &self.examined.answers[text].profile.sentence);
        sentence(a).zip(sentence(b)).map_or(0.0, |(a, b)| a.dot(b) as f32)
    }

    /// Depends only on `teaching`, which has one entry for each answer, and not on earlier calls.
    pub fn suggest(&mut self, teaching: &[Teaching]) -> Vec<Suggestion> {
        let lesson = self.learn(teaching);
        let estimates = &self.knowledge.estimates;
        let (scale, marks) = (lesson.setting.scale, self.knowledge.marks_process.taught().len());
        let has_ground = lesson.setting.has_reference || marks > 0;
        let certainties = lesson.certainties(&self.examined.answers, estimates, marks);

        let suggest = |(row, (teaching, &text)): (usize, (&Teaching, &Option<usize>))| {
            if self.examined.unread.contains(&row) {
                let status = if teaching.mark.is_some() { Status::Marked } else { Status::Review };
                let flags = vec![FlagKind::TooLong];
                return Suggestion { suggested: None, expected: None, confidence: None, status, flags };
            }
            let (share, (confidence, is_sure), flags) = text.map_or((0.0, (1.0, false), Vec::new()), |text| {
                let standing = self.knowledge.flags[text].iter().filter(|flag| !lesson.is_dismissed(text, flag));
                (estimates[text].share, certainties[text], standing.map(|flag| flag.kind).collect())
            });
            let status = match (text, teaching.mark) {
                (None, _) => Status::Blank,
                (_, Some(_)) => Status::Marked,
                (Some(text), _) if self.examined.texts[text].len() > LONGEST_CONFIDENT => Status::Review,
                _ if is_sure && flags.is_empty() && !self.examined.awaits_check => Status::Confident,
                _ => Status::Review,
            };
            let expected = has_ground.then(|| tidy(share * scale.max));
            let suggested = expected.map(|expected| scale.round(expected));
            Suggestion { suggested, expected, confidence: has_ground.then(|| tidy(confidence)), status, flags }
        };
        teaching.iter().zip(&self.examined.rows).enumerate().map(suggest).collect()
    }

    /// Up to `count` unmarked answers, starting with the one whose mark would teach most.
    pub fn mark_next(&mut self, teaching: &[Teaching], count: usize) -> Vec<usize> {
        self.mark_next_among(teaching, count, 0..teaching.len())
    }

    pub(super) fn mark_next_among(
        &mut self,
        teaching: &[Teaching],
        count: usize,
        rows: impl IntoIterator<Item = usize>,
    ) -> Vec<usize> {
        self.learn(teaching);
        let estimates = &self.knowledge.estimates;
        let mut importance = vec![0.0; estimates.len()];
        for &text in self.examined.rows.iter().flatten() {
            // Learning about an answer matters more when its mark is in the balance.
            importance[text] += 0.5 + 4.0 * estimates[text].share * (1.0 - estimates[text].share);
        }
        let mut first_rows = vec![None; estimates.len()];
        for row in rows {
            self.examined.rows[row].into_iter().for_each(|text| first_rows[text] = first_rows[text].or(Some(row)));
        }
        let is_open = |(row, estimate): (&Option<usize>, &Estimate)| row.is_some() && !estimate.is_marked();
        let open = first_rows.iter().zip(estimates).map(is_open).collect();
        let texts = self.knowledge.marks_process.most_informative(&importance, open, count);
        texts.into_iter().filter_map(|text| first_rows[text]).collect()
    }

    pub(super) fn learn<'a>(&mut self, teaching: &'a [Teaching]) -> Lesson<'a> {
        let lesson = Lesson::new(&self.question, &self.examined, teaching);
        if self.teaching.as_deref() != Some(teaching) {
            self.knowledge.learn(&self.examined, &lesson);
            self.teaching = Some(teaching.to_vec());
        }
        lesson
    }
}

/// Four decimals hide the rounding errors that the order of marking leaves.
fn tidy(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
