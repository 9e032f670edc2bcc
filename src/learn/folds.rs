//! Sharing rows out, so that some can judge what the others taught.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::LabelSet;

/// Deals the rows out to `count` folds like cards, one label set after another, so each fold is a fair sample.
pub fn folds(truth: &[LabelSet], count: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..truth.len()).collect();
    rng.shuffle(&mut order);
    order.sort_by_key(|&row| &truth[row]);
    (0..count).map(|fold| order.iter().copied().skip(count - 1 - fold).step_by(count).collect()).collect()
}

/// The rows below `total` that are not in `fold`.
pub fn outside(fold: &[usize], total: usize) -> Vec<usize> {
    let mut inside = vec![false; total];
    fold.iter().for_each(|&row| inside[row] = true);
    (0..total).filter(|&row| !inside[row]).collect()
}

/// The rows to keep out of training: a fifth of a small file, down to a tenth of a large one. Every label keeps a
/// row to teach it. Fewer than five rows would judge by luck, so then none are held out.
pub fn held_out_rows(truth: &[LabelSet], rng: &mut Rng) -> Vec<usize> {
    let mut teaching = BTreeMap::<usize, usize>::new();
    truth.iter().flatten().for_each(|&label| *teaching.entry(label).or_default() += 1);
    let mut rows = folds(truth, (truth.len() / 350).clamp(5, 10), rng).swap_remove(0);
    rows.retain(|&row| {
        let spare = truth[row].iter().all(|label| teaching[label] > 1);
        if spare {
            truth[row].iter().for_each(|&label| *teaching.entry(label).or_default() -= 1);
        }
        spare
    });
    if rows.len() < 5 { Vec::new() } else { rows }
}
