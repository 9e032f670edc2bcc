//! Learning each key point from the answers on which the teacher ticked points.

use ndarray::Array1;

use super::likeness::Likeness;
use super::process::Process;
use crate::grading::{Coverage, PointEvidence};

/// A correction this large overrules what the words showed.
const TELLING_CHANGE: f32 = 0.15;

/// Corrects `evidence`, which has each answer's points, by the `ticks` of those answers that have any.
pub fn correct(
    evidence: &mut [Vec<PointEvidence>],
    ticks: &[Option<&[bool]>],
    process: &mut Process,
    likeness: &Likeness,
) {
    process.teach(likeness, &ticks.iter().map(Option::is_some).collect::<Vec<_>>());
    for point in 0..evidence.first().map_or(0, Vec::len) {
        let ticked = |answer: usize| ticks[answer].map(|ticks| f32::from(ticks.get(point) == Some(&true)));
        let miss = |&answer: &usize| f64::from(ticked(answer).unwrap_or(0.0) - evidence[answer][point].chance);
        let corrections = process.fit(process.taught().iter().map(miss).collect::<Array1<f64>>().view()).means;
        for (answer, points) in evidence.iter_mut().enumerate() {
            let evidence = &mut points[point];
            let chance = ticked(answer).unwrap_or(evidence.chance + corrections[answer] as f32).clamp(0.0, 1.0);
            if (chance - evidence.chance).abs() >= TELLING_CHANGE || (chance > 0.5) != (evidence.chance > 0.5) {
                evidence.coverage = match chance {
                    0.7.. => Coverage::Covered,
                    ..0.3 => Coverage::NotFound,
                    _ => Coverage::Unsure,
                };
            }
            evidence.chance = chance;
        }
    }
}
