//! Reading class files and writing marks.

mod as_people_save;
mod attempts;
mod command_line;
mod exports;
mod late;
mod limits;
mod own_sheets;
mod plain;
mod question_lists;
mod refusals;
mod samples;

use redpencil::sheets::*;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/exports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// One invented class, saved by LibreOffice in each format.
fn saved(name: &str) -> Vec<u8> {
    fixture(&format!("../workbooks/{name}"))
}

fn sample(name: &str) -> Class {
    read_class(&fixture(name)).unwrap()
}

fn class(text: &str) -> Class {
    read_class(text.as_bytes()).unwrap()
}

fn error(text: &str) -> SheetError {
    read_class(text.as_bytes()).unwrap_err()
}

fn read_with(bytes: &[u8], options: ImportOptions) -> Result<Class, SheetError> {
    Import::new(&ClassSource::file(bytes)?, None, &options)?.class()
}

fn roles(choices: &[&str]) -> ImportOptions {
    ImportOptions { roles: choices.iter().map(|choice| choice.parse().unwrap()).collect(), ..Default::default() }
}

fn preview(bytes: &[u8]) -> ClassPreview {
    Import::new(&ClassSource::file(bytes).unwrap(), None, &ImportOptions::default()).unwrap().preview()
}

fn ids(class: &Class) -> Vec<&str> {
    class.students.iter().map(|student| student.id.as_str()).collect()
}

fn names(class: &Class) -> Vec<&str> {
    class.students.iter().map(|student| student.name.as_str()).collect()
}

fn question_ids(class: &Class) -> Vec<&str> {
    class.questions.iter().map(|question| question.id.as_str()).collect()
}

fn maximums(class: &Class) -> Vec<Option<f64>> {
    class.questions.iter().map(|question| question.max).collect()
}

fn texts(class: &Class, question: usize) -> Vec<&str> {
    class.answers.iter().filter(|answer| answer.question == question).map(|answer| answer.text.as_str()).collect()
}

fn marks(class: &Class, question: usize) -> Vec<Option<f64>> {
    class.answers.iter().filter(|answer| answer.question == question).map(|answer| answer.mark).collect()
}

/// A workbook of text cells, from sheets written as lines of `;`-separated cells.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        sheet.write_row_matrix(0, 0, text.lines().map(|line| line.split(';'))).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        std::io::Write::write_all(&mut archive, bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
