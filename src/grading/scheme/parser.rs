//! Reading a reference into key points.

use super::annotations::{self, Annotation};
use super::items::{self, length, trimmed};
use super::wordings::{accepted, is_note_to_marker, take_tolerance, wordings};
use super::{KeyPoint, PointGroup, Scheme};

impl Scheme {
    /// Reads one reference. Text without marks becomes clauses that are evidence only.
    pub fn parse(reference: &str) -> Self {
        let mut parser = Parser::default();
        let mut start = 0;
        for (bytes, annotation) in annotations::find(reference) {
            parser.read(&reference[start..bytes.start], annotation);
            start = bytes.end;
        }
        parser.add_unannotated(&reference[start..]);
        parser.close_list();
        parser.scheme
    }
}

/// A run of points under one heading, or between two.
#[derive(Default)]
struct List {
    first_point: usize,
    any: Option<usize>,
    each: Option<f64>,
    most: Option<f64>,
}

#[derive(Default)]
struct Parser {
    scheme: Scheme,
    list: List,
    /// How many points came before the open list's "any two of".
    heading_at: Option<usize>,
    /// The marks of the next text, in a scheme that puts marks first.
    marks_ahead: Option<f64>,
}

impl Parser {
    fn read(&mut self, before: &str, annotation: Annotation) {
        let before = self.end_list_at_blank_line(before);
        if let Some(marks) = annotation.marks {
            return self.add_marked(before, marks);
        }
        if annotation.marks_ahead.is_some() {
            self.add_unannotated(before);
            self.marks_ahead = annotation.marks_ahead;
            return;
        }
        if annotation.any.is_some() && self.list.any.is_some() {
            self.add_unannotated(before);
            self.close_list();
        } else if annotation.each.is_some() && !items::is_heading(before) {
            self.list.each = annotation.each;
            self.add_items(before, 2);
        } else {
            self.add_unannotated(before);
        }
        self.list.any = annotation.any.or(self.list.any);
        self.list.each = annotation.each.or(self.list.each);
        self.list.most = annotation.most.or(self.list.most);
        if annotation.any.is_some() {
            self.heading_at = Some(self.scheme.points.len());
        }
    }

    /// A blank line ends a list that already offers a choice. Returns the text after the list.
    fn end_list_at_blank_line<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(any) = self.list.any else { return text };
        let blank_lines = text.match_indices("\n\n").chain(text.match_indices("\n\r\n"));
        let Some(end) = blank_lines.map(|(at, _)| at).find(|&at| self.listed() + items::lines(&text[..at]).len() > any)
        else {
            return text;
        };
        if length(&text[end..]) == 0 {
            return text;
        }
        self.add_unannotated(&text[..end]);
        self.close_list();
        &text[end..]
    }

    /// How many points follow the open "any two of".
    fn listed(&self) -> usize {
        self.scheme.points.len() - self.heading_at.unwrap_or(self.list.first_point)
    }

    fn add_marked(&mut self, text: &str, marks: f64) {
        if let Some(any) = self.list.any.filter(|_| self.listed() == 0) {
            // "Any two of (2 marks): ..." and "Any two of: a; b; c (2 marks)" give the marks of the whole list.
            let is_whole_list = marks >= any as f64 && items::list(text, any + 1).len() > any;
            if length(text) == 0 || is_whole_list {
                self.list.each = Some(marks / any as f64);
                self.add_items(text, any + 1);
                if is_whole_list {
                    self.close_list();
                }
                return;
            }
        }
        let mut lines = items::lines(text);
        let Some(line) = lines.pop() else {
            // Marks that open the reference belong to what follows; a second mark in a row is a total.
            self.marks_ahead = Some(marks).filter(|_| self.scheme.points.is_empty());
            return;
        };
        if self.marks_ahead.is_some() {
            self.add_unannotated(text);
            self.marks_ahead = Some(marks);
            return;
        }
        lines.iter().for_each(|line| self.add_unannotated(line));
        let sentences = items::sentences(line);
        let is_one_point = items::starts_as_item(text) || marks >= sentences.len() as f64;
        let is_note = |sentence: &&str| accepted(trimmed(sentence)).is_some() || is_note_to_marker(trimmed(sentence));
        match sentences.split_last() {
            Some((last, earlier)) if !is_one_point || earlier.iter().any(is_note) => {
                earlier.iter().for_each(|sentence| self.add(sentence, 0.0));
                self.add(last, marks);
            }
            _ => self.add(line, marks),
        }
    }

    fn add_unannotated(&mut self, text: &str) {
        let text = self.end_list_at_blank_line(text);
        if let Some(marks) = self.marks_ahead.take() {
            let mut lines = items::lines(text).into_iter();
            lines.next().inspect(|line| self.add(line, marks));
            lines.for_each(|line| self.add_unannotated(line));
        } else if self.listed() == 0 && (self.list.any.is_some() || self.list.each.is_some()) {
            self.add_items(text, self.list.any.unwrap_or(1) + 1);
        } else {
            items::clauses(text).into_iter().for_each(|clause| self.add(clause, 0.0));
        }
    }

    fn add_items(&mut self, text: &str, wanted: usize) {
        let each = self.list.each.unwrap_or(0.0);
        items::list(text, wanted).into_iter().for_each(|item| self.add(item, each));
    }

    fn add(&mut self, text: &str, marks: f64) {
        let is_heading = marks == 0.0 && items::is_heading(text);
        let text = trimmed(text);
        let text = text.strip_prefix("and ").unwrap_or(text);
        if is_heading || is_note_to_marker(text) {
            return;
        }
        if let (Some(more), Some(point)) = (accepted(text), self.scheme.points.last_mut()) {
            point.wordings.extend(more);
            point.marks = if point.marks == 0.0 { marks } else { point.marks };
            return;
        }
        let (text, tolerance) = take_tolerance(text);
        let is_prose = marks == 0.0 && self.list.any.is_none();
        let wordings = if is_prose { vec![text] } else { wordings(&text) };
        if wordings.iter().any(|wording| length(wording) > 0) {
            self.scheme.points.push(KeyPoint { wordings, marks, tolerance, ..Default::default() });
        }
    }

    fn close_list(&mut self) {
        let end = self.scheme.points.len();
        let list = std::mem::replace(&mut self.list, List { first_point: end, ..Default::default() });
        // A heading with nothing after it, as in "……（任答两点）", speaks of the points before it.
        let first = self.heading_at.take().filter(|&at| at < end).unwrap_or(list.first_point);
        let points = &mut self.scheme.points[first..];
        if points.iter().all(|point| point.marks == 0.0) && (list.any.is_some() || list.each.is_some()) {
            let share = list.most.zip(list.any).map(|(most, any)| most / any as f64);
            points.iter_mut().for_each(|point| point.marks = list.each.or(share).unwrap_or(1.0));
        }
        let mut earning: Vec<_> = points.iter_mut().filter(|point| point.marks > 0.0).collect();
        let alike =
            earning.first().map(|first| first.marks).filter(|&each| earning.iter().all(|point| point.marks == each));
        let count = list.any.or(list.most.zip(alike).map(|(most, each)| (most / each).ceil() as usize));
        if let Some(count) = count.filter(|&count| (1..earning.len()).contains(&count)) {
            earning.iter_mut().for_each(|point| point.group = Some(self.scheme.groups.len()));
            self.scheme.groups.push(PointGroup { count });
        }
    }
}
