//! A question as the teacher set it, and the marks that it allows.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::scheme::Scheme;
use super::{FlagKind, GradingError};
use crate::encoder::is_language_setting;
use crate::text::{LONGEST_TEXT, is_blank, is_too_long, utf16_length};

const TOLERANCE: f64 = 1e-6;
/// Anything larger is an id or a slip, and sums of it could overflow.
pub const LARGEST_MARK: f64 = 1e6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Question {
    pub wording: String,
    /// Model answers or mark schemes, any of which is right.
    pub references: Vec<String>,
    /// These teach as answers marked zero would.
    pub wrong_answers: Vec<String>,
    pub max: Option<f64>,
    pub step: Option<f64>,
    /// A tag such as `en` or `zh`. Absent or `auto`, it is judged from the texts.
    pub language: Option<String>,
    /// The teacher's correction of the scheme that was read from the references.
    pub scheme: Option<Scheme>,
    pub disabled_checks: Vec<FlagKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Scale {
    pub max: f64,
    pub step: f64,
}

impl Question {
    /// The references that are not blank, with any that hold ` ||| ` taken apart.
    pub fn alternatives(&self) -> impl Iterator<Item = &str> {
        self.references
            .iter()
            .flat_map(|reference| reference.split("|||"))
            .map(str::trim)
            .filter(|text| !is_blank(text))
    }

    /// The teacher's correction, else the first reference that has marks, else the first reference's clauses.
    pub fn scheme(&self) -> Option<Scheme> {
        let read = || self.alternatives().map(Scheme::parse);
        self.scheme.clone().or_else(|| read().find(Scheme::is_marked)).or_else(|| read().next())
    }

    pub fn scale(&self, marks: impl IntoIterator<Item = f64>) -> Scale {
        self.scale_with(self.scheme().as_ref(), &marks.into_iter().collect::<Vec<_>>())
    }

    pub(super) fn scale_with(&self, scheme: Option<&Scheme>, marks: &[f64]) -> Scale {
        let scheme = scheme.filter(|scheme| scheme.decides(self.max));
        // A mark above an unstated maximum is not refused, so it must raise that maximum.
        let unstated = || marks.iter().copied().fold(scheme.map_or(0.0, Scheme::total), f64::max).max(1.0);
        let max = self.max.unwrap_or_else(unstated);
        let worths = scheme.into_iter().flat_map(|scheme| &scheme.points).map(|point| point.marks);
        let set: Vec<f64> = worths.chain(self.max).collect();
        let fits = |step: f64, values: &[f64]| {
            values.iter().all(|value| (value / step - (value / step).round()).abs() < TOLERANCE)
        };
        let coarse = [1.0, 0.5].into_iter().find(|&step| fits(step, &set) && fits(step, marks));
        // Marks may be off the step, but the maximum and the points must stay within reach.
        let fine = || [0.25, 0.1, 0.05, 0.01].into_iter().find(|&step| fits(step, &set)).unwrap_or(max.min(0.25));
        let step = self.step.or(coarse).unwrap_or_else(fine);
        Scale { max, step }
    }

    /// Every answer is compared with all of this.
    pub fn is_too_long(&self) -> bool {
        let wordings = self.scheme.iter().flat_map(|scheme| &scheme.points).flat_map(|point| &point.wordings);
        let written = self.references.iter().chain(&self.wrong_answers).map(|text| utf16_length(text)).sum();
        let corrected: usize = wordings.map(|text| utf16_length(text)).sum();
        is_too_long(&self.wording) || corrected.max(written) > LONGEST_TEXT
    }

    /// Whether a maximum or a step may have this value.
    pub fn allows(value: f64) -> bool {
        (TOLERANCE..=LARGEST_MARK).contains(&value)
    }

    pub fn check(&self) -> Result<(), GradingError> {
        let mut worths = self.scheme.iter().flat_map(|scheme| &scheme.points).map(|point| point.marks.abs());
        if let Some(max) = worths.find(|&marks| marks > LARGEST_MARK) {
            return Err(GradingError::BadMaximum { max });
        }
        match (self.max, self.step, &self.language) {
            _ if self.is_too_long() => Err(GradingError::QuestionTooLong { most: LONGEST_TEXT }),
            (Some(max), ..) if !Self::allows(max) => Err(GradingError::BadMaximum { max }),
            (max, Some(step), _) if !Self::allows(step) || max.is_some_and(|max| step > max) => {
                Err(GradingError::BadStep { step })
            }
            (.., Some(language)) if !is_language_setting(language) => {
                Err(GradingError::BadLanguage { language: language.clone() })
            }
            _ => Ok(()),
        }
    }

    pub fn check_marks(&self, marks: impl Iterator<Item = Option<f64>>) -> Result<(), GradingError> {
        marks.enumerate().filter_map(|(index, mark)| Some((index + 1, mark?))).try_for_each(|(answer, mark)| {
            self.check_mark(mark).map_err(|cause| GradingError::InAnswer { answer, cause: Box::new(cause) })
        })
    }

    pub fn check_mark(&self, mark: f64) -> Result<(), GradingError> {
        match self.max {
            _ if !(0.0..=LARGEST_MARK).contains(&mark) => Err(GradingError::BadMark { mark }),
            Some(max) if mark > max + TOLERANCE => Err(GradingError::MarkAboveMaximum { mark, max }),
            _ => Ok(()),
        }
    }
}

impl Scale {
    /// The nearest multiple of the step that is within the scale.
    pub fn round(self, mark: f64) -> f64 {
        let steps = (mark / self.step).round().min((self.max / self.step + TOLERANCE).floor()).max(0.0);
        // Three steps of 0.1 must print as 0.3.
        (steps * self.step * 1e9).round() / 1e9
    }

    pub fn is_right_or_wrong(self) -> bool {
        self.max < 1.5 * self.step
    }

    /// Whether two marks are within a tenth of the maximum.
    pub fn agree(self, a: f64, b: f64) -> bool {
        (a - b).abs() <= self.max / 10.0 + TOLERANCE
    }
}
