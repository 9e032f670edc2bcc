//! The teacher's own two tables: by student and by answer.

use super::totals::totals;
use crate::sheets::labels::{ColumnRole, export_label};
use crate::sheets::notation::{join_alternatives, write_given, write_points, write_scheme};
use crate::sheets::number::tidy;
use crate::sheets::{Cell, Class, ClassAnswer, ExportLanguage, Sheet, Student};

/// The columns that say who a student is, besides the id. Those that are empty for everyone are left out.
const ABOUT_STUDENT: [ColumnRole; 7] = {
    use ColumnRole::*;
    [Name, StudentNumber, Email, Username, CanvasId, Section, Status]
};

fn student_cell(student: &Student, role: ColumnRole, language: ExportLanguage) -> Cell {
    match role {
        ColumnRole::Name => student.name.as_str(),
        ColumnRole::StudentNumber => &student.number,
        ColumnRole::Email => &student.email,
        ColumnRole::Username => &student.username,
        ColumnRole::CanvasId => &student.canvas_id,
        ColumnRole::Section => &student.section,
        ColumnRole::Status if student.unfinished => language.pick(["unfinished", "未完成"]),
        ColumnRole::Status => "",
        _ => &student.id,
    }
    .into()
}

fn student_roles(class: &Class, language: ExportLanguage) -> Vec<ColumnRole> {
    let is_used =
        |&role: &ColumnRole| class.students.iter().any(|student| student_cell(student, role, language) != Cell::Empty);
    [ColumnRole::Id].into_iter().chain(ABOUT_STUDENT.into_iter().filter(is_used)).collect()
}

pub fn by_student(class: &Class, language: ExportLanguage) -> Sheet {
    let roles = student_roles(class, language);
    let mut header: Vec<String> = roles.iter().map(|&role| export_label(role, language).to_owned()).collect();
    header.extend(class.questions.iter().map(|question| {
        let out_of = question.max.map_or(String::new(), |max| format!(" (/{})", tidy(max)));
        format!("{} {}{out_of}", export_label(ColumnRole::Mark, language), question.id)
    }));
    let sums = [["total", "总分"], ["out of", "满分"], ["unmarked answers", "未评分答案数"]];
    header.extend(sums.map(|words| language.pick(words).to_owned()));

    let rows = class.students.iter().zip(totals(class)).map(|(student, total)| {
        let mut marks = vec![Cell::Empty; class.questions.len()];
        total.answers.iter().for_each(|answer| marks[answer.question] = answer.mark.into());
        let unmarked = total.answers.iter().filter(|answer| answer.mark.is_none()).count() as f64;
        let about = roles.iter().map(|&role| student_cell(student, role, language));
        about.chain(marks).chain([total.marks.into(), total.out_of.into(), unmarked.into()]).collect()
    });
    Sheet { name: language.pick(["Students", "学生总分"]).to_owned(), header, rows: rows.collect() }
}

/// The plain layout, with what else is needed to read the class back.
pub fn by_answer(class: &Class, language: ExportLanguage) -> Sheet {
    use ColumnRole::*;
    let mut roles = student_roles(class, language);
    roles.extend([QuestionId, Answer, Mark, Max, Given, KeyPoints, Comment, Question, Reference]);
    roles.extend(class.questions.iter().any(|question| !question.wrong_answers.is_empty()).then_some(WrongAnswers));
    roles.extend(class.questions.iter().any(|question| question.step.is_some()).then_some(Step));
    roles.extend(class.questions.iter().any(|question| question.scheme.is_some()).then_some(CorrectedScheme));
    let row = |answer| roles.iter().map(|&role| answer_cell(class, answer, role, language)).collect();
    Sheet {
        name: language.pick(["Answers", "逐题明细"]).to_owned(),
        header: roles.iter().map(|&role| export_label(role, language).to_owned()).collect(),
        rows: class.answers.iter().map(row).collect(),
    }
}

fn answer_cell(class: &Class, answer: &ClassAnswer, role: ColumnRole, language: ExportLanguage) -> Cell {
    let question = &class.questions[answer.question];
    match role {
        ColumnRole::QuestionId => question.id.as_str().into(),
        ColumnRole::Question => question.wording.as_str().into(),
        ColumnRole::Reference => join_alternatives(&question.references).into(),
        ColumnRole::WrongAnswers => join_alternatives(&question.wrong_answers).into(),
        ColumnRole::CorrectedScheme => question.scheme.as_ref().map_or(String::new(), write_scheme).into(),
        ColumnRole::Max => question.max.into(),
        ColumnRole::Step => question.step.into(),
        ColumnRole::Answer => answer.text.as_str().into(),
        ColumnRole::Mark => answer.mark.into(),
        ColumnRole::Given => answer.given.map_or("", |given| write_given(given, language)).into(),
        ColumnRole::KeyPoints => {
            write_points(&question.key_points, answer.points.as_deref().unwrap_or_default()).into()
        }
        ColumnRole::Comment => answer.comment.as_str().into(),
        _ => student_cell(&class.students[answer.student], role, language),
    }
}
