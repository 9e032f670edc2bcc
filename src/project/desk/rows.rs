//! What the page shows of each row.

use serde::Serialize;
use tsify::Tsify;

use super::Desk;
use super::highlights::{Evidence, Highlight, flatten, quote};
use super::pages::Row;
use crate::grading::scheme::Scheme;
use crate::grading::{Coverage, FlagKind};
use crate::project::groups::{partition, wordings};
use crate::project::{AnswerKind, Mark};
use crate::text::fold;

const OTHER_WORDINGS_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RowView {
    /// The answer that stands for the row.
    pub answer: usize,
    pub count: usize,
    pub kind: AnswerKind,
    pub unfinished: bool,
    pub text: String,
    pub highlights: Vec<Highlight>,
    /// How others in the group put it, beyond capitals and spacing.
    pub other_wordings: Vec<String>,
    /// Absent while names are hidden.
    pub student: Option<String>,
    pub mark: Option<Mark>,
    pub comment: String,
    pub offered: Option<f64>,
    /// The suggestion that this one has replaced since the page was opened.
    pub was: Option<f64>,
    /// The newest suggestion, where the row holds on to the one that was read.
    pub now: Option<f64>,
    pub confident: bool,
    pub confidence: Option<f64>,
    pub flags: Vec<FlagView>,
    /// In the scheme's order.
    pub points: Vec<PointView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FlagView {
    pub kind: FlagKind,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PointView {
    pub ticked: bool,
    pub coverage: Option<Coverage>,
    pub words: String,
}

/// The members of a group who wrote exactly the same.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct GroupWording {
    pub text: String,
    pub answers: Vec<usize>,
    /// In the same order. Empty while names are hidden.
    pub students: Vec<String>,
}

impl Desk {
    pub(super) fn row_view(&self, row: &Row, scheme: &Scheme) -> RowView {
        let answer = row.answers[0];
        let text = &self.question().answers[answer].text;
        let (marking, saying) = (self.marking(row), self.sayings.get(answer));
        let advice = self.advice().filter(|_| saying.kind == AnswerKind::Written);
        let evidence = advice.map_or(&[][..], |advice| advice.grader.points(answer));
        let flags = self.flags(answer);

        let mut claims = Vec::new();
        for (found, point) in evidence.iter().zip(&scheme.points) {
            let evidence = match found.coverage {
                Coverage::NotFound => continue,
                Coverage::Unsure => Evidence::Unsure,
                Coverage::Covered if point.marks < 0.0 => Evidence::Deduction,
                Coverage::Covered => Evidence::Covered,
            };
            claims.extend(found.spans.iter().map(|&span| Highlight { span, evidence }));
        }
        let flagged = flags.iter().flat_map(|flag| &flag.spans);
        claims.extend(flagged.map(|&span| Highlight { span, evidence: Evidence::Flagged }));

        let points = self.ticks(row, scheme).into_iter().enumerate().map(|(index, ticked)| {
            let found = evidence.get(index);
            let words =
                found.filter(|found| found.coverage != Coverage::NotFound).map(|found| quote(text, &found.spans));
            PointView { ticked, coverage: found.map(|found| found.coverage), words: words.unwrap_or_default() }
        });
        let newest = self.suggested(answer);
        let suggestion = advice.map(|advice| &advice.suggestions[answer]).filter(|it| it.suggested == row.offered);
        RowView {
            answer,
            count: row.answers.len(),
            kind: saying.kind,
            unfinished: saying.unfinished,
            text: text.clone(),
            highlights: flatten(text, &claims),
            other_wordings: self.other_wordings(row),
            student: self.student_name(answer),
            mark: marking.mark.clone(),
            comment: marking.comment.clone(),
            offered: row.offered,
            was: row.first_offered.filter(|_| row.first_offered != row.offered),
            now: newest.filter(|_| newest != row.offered),
            confident: newest == row.offered && self.is_confident(answer),
            confidence: suggestion.and_then(|suggestion| suggestion.confidence),
            flags: flags.iter().map(|flag| FlagView { kind: flag.kind, words: quote(text, &flag.spans) }).collect(),
            points: points.collect(),
        }
    }

    fn other_wordings(&self, row: &Row) -> Vec<String> {
        let text = |answer: usize| &self.question().answers[answer].text;
        let exact: Vec<usize> = wordings(self.question(), &row.answers).iter().map(|same| same[0]).collect();
        let distinct = partition(&exact, |answer| fold(text(answer)).trim_end_matches(['.', '。']).to_owned());
        distinct.iter().skip(1).take(OTHER_WORDINGS_SHOWN).map(|same| text(same[0]).clone()).collect()
    }

    /// The members of the group at the cursor.
    pub fn group(&self) -> Vec<GroupWording> {
        let page = &self.place.page;
        let answers = page.rows.get(page.cursor).map_or(&[][..], |row| &row.answers);
        let members = wordings(self.question(), answers).into_iter().map(|answers| GroupWording {
            text: self.question().answers[answers[0]].text.clone(),
            students: answers.iter().filter_map(|&answer| self.student_name(answer)).collect(),
            answers,
        });
        members.collect()
    }

    fn student_name(&self, answer: usize) -> Option<String> {
        let student = &self.project.students[self.question().answers[answer].student];
        self.shows_names.then(|| if student.name.is_empty() { student.id.clone() } else { student.name.clone() })
    }
}
