//! All that the page draws after a command. Its size does not grow with the class.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use super::{BulkOffer, Desk, PageKind, RowView, Way};
use crate::encoder::PackName;
use crate::grading::Question;
use crate::grading::scheme::Scheme;
use crate::project::Draft;
use crate::project::groups::partition;

/// With more possible marks than this, a row has no button for each.
const MOST_CHOICES: usize = 7;
const COMMENTS_OFFERED: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DeskView {
    pub name: String,
    pub questions: Vec<QuestionProgress>,
    pub question: usize,
    pub setup: Question,
    pub reading: Draft,
    /// The references without their marks, for an answer to be compared with.
    pub model_answers: Vec<String>,
    /// The stated maximum, or else the likeliest one to offer when asking for it.
    pub max: f64,
    /// Every mark on the scale, if they are few.
    pub choices: Vec<f64>,
    pub grader: GraderState,
    /// Names the grader's next job, if it has one. A job under way is out of date once this changes.
    pub job: Option<String>,
    /// Whether the English pack read this question, so that its matrices can be drawn with the same one.
    pub is_english: Option<bool>,
    pub way: Way,
    pub kind: PageKind,
    pub rows: Vec<RowView>,
    pub cursor: usize,
    /// How many answers confirming the page would mark.
    pub to_confirm: usize,
    pub has_earlier_page: bool,
    pub offer: Option<BulkOffer>,
    /// The question's comments with how many answers have each, the most used first.
    pub comments: Vec<(String, usize)>,
    pub past_answers: usize,
    pub shows_names: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuestionProgress {
    pub id: String,
    pub wording: String,
    pub answers: usize,
    pub marked: usize,
    pub needs_max: bool,
    /// Some marks were given before the check, which has still not run.
    pub awaits_check: bool,
    /// Answers that earned marks before the check flagged them.
    pub late_flags: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GraderState {
    Unread,
    /// Suggestions are provisional.
    Unchecked,
    Ready,
}

impl Desk {
    pub fn view(&self) -> DeskView {
        let question = self.question();
        let page = &self.place.page;
        let reading = Draft::of(&question.setup);
        let scheme = reading.scheme.clone().unwrap_or_default();
        let past_marks = question.past.iter().filter_map(|past| past.marking.value());
        let scale = question.setup.scale(question.marks().chain(past_marks));
        let to_confirm = page.rows.iter().filter(|row| self.offer_to_confirm(row).is_some());
        DeskView {
            name: self.project.name.clone(),
            questions: (0..self.project.questions.len()).map(|index| self.progress(index)).collect(),
            question: self.place.question,
            setup: question.setup.clone(),
            reading,
            model_answers: model_answers(&question.setup),
            max: scale.max,
            choices: choices(scale.max, scale.step),
            grader: match self.advice() {
                None => GraderState::Unread,
                Some(advice) if advice.is_checked => GraderState::Ready,
                Some(_) => GraderState::Unchecked,
            },
            job: self.next_job_name(),
            is_english: self.advice().map(|advice| advice.grader.pack() == PackName::En),
            way: self.place.way,
            kind: page.kind,
            rows: page.rows.iter().map(|row| self.row_view(row, &scheme)).collect(),
            cursor: page.cursor,
            to_confirm: to_confirm.map(|row| row.answers.len()).sum(),
            has_earlier_page: !self.place.earlier.is_empty(),
            offer: self.bulk_offer(),
            comments: self.comments(),
            past_answers: question.past.len(),
            shows_names: self.shows_names,
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
        }
    }

    fn progress(&self, index: usize) -> QuestionProgress {
        let question = &self.project.questions[index];
        QuestionProgress {
            id: question.id.clone(),
            wording: question.setup.wording.clone(),
            answers: question.answers.len(),
            marked: question.marks().count(),
            needs_max: question.setup.max.is_none(),
            awaits_check: self.awaits_check(index),
            late_flags: (0..question.answers.len()).filter(|&answer| self.has_late_flag(index, answer)).collect(),
        }
    }

    /// Comments from an earlier class are offered too, and count for no answers.
    fn comments(&self) -> Vec<(String, usize)> {
        let question = self.question();
        let markings =
            question.answers.iter().map(|answer| &answer.marking).chain(question.past.iter().map(|past| &past.marking));
        let texts: Vec<&str> = markings.map(|marking| marking.comment.as_str()).collect();
        let commented: Vec<usize> = (0..texts.len()).filter(|&index| !texts[index].is_empty()).collect();
        let mut uses = partition(&commented, |index| texts[index]);
        uses.sort_by_key(|same| Reverse(same.len()));
        let in_class = |same: &[usize]| same.iter().filter(|&&index| index < question.answers.len()).count();
        uses.iter().take(COMMENTS_OFFERED).map(|same| (texts[same[0]].to_owned(), in_class(same))).collect()
    }
}

fn model_answers(setup: &Question) -> Vec<String> {
    let plain = |reference: &str| {
        let scheme = Scheme::parse(reference);
        if scheme.is_marked() { scheme.plain_text() } else { reference.to_owned() }
    };
    let references: Vec<String> = setup.alternatives().map(plain).collect();
    if references.is_empty() { setup.scheme.iter().map(Scheme::plain_text).collect() } else { references }
}

fn choices(max: f64, step: f64) -> Vec<f64> {
    let below_max =
        (0..MOST_CHOICES).map(|index| (index as f64 * step * 1e6).round() / 1e6).take_while(|&mark| mark < max);
    let choices: Vec<f64> = below_max.chain([max]).collect();
    if choices.len() <= MOST_CHOICES { choices } else { Vec::new() }
}
