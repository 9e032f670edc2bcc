//! Which answers are put before the teacher, a page at a time, and moving among them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Desk;
use super::spot_check::SpotCheck;
use crate::project::groups::{split_by_marking, wordings};
use crate::project::{AnswerKind, Project};

const PAGE_ROWS: usize = 12;
/// A page of essays is shorter, so that confirming it still means having read it.
const PAGE_BYTES: usize = 4000;
/// With more groups than this, a question opens the guided way.
const SMALL_CLASS: usize = 60;
const TEACHING_MARKS: usize = 20;
const TEACHING_ROWS: usize = 10;
/// A group this large is always read: an error in it would be repeated for every member.
pub(super) const LARGE_GROUP: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    /// Unmarked answers, by suggestion.
    List,
    /// The answers that teach most, then the doubtful ones, with the confident ones on offer.
    Guided,
    /// Marked answers, by mark.
    Marked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PageKind {
    List,
    Teaching,
    SpotCheck,
    Marked,
    /// Answers that the teacher asked to see.
    Chosen,
}

#[derive(Clone)]
pub(super) struct Place {
    pub question: usize,
    pub way: Way,
    pub page: Page,
    /// The pages already passed in this round. What was skipped on them returns in the next.
    /// Shared, since every step of the history has a place.
    pub earlier: Rc<Vec<Rc<Page>>>,
    pub spot_check: Option<Rc<SpotCheck>>,
}

#[derive(Clone)]
pub(super) struct Page {
    pub kind: PageKind,
    pub rows: Vec<Row>,
    pub cursor: usize,
}

/// A group on the page. Its first answer stands for it.
#[derive(Clone)]
pub(super) struct Row {
    pub answers: Vec<usize>,
    /// The suggestion on show, which is the one that accepting takes.
    pub offered: Option<f64>,
    /// The suggestion when the page was opened.
    pub first_offered: Option<f64>,
}

impl Place {
    pub fn start(question: usize, way: Way) -> Self {
        let page = Page { kind: PageKind::List, rows: Vec::new(), cursor: 0 };
        Self { question, way, page, earlier: Rc::default(), spot_check: None }
    }

    /// Whether all its answers still exist: another tab may have undone an import.
    pub fn fits(&self, project: &Project) -> bool {
        let pages = self.earlier.iter().map(Rc::as_ref).chain([&self.page]);
        let shown = pages.flat_map(|page| &page.rows).flat_map(|row| row.answers.iter().copied());
        let last = shown.chain(self.spot_check.iter().flat_map(|check| check.answers())).max();
        project
            .questions
            .get(self.question)
            .is_some_and(|question| last.is_none_or(|last| last < question.answers.len()))
    }
}

impl Desk {
    pub(super) fn open_question(&mut self, index: usize) {
        let question = &self.project.questions[index];
        self.sayings = self.sayings_of(index);
        let distinct: HashSet<_> = (0..question.answers.len()).map(|answer| self.sayings.get(answer)).collect();
        self.place = Place::start(index, if distinct.len() > SMALL_CLASS { Way::Guided } else { Way::List });
        self.relearn();
        self.start_round();
    }

    pub(super) fn start_round(&mut self) {
        self.place.earlier = Rc::default();
        self.place.page = self.next_page();
    }

    /// A page made before there were suggestions is made again, unless the teacher chose its answers.
    pub(super) fn reorder_for_advice(&mut self) {
        if self.place.page.kind == PageKind::Chosen {
            self.place.page =
                self.page_of(PageKind::Chosen, self.place.page.rows.iter().map(|row| row.answers.clone()));
        } else {
            self.start_round();
        }
    }

    pub(super) fn turn_page(&mut self) {
        if !self.place.page.rows.is_empty() {
            Rc::make_mut(&mut self.place.earlier).push(Rc::new(self.place.page.clone()));
            self.place.page = self.next_page();
        }
        if self.place.page.rows.is_empty() && !self.pool(&HashSet::new()).is_empty() {
            self.start_round();
        }
    }

    pub(super) fn turn_back(&mut self) {
        if let Some(page) = Rc::make_mut(&mut self.place.earlier).pop() {
            self.place.page = Rc::unwrap_or_clone(page);
            self.split_rows();
            self.place.page.cursor = self.place.page.rows.len() - 1;
            self.refresh_offers(0);
        }
    }

    pub(super) fn skip(&mut self) {
        let page = &mut self.place.page;
        if page.cursor + 1 < page.rows.len() { page.cursor += 1 } else { self.turn_page() }
    }

    pub(super) fn back(&mut self) {
        match self.place.page.cursor.checked_sub(1) {
            Some(row) => self.place.page.cursor = row,
            None => self.turn_back(),
        }
    }

    /// Moves on from a row that has just been marked. The page stays while it has rows to confirm.
    pub(super) fn advance(&mut self) {
        let page = &self.place.page;
        let is_open = |row: &usize| self.marking(&page.rows[*row]).mark.is_none();
        if matches!(page.kind, PageKind::Marked | PageKind::Chosen) {
            self.place.page.cursor = (page.cursor + 1).min(page.rows.len() - 1);
        } else if let Some(row) = (page.cursor + 1..page.rows.len()).find(is_open) {
            self.place.page.cursor = row;
        } else if !(0..page.rows.len()).any(|row| is_open(&row)) {
            self.turn_page();
        }
    }

    /// Shows the newest suggestions from this row on. Rows above have been read, so they keep what was read.
    /// A spot check keeps the suggestions that it is testing.
    pub(super) fn refresh_offers(&mut self, from: usize) {
        if self.place.page.kind != PageKind::SpotCheck {
            for row in from..self.place.page.rows.len() {
                self.place.page.rows[row].offered = self.suggested(self.place.page.rows[row].answers[0]);
            }
        }
    }

    /// Splits each row whose answers are no longer treated alike.
    pub(super) fn split_rows(&mut self) {
        let question = &self.project.questions[self.place.question];
        let page = &mut self.place.page;
        let at_cursor = page.rows.get(page.cursor).map(|row| row.answers[0]);
        let parts = page.rows.iter().flat_map(|row| {
            split_by_marking(question, &row.answers).into_iter().map(|answers| Row { answers, ..*row })
        });
        page.rows = parts.collect();
        page.cursor = page.rows.iter().position(|row| Some(row.answers[0]) == at_cursor).unwrap_or(0);
    }

    pub(super) fn page_of(&self, kind: PageKind, groups: impl IntoIterator<Item = Vec<usize>>) -> Page {
        let rows = groups.into_iter().map(|group| {
            let answers = wordings(self.question(), &group).concat();
            let offered = self.suggested(answers[0]);
            Row { answers, offered, first_offered: offered }
        });
        Page { kind, rows: rows.collect(), cursor: 0 }
    }

    /// The groups that this way of working has still to show.
    fn pool(&self, passed: &HashSet<usize>) -> Vec<Vec<usize>> {
        let wants_marked = self.place.way == Way::Marked;
        let mut answers = self.question().answers_where(|answer| answer.marking.mark.is_some() == wants_marked);
        answers.retain(|answer| !passed.contains(answer));
        self.sayings.groups(self.question(), &answers)
    }

    fn next_page(&mut self) -> Page {
        let passed = self.place.earlier.iter().flat_map(|page| &page.rows).flat_map(|row| row.answers.iter().copied());
        let mut pool = self.pool(&passed.collect());
        let is_guided = self.place.way == Way::Guided;
        if is_guided && let Some(groups) = self.teaching_groups(&pool) {
            return self.page_of(PageKind::Teaching, self.pageful(groups, TEACHING_ROWS));
        }
        let question = self.question();
        pool.sort_by_cached_key(|group| {
            let answer = group[0];
            let mark = question.answers[answer].marking.value().or_else(|| self.suggested(answer));
            let expected = self.advice().and_then(|advice| advice.suggestions[answer].expected);
            // Marks are never negative, so their bits are in their order.
            let highest_first = Reverse([mark, expected].map(|value| value.map(|value| value.abs().to_bits())));
            let is_on_offer = is_guided && self.may_go_unread(group);
            (is_on_offer, self.sayings.get(answer).kind != AnswerKind::Written, highest_first)
        });
        // Even pages: 14 groups make two of 7, not one of 12 and one of 2.
        let rows = pool.len().div_ceil(pool.len().div_ceil(PAGE_ROWS).max(1));
        let kind = if self.place.way == Way::Marked { PageKind::Marked } else { PageKind::List };
        self.page_of(kind, self.pageful(pool, rows))
    }

    /// The largest groups and those that the grader asks for, until it has been taught enough.
    fn teaching_groups(&mut self, pool: &[Vec<usize>]) -> Option<Vec<Vec<usize>>> {
        let advice = self.advice.get_mut(&self.place.question)?;
        let taught = advice.teaching.iter().filter(|teaching| teaching.mark.is_some()).count();
        let wanted = TEACHING_MARKS.checked_sub(taught).filter(|&wanted| wanted > 0)?.min(TEACHING_ROWS);
        let mut written: Vec<_> =
            pool.iter().filter(|group| self.sayings.get(group[0]).kind == AnswerKind::Written).collect();
        written.sort_by_key(|group| Reverse(group.len()));
        let large = written.iter().take(wanted / 3).take_while(|group| group.len() >= LARGE_GROUP).count();
        let mut chosen: Vec<Vec<usize>> = written.drain(..large).cloned().collect();
        // Some that it asks for will have been skipped, or be in one group.
        for answer in advice.grader.mark_next(&advice.teaching, 3 * wanted) {
            if let Some(place) = written.iter().position(|group| group.contains(&answer)) {
                chosen.push(written.remove(place).clone());
            }
        }
        chosen.truncate(wanted);
        (!chosen.is_empty()).then_some(chosen)
    }

    fn pageful(&self, groups: Vec<Vec<usize>>, rows: usize) -> impl Iterator<Item = Vec<usize>> {
        let mut bytes = 0;
        groups.into_iter().take(rows).take_while(move |group| {
            let has_room = bytes < PAGE_BYTES;
            bytes += self.question().answers[group[0]].text.len();
            has_room
        })
    }
}
