//! Saying how a file was read, and what an export leaves out.

use clap::ValueEnum;
use redpencil::sheets::{
    AttemptRule, Class, ClassPreview, ClassSummary, ExportKind, ExportOutlook, LayoutName, QuestionSummary,
};

fn layout_name(layout: LayoutName) -> &'static str {
    match layout {
        LayoutName::Moodle => "Moodle responses",
        LayoutName::Canvas => "Canvas student analysis",
        LayoutName::Blackboard => "Blackboard results",
        LayoutName::MicrosoftForms => "Microsoft Forms responses",
        LayoutName::GoogleForms => "Google Forms responses",
        LayoutName::Wjx => "问卷星 responses",
        LayoutName::Totals => "totals without answers",
        LayoutName::Plain => "the plain layout",
        LayoutName::OwnSheet => "a sheet of your own (--preview shows each column's role)",
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}

pub fn in_brief(preview: &ClassPreview, rule: AttemptRule) -> String {
    let sheet = if preview.sheets.len() > 1 { format!("sheet `{}` ", preview.sheet) } else { String::new() };
    let opening = format!("Read {sheet}as {}.", layout_name(preview.layout));
    lines([opening].into_iter().chain(preview.summary.iter().flat_map(|summary| findings(summary, rule))))
}

fn findings(summary: &ClassSummary, rule: AttemptRule) -> Vec<String> {
    let counts = format!(
        "{}, {}, {}: {} blank, {} already marked.",
        counted(summary.students, "student"),
        counted(summary.questions.len(), "question"),
        counted(summary.answers, "answer"),
        summary.blanks,
        summary.marks
    );
    let which = match rule {
        AttemptRule::Latest => "each student's latest finished attempt counts",
        AttemptRule::Earliest => "each student's earliest finished attempt counts",
        AttemptRule::LastRow => "each student's last finished row counts",
        AttemptRule::All => "every attempt is listed",
    };
    let notes = [
        (summary.repeat_attempts > 0)
            .then(|| format!("{}: {which}.", counted(summary.repeat_attempts, "repeat attempt"))),
        (summary.unfinished > 0).then(|| {
            format!("{} with no finished attempt: listed and left unmarked.", counted(summary.unfinished, "student"))
        }),
        (summary.shared_ids > 0)
            .then(|| format!("{} students share an id, and are kept apart by a suffix.", summary.shared_ids)),
        summary
            .has_rounded_ids
            .then(|| "A spreadsheet has rounded the student numbers. They cannot be recovered.".to_owned()),
    ];
    [counts].into_iter().chain(notes.into_iter().flatten()).collect()
}

pub fn in_full(preview: &ClassPreview, rule: AttemptRule) -> String {
    let columns = (1..).zip(&preview.columns).map(|(position, column)| {
        let role = column.role.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned());
        let owner = column.owner.map_or(String::new(), |owner| format!(" of #{}", owner + 1));
        format!("  {:<4} {:<21} {}", format!("#{position}"), role + &owner, column.header)
    });
    let mut report =
        format!("{}\nColumns (header in row {}):\n{}", in_brief(preview, rule), preview.header_row, lines(columns));
    if let Some(summary) = &preview.summary {
        report += &format!("\nQuestions:\n{}", lines(summary.questions.iter().map(question_line)));
    }
    report
}

fn question_line(question: &QuestionSummary) -> String {
    let QuestionSummary { id, answers, blanks, marks, .. } = question;
    let max = question.max.map_or("no maximum".to_owned(), |max| format!("out of {max}"));
    let (answers, references) = (counted(*answers, "answer"), counted(question.references.len(), "reference"));
    let wording = question.wording.lines().next().unwrap_or("");
    format!("  {id}: {answers}, {blanks} blank, {marks} marked; {references}; {max}. {wording}").trim_end().to_owned()
}

pub fn left_out(class: &Class, kind: ExportKind) -> String {
    let outlook = ExportOutlook::of(class);
    let (fate, unknown) = match kind {
        ExportKind::Answers => return String::new(),
        ExportKind::Students => ("No total for", Vec::new()),
        ExportKind::Moodle => ("Left out", outlook.unknown_to_moodle),
        ExportKind::Canvas => ("Left out", outlook.unknown_to_canvas),
    };
    let incomplete = outlook.students - outlook.totals;
    let notes = [
        (incomplete > 0).then(|| format!("{fate} {} with unmarked answers.", counted(incomplete, "student"))),
        (!unknown.is_empty()).then(|| format!("Left out, with no identifier of their own: {}.", unknown.join(", "))),
    ];
    lines(notes.into_iter().flatten())
}
