//! What a column's header says.

use std::sync::LazyLock;

use regex::Regex;

use crate::sheets::labels::{ColumnRole, Meaning, Vocabulary, label_key, pattern};
use crate::sheets::parse_number;
use crate::text::{fold, is_unspaced};

/// A header that states a question, such as `3. Why does ice float? (2 marks)`.
#[derive(Default)]
pub struct Title {
    pub number: Option<String>,
    pub wording: String,
    pub max: Option<f64>,
}

impl Title {
    pub fn parse(header: &str) -> Self {
        // A bare number needs punctuation after it, and `1.5 kg of ice` has none.
        static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
            let number = r"([0-9０-９]+(?:\.[0-9]+)*[a-z]?)";
            let announced =
                format!(r"(?:question|q|第|题目|问题)\s*{number}\s*(?:题\s*[:：、.．]?|[:：、.．)）\s-]|$)");
            pattern(&format!(r"(?is)^(?:{announced}|{number}(?:\s*[:：、．)）]|\.([^0-9])|$))(.*)"))
        });
        let header = header.replace('\u{a0}', " ");
        let (text, max) = split_max(&header);
        let Some(found) = NUMBERED.captures(text) else { return Self { number: None, wording: text.to_owned(), max } };
        let start = found.get(3).or(found.get(4)).map_or(text.len(), |rest| rest.start());
        let number = found.get(1).or(found.get(2)).map(|number| fold(number.as_str()));
        Self { number, wording: text[start..].trim().to_owned(), max }
    }

    /// Whether it can hardly be anything but a question.
    pub fn asks(&self) -> bool {
        let is_numbered = self.number.is_some() || (self.wording.starts_with('第') && self.wording.contains('题'));
        is_numbered || self.max.is_some() || self.wording.contains(['?', '？', '؟'])
    }

    /// Whether it is too long to be the name of a field.
    pub fn is_sentence(&self) -> bool {
        self.wording.contains('。')
            || self.wording.split_whitespace().count() >= 4
            || self.wording.chars().filter(|&c| is_unspaced(c)).count() >= 7
    }
}

/// The header without a closing `(2 marks)` or `(/2)`, and that number.
fn split_max(header: &str) -> (&str, Option<f64>) {
    static MARKS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)\s*[(（\[]\s*(?:(?:本题)?共?\s*([0-9０-９.,]+)\s*(?:marks?|points?|pts?|分)|/([0-9.,]+))\s*[)）\]]$",
        )
    });
    let Some(found) = MARKS.captures(header) else { return (header, None) };
    (&header[..found.get_match().start()], found.get(1).or(found.get(2)).and_then(|max| parse_number(max.as_str())))
}

/// The form in which one header is looked for in another.
pub fn header_key(header: &str) -> String {
    label_key(split_max(header).0)
}

/// Which question a column says that it is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Number(String),
    /// The `header_key` of the answer column's header.
    Header(String),
}

/// Reads headers with a layout's labels, and then the common ones.
pub struct Labels(pub Vocabulary);

impl Labels {
    fn meaning(&self, label: &str) -> Option<Meaning> {
        self.0.meaning(label).or_else(|| Vocabulary::common().meaning(label))
    }

    /// The role of a labelled column. `keys` are those of the whole header.
    pub fn read(&self, header: &str, keys: &[String]) -> Option<(Meaning, Option<Subject>)> {
        let (header, _) = split_max(header);
        let key = label_key(header);
        let plain = self.meaning(header).map(|meaning| (meaning, None));
        plain
            .or_else(|| self.numbered(&key))
            .or_else(|| companion(&key, keys))
            .or_else(|| Some((form_field(header)?, None)))
    }

    /// Such as `Response 2`, `Q2 mark` or `第2题得分`.
    fn numbered(&self, key: &str) -> Option<(Meaning, Option<Subject>)> {
        static NUMBER: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?:^question|^q|第|^题目|^问题)?([0-9]+(?:\.[0-9]+)*(?:[a-z]$)?)题?"));
        let found = NUMBER.captures(key)?;
        let place = found.get_match();
        let meaning = self.meaning(&format!("{}{}", &key[..place.start()], &key[place.end()..]))?;
        let subject = Some(Subject::Number(found[1].to_owned()));
        match meaning.role {
            role if role == ColumnRole::Answer || role.accompanies_answer() => Some((meaning, subject)),
            // Microsoft Forms calls an item `Name2` or `ID2` when one of its own columns has that title.
            _ if place.start() > 0 => {
                let common = Vocabulary::common().meaning(&key[..place.start()]);
                Some((common.filter(|common| common.role.names_student()).unwrap_or(meaning), None))
            }
            _ => None,
        }
    }
}

/// Another column's header with a label before or after it, such as `Points - Why?` or `Why? [Feedback]`.
fn companion(key: &str, keys: &[String]) -> Option<(Meaning, Option<Subject>)> {
    keys.iter().filter(|other| !other.is_empty()).find_map(|other| {
        let label = key.strip_prefix(other.as_str()).or_else(|| key.strip_suffix(other.as_str()))?;
        let meaning = Vocabulary::common().meaning(label).filter(|meaning| meaning.role.accompanies_answer())?;
        Some((meaning, Some(Subject::Header(other.clone()))))
    })
}

/// An item of a form that asks who the student is, such as `What is your name?` or `1、您的姓名：`.
fn form_field(header: &str) -> Option<Meaning> {
    static POLITE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            "^(?:please)?(?:whatis|whats|enter|type|write|select|choose)?your|^请?(?:输入|填写|选择)?(?:[你您]的)?|是(?:什么|多少)?$",
        )
    });
    let meaning = Vocabulary::common().meaning(&POLITE.replace_all(&label_key(&Title::parse(header).wording), ""))?;
    let is_about_student =
        meaning.role.names_student() || matches!(meaning.role, ColumnRole::Section | ColumnRole::Ignore);
    is_about_student.then_some(meaning)
}
