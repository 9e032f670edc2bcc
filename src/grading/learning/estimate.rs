//! Correcting the first estimates by the teacher's marks. Everything here is a share of the maximum.

use ndarray::Array1;

use super::confidence::{Agreement, Calibrated, Prediction, Setting, Signs};
use super::likeness::Likeness;
use super::process::{Covariance, Process};

/// The usual size of the first estimates' errors counts for as much as this many marks.
const USUAL_ERROR_WEIGHT: f64 = 8.0;
const MOST_STRETCH: f64 = 2.0;

/// What is known of an answer apart from the marks of others.
#[derive(Clone, Copy)]
pub struct Prior {
    pub share: f64,
    /// How far its log odds of full marks are above the class's mean.
    pub lead: f64,
}

pub struct Estimate {
    pub share: f64,
    /// The chance of agreement, and what it was read from. Absent where this very text has a mark.
    pub confidence: Option<(f64, Signs)>,
}

impl Estimate {
    pub fn is_marked(&self) -> bool {
        self.confidence.is_none()
    }
}

/// `priors` and `marks` have an entry for each distinct answer.
pub fn estimate(
    priors: &[Prior],
    marks: &[Option<f64>],
    setting: Setting,
    process: &mut Process,
    likeness: &Likeness,
    agreement: &Agreement,
) -> Vec<Estimate> {
    let scale = setting.scale;
    process.teach(likeness, &marks.iter().map(Option::is_some).collect::<Vec<_>>());
    let taught: Array1<f64> = process.taught().iter().filter_map(|&answer| marks[answer]).collect();
    let miss = |(&answer, &mark): (&usize, &f64)| {
        // A scheme's estimate leans towards its doubtful points; if the teacher gave its mark, there is nothing to learn.
        let is_confirmed = setting.follows_scheme && (priors[answer].share - mark).abs() * scale.max < scale.step / 2.0;
        if is_confirmed { 0.0 } else { mark - priors[answer].share }
    };
    let fit = process.fit(process.taught().iter().zip(&taught).map(miss).collect::<Array1<f64>>().view());
    let count = taught.len() as f64;

    let usual_unit = if scale.is_right_or_wrong() { 0.02 } else { 0.009 };
    let unit = (USUAL_ERROR_WEIGHT * usual_unit + fit.surprise) / (USUAL_ERROR_WEIGHT + count);
    let deviation = |variance: f64| (unit * (variance.max(0.0) + likeness.noise())).sqrt();
    let variances = process.held_out_variances();
    let held_out = |(place, &answer): (usize, &usize)| {
        let (mean, deviation) = (taught[place] - fit.held_out_errors[place], deviation(variances[place]));
        (taught[place], Prediction { mean, deviation, prior: priors[answer] })
    };
    let held_out: Vec<_> = process.taught().iter().enumerate().map(held_out).collect();
    let prior_shares: Array1<f64> = priors.iter().map(|prior| prior.share).collect();
    let class_prior = prior_shares.mean().unwrap_or(0.0);
    let calibrated = Calibrated::new(agreement, setting, class_prior, &held_out);

    let mut means = fit.means + prior_shares;
    let mut deviations = process.variances().mapv(deviation);
    // A marked answer's own mark would make the predictions look wider and surer than they are.
    for (&answer, (_, prediction)) in process.taught().iter().zip(&held_out) {
        (means[answer], deviations[answer]) = (prediction.mean, prediction.deviation);
    }
    let (centre, stretch) = stretch(&means, &deviations, count, setting);
    let estimate = |answer: usize| match marks[answer] {
        Some(share) => Estimate { share, confidence: None },
        None => {
            let share = (centre + stretch * (means[answer] - centre)).clamp(0.0, 1.0);
            let prediction = Prediction { mean: means[answer], deviation: deviations[answer], prior: priors[answer] };
            let signs = calibrated.signs(prediction, share);
            Estimate { share, confidence: Some((calibrated.chance(&signs), signs)) }
        }
    };
    (0..priors.len()).map(estimate).collect()
}

/// Means huddle closer than the marks that they predict. Gives the centre and factor that restore the spread.
fn stretch(means: &Array1<f64>, deviations: &Array1<f64>, marks: f64, setting: Setting) -> (f64, f64) {
    let (within_scale, doubt) = (means.clamp(0.0, 1.0), deviations.pow2().mean());
    match (within_scale.mean(), doubt) {
        (Some(centre), Some(doubt)) if !setting.scale.is_right_or_wrong() && !setting.follows_scheme => {
            let full = (1.0 + doubt / (within_scale.var(0.0) + 1e-4)).sqrt().min(MOST_STRETCH);
            (centre, 1.0 + (full - 1.0) * marks / (marks + 3.0))
        }
        _ => (0.0, 1.0),
    }
}
