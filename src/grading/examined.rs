//! Everything that is worked out about a question's answers before any mark is known.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::calibration::Calibration;
use super::checks::{Checker, Findings};
use super::profile::{LANDMARK_ANSWERS, Profile, Profiler, landmarks};
use super::scheme::{Candidates, Matches, PointFinder, Scheme};
use super::{CheckJob, Checked, Framing, GradingError, Question};
use crate::encoder::{Encoders, Inference, PackName, Passage};
use crate::text::{as_typed, is_blank, is_too_long};

/// One distinct text, however many students wrote it.
#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub profile: Profile,
    pub findings: Findings,
    pub matches: Option<Matches>,
    /// The best mark that it earns by the question's other marked schemes, if there are any.
    pub other_schemes_mark: Option<f64>,
    /// What the NLI model made of it against the closest reference.
    pub inference: Option<Inference>,
}

#[derive(Serialize, Deserialize)]
pub struct Examined {
    pub pack: PackName,
    pub scheme: Option<Scheme>,
    /// Which of `answers` each row wrote, unless it is blank or unread. The question's known wrong answers come last.
    pub rows: Vec<Option<usize>>,
    /// The rows that are too long to read.
    pub unread: BTreeSet<usize>,
    pub texts: Vec<String>,
    pub answers: Vec<Answer>,
    pub references: Vec<String>,
    pub awaits_check: bool,
    /// For each answer, what the check has yet to ask about its key points.
    point_pairs: Vec<Vec<(String, String)>>,
}

impl Examined {
    pub async fn read(
        encoders: &Encoders,
        question: &Question,
        answers: &[&str],
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, GradingError> {
        question.check()?;
        let references = plain_references(question);
        let written = answers.iter().copied().chain(question.wrong_answers.iter().map(String::as_str));
        let (rows, texts) = distinct(written, &Framing::new(&question.wording, &references));
        let unread = (0..answers.len()).filter(|&row| rows[row].is_none() && !is_blank(answers[row])).collect();
        let scheme = question.scheme();
        let setting: Vec<&str> = [&question.wording].into_iter().chain(&references).map(String::as_str).collect();
        let pack = encoders
            .choose(question.language.as_deref(), setting.iter().copied().chain(texts.iter().map(String::as_str)));
        let encoder = encoders.get(pack).await?;

        let (sample, rest) = texts.split_at(texts.len().min(LANDMARK_ANSWERS));
        progress(0, texts.len());
        let calibration = Calibration::shipped();
        let prepare = async {
            let mut models = encoder.encode(&setting).await?;
            let wording = models.remove(0);
            let checker = Checker::new(&wording, &models, calibration.oppositions(encoder.pack_id()));
            // The first check is slow, since it compiles patterns and code. Here that hides behind the encoding.
            checker.check(models.first().unwrap_or(&wording));
            let finder = match &scheme {
                Some(scheme) => Some(PointFinder::new(&encoder, scheme, &wording).await?),
                None => None,
            };
            Ok((wording, models, checker, finder))
        };
        let ((wording, models, checker, finder), sample) = futures::try_join!(prepare, encoder.encode(sample))?;
        let profiler = Profiler::new(&wording, &models, landmarks(&sample, encoder.dimensions()).view());
        let is_marked = scheme.as_ref().is_some_and(Scheme::is_marked);
        let other_schemes = other_marked_schemes(question);
        // Each marked scheme takes a pass of its own over the answers.
        let (passes, mut steps) = (1 + usize::from(is_marked) + other_schemes.len(), 0);
        let mut step = || {
            steps += 1;
            progress(steps / passes, texts.len());
        };
        let mut answers = Vec::with_capacity(texts.len());
        let mut examine = |passage: Passage| {
            answers.push(Answer {
                profile: profiler.profile(&passage),
                findings: checker.check(&passage),
                matches: finder.as_ref().filter(|_| !is_marked).map(|finder| finder.find(&passage).weigh(calibration)),
                other_schemes_mark: None,
                inference: None,
            });
            step();
        };
        sample.into_iter().for_each(&mut examine);
        encoder.encode_each(rest, &[], |_, passage| examine(passage)).await?;
        if let Some(finder) = finder.as_ref().filter(|_| is_marked) {
            let keep = |index: usize, found: Candidates| {
                let Answer { matches, findings, .. } = &mut answers[index];
                matches.insert(found.weigh(calibration)).settle(findings.sole_fact.filter(|_| references.len() == 1));
                step();
            };
            finder.find_by_clause(&encoder, &texts, keep).await?;
        }
        for scheme in &other_schemes {
            let keep = |index: usize, found: Candidates| {
                let (mark, best) = (
                    scheme.likeliest_mark(&found.weigh(calibration).evidence()),
                    &mut answers[index].other_schemes_mark,
                );
                *best = Some(best.map_or(mark, |best| best.max(mark)));
                step();
            };
            PointFinder::new(&encoder, scheme, &wording).await?.find_by_clause(&encoder, &texts, keep).await?;
        }
        let awaits_check = pack == PackName::En && !references.is_empty() && !answers.is_empty();
        let finder = finder.filter(|_| awaits_check);
        let pairs_of =
            |(answer, text): (&Answer, &String)| Some(answer.matches.as_ref()?.nli_pairs(finder.as_ref()?, text));
        let point_pairs = answers.iter().zip(texts.iter()).map(pairs_of).map(Option::unwrap_or_default).collect();
        Ok(Self { pack, scheme, rows, unread, texts, answers, references, awaits_check, point_pairs })
    }

    pub fn pending_check(&self) -> Option<CheckJob> {
        let pairs = |text: usize| {
            let reference = &self.references[self.answers[text].findings.closest_reference()];
            [&[(self.texts[text].clone(), reference.clone())], &self.point_pairs[text][..]].concat()
        };
        self.awaits_check.then(|| CheckJob { pairs: (0..self.answers.len()).map(pairs).collect() })
    }

    pub fn apply(&mut self, Checked(inferences): Checked) {
        for (answer, inferences) in self.answers.iter_mut().zip(inferences) {
            answer.findings.weigh(&inferences[0]);
            answer.profile.add_inference(&inferences[0]);
            if let Some(matches) = &mut answer.matches {
                matches.weigh(&inferences[1..], Calibration::shipped());
            }
            answer.inference = inferences.into_iter().next();
        }
        self.awaits_check = false;
        self.point_pairs = Vec::new();
    }
}

/// The distinct texts, in an order that looks random but depends on them alone, so that row order changes nothing.
fn distinct<'a>(rows: impl Iterator<Item = &'a str>, framing: &Framing) -> (Vec<Option<usize>>, Vec<String>) {
    let read = |text: &str| (!is_blank(text) && !is_too_long(text)).then(|| framing.blank_out(&as_typed(text)));
    let texts: Vec<_> = rows.map(read).collect();
    let keys: Vec<_> =
        texts.iter().map(|text| text.as_deref().map(|text| (xxh3_64(text.trim().as_bytes()), text))).collect();
    let mut places: BTreeMap<_, usize> = keys.iter().flatten().map(|&key| (key, 0)).collect();
    places.values_mut().enumerate().for_each(|(index, place)| *place = index);
    let rows = keys.iter().map(|key| key.map(|key| places[&key])).collect();
    (rows, places.into_keys().map(|(_, text)| text.to_owned()).collect())
}

/// The alternatives to the first marked scheme. One without marks shares that scheme's total among its clauses. A scheme
/// that the teacher corrected stands in for all the marked ones.
pub(super) fn other_marked_schemes(question: &Question) -> Vec<Scheme> {
    let Some(first) = question.scheme().filter(|scheme| scheme.decides(question.max)) else { return Vec::new() };
    let (marked, mut unmarked): (Vec<_>, Vec<_>) =
        question.alternatives().map(Scheme::parse).partition(Scheme::is_marked);
    if marked.is_empty() && !unmarked.is_empty() {
        // The teacher's scheme was made from this one.
        unmarked.remove(0);
    }
    for scheme in &mut unmarked {
        let share = first.total() / scheme.points.len() as f64;
        scheme.points.iter_mut().for_each(|point| point.marks = share);
    }
    let others = marked.into_iter().skip(1).filter(|scheme| question.scheme.is_none() && scheme.decides(question.max));
    others.chain(unmarked).filter(Scheme::is_marked).collect()
}

/// The references as model answers, without their marks. A scheme that the teacher corrected stands in for the marked ones.
fn plain_references(question: &Question) -> Vec<String> {
    let corrected =
        question.scheme.as_ref().filter(|scheme| scheme.is_marked() || question.alternatives().next().is_none());
    let plain = |reference: &str| match Scheme::parse(reference) {
        scheme if scheme.is_marked() => corrected.is_none().then(|| scheme.plain_text()),
        _ => Some(reference.to_owned()),
    };
    let all = corrected.map(Scheme::plain_text).into_iter().chain(question.alternatives().filter_map(plain));
    all.filter(|text| !is_blank(text)).collect()
}
