//! One question's grader.

use super::cache::Cache;
use super::check_job::{CheckJob, Checked};
use super::examined::Examined;
use super::learning::estimate::{Estimate, estimate};
use super::learning::likeness::{Likeness, Spreads};
use super::learning::process::Process;
use super::learning::{Weights, head, ticks};
use super::lesson::Lesson;
use super::scheme::{Matches, Scheme};
use super::{Flag, FlagKind, GradingError, PointEvidence, Question, Scale, Status, Suggestion, Teaching};
use crate::encoder::{Encoders, PackName};
use crate::kernels::dot;

/// In bytes. The promise behind `confident` was measured on shorter answers, and so much text can hide anything.
const LONGEST_CONFIDENT: usize = 5_000;
static UNREAD: [Flag; 1] = [Flag { kind: FlagKind::TooLong, spans: Vec::new(), reliability: 0.0 }];

pub struct Grader {
    question: Question,
    pub(super) examined: Examined,
    weights: Weights,
    state: State,
}

/// Each list has an entry for each distinct text.
struct State {
    logits: Vec<f64>,
    spreads: Spreads,
    raised_flags: Vec<Vec<Flag>>,
    found_points: Vec<Vec<PointEvidence>>,
    /// The last two, as the latest teaching left them.
    flags: Vec<Vec<Flag>>,
    points: Vec<Vec<PointEvidence>>,
    marks_process: Process,
    /// Made when the teacher first ticks a point.
    ticks_process: Option<Process>,
}

impl State {
    fn new(examined: &Examined, weights: &Weights) -> Self {
        let answers = &examined.answers;
        let logits = head::logits(examined, weights);
        let spreads = Spreads::new(answers, &logits);
        let raised_flags: Vec<_> = answers.iter().map(|answer| answer.findings.flags()).collect();
        let found_points: Vec<_> =
            answers.iter().map(|answer| answer.matches.as_ref().map(Matches::evidence).unwrap_or_default()).collect();
        let marks_process = Process::new(&Likeness { answers, spreads: &spreads });
        let (flags, points) = (raised_flags.clone(), found_points.clone());
        Self { logits, spreads, raised_flags, found_points, flags, points, marks_process, ticks_process: None }
    }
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
        let weights = Weights::shipped().clone();
        Self { question: question.clone(), state: State::new(&examined, &weights), examined, weights }
    }

    pub fn pending_check(&self) -> Option<CheckJob> {
        self.examined.pending_check()
    }

    pub fn apply(&mut self, checked: Checked) {
        self.examined.apply(checked);
        self.state = State::new(&self.examined, &self.weights);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn use_weights(&mut self, weights: Weights) {
        self.state = State::new(&self.examined, &weights);
        self.weights = weights;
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
        let State { raised_flags, flags, marks_process, .. } = &self.state;
        let of_text = |text: usize| {
            let keeps_all = raised_flags[text].len() > flags[text].len() && marks_process.taught().contains(&text);
            if keeps_all { &raised_flags[text][..] } else { &flags[text][..] }
        };
        if self.examined.unread.contains(&answer) { &UNREAD } else { self.examined.rows[answer].map_or(&[], of_text) }
    }

    /// One for each point of the scheme, corrected by the latest ticks; none for a blank answer.
    pub fn points(&self, answer: usize) -> &[PointEvidence] {
        self.examined.rows[answer].map_or(&[], |text| &self.state.points[text])
    }

    /// The cosine of two answers' sentence vectors.
    pub fn similarity(&self, a: usize, b: usize) -> f32 {
        let sentence = |row: usize| self.examined.rows[row].map(|text| &self.examined.answers[text].profile.sentence);
        sentence(a).zip(sentence(b)).map_or(0.0, |(a, b)| dot(a, b))
    }

    /// Depends only on `teaching`, which has one entry for each answer, and not on earlier calls.
    pub fn suggest(&mut self, teaching: &[Teaching]) -> Vec<Suggestion> {
        let lesson = Lesson::new(&self.question, &self.examined, teaching);
        let estimates = self.estimate(&lesson);
        let (scale, marks) = (lesson.setting.scale, self.state.marks_process.taught().len());
        let has_ground = lesson.setting.has_reference || marks > 0;
        let certainties = lesson.certainties(&self.examined.answers, &estimates, marks);

        let suggest = |(row, (teaching, &text)): (usize, (&Teaching, &Option<usize>))| {
            if self.examined.unread.contains(&row) {
                let status = if teaching.mark.is_some() { Status::Marked } else { Status::Review };
                let flags = vec![FlagKind::TooLong];
                return Suggestion { suggested: None, expected: None, confidence: None, status, flags };
            }
            let (share, (confidence, is_sure), flags) = text.map_or((0.0, (1.0, false), Vec::new()), |text| {
                let standing = self.state.flags[text].iter().filter(|flag| !lesson.is_dismissed(text, flag));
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
        let estimates = self.estimate(&Lesson::new(&self.question, &self.examined, teaching));
        let mut importance = vec![0.0; estimates.len()];
        for &text in self.examined.rows.iter().flatten() {
            // Learning about an answer matters more when its mark is in the balance.
            importance[text] += 0.5 + 4.0 * estimates[text].share * (1.0 - estimates[text].share);
        }
        let mut first_rows = vec![None; estimates.len()];
        for row in rows {
            self.examined.rows[row].into_iter().for_each(|text| first_rows[text] = first_rows[text].or(Some(row)));
        }
        let open = first_rows.iter().map(Option::is_some).collect();
        let texts = self.state.marks_process.most_informative(&importance, open, count);
        texts.into_iter().filter_map(|text| first_rows[text]).collect()
    }

    /// Spreads any other judgement of the answers that the latest teaching marked, as marks are spread.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn spread(&self, priors: &[f64], judgement: impl Fn(usize) -> f64) -> ndarray::Array1<f64> {
        let process = &self.state.marks_process;
        let misses: ndarray::Array1<f64> =
            process.taught().iter().map(|&text| judgement(text) - priors[text]).collect();
        process.fit(misses.view()).means + ndarray::Array1::from(priors.to_vec())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn estimates(&mut self, teaching: &[Teaching]) -> (Scale, Vec<Estimate>) {
        let lesson = Lesson::new(&self.question, &self.examined, teaching);
        (lesson.setting.scale, self.estimate(&lesson))
    }

    fn estimate(&mut self, lesson: &Lesson) -> Vec<Estimate> {
        let (state, shares) = (&mut self.state, lesson.shares());
        let likeness = Likeness { answers: &self.examined.answers, spreads: &state.spreads };
        state.flags = lesson.learnt_flags(&self.examined.texts, &state.raised_flags, &shares);
        if state.ticks_process.is_some() || lesson.ticks.iter().any(Option::is_some) {
            state.points.clone_from(&state.found_points);
            let process = state.ticks_process.get_or_insert_with(|| Process::new(&likeness));
            ticks::correct(&mut state.points, &lesson.ticks, process, &likeness);
        }
        let scheme = self.examined.scheme.as_ref().filter(|_| lesson.setting.follows_scheme);
        let prior = |text: usize| {
            let worth = match scheme {
                Some(scheme) => {
                    let otherwise =
                        self.examined.answers[text].other_schemes_mark.unwrap_or(0.0) / lesson.setting.scale.max;
                    scheme_share(scheme, &state.points[text], lesson.setting.scale).max(otherwise.min(1.0))
                }
                None => head::share(state.logits[text], lesson.setting.scale),
            };
            // Under a scheme these two have cost their point already.
            let is_paid_for =
                |flag: &Flag| scheme.is_some() && matches!(flag.kind, FlagKind::Contradiction | FlagKind::WrongNumber);
            let lowering =
                state.flags[text].iter().filter(|flag| !lesson.is_dismissed(text, flag) && !is_paid_for(flag));
            worth * (1.0 - lowering.map(|flag| f64::from(flag.reliability)).fold(0.0, f64::max))
        };
        let priors: Vec<f64> = (0..shares.len()).map(prior).collect();
        estimate(&priors, &shares, lesson.setting, &mut state.marks_process, &likeness, &self.weights.agreement)
    }
}

/// The scheme's mean mark, held close enough to its likeliest one to round to that.
fn scheme_share(scheme: &Scheme, points: &[PointEvidence], scale: Scale) -> f64 {
    let (likeliest, reach) = (scheme.likeliest_mark(points), 0.4 * scale.step);
    (scheme.expected_mark(points).clamp(likeliest - reach, likeliest + reach) / scale.max).clamp(0.0, 1.0)
}

/// Four decimals hide the rounding errors that the order of marking leaves.
fn tidy(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
