//! The layouts that systems export, as data. A new one is an entry here, and a name for the page to show.

use serde::Serialize;
use tsify::Tsify;

use crate::sheets::labels::ColumnRole::*;
use crate::sheets::labels::{LabelList, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LayoutName {
    Moodle,
    Canvas,
    Blackboard,
    MicrosoftForms,
    GoogleForms,
    Wjx,
    /// Marks with no answers.
    Totals,
    Plain,
    OwnSheet,
}

/// Which columns hold answers, besides those that are labelled so.
#[derive(Clone, Copy, PartialEq)]
pub enum Unlabelled {
    None,
    /// Those headed by a number and a title, or followed by their marks.
    Numbered,
    All,
    /// Those that look like it.
    Guessed,
}

pub struct Layout {
    pub name: LayoutName,
    /// The header has one label from each of these lists.
    signs: &'static [&'static str],
    /// Labels that add to the common ones, or overrule them.
    pub labels: LabelList,
    pub unlabelled: Unlabelled,
    /// A row is one answer, so a second answer column is a mistake unless it has a question of its own.
    pub row_is_one_answer: bool,
    /// What a cell holds in place of a missing value.
    pub blank: &'static [&'static str],
    /// What an answer cell holds if the student was not shown the question.
    pub not_shown: &'static [&'static str],
    /// A question whose cells are all empty was not shown.
    pub empty_is_not_shown: bool,
    /// Students saw the questions in different places, so only the wording tells which is which.
    pub is_shuffled: bool,
    pub is_html: bool,
    /// Even workbooks have an apostrophe before text that looks like a formula.
    pub is_guarded: bool,
    /// A column of marks is headed by their maximum.
    pub max_heads_marks: bool,
    /// An answer that nobody has marked shows zero.
    pub zero_is_unmarked: bool,
}

/// A teacher's own sheet, and the defaults of the other layouts.
const OWN_SHEET: Layout = Layout {
    name: LayoutName::OwnSheet,
    signs: &[],
    labels: &[],
    unlabelled: Unlabelled::Guessed,
    row_is_one_answer: false,
    blank: &[],
    not_shown: &[],
    empty_is_not_shown: false,
    is_shuffled: false,
    is_html: false,
    is_guarded: false,
    max_heads_marks: false,
    zero_is_unmarked: false,
};

const PLAIN: Layout =
    Layout { name: LayoutName::Plain, unlabelled: Unlabelled::None, row_is_one_answer: true, ..OWN_SHEET };

/// The first that fits is taken.
const LAYOUTS: &[Layout] = &[
    Layout {
        name: LayoutName::Moodle,
        signs: &["Grade/1|成绩/1|评分/1|Started|Started on|开始时间", "Response 1|回答1|Q. 1 /1", "Status|State|状态"],
        labels: &[(Ignore, "Grade/1|成绩/1|评分/1|Feedback|反馈")],
        unlabelled: Unlabelled::None,
        blank: &["-"],
        is_shuffled: true,
        is_guarded: true,
        ..OWN_SHEET
    },
    Layout {
        name: LayoutName::Canvas,
        signs: &["n correct|n incorrect"],
        labels: &[(CanvasId, "id"), (Ignore, "score|n correct|n incorrect")],
        unlabelled: Unlabelled::Numbered,
        empty_is_not_shown: true,
        max_heads_marks: true,
        zero_is_unmarked: true,
        ..OWN_SHEET
    },
    Layout {
        name: LayoutName::Blackboard,
        signs: &["Possible Points|Possible Points 1", "Manual Score|Manual Score 1|Auto Score|Auto Score 1"],
        labels: &[(Mark, "Manual Score"), (Ignore, "Question ID|Auto Score")],
        unlabelled: Unlabelled::None,
        blank: &["<Unanswered>"],
        empty_is_not_shown: true,
        is_shuffled: true,
        is_html: true,
        ..OWN_SHEET
    },
    Layout {
        name: LayoutName::Wjx,
        signs: &["提交答卷时间"],
        labels: &[(Attempt, "序号"), (Submitted, "提交答卷时间"), (Username, "用户ID")],
        unlabelled: Unlabelled::Numbered,
        blank: &["(空)", "（空）"],
        not_shown: &["(跳过)", "（跳过）"],
        ..OWN_SHEET
    },
    Layout {
        name: LayoutName::Totals,
        signs: &["unmarked answers|未评分答案数"],
        unlabelled: Unlabelled::None,
        ..OWN_SHEET
    },
    Layout {
        signs: &["question_id|question|reference|question number|question no|question text|题号|题目|问题"],
        ..PLAIN
    },
    Layout { signs: &["answer_id", "answer"], ..PLAIN },
    Layout { name: LayoutName::Plain, signs: &["answer"], ..OWN_SHEET },
    Layout {
        name: LayoutName::MicrosoftForms,
        signs: &["ID", "Start time|开始时间", "Completion time|完成时间"],
        labels: &[
            (Attempt, "ID"),
            (Name, "名称"),
            (
                Ignore,
                "Grade|Comments|Quiz feedback|Last modified time|Grade posted time|测验反馈|上次修改时间|成绩发布时间",
            ),
        ],
        unlabelled: Unlabelled::All,
        ..OWN_SHEET
    },
    Layout {
        name: LayoutName::GoogleForms,
        signs: &["Timestamp|时间戳记|時間戳記|Horodateur|Zeitstempel|Marca temporal"],
        labels: &[
            (Submitted, "时间戳记|時間戳記|Horodateur|Zeitstempel|Marca temporal"),
            (Email, "Username|用户名|Nom d'utilisateur|Adresse e-mail|Nutzername|Nombre de usuario"),
            // A linked sheet's `Score` is the total, and students fill in the rest.
            (Ignore, "Score|得分|Grade|Comments|Score total|Gesamtpunktzahl|Puntuación total"),
        ],
        unlabelled: Unlabelled::All,
        ..OWN_SHEET
    },
];

impl Layout {
    pub fn of(header: &[String]) -> &'static Self {
        let has = |labels: &&str| {
            let labels = Vocabulary::of(labels);
            header.iter().any(|cell| labels.contains(cell))
        };
        LAYOUTS.iter().find(|layout| layout.signs.iter().all(has)).unwrap_or(&OWN_SHEET)
    }
}
