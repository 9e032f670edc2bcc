//! `redpencil fit-grader`: the recipe for the grader's shipped weights.

use std::path::PathBuf;

use redpencil::encoder::Encoders;
use redpencil::grading::fitting::{TrainingSet, fit_weights};

use crate::eval::marked_file::{MarkedFile, Selection};
use crate::grade::output::write_whole;

/// Each set's name, its weight in the heads, and its language. ADS is kept out of the heads so that it can test them.
const DATA_SETS: [(&str, f64, &str); 5] = [
    ("scientsbank", 1.0, "en"),
    ("beetle", 0.7, "en"),
    ("saf_en", 1.0, "en"),
    ("le_zh", 0.5, "zh"),
    ("ads_zh", 0.0, "zh"),
];
const PARAPHRASE_WEIGHT: f64 = 1.5;

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder with NAME/NAME.csv for scientsbank, beetle, saf_en, le_zh and ads_zh; only their `train` rows are read
    data: PathBuf,
    /// A class file whose rows of `kind` honest are right answers in other words
    #[arg(long, default_value = "tests/fixtures/checks/traps-development.csv")]
    paraphrases: PathBuf,
    #[arg(long, default_value = "src/grading/learning/weights.json")]
    out: PathBuf,
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let encoders = Encoders::from_disk();
    let read = async |file: &MarkedFile, language: &str, without_references| {
        let mut questions = Vec::new();
        let selection = Selection { test: None, teach: None, language, without_references };
        file.read_each(&encoders, selection, |question| questions.push(question)).await.map(|()| questions)
    };
    let mut sets = Vec::new();
    for (name, head_weight, own_language) in DATA_SETS {
        eprintln!("Reading {name}");
        let mut file = MarkedFile::open(&arguments.data.join(name).join(format!("{name}.csv")))?;
        file.keep_where("split", "train");
        // The multilingual head learns from the English sets too.
        for language in ["en", "zh"].into_iter().skip_while(|&language| language != own_language) {
            let (sets_the_level, calibrates_confidence) = (name == "scientsbank", language == own_language);
            sets.push(TrainingSet {
                questions: read(&file, language, false).await?,
                head_weight,
                sets_the_level,
                calibrates_confidence,
            });
        }
        // Confidence must also hold without references, and on a short scale with part marks.
        let mut variants = vec![read(&file, own_language, true).await?];
        if ["scientsbank", "beetle"].contains(&name) {
            file.give_part_marks("partially_correct_incomplete");
            variants.extend([read(&file, own_language, false).await?, read(&file, own_language, true).await?]);
        }
        let calibrating =
            |questions| TrainingSet { questions, head_weight: 0.0, sets_the_level: false, calibrates_confidence: true };
        sets.extend(variants.into_iter().map(calibrating));
    }
    let mut paraphrases = MarkedFile::open(&arguments.paraphrases)?;
    paraphrases.keep_where("kind", "honest");
    let questions = read(&paraphrases, "auto", false).await?;
    sets.push(TrainingSet {
        questions,
        head_weight: PARAPHRASE_WEIGHT,
        sets_the_level: true,
        calibrates_confidence: false,
    });
    eprintln!("Fitting");
    write_whole(&arguments.out, (fit_weights(&mut sets)? + "\n").as_bytes())
}
