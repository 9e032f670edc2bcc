//! Accepting the confident answers unread, once a random sample of them has stood up.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::pages::LARGE_GROUP;
use super::{Desk, Note, PageKind, Way};
use crate::project::ProjectError;
use crate::project::change::Change;
use crate::sheets::Given;

/// With fewer confident groups than this, reading them all is as quick as checking.
const LEAST_ON_OFFER: usize = 15;
const SAMPLE_SIZES: (usize, usize) = (8, 20);
const LEAST_AGREEMENT: f64 = 0.9;

/// Answers with the suggestions that they had when the sample was drawn.
pub(super) struct SpotCheck {
    sample: Vec<(usize, f64)>,
    rest: Vec<(usize, f64)>,
}

impl SpotCheck {
    pub fn answers(&self) -> impl Iterator<Item = usize> {
        self.sample.iter().chain(&self.rest).map(|(answer, _)| *answer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "stage", rename_all = "kebab-case")]
pub enum BulkOffer {
    Offered { confident: usize, sample: usize },
    Checking { checked: usize, sample: usize },
    Passed { agreed: usize, sample: usize, rest: usize },
    Failed { agreed: usize, sample: usize },
}

impl Desk {
    pub(super) fn bulk_offer(&self) -> Option<BulkOffer> {
        let Some(check) = &self.place.spot_check else {
            let is_time = self.place.way == Way::Guided && self.place.page.kind == PageKind::List;
            let groups = is_time.then(|| self.confident_groups())?;
            let confident = groups.iter().map(Vec::len).sum();
            return Some(BulkOffer::Offered { confident, sample: sample_size(groups.len())? });
        };
        let question = self.question();
        let scale = question.setup.scale([]);
        let verdicts: Vec<bool> = (check.sample.iter())
            .filter_map(|&(answer, suggested)| Some(scale.agree(question.answers[answer].marking.value()?, suggested)))
            .collect();
        let (agreed, sample) = (verdicts.iter().filter(|agrees| **agrees).count(), check.sample.len());
        Some(if verdicts.len() < sample {
            BulkOffer::Checking { checked: verdicts.len(), sample }
        } else if agreed as f64 >= LEAST_AGREEMENT * sample as f64 {
            BulkOffer::Passed { agreed, sample, rest: self.still_confident(check).count() }
        } else {
            BulkOffer::Failed { agreed, sample }
        })
    }

    /// Draws a sample, or returns to the one under way. Each answer is as likely as any other to bring in its group.
    pub(super) fn start_spot_check(&mut self) -> Result<(), ProjectError> {
        if !self.is_checked() {
            return Err(ProjectError::StillChecking);
        }
        if !matches!(self.bulk_offer(), Some(BulkOffer::Checking { .. })) {
            let groups = self.confident_groups();
            let size = sample_size(groups.len()).ok_or(ProjectError::NothingSuggested)?;
            let mut drawn: Vec<_> =
                groups.iter().map(|group| (self.random.f64().powf(1.0 / group.len() as f64), group)).collect();
            drawn.sort_by(|a, b| b.0.total_cmp(&a.0));
            let with_suggestion = |&answer: &usize| Some((answer, self.suggested(answer)?));
            self.place.spot_check = Some(Rc::new(SpotCheck {
                sample: drawn[..size].iter().map(|(_, group)| &group[0]).filter_map(with_suggestion).collect(),
                rest: drawn[size..].iter().flat_map(|(_, group)| *group).filter_map(with_suggestion).collect(),
            }));
        }
        let sample = self.place.spot_check.iter().flat_map(|check| &check.sample);
        let unmarked = self.question().answers_where(|answer| answer.marking.mark.is_none());
        let mut groups = self.sayings.groups(self.question(), &unmarked);
        groups.retain(|group| sample.clone().any(|(answer, _)| group.contains(answer)));
        self.place.page = self.page_of(PageKind::SpotCheck, groups);
        Ok(())
    }

    pub(super) fn accept_unread(&mut self) -> Result<Note, ProjectError> {
        let (Some(BulkOffer::Passed { rest, .. }), Some(check)) = (self.bulk_offer(), &self.place.spot_check) else {
            return Err(ProjectError::SpotCheckNeeded);
        };
        let scheme = self.question().deciding_scheme();
        let mut change = Change::default();
        for (answer, value) in self.still_confident(check) {
            let mark = self.accepted(answer, value, Given::AcceptedUnread, scheme.as_ref());
            change.remark(&self.project, self.place.question, &[answer], |marking| marking.mark = Some(mark.clone()));
        }
        self.commit(change)?;
        self.place.spot_check = None;
        self.start_round();
        Ok(Note::AcceptedUnread { count: rest })
    }

    fn confident_groups(&self) -> Vec<Vec<usize>> {
        let mut answers = self.question().answers_where(|answer| answer.marking.mark.is_none());
        answers.retain(|&answer| self.is_confident(answer));
        let mut groups = self.sayings.groups(self.question(), &answers);
        groups.retain(|group| self.may_go_unread(group));
        groups
    }

    pub(super) fn may_go_unread(&self, group: &[usize]) -> bool {
        group.len() < LARGE_GROUP && self.is_confident(group[0])
    }

    /// The sample speaks only for suggestions that have not changed since it was drawn.
    fn still_confident(&self, check: &SpotCheck) -> impl Iterator<Item = (usize, f64)> {
        check.rest.iter().copied().filter(|&(answer, suggested)| {
            let is_unmarked = self.question().answers[answer].marking.mark.is_none();
            is_unmarked && self.is_confident(answer) && self.suggested(answer) == Some(suggested)
        })
    }
}

fn sample_size(groups: usize) -> Option<usize> {
    (groups >= LEAST_ON_OFFER).then(|| (groups / 5).clamp(SAMPLE_SIZES.0, SAMPLE_SIZES.1))
}
