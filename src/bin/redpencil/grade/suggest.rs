//! Grading a class one question at a time, and the table of what came of it.

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use redpencil::encoder::Encoders;
use redpencil::grading::{Question, Status, Suggestion, grade};
use redpencil::sheets::{Cell, Class, ClassAnswer, Given, Import, Sheet};

const COLUMNS: [&str; 8] =
    ["question_id", "answer_id", "score", "suggested", "expected", "confidence", "status", "flags"];

/// One for each of the class's answers, in their order.
pub async fn suggest(class: &Class, step: Option<f64>, language: &str) -> anyhow::Result<Vec<Suggestion>> {
    let mut by_question = vec![Vec::new(); class.questions.len()];
    class.answers.iter().enumerate().for_each(|(index, answer)| by_question[answer.question].push(index));
    let set_up = |question| {
        let question = Question::from(question);
        Question { step: step.or(question.step), language: Some(language.to_owned()), ..question }
    };
    let questions: Vec<Question> = class.questions.iter().map(set_up).collect();
    let place = |index: usize| format!("question {}", class.questions[index].id);
    // A bad option should not come to light only after minutes of work.
    (0..questions.len()).try_for_each(|index| questions[index].check().with_context(|| place(index)))?;

    let style = ProgressStyle::with_template("Grading {wide_bar} {pos}/{len} answers, {eta} left")?;
    let bar = ProgressBar::new(class.answers.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let encoders = Encoders::from_disk();
    let mut suggestions: Vec<(usize, Suggestion)> = Vec::new();
    for (index, (question, indices)) in questions.iter().zip(by_question).enumerate() {
        let answers = || indices.iter().map(|&index| &class.answers[index]);
        let texts: Vec<&str> = answers().map(|answer| answer.text.as_str()).collect();
        let teaches = |answer: &ClassAnswer| answer.mark.filter(|_| answer.given != Some(Given::AcceptedUnread));
        let marks: Vec<Option<f64>> = answers().map(teaches).collect();
        let progress = |done: usize, total: usize| {
            bar.set_position((suggestions.len() + texts.len() * done / total.max(1)) as u64)
        };
        let graded = grade(&encoders, question, &texts, &marks, progress).await.with_context(|| place(index))?;
        suggestions.extend(indices.into_iter().zip(graded));
    }
    suggestions.sort_by_key(|(index, _)| *index);
    Ok(suggestions
        .into_iter()
        .zip(&class.answers)
        .map(|((_, suggestion), answer)| in_class(suggestion, answer, class))
        .collect())
}

/// Allows for what the grader was not told: marks that do not teach, and attempts that were never finished.
fn in_class(suggestion: Suggestion, answer: &ClassAnswer, class: &Class) -> Suggestion {
    let is_unfinished = class.students[answer.student].unfinished;
    match suggestion.status {
        Status::Blank if is_unfinished => {
            Suggestion { suggested: None, expected: None, confidence: None, ..suggestion }
        }
        Status::Blank => suggestion,
        _ if answer.mark.is_some() => Suggestion { status: Status::Marked, ..suggestion },
        _ if is_unfinished => Suggestion { status: Status::Review, ..suggestion },
        _ => suggestion,
    }
}

pub fn table(import: &Import, class: &Class, suggestions: &[Suggestion]) -> Sheet {
    let rounded = |number: Option<f64>| Cell::from(number.map(|number| (number * 1e4).round() / 1e4));
    let row = |(answer, suggestion): (&ClassAnswer, &Suggestion)| {
        vec![
            import.written_question_id(answer).unwrap_or(&class.questions[answer.question].id).into(),
            class.students[answer.student].id.as_str().into(),
            answer.mark.into(),
            suggestion.suggested.into(),
            rounded(suggestion.expected),
            rounded(suggestion.confidence),
            name(suggestion.status).into(),
            suggestion.flags.iter().map(name).collect::<Vec<_>>().join(";").into(),
        ]
    };
    let rows = class.answers.iter().zip(suggestions).map(row).collect();
    Sheet { name: "Suggestions".to_owned(), header: COLUMNS.map(str::to_owned).to_vec(), rows }
}

/// The name that the library gives it too.
fn name(variant: impl serde::Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}
