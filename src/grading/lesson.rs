//! What the teacher has said of each row, gathered by distinct text.

use super::examined::Examined;
use super::learning::confidence::Setting;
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
    pub fn repeats(&self, text: usize) -> (usize, usize) {
        let marks = &self.marks[text];
        let agreed = marks.iter().filter(|&&mark| self.setting.scale.agree(mark, marks[marks.len() / 2])).count();
        (agreed.saturating_sub(1), marks.len() - agreed)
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
