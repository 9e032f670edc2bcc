//! `match`, `classify`, `attention` and `study`, run as a user runs them.

use std::process::Command;

use redpencil::sheets::{Table, read_table};
use tempfile::TempDir;

use super::model_files::fixture;

struct Folder(TempDir);

impl Folder {
    fn with(contents: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("in.csv"), contents).unwrap();
        Self(folder)
    }

    /// Standard output and standard error, or standard error alone if the command failed.
    fn run(&self, line: &str) -> Result<[String; 2], String> {
        let output =
            Command::new(env!("CARGO_BIN_EXE_redpencil")).current_dir(&self.0).args(line.split(' ')).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked") && (output.status.success() || out.is_empty()), "{err}");
        if output.status.success() { Ok([out, err]) } else { Err(err) }
    }

    fn table(&self, line: &str) -> Table {
        read_table(self.run(line).unwrap()[0].as_bytes()).unwrap()
    }

    #[track_caller]
    fn refuses(&self, line: &str, because: &str) {
        let message = self.run(line).unwrap_err();
        assert!(message.contains(because), "{message}");
    }
}

fn last(table: &Table, column: &str, count: usize) -> Vec<String> {
    table.rows[table.rows.len() - count..].iter().map(|row| row[table.require(column).unwrap()].clone()).collect()
}

#[test]
fn match_keeps_the_input_and_predicts_the_unlabelled_rows_among_three_classes() {
    let (folder, input) = (Folder::with(fixture("pairs.csv")), read_table(&fixture("pairs.csv")).unwrap());
    let output = folder.table("match in.csv --save model.json");
    assert_eq!(output.header, ["id", "text_a", "text_b", "label", "predicted", "confidence"]);
    assert!(output.rows.iter().map(|row| &row[..4]).eq(&input.rows));
    assert_eq!(last(&output, "predicted", 4), ["", "=same", "other", "part"]);
    assert!(last(&output, "confidence", 3).iter().all(|cell| (0.34..=1.0).contains(&cell.parse::<f64>().unwrap())));

    let loaded = folder.table("match in.csv --load model.json");
    assert_eq!(loaded.rows[loaded.rows.len() - 3..], output.rows[output.rows.len() - 3..]);
    assert!(loaded.rows.iter().all(|row| !row[4].is_empty()));
    folder.refuses("classify in.csv --load model.json", "does not classify documents");
    folder.refuses("match in.csv --load model.json --kernels 5", "cannot be used with");
    folder.refuses("match in.csv --save in.csv", "--save");

    std::fs::write(folder.0.path().join("zh.csv"), "text_a,text_b\nRain,Snow\n今天下雨,明天下雪\n").unwrap();
    folder.refuses("match zh.csv --load model.json", "row 3 is not English");
}

#[test]
fn classify_gives_several_labels_and_copes_with_empty_and_very_long_views() {
    let long = "The storm brought heavy rain to the coast. ".repeat(400);
    let folder =
        Folder::with([fixture("documents.csv"), format!(",,,\nRain,,,\nStorm,{long},rain;flood,\n").into()].concat());
    let [csv, report] = folder.run("classify in.csv --model mvca --views abstract,keywords,title --baseline").unwrap();
    let predicted = last(&read_table(csv.as_bytes()).unwrap(), "predicted", 5);
    assert_eq!([&predicted[..3], &predicted[4..]].concat(), ["weather", "sport", "sport;weather", "weather"]);
    assert!(!predicted[3].is_empty());
    assert!(
        ["Hamming loss", "micro precision", "Main view alone"].iter().all(|words| report.contains(words)),
        "{report}"
    );
}

#[test]
fn classify_labels_the_chinese_sample() {
    let output = Folder::with(include_str!("../../../www/classify/sample-zh.csv"))
        .table("classify in.csv --model tvca --views 摘要,关键词 --label 类别");
    assert_eq!(last(&output, "predicted", 6)[..3], ["生物", "物理", "化学"]);
}

#[test]
fn a_class_with_a_single_row_is_learnt() {
    let folder = Folder::with(
        "text_a,text_b,label\nred car,red car,yes\nred car,old tree,no\nblue sky,a spoon,no\ncat,cat,\nred car,red car,\n",
    );
    assert_eq!(last(&folder.table("match in.csv --language en"), "predicted", 1), ["yes"]);
}

#[test]
fn a_file_or_option_that_cannot_train_is_refused_with_its_cause() {
    Folder::with("text_a,text_b,label\na,b,yes\nc,d,yes\ne,f,\n")
        .refuses("match in.csv", "every labelled row says `yes`");
    Folder::with("text_a,text_b,label\na,b,\n").refuses("match in.csv", "no row has anything under `label`");
    Folder::with("text_a,text_b\na,b\n").refuses("match in.csv", "no `label` column");
    let pairs = Folder::with(fixture("pairs.csv"));
    pairs.refuses("match in.csv --kernels 3,0", "from 1 to 9, not 0");
    pairs.refuses("match in.csv --pictures sine", "expected one of `dot`, `cosine`");
    pairs.refuses("match in.csv --language English", "not a language tag");
    let documents = Folder::with(fixture("documents.csv"));
    documents.refuses(
        "classify in.csv --model tvca --views abstract,keywords,body",
        "no `body` column. The columns are: title,",
    );
    documents.refuses("classify in.csv --model mvca --views abstract", "at least one side view");
    documents.refuses("classify in.csv --views abstract,Labels", "used twice");
    documents.refuses("classify in.csv", "--views");
}

#[test]
fn attention_sorts_unmarked_answers_and_reports_acr_and_bcr() {
    let [csv, report] = Folder::with(fixture("marked.csv")).run("attention in.csv").unwrap();
    let output = read_table(csv.as_bytes()).unwrap();
    assert_eq!(output.header, ["question_id", "answer_id", "score", "predicted", "confidence"]);
    assert_eq!(last(&output, "predicted", 5), ["full", "part", "none", "", ""]);
    assert!(report.contains("Question leaf: ACR 0.") || report.contains("Question leaf: ACR 1."), "{report}");
    assert!(report.contains("on 18 marked answers") && report.contains("question free has no reference"), "{report}");
}

#[test]
fn study_tests_on_rows_that_did_not_teach() {
    // The test rows' labels are the wrong way round, so a model that had seen them would score above nothing.
    let row = |n: usize| {
        let (is_same, is_test) = (n.is_multiple_of(2), n >= 30);
        let (other, split) =
            (if is_same { "the red car" } else { "an old tree" }, if is_test { "test" } else { "train" });
        format!("the red car,{other},{},{split}\n", u8::from(is_same != is_test))
    };
    let file: String = ["text_a,text_b,label,split\n".into()].into_iter().chain((0..80).map(row)).collect();
    let [table, _] = Folder::with(file).run("study match in.csv --seeds 1 --pictures indicator").unwrap();
    for model in ["Published, Indicator", "Default", "TF-IDF, linear"] {
        assert!(table.contains(&format!("| {model} | 0.0 | 0.0 | 1.0000 |")), "{table}");
    }
}
