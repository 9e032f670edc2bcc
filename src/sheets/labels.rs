//! What a column can hold, and the headers that people and systems give to each kind.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::ExportLanguage;
use crate::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum ColumnRole {
    Ignore,
    Answer,

    // About the student.
    Id,
    StudentNumber,
    Name,
    FirstName,
    LastName,
    Email,
    Username,
    CanvasId,
    Section,

    // About the attempt.
    Status,
    Submitted,
    Attempt,

    // About one answer column.
    QuestionId,
    Question,
    Reference,
    CorrectedScheme,
    WrongAnswers,
    Max,
    Step,
    Mark,
    Given,
    KeyPoints,
    Comment,
}

use ColumnRole::*;

impl ColumnRole {
    pub fn names_student(self) -> bool {
        matches!(self, Id | StudentNumber | Name | FirstName | LastName | Email | Username | CanvasId)
    }

    pub fn orders_attempts(self) -> bool {
        matches!(self, Submitted | Attempt)
    }

    /// Whether such a column belongs to one answer column.
    pub fn accompanies_answer(self) -> bool {
        !(self.names_student() || self.orders_attempts() || matches!(self, Ignore | Answer | Section | Status))
    }
}

/// Headers for each role, separated by `|`, the surest first. A `1` stands for any number.
pub type LabelList = &'static [(ColumnRole, &'static str)];

/// Exports use the first label of a role in English, and the second in Chinese.
const COMMON: LabelList = &[
    (
        Answer,
        "answer|学生答案|student answer|response|student response|answer text|学生回答|学生作答|作答|作答内容|回答|答案",
    ),
    (Id, "answer_id|学生标识"),
    (StudentNumber, "student number|学号|student id|id number|sis id|sis user id|student no|student id number"),
    (StudentNumber, "candidate number|roll number|roll no|學號|学生学号|学生编号|学籍号|考号|准考证号|工号|user id|id"),
    (Name, "name|姓名|full name|student name|student|pupil|learner|candidate|first and last name|学生姓名|名字|学生"),
    (FirstName, "first name|名|given name|forename|prénom|vorname|nombre"),
    (LastName, "last name|姓|surname|family name|姓氏|nom|nachname|apellidos"),
    (Email, "email|邮箱|email address|school email|student email|电子邮件|电子邮箱|电子邮件地址|email地址|邮箱地址"),
    (Username, "username|用户名|login|login id|sis login id|账号"),
    (CanvasId, "canvas id|Canvas ID"),
    (Section, "section|班级|class|group|period|class period|班級|小组"),
    (Status, "status|状态|state"),
    (
        Submitted,
        "submitted|提交时间|timestamp|completed|completion time|submitted at|submission time|date|完成时间|日期",
    ),
    (Attempt, "attempt|作答次数|attempt number"),
    (QuestionId, "question_id|题号|question number|question no|qid|item id|item|q|题目编号|题目序号|題號"),
    (Question, "question|题目|question text|wording|prompt|task|problem|exercise|问题|题干|试题|题|题目内容|題目"),
    (
        Reference,
        "reference|参考答案|reference answer|references|model answer|right answer|correct answer|expected answer",
    ),
    (
        Reference,
        "mark scheme|marking scheme|scheme|rubric|answer key|标准答案|正确答案|评分标准|评分细则|參考答案|標準答案",
    ),
    (CorrectedScheme, "corrected scheme|校正后的评分标准"),
    (WrongAnswers, "wrong answers|错误答案|wrong answer|常见错误"),
    (Max, "max_score|满分|max|maximum|max mark|max marks|maximum mark|maximum marks|maximum score|max points|out of"),
    (Max, "possible points|points possible|marks available|full marks|分值|满分值|最高分|滿分"),
    (Step, "step|分值间隔|步长"),
    (Mark, "score|得分|mark|marks|points|pts|grade|分数|评分|成绩|分數"),
    (Given, "how given|评分方式"),
    (KeyPoints, "key points|得分点|key point|要点|评分要点|采分点"),
    (Comment, "comment|评语|comments|feedback|commentaires|反馈|批注"),
    (
        Ignore,
        "total|总分|total score|total points|total marks|total mark|percent|percentage|rank|总得分|总成绩|合计|排名",
    ),
    (Ignore, "no|number|notes|note|remarks|gender|sex|age|phone|school|teacher|year|seat|ip|ip address|time|duration"),
    (
        Ignore,
        "started|start time|time taken|序号|编号|座号|座位号|备注|性别|年龄|电话|手机号|学校|年级|学院|专业|用时|开始时间",
    ),
];

/// The columns of `match` and `classify`, which help to find the header of their files.
const METHOD_LABELS: &str = "text_a|text_b|label|labels|title|abstract|keywords";

/// The form in which headers are compared: letters and digits only, whatever their case, width and spacing.
pub fn label_key(label: &str) -> String {
    let characters: Vec<char> = fold(label).chars().collect();
    if let [start @ .., '#'] = &characters[..] {
        // `Question #` is not `Question`.
        return label_key(&format!("{} no", String::from_iter(start).trim_end_matches(['#', ' '])));
    }
    let is_digit = |index: usize| characters.get(index).is_some_and(char::is_ascii_digit);
    let is_decimal_point =
        |index: usize| characters[index] == '.' && is_digit(index.wrapping_sub(1)) && is_digit(index + 1);
    let kept = (0..characters.len()).filter(|&index| characters[index].is_alphanumeric() || is_decimal_point(index));
    kept.map(|index| characters[index]).collect()
}

/// For the fixed patterns of this module.
pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// A header's key with its number made 1, so that `Response 12` compares equal to `Response 1`.
fn shape(label: &str) -> String {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]+(?:\.[0-9]+)*"));
    NUMBER.replace(&label_key(label), "1").into_owned()
}

/// The header that an export gives to a column of the role.
pub fn export_label(role: ColumnRole, language: ExportLanguage) -> &'static str {
    let mut labels = COMMON.iter().filter(|entry| entry.0 == role).flat_map(|entry| entry.1.split('|'));
    language.pick([labels.next(), labels.next()].map(Option::unwrap_or_default))
}

/// Labels made ready to look up.
pub struct Vocabulary(HashMap<String, Meaning>);

#[derive(Clone, Copy)]
pub struct Meaning {
    pub role: ColumnRole,
    /// Of two columns with one role, the lower rank is the surer.
    pub rank: usize,
}

impl Vocabulary {
    pub fn new(list: &[(ColumnRole, &str)]) -> Self {
        let labels = list.iter().flat_map(|&(role, labels)| labels.split('|').map(move |label| (role, label)));
        Self(labels.enumerate().map(|(rank, (role, label))| (shape(label), Meaning { role, rank })).collect())
    }

    /// Words that are only to be recognised.
    pub fn of(labels: &str) -> Self {
        Self::new(&[(Ignore, labels)])
    }

    pub fn common() -> &'static Self {
        static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::new(COMMON));
        &VOCABULARY
    }

    pub fn meaning(&self, label: &str) -> Option<Meaning> {
        const LONGEST_LABEL: usize = 80;
        if label.len() > LONGEST_LABEL { None } else { self.0.get(&shape(label)).copied() }
    }

    pub fn contains(&self, label: &str) -> bool {
        self.meaning(label).is_some()
    }
}

/// Whether the cell suggests that its row is a header. `Reference` does not: it also names a row of references.
pub fn is_header_label(cell: &str) -> bool {
    static METHODS: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::of(METHOD_LABELS));
    match Vocabulary::common().meaning(cell) {
        Some(meaning) => !matches!(meaning.role, Ignore | Reference | Max),
        None => METHODS.contains(cell),
    }
}
