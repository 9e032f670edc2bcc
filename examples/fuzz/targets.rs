//! What is fuzzed. Each target gives `None` if its input was refused.

use std::path::{Path, PathBuf};

use fastrand::Rng;
use futures::executor::block_on;
use redpencil::encoder::{Encoders, PackFile, packs_folder};
use redpencil::grading::{MemoryCache, Question, compare, grade};
use redpencil::project::Project;
use redpencil::project::desk::{Command, Desk, Way};
use redpencil::sheets::{self, Class, ClassSource, ExportKind, ExportLanguage, Import, ImportOptions, read_table};
use redpencil::tasks::TrainedModel;
use serde_json::{Value, json};

use crate::mutate::{self, pick};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Target {
    Packs,
    Projects,
    Models,
    Layouts,
    Schemes,
}

pub struct Bench {
    encoders: Encoders,
    class_files: Vec<Vec<u8>>,
    /// Their questions, references and answers.
    schemes: Vec<[String; 3]>,
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).expect("it is there")).expect("it is JSON")
}

impl Bench {
    pub fn new() -> anyhow::Result<Self> {
        let mut paths = Vec::new();
        for folder in ["exports", "workbooks"] {
            paths.extend(std::fs::read_dir(fixture(folder))?.flatten().map(|entry| entry.path()));
        }
        paths.sort();
        let table = read_table(&std::fs::read(fixture("checks/schemes-development.csv"))?)?;
        let columns = [table.require("question")?, table.require("reference")?, table.require("answer")?];
        Ok(Self {
            encoders: Encoders::from_disk(),
            class_files: paths.iter().map(std::fs::read).collect::<Result<_, _>>()?,
            schemes: table.rows.iter().map(|row| columns.map(|column| row[column].clone())).collect(),
        })
    }

    pub fn run(&self, target: Target, random: &mut Rng) -> Option<()> {
        match target {
            Target::Packs => pack(random),
            Target::Projects => self.project(random),
            Target::Models => self.model(random),
            Target::Layouts => self.layout(random),
            Target::Schemes => self.scheme(random),
        }
    }

    fn project(&self, random: &mut Rng) -> Option<()> {
        let name = pick(&["desk/version-1.redpencil", "desk/version-1-journal.jsonl"], random);
        let journal = std::fs::read_to_string(fixture(name)).expect("it is there");
        let mut records: Value = journal.lines().map(|line| line.parse::<Value>().expect("it is JSON")).collect();
        mutate::json(&mut records, random);
        let records: Vec<String> = records.as_array()?.iter().map(Value::to_string).collect();
        let mut desk = Desk::open(&records, 1).ok()?;
        // Without the second job, which is the slow check, most of the time goes on the desk itself.
        for _ in 0..*pick(&[0, 1, 1, 1, 1, 2], random) {
            let finished = desk
                .next_job()
                .and_then(|job| block_on(job.run(&self.encoders, &MemoryCache::default(), |_, _| {})).ok());
            finished.into_iter().for_each(|result| desk.finish_job(result));
        }
        for _ in 0..20 {
            desk.run(command(&desk, random)).ok();
            assert!(
                desk.view().rows.iter().all(|row| row.offered.is_none_or(f64::is_finite)),
                "an offer is not finite"
            );
            drop((desk.group(), desk.summary()));
        }
        desk.lookalikes();
        let project = desk.project();
        drop((project.reports(), project.past_questions()));
        export_all(&project.to_class());
        assert_eq!(Project::from_file(&project.to_file()).as_ref(), Ok(project), "it does not open again");
        Some(())
    }

    fn model(&self, random: &mut Rng) -> Option<()> {
        let name = pick(&["pairs", "pairs", "documents"], random);
        let mut model = read_json(&fixture(&format!("methods/{name}-v1.model.json")));
        mutate::json(&mut model, random);
        let model = block_on(TrainedModel::open(&self.encoders, model.to_string().as_bytes())).ok()?;
        let table = read_table(&std::fs::read(fixture(&format!("methods/{name}.csv"))).expect("it is there")).ok()?;
        block_on(model.steps(&self.encoders, ["Ice floats.", ""])).ok();
        let predictions = block_on(model.predict(&self.encoders, &table, &[0, 1], &mut ())).ok()?;
        assert!(predictions.iter().all(|prediction| (0.0..=1.0).contains(&prediction.confidence)));
        Some(())
    }

    fn layout(&self, random: &mut Rng) -> Option<()> {
        let [file, questions] = [(); 2].map(|()| mutated_file(pick(&self.class_files, random), random));
        let source = match random.u8(..6) {
            0 => ClassSource::pasted(&String::from_utf8_lossy(&file)),
            _ => ClassSource::file(&file),
        };
        let header_row = (random.u8(..8) == 0).then(|| random.usize(..4));
        let (source, options) = (source.ok()?, ImportOptions { header_row, ..ImportOptions::default() });
        let import = Import::new(&source, (random.u8(..8) == 0).then_some(&questions), &options).ok()?;
        import.preview();
        let class = import.class().ok()?;
        export_all(&class);
        let file = Project::from_class("", &class).ok()?.to_file();
        let mut desk = Desk::open(&[file], 1).expect("a class that was read makes a project that opens");
        desk.run(Command::AddLate { class }).ok();
        desk.view();
        Some(())
    }

    fn scheme(&self, random: &mut Rng) -> Option<()> {
        let [wording, reference, answer] = pick(&self.schemes, random);
        let reference = mutate::text(reference, random);
        let answers = [mutate::text(answer, random), mutate::text(&reference, random)];
        // The multilingual pack needs no second check, and so gets through more cases.
        let language = (random.u8(..10) > 0).then(|| "zh".to_owned());
        let references = vec![reference.clone()];
        graded(
            &self.encoders,
            &Question { wording: wording.clone(), references, language, ..Question::default() },
            &answers.each_ref().map(String::as_str),
        )
    }
}

fn graded(encoders: &Encoders, question: &Question, answers: &[&str; 2]) -> Option<()> {
    let suggestions = block_on(grade(encoders, question, answers, &[Some(1.0), None], |_, _| {})).ok()?;
    let max = question.scale([1.0]).max;
    for suggestion in suggestions {
        let is_within = |value: Option<f64>, max: f64| value.is_none_or(|value| (0.0..=max + 1e-4).contains(&value));
        let marks_fit = is_within(suggestion.suggested, max) && is_within(suggestion.expected, max);
        assert!(
            max.is_finite() && marks_fit && is_within(suggestion.confidence, 1.0),
            "{suggestion:?} of {question:?}"
        );
    }
    Some(())
}

/// The `en` pack with its manifest changed, or one file changed and its hash made good.
fn pack(random: &mut Rng) -> Option<()> {
    let (original, folder) = (packs_folder().join("en"), tempfile::tempdir().expect("a folder can be made"));
    let copy = folder.path().join("en");
    std::fs::create_dir(&copy).expect("a folder can be made");
    for entry in std::fs::read_dir(&original).expect("the pack is built").flatten() {
        std::fs::copy(entry.path(), copy.join(entry.file_name())).expect("a file can be copied");
    }
    let mut manifest = read_json(&original.join("pack.json"));
    let place = pick(
        &["", "/shape", "/template", "/tokenizer", "/positions", "/vocabulary/0", "/network/0", "/network/1"],
        random,
    );
    let part = manifest.pointer_mut(place)?;
    match part["hash"].as_str().and(part["name"].as_str()) {
        Some(name) => {
            let mut contents = std::fs::read(original.join(name)).expect("the pack is whole");
            // The first bytes of a safetensors file say what the rest are.
            let mut rest = contents.split_off(contents.len().min(*pick(&[400, 4_000, usize::MAX], random)));
            mutate::bytes(&mut contents, random);
            contents.append(&mut rest);
            let file = PackFile::describe("changed", &contents);
            std::fs::write(copy.join(&file.name), contents).expect("a file can be written");
            *part = json!(file);
        }
        None => mutate::json(part, random),
    }
    std::fs::write(copy.join("pack.json"), manifest.to_string()).expect("a file can be written");
    let encoders = Encoders::from_folder(folder.path());
    let comparison = block_on(compare(&encoders, "Ice floats on wäter 冰.", "It is cold", Some("en"))).ok()?;
    assert!(comparison.matrix.iter().all(|cosine| cosine.is_finite()), "a damaged pack gave {comparison:?}");
    let question = Question { language: Some("en".to_owned()), ..Question::default() };
    graded(&encoders, &question, &["Ice floats.", "It sinks"])
}

fn mutated_file(file: &[u8], random: &mut Rng) -> Vec<u8> {
    match read_table(file) {
        Ok(table) if random.u8(..5) > 0 => {
            let mut rows = [vec![table.header], table.rows].concat();
            mutate::rows(&mut rows, random);
            let mut writer = csv::Writer::from_writer(Vec::new());
            rows.iter().for_each(|row| writer.write_record(row).expect("the rows are alike"));
            writer.into_inner().expect("it is in memory")
        }
        _ => str::from_utf8(file).map(|text| mutate::text(text, random).into_bytes()).unwrap_or_else(|_| {
            let mut file = file.to_vec();
            mutate::bytes(&mut file, random);
            file
        }),
    }
}

fn export_all(class: &Class) {
    for kind in [ExportKind::Students, ExportKind::Answers, ExportKind::Moodle, ExportKind::Canvas] {
        sheets::export(class, kind, "Quiz", ExportLanguage::Zh)
            .iter()
            .for_each(|sheet| drop(sheets::write_verbatim(sheet)));
    }
}

fn command(desk: &Desk, random: &mut Rng) -> Command {
    let (index, project) = (random.usize(..4), desk.project());
    let mut setup = json!(pick(&project.questions, random).setup);
    mutate::json(&mut setup, random);
    let commands = [
        Command::Accept { seen: Some(index as f64) },
        Command::Give { mark: index as f64 / 2.0, answer: None },
        Command::TypeMark { text: mutate::text("", random) },
        Command::TogglePoint { point: index },
        Command::Select { answer: index },
        Command::OpenQuestion { question: index },
        Command::TakeOut { answers: vec![index] },
        Command::Show { question: 0, answers: vec![index] },
        Command::ChooseWay { way: *pick(&[Way::List, Way::Guided], random) },
        Command::Reuse { past: pick(&project.past_questions(), random).clone() },
        Command::AddLate { class: project.to_class() },
        serde_json::from_value(setup).map_or(Command::Skip, |setup| Command::SetUp { setup }),
        Command::ClearMark,
        Command::ConfirmPage,
        Command::NextPage,
        Command::Back,
        Command::Undo,
        Command::Redo,
        Command::StartSpotCheck,
        Command::AcceptUnread,
    ];
    pick(&commands, random).clone()
}
