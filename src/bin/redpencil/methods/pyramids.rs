//! `redpencil train-pyramids`: the MatchPyramids that ship, one for each pack. They learn three classes from pairs
//! that are made here out of the training rows of marked classes.

use std::path::{Path, PathBuf};

use fastrand::Rng;
use redpencil::encoder::{Encoder, Encoders, Passage, choose_pack};
use redpencil::models::MethodForm;
use redpencil::models::match_pyramid::{Picture, PyramidSettings};
use redpencil::sheets::{Table, parse_number};
use redpencil::tasks::{LearningTask, Method, TrainedModel, texts_in};
use redpencil::text::is_unspaced;

use super::labelling::{describe, table_at};
use super::progress::Terminal;
use crate::grade::output::write_whole;

/// Each model's language, and how many answers it takes from each data set. Their licences allow shipping.
const MODELS: [(&str, &[(&str, usize)]); 2] = [
    ("en", &[("scientsbank", 2400), ("beetle", 600), ("saf_en", 200)]),
    ("zh", &[("ads_zh", 600), ("le_zh", 300), ("scientsbank", 1400)]),
];
const LONGEST_TEXT: usize = 400;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of data sets
    data: PathBuf,
    /// Where to write the models
    #[arg(long, default_value = "src/tasks/shipped")]
    into: PathBuf,
}

/// An answer with full marks or with none.
struct Judged {
    reference: String,
    answer: String,
    is_right: bool,
}

pub async fn run(encoders: &Encoders, Arguments { data, into }: Arguments) -> anyhow::Result<()> {
    for (language, sets) in MODELS {
        let (rng, pack) = (&mut Rng::with_seed(0), choose_pack(Some(language), []));
        let mut rows = Vec::new();
        for &(name, count) in sets {
            let mut answers = judged_answers(&data.join(name).join(name).with_extension("csv"), rng)?;
            answers.truncate(count);
            rows.extend(pairs(&*encoders.get(pack).await?, &answers, rng).await?);
        }
        let header = ["text_a", "text_b", "label"].map(String::from).to_vec();
        // No linear model votes, so the picture that Compare draws is the whole of the evidence.
        let pictures = vec![Picture::Cosine, Picture::Embedding, Picture::Indicator];
        // Above zero, so that the maps of unrelated texts, which these models must tell apart too, are not blank.
        let settings =
            PyramidSettings { form: MethodForm::Published, pictures, start_bias: Some(0.1), ..Default::default() };
        let task = LearningTask {
            method: Method::Match(settings),
            columns: header[..2].to_vec(),
            label_column: header[2].clone(),
            language: Some(language.into()),
            seed: 0,
        };
        let table = Table { header, row_numbers: (1..=rows.len()).collect(), rows };
        let mut terminal = Terminal::new();
        let (model, outcome) = TrainedModel::train(encoders, &table, task, false, &mut terminal).await?;
        terminal.say(describe(&pack.to_string(), &outcome.model));
        write_whole(&into.join(format!("{pack}.json")), &model.save())?;
    }
    Ok(())
}

/// In random order.
fn judged_answers(path: &Path, rng: &mut Rng) -> anyhow::Result<Vec<Judged>> {
    let table = table_at(path)?;
    let mut rows: Vec<usize> = (0..table.rows.len()).collect();
    rng.shuffle(&mut rows);
    let columns = ["split", "reference", "answer", "score", "max_score"].map(String::from);
    let judge = |cells: Vec<&str>| {
        let (reference, answer) = (cells[1].split(" ||| ").next()?, cells[2]);
        let share = parse_number(cells[3])? / parse_number(cells[4])?;
        let is_usable =
            cells[0] == "train" && reference.len().max(answer.len()) <= LONGEST_TEXT && share.fract() == 0.0;
        is_usable.then(|| Judged { reference: reference.into(), answer: answer.into(), is_right: share > 0.0 })
    };
    Ok(texts_in(&table, &columns, &rows)?.into_iter().filter_map(judge).collect())
}

/// Two pairs for each answer: its own with the reference, and one that is made up.
async fn pairs(encoder: &Encoder, answers: &[Judged], rng: &mut Rng) -> anyhow::Result<Vec<Vec<String>>> {
    let passages = encoder.encode(&answers.iter().map(|judged| &judged.answer).collect::<Vec<_>>()).await?;
    let mut rows = Vec::new();
    for (Judged { reference, answer, is_right }, passage) in answers.iter().zip(&passages) {
        let other = &answers[rng.usize(..answers.len())];
        let made_up = match rng.u8(..6) {
            0..3 if passage.words.len() >= 5 => {
                (if *is_right && rng.bool() { reference } else { answer }, shuffled(passage, rng), "jumbled")
            }
            3 if other.reference != *reference => (answer, other.answer.clone(), "different"),
            _ => (answer, lightly_edited(passage, rng), "same"),
        };
        for (a, b, label) in [(reference, answer.clone(), if *is_right { "same" } else { "different" }), made_up] {
            let mut row = vec![a.clone(), b, label.to_owned()];
            rng.shuffle(&mut row[..2]);
            rows.push(row);
        }
    }
    Ok(rows)
}

fn words(passage: &Passage) -> Vec<&str> {
    (0..passage.words.len()).map(|index| passage.word(index)).collect()
}

/// Keeps the passage's last punctuation, so that its absence is no clue.
fn joined(passage: &Passage, words: &[&str]) -> String {
    let ending = &passage.text[passage.words.last().map_or(0, |word| word.bytes.end)..];
    words.join(if passage.text.contains(is_unspaced) { "" } else { " " }) + ending
}

fn shuffled(passage: &Passage, rng: &mut Rng) -> String {
    let mut words = words(passage);
    rng.shuffle(&mut words);
    joined(passage, &words)
}

/// Drops about one word in ten, and now and then swaps two halves, as moving a clause does.
fn lightly_edited(passage: &Passage, rng: &mut Rng) -> String {
    let mut words = words(passage);
    if words.len() >= 8 {
        words.retain(|_| rng.u8(..10) > 0);
    }
    if words.len() >= 8 && rng.u8(..4) == 0 {
        let middle = rng.usize(3..words.len() - 3);
        words.rotate_left(middle);
    }
    joined(passage, &words)
}
