//! One question's grader.

use ndarray::{Array1, ArrayView1};

use super::examined::{CheckJob, Checked, Examined};
use super::learning::flags::FlagLessons;
use super::learning::likeness::Likeness;
use super::learning::process::Process;
use super::scheme::Scheme;
use super::{Flag, GradingError, PointEvidence, Question, Status, Suggestion, Teaching};
use crate::encoder::{Encoders, PackName};

pub struct Grader {
    question: Question,
    examined: Examined,
    flags: Vec<Vec<Flag>>,
    points: Vec<Vec<PointEvidence>>,
    likeness: Likeness,
    process: Process,
}

/// Suggests a mark for each answer, after every check has run. Those that have a mark teach.
pub async fn grade(
    encoders: &Encoders,
    question: &Question,
    answers: &[&str],
    marks: &[Option<f64>],
    progress: impl FnMut(usize, usize),
) -> Result<Vec<Suggestion>, GradingError> {
    marks.iter().flatten().try_for_each(|&mark| question.check_mark(mark))?;
    let teaching: Vec<Teaching> = marks.iter().map(|&mark| Teaching::from(mark)).collect();
    Ok(Grader::read_and_check(encoders, question, answers, progress).await?.suggest(&teaching))
}

impl Grader {
    /// Its suggestions are provisional, and none is confident, until any `pending_check` has been applied.
    pub async fn read(
        encoders: &Encoders,
        question: &Question,
        answers: &[&str],
        progress: impl FnMut(usize, usize),
    ) -> Result<Self, GradingError> {
        let examined = Examined::read(encoders, question, answers, progress).await?;
        let likeness = Likeness::new(&examined.answers);
        let process = Process::new(&likeness);
        let mut grader =
            Self { question: question.clone(), examined, flags: Vec::new(), points: Vec::new(), likeness, process };
        grader.refresh();
        Ok(grader)
    }

    /// `progress` counts each answer twice: once read, and once checked.
    pub async fn read_and_check(
        encoders: &Encoders,
        question: &Question,
        answers: &[&str],
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, GradingError> {
        let mut grader = Self::read(encoders, question, answers, |done, total| progress(done, 2 * total)).await?;
        if let Some(job) = grader.pending_check() {
            grader.apply(job.run(encoders, |done, total| progress(total + done, 2 * total)).await?);
        }
        progress(2 * grader.flags.len(), 2 * grader.flags.len());
        Ok(grader)
    }

    pub fn pending_check(&self) -> Option<CheckJob> {
        self.examined.pending_check()
    }

    pub fn apply(&mut self, checked: Checked) {
        self.examined.apply(checked);
        self.refresh();
    }

    fn refresh(&mut self) {
        let answers = &self.examined.answers;
        self.flags = answers.iter().map(|answer| answer.findings.flags()).collect();
        self.points =
            answers.iter().map(|answer| answer.matches.as_ref().map_or_else(Vec::new, |m| m.evidence())).collect();
    }

    pub fn pack(&self) -> PackName {
        self.examined.pack
    }

    pub fn scheme(&self) -> Option<&Scheme> {
        self.examined.scheme.as_ref()
    }

    /// Every flag that the checks raised. A suggestion lists those that still stand.
    pub fn flags(&self, answer: usize) -> &[Flag] {
        self.examined.rows[answer].map_or(&[], |text| &self.flags[text])
    }

    /// One for each point of the scheme; none for a blank answer.
    pub fn points(&self, answer: usize) -> &[PointEvidence] {
        self.examined.rows[answer].map_or(&[], |text| &self.points[text])
    }

    /// The cosine of two answers' sentence vectors.
    pub fn similarity(&self, a: usize, b: usize) -> f32 {
        let sentence =
            |row: usize| self.examined.rows[row].map(|text| &self.examined.answers[text].profile.views.sentence);
        sentence(a).zip(sentence(b)).map_or(0.0, |(a, b)| crate::kernels::dot(a, b))
    }

    /// Up to `count` unmarked answers, starting with the one whose mark would teach most.
    pub fn mark_next(&mut self, teaching: &[Teaching], count: usize) -> Vec<usize> {
        self.suggest(teaching);
        let texts = self.process.most_informative(&vec![1.0; self.flags.len()], count);
        texts.into_iter().filter_map(|text| self.examined.rows.iter().position(|&row| row == Some(text))).collect()
    }

    /// Depends only on `teaching`, which has one entry for each answer, and not on earlier calls.
    pub fn suggest(&mut self, teaching: &[Teaching]) -> Vec<Suggestion> {
        let Examined { rows, texts, answers, references, .. } = &self.examined;
        let given: Vec<f64> = teaching.iter().filter_map(|teaching| teaching.mark).collect();
        let scale = self.question.scale_with(self.examined.scheme.as_ref(), &given);
        let mut shares = vec![None; texts.len()];
        let mut lessons = FlagLessons::default();
        for (row, text) in rows.iter().enumerate() {
            if let (Some(text), Some(mark)) = (*text, teaching.get(row).map_or(Some(0.0), |teaching| teaching.mark)) {
                shares[text] = Some(mark / scale.max);
                lessons.learn(&texts[text], &self.flags[text], mark / scale.max);
            }
        }
        let standing = |text: usize| {
            self.flags[text]
                .iter()
                .filter_map(|flag| Some((flag.kind, lessons.reliability(&texts[text], flag)?)))
                .collect::<Vec<_>>()
        };
        let prior = |text: usize| {
            let best = answers[text]
                .profile
                .features
                .iter()
                .map(|features| f64::from(features[0]))
                .reduce(f64::max)
                .unwrap_or(0.6);
            let trust: f64 = standing(text).iter().map(|(_, reliability)| 1.0 - reliability).product();
            trust / (1.0 + (-12.0 * (best - 0.6)).exp())
        };
        self.process.teach(&self.likeness, &shares.iter().map(Option::is_some).collect::<Vec<_>>());
        let residuals: Array1<f64> =
            self.process.taught().iter().map(|&text| shares[text].unwrap_or(0.0) - prior(text)).collect();
        let fit = self.process.fit(ArrayView1::from(&residuals));
        let has_ground = !references.is_empty() || !residuals.is_empty();
        let suggest = |(teaching, text): (&Teaching, &Option<usize>)| {
            let share = text.map_or(0.0, |text| shares[text].unwrap_or(prior(text) + fit.means[text]).clamp(0.0, 1.0));
            let expected = has_ground.then_some(share * scale.max);
            let mut flags: Vec<_> = text.map(standing).unwrap_or_default().into_iter().map(|(kind, _)| kind).collect();
            flags.retain(|kind| {
                !teaching.dismissed_flags.contains(kind) && !self.question.disabled_checks.contains(kind)
            });
            let confidence =
                text.map_or(1.0, |text| (share - 0.5).abs() * 2.0 * (1.0 - self.process.variances()[text] / 4.0));
            let status = match (text, teaching.mark) {
                (None, _) => Status::Blank,
                (_, Some(_)) => Status::Marked,
                _ if flags.is_empty() && !self.examined.awaits_check && residuals.len() >= 5 && confidence > 0.8 => {
                    Status::Confident
                }
                _ => Status::Review,
            };
            Suggestion {
                suggested: expected.map(|mark| scale.round(mark)),
                expected,
                confidence: expected.map(|_| confidence),
                status,
                flags,
            }
        };
        teaching.iter().zip(rows).map(suggest).collect()
    }
}
