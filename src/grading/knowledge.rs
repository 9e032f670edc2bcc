//! What a grader makes of each distinct text, given the latest lesson.

use super::checks::Twins;
use super::examined::Examined;
use super::learning::estimate::{Estimate, Prior, estimate};
use super::learning::likeness::{Likeness, Spreads};
use super::learning::process::Process;
use super::learning::{Weights, head, ticks};
use super::lesson::Lesson;
use super::scheme::{Matches, Scheme};
use super::{Flag, FlagKind, PointEvidence, Scale};
use crate::learn::metrics::mean;

/// A flag of this reliability outweighs the finding of a key point.
const SURE_FLAG: f64 = 0.9;

/// Each list has an entry for each distinct text.
pub struct Knowledge {
    weights: Weights,
    logits: Vec<f64>,
    spreads: Spreads,
    found_points: Vec<Vec<PointEvidence>>,
    pub raised_flags: Vec<Vec<Flag>>,
    /// The last two, as the latest lesson left them.
    pub points: Vec<Vec<PointEvidence>>,
    pub flags: Vec<Vec<Flag>>,
    /// Empty before the first lesson.
    pub estimates: Vec<Estimate>,
    pub marks_process: Process,
    /// Made when the teacher first ticks a point.
    ticks_process: Option<Process>,
    twins: Twins,
}

impl Knowledge {
    pub fn new(examined: &Examined, weights: Weights) -> Self {
        let answers = &examined.answers;
        let logits = head::logits(examined, &weights);
        let spreads = Spreads::new(answers, &logits);
        let raised_flags: Vec<_> = answers.iter().map(|answer| answer.findings.flags()).collect();
        let found_points: Vec<_> =
            answers.iter().map(|answer| answer.matches.as_ref().map(Matches::evidence).unwrap_or_default()).collect();
        Self {
            marks_process: Process::new(&Likeness { answers, spreads: &spreads, is_right_or_wrong: false }),
            points: found_points.clone(),
            flags: raised_flags.clone(),
            estimates: Vec::new(),
            ticks_process: None,
            twins: Twins::new(examined.answers.iter().map(|answer| &answer.findings)),
            weights,
            logits,
            spreads,
            found_points,
            raised_flags,
        }
    }

    pub fn learn(&mut self, examined: &Examined, lesson: &Lesson) {
        let (shares, setting) = (lesson.shares(), lesson.setting);
        self.flags = lesson.learnt_flags(&examined.texts, &self.raised_flags, &shares);
        self.twins.add_flags(&examined.texts, &shares, &mut self.flags);
        let likeness = Likeness { answers: &examined.answers, spreads: &self.spreads, is_right_or_wrong: false };
        if self.ticks_process.is_some() || lesson.ticks.iter().any(Option::is_some) {
            self.points.clone_from(&self.found_points);
            let process = self.ticks_process.get_or_insert_with(|| Process::new(&likeness));
            ticks::correct(&mut self.points, &lesson.ticks, process, &likeness);
        }
        let priors = self.priors(examined, lesson, shares.iter().flatten().count());
        let likeness = Likeness { is_right_or_wrong: setting.scale.is_right_or_wrong(), ..likeness };
        let process = &mut self.marks_process;
        self.estimates = estimate(&priors, &shares, setting, process, &likeness, &self.weights.agreement);
    }

    fn priors(&self, examined: &Examined, lesson: &Lesson, marks: usize) -> Vec<Prior> {
        let (scale, has_reference) = (lesson.setting.scale, lesson.setting.has_reference);
        let scheme = examined.scheme.as_ref().filter(|_| lesson.setting.follows_scheme);
        let class_logit = mean(self.logits.iter().copied()).unwrap_or(0.0);
        let prior = |(text, &logit): (usize, &f64)| {
            let worth = match scheme {
                Some(scheme) => {
                    let otherwise = examined.answers[text].other_schemes_mark.unwrap_or(0.0) / scale.max;
                    scheme_share(scheme, &self.points[text], scale).max(otherwise.min(1.0))
                }
                None if has_reference => head::share(head::tempered(logit, class_logit, marks), scale),
                None => head::share(logit, scale),
            };
            // Under a scheme these two cost only their point, and have done so already unless every point was found.
            let cost = |flag: &Flag| match (scheme, flag.kind, f64::from(flag.reliability)) {
                (Some(scheme), FlagKind::Contradiction | FlagKind::WrongNumber, reliability) => {
                    let is_unpaid = reliability >= SURE_FLAG && scale.round(worth * scale.max) >= scale.max;
                    if is_unpaid { reliability / scheme.points.len() as f64 } else { 0.0 }
                }
                (_, _, reliability) => reliability,
            };
            let standing = self.flags[text].iter().filter(|flag| !lesson.is_dismissed(text, flag));
            Prior {
                share: worth * (1.0 - standing.map(cost).fold(0.0, f64::max)),
                lead: if has_reference { logit - class_logit } else { 0.0 },
            }
        };
        self.logits.iter().enumerate().map(prior).collect()
    }
}

/// The scheme's mean mark, held close enough to its likeliest one to round to that.
fn scheme_share(scheme: &Scheme, points: &[PointEvidence], scale: Scale) -> f64 {
    let (likeliest, reach) = (scheme.likeliest_mark(points), 0.4 * scale.step);
    (scheme.expected_mark(points).clamp(likeliest - reach, likeliest + reach) / scale.max).clamp(0.0, 1.0)
}
