//! What the teacher has said of each row, gathered by distinct text.

use std::collections::HashSet;

use super::examined::{Answer, Examined};
use super::learning::confidence::{self, Setting};
use super::learning::estimate::Estimate;
use super::learning::flags::FlagLessons;
use super::{Flag, FlagKind, Question, Teaching};

pub struct Lesson<'a> {
    pub setting: Setting,
    /// For each text, the marks of the rows that have it. A known wrong answer counts as marked zero.
    marks: Vec<Vec<f64>>,
    pub ticks: Vec<Option<&'a [bool]>>,
    dismissed: Vec<Vec<FlagKind>>,
}

impl<'a> Lesson<'a> {
    pub fn new(question: &Question, examined: &Examined, teaching: &'a [Teaching]) -> Self {
        let count = examined.answers.len();
        let given: Vec<f64> = teaching.iter().filter_map(|teaching| teaching.mark).collect();
        let scale = question.scale_with(examined.scheme.as_ref(), &given);
        let follows_scheme = examined.scheme.as_ref().is_some_and(|scheme| scheme.decides(question.max));
        let setting = Setting { scale, has_reference: !examined.references.is_empty(), follows_scheme };
        let dismissed = vec![question.disabled_checks.clone(); count];
        let mut lesson = Self { setting, marks: vec![Vec::new(); count], ticks: vec![None; count], dismissed };
        let (rows, wrong_answers) = examined.rows.split_at(examined.rows.len() - question.wrong_answers.len());
        for (teaching, text) in teaching.iter().zip(rows) {
            let Some(text) = *text else { continue };
            lesson.marks[text].extend(teaching.mark);
            lesson.ticks[text] = lesson.ticks[text].max(teaching.points.as_deref());
            lesson.dismissed[text].extend(&teaching.dismissed_flags);
        }
        wrong_answers.iter().flatten().for_each(|&text| lesson.marks[text].push(0.0));
        lesson.marks.iter_mut().for_each(|marks| marks.sort_by(f64::total_cmp));
        lesson
    }

    /// Each text's mark as a share of the maximum: the median, should identical answers differ.
    pub fn shares(&self) -> Vec<Option<f64>> {
        self.marks
            .iter()
            .map(|marks| marks.get(marks.len() / 2).map(|mark| (mark / self.setting.scale.max).min(1.0)))
            .collect()
    }

    /// How many further marks on this text agreed and disagreed with its median.
    fn repeats(&self, text: usize) -> (usize, usize) {
        let marks = &self.marks[text];
        let agreed = marks.iter().filter(|&&mark| self.setting.scale.agree(mark, marks[marks.len() / 2])).count();
        (agreed.saturating_sub(1), marks.len() - agreed)
    }

    /// For each text, the chance that the teacher agrees, and whether that is enough to call it confident.
    pub fn certainties(&self, answers: &[Answer], estimates: &[Estimate], marks: usize) -> Vec<(f64, bool)> {
        let scale = self.setting.scale;
        let repeats: Vec<_> = (0..answers.len()).map(|text| self.repeats(text)).collect();
        let (agreed, disagreed) =
            repeats.iter().fold((0, 0), |(a, d), (agreed, disagreed)| (a + agreed, d + disagreed));
        let credited =
            answers.iter().zip(estimates).filter(|(_, estimate)| estimate.is_marked() && estimate.share > 0.5);
        let accepted_terms: HashSet<u64> =
            credited.flat_map(|(answer, _)| &answer.profile.turning_terms).copied().collect();

        let certainty = |((answer, estimate), repeats): ((&Answer, &Estimate), (usize, usize))| {
            let mark = estimate.share * scale.max;
            let chance = match (estimate.confidence, repeats) {
                (Some((chance, _)), _) => chance,
                // The teacher's mark for this text is too far off the step to be suggested.
                (None, _) if !scale.agree(scale.round(mark), mark) => 0.0,
                (None, (_, 0)) => confidence::of_repeat(mark, scale, agreed, disagreed),
                (None, (agreed, disagreed)) => (agreed + 1) as f64 / (agreed + disagreed + 1) as f64,
            };
            // One new "not", number or opposite can turn a right answer wrong and barely move its vectors.
            let may_be_turned =
                estimate.share > 0.5 && answer.profile.turning_terms.iter().any(|term| !accepted_terms.contains(term));
            (chance, !may_be_turned && confidence::is_enough(chance, marks, estimate.is_marked(), self.setting))
        };
        answers.iter().zip(estimates).zip(repeats).map(certainty).collect()
    }

    /// Of each text's `raised` flags, those that the marks have not lifted, with their reliability on this question.
    pub fn learnt_flags(&self, texts: &[String], raised: &[Vec<Flag>], shares: &[Option<f64>]) -> Vec<Vec<Flag>> {
        let mut lessons = FlagLessons::default();
        for ((text, flags), share) in texts.iter().zip(raised).zip(shares) {
            share.iter().for_each(|&share| lessons.learn(text, flags, share));
        }
        let learnt = |text: &str, flag: &Flag| {
            Some(Flag { reliability: lessons.reliability(text, flag)? as f32, ..flag.clone() })
        };
        texts
            .iter()
            .zip(raised)
            .map(|(text, flags)| flags.iter().filter_map(|flag| learnt(text, flag)).collect())
            .collect()
    }

    pub fn is_dismissed(&self, text: usize, flag: &Flag) -> bool {
        self.dismissed[text].contains(&flag.kind)
    }
}
