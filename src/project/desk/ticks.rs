//! Marks that are made of key points.

use super::Desk;
use super::pages::Row;
use crate::grading::scheme::Scheme;
use crate::grading::{Coverage, PointEvidence};
use crate::project::{Mark, ProjectError};
use crate::sheets::Given;

const EVEN_CHANCE: f32 = 0.5;

impl Desk {
    /// The ticks to show and to toggle from: the teacher's, or else those that best explain the number on show.
    pub(super) fn ticks(&self, row: &Row, scheme: &Scheme) -> Vec<bool> {
        let mark = self.marking(row).mark.as_ref();
        let own = mark.and_then(|mark| mark.points.clone()).filter(|ticks| ticks.len() == scheme.points.len());
        let value = mark.map(|mark| mark.value).or(row.offered);
        own.unwrap_or_else(|| likeliest_ticks(scheme, self.evidence(row.answers[0]), value))
    }

    pub(super) fn toggle_point(&mut self, point: usize) -> Result<(), ProjectError> {
        let max = self.max()?;
        let scheme = self.question().deciding_scheme().ok_or(ProjectError::NoSuchItem)?;
        let row = self.row()?;
        let mut ticks = self.ticks(row, &scheme);
        *ticks.get_mut(point).ok_or(ProjectError::NoSuchItem)? ^= true;
        self.mark_row(self.new_mark(row.answers[0], scheme.mark(&ticks).min(max), Given::Typed, Some(ticks)))
    }

    /// An accepted suggestion keeps its ticks if they add up to it and the evidence speaks against none.
    pub(super) fn accepted(&self, answer: usize, value: f64, given: Given, scheme: Option<&Scheme>) -> Mark {
        let evidence = self.evidence(answer);
        let points = scheme.and_then(|scheme| {
            let ticks = likeliest_ticks(scheme, evidence, Some(value));
            let against = |ticked: bool| if ticked { Coverage::NotFound } else { Coverage::Covered };
            let is_borne_out = ticks.iter().zip(evidence).all(|(&ticked, found)| found.coverage != against(ticked));
            if is_borne_out && scheme.mark(&ticks) == value {
                Some(ticks)
            } else {
                every_point(scheme, value, self.max().ok()?)
            }
        });
        self.new_mark(answer, value, given, points)
    }

    fn evidence(&self, answer: usize) -> &[PointEvidence] {
        self.advice().map_or(&[], |advice| advice.grader.points(answer))
    }
}

/// Full marks mean every point, unless the scheme offers a choice.
pub(super) fn every_point(scheme: &Scheme, value: f64, max: f64) -> Option<Vec<bool>> {
    let is_whole = value == max && scheme.total() == max && scheme.groups.is_empty();
    is_whole.then(|| scheme.points.iter().map(|point| point.marks >= 0.0).collect())
}

/// The likeliest points that add up to `value`, or failing that those more likely made than not.
fn likeliest_ticks(scheme: &Scheme, evidence: &[PointEvidence], value: Option<f64>) -> Vec<bool> {
    let chance = |point: usize| evidence.get(point).map_or(0.0, |found| found.chance);
    let ticks_from = |least: f32| -> Vec<bool> {
        let points = scheme.points.iter().enumerate();
        points.map(|(index, point)| chance(index) >= if point.marks < 0.0 { EVEN_CHANCE } else { least }).collect()
    };
    let mut thresholds: Vec<f32> = (0..scheme.points.len()).map(chance).chain([EVEN_CHANCE, f32::INFINITY]).collect();
    thresholds.sort_by(|a, b| (a - EVEN_CHANCE).abs().total_cmp(&(b - EVEN_CHANCE).abs()));
    let adding_up = thresholds.into_iter().map(ticks_from).find(|ticks| Some(scheme.mark(ticks)) == value);
    adding_up.unwrap_or_else(|| ticks_from(EVEN_CHANCE))
}
