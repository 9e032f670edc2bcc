//! Key points: which stretch of an answer makes which point.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use anyhow::{Result, ensure};
use redpencil::encoder::{Inference, PackName};
use redpencil::grading::calibration::Calibration;
use redpencil::grading::scheme::{Candidates, Matches, PointFinder, Scheme};

use crate::data::{FOLDS, Row, fixture, pack_for, questions, share};
use crate::fitting::{Example, fit};
use crate::models::Models;

const PENALTY: f32 = 0.15;

struct Searched {
    row: Row,
    scheme: Scheme,
    pack: PackName,
    finder: Rc<PointFinder>,
    by_clause: Candidates,
    whole: Candidates,
}

impl Searched {
    fn makes(&self, point: usize) -> bool {
        self.row.points.as_bytes().get(point) == Some(&b'1')
    }
}

async fn search(models: &Models, rows: &[Row], pack: Option<PackName>) -> Result<Vec<Searched>> {
    let mut searched = Vec::new();
    for rows in questions(rows) {
        let pack = pack.unwrap_or_else(|| pack_for(rows));
        let encoder = models.encoders.get(pack).await?;
        let scheme = Scheme::parse(&rows[0].reference);
        ensure!(
            rows[0].points.is_empty() || rows[0].points.len() == scheme.points.len(),
            "misread: {}",
            rows[0].reference
        );
        let finder =
            Rc::new(PointFinder::new(&encoder, &scheme, &encoder.encode(&[&rows[0].question]).await?[0]).await?);
        let answers: Vec<&str> = rows.iter().map(|row| row.answer.as_str()).collect();
        let mut by_clause = Vec::new();
        finder.find_by_clause(&encoder, &answers, |_, candidates| by_clause.push(candidates)).await?;
        for ((row, by_clause), passage) in rows.iter().cloned().zip(by_clause).zip(encoder.encode(&answers).await?) {
            searched.push(Searched {
                row,
                scheme: scheme.clone(),
                pack,
                whole: finder.find(&passage),
                finder: finder.clone(),
                by_clause,
            });
        }
    }
    Ok(searched)
}

async fn ask_nli(models: &Models, each: &Searched, matches: &Matches) -> Result<Vec<Inference>> {
    if each.pack != PackName::En {
        return Ok(Vec::new());
    }
    models.infer(&matches.nli_pairs(&each.finder, &each.row.answer)).await
}

pub async fn train(models: &Models, calibration: &mut Calibration, errors: bool) -> Result<()> {
    let rows = fixture("schemes-development.csv")?;
    let all = search(models, &rows, None).await?;
    let padded = padded(&rows);
    let mut practice = search(models, &padded, None).await?;
    let mut rows = [rows, padded].concat();
    rows.sort_by(|a, b| (&a.question, &a.reference).cmp(&(&b.question, &b.reference)));
    // A question with no wording has models of its own.
    let unasked: Vec<Row> = rows.iter().map(|row| Row { question: String::new(), ..row.clone() }).collect();
    practice.extend(search(models, &unasked, None).await?);
    // English through the multilingual pack is more practice for that pack.
    let english: Vec<Row> = rows.into_iter().chain(unasked).filter(|row| row.language == "en").collect();
    practice.extend(search(models, &english, Some(PackName::Multilingual)).await?);
    let without = |fold: usize| all.iter().chain(&practice).filter(move |each| each.row.fold() != fold);
    let mut folds: Vec<Calibration> = (0..=FOLDS).map(|fold| fit_models(without(fold))).collect();

    // The NLI model's weight is learnt on chances from models that did not see the question.
    let mut asked = Vec::new();
    for each in &all {
        let matches = each.by_clause.weigh(&folds[each.row.fold()]);
        let inferences = ask_nli(models, each, &matches).await?;
        asked.push((each, matches.nli_features(&inferences), matches, inferences));
    }
    for (fold, calibration) in folds.iter_mut().enumerate() {
        let examples = asked.iter().filter(|(each, ..)| each.row.fold() != fold).flat_map(|(each, points, ..)| {
            points.iter().map(|(point, features)| Example {
                candidates: vec![features],
                is_positive: each.makes(*point),
                weight: 1.0,
            })
        });
        calibration.models.insert(Matches::NLI_MODEL.to_owned(), fit(&examples.collect::<Vec<_>>(), PENALTY));
    }
    let results = asked.into_iter().map(|(each, _, mut matches, inferences)| {
        matches.weigh(&inferences, &folds[each.row.fold()]);
        (each, matches, each.whole.weigh(&folds[each.row.fold()]))
    });
    print_figures(&results.collect::<Vec<_>>(), errors);
    calibration.models.append(&mut folds[FOLDS].models);
    Ok(())
}

/// Every third answer with one to another question before or after it, so that saying more is not learnt to earn marks.
fn padded(rows: &[Row]) -> Vec<Row> {
    let mut random = fastrand::Rng::with_seed(1);
    let pad = |row: &Row| {
        let others = rows.iter().filter(|other| other.language == row.language && other.question != row.question);
        let other = random.choice(others.filter(|other| other.answer.len() < 90).collect::<Vec<_>>())?;
        let [first, second] = if random.bool() { [row, other] } else { [other, row] };
        let answer = format!("{}. {}", first.answer.trim_end_matches(['.', '。']), second.answer);
        Some(Row { answer, ..row.clone() })
    };
    rows.iter().step_by(3).filter_map(pad).collect()
}

fn fit_models<'a>(all: impl Iterator<Item = &'a Searched>) -> Calibration {
    let mut by_model: BTreeMap<&str, Vec<Example>> = BTreeMap::new();
    for (each, found) in all.flat_map(|each| [(each, &each.by_clause), (each, &each.whole)]) {
        by_model.entry(&found.model).or_default().extend(found.points.iter().enumerate().map(|(point, candidates)| {
            Example {
                candidates: candidates.iter().map(|(_, candidate)| candidate.measures.as_slice()).collect(),
                is_positive: each.makes(point),
                weight: 1.0,
            }
        }));
    }
    let models = by_model.into_iter().map(|(name, examples)| (name.to_owned(), fit(&examples, PENALTY)));
    Calibration { models: models.collect(), ..Default::default() }
}

pub async fn report(models: &Models, calibration: &Calibration, errors: bool) -> Result<()> {
    let all = search(models, &fixture("schemes-held-out.csv")?, None).await?;
    let mut results = Vec::new();
    for each in &all {
        let mut matches = each.by_clause.weigh(calibration);
        matches.weigh(&ask_nli(models, each, &matches).await?, calibration);
        results.push((each, matches, each.whole.weigh(calibration)));
    }
    print_figures(&results, errors);
    Ok(())
}

/// Each answer comes with its matches by clause, and with those from encoding it whole.
fn print_figures(results: &[(&Searched, Matches, Matches)], errors: bool) {
    let is_exact =
        |each: &Searched, matches: &Matches| each.scheme.likeliest_mark(&matches.evidence()) == each.row.score;
    println!(
        "\n| Language | Exactly the scheme's mark | Points judged rightly | Exact if encoded whole, without NLI |\n| --- | --- | --- | --- |"
    );
    let languages: BTreeSet<&str> = results.iter().map(|(each, ..)| each.row.language_group()).collect();
    for language in languages.into_iter().chain(["All"]) {
        let results = results.iter().filter(|(each, ..)| language == "All" || each.row.language_group() == language);
        let points = results.clone().flat_map(|(each, matches, _)| {
            matches.evidence().into_iter().enumerate().map(|(point, found)| (found.chance >= 0.5) == each.makes(point))
        });
        let exact = share(results.clone().map(|(each, matches, _)| is_exact(each, matches)));
        println!(
            "| {language} | {exact} | {} | {} |",
            share(points),
            share(results.map(|(each, _, whole)| is_exact(each, whole)))
        );
    }
    for (each, matches, _) in results.iter().filter(|(each, matches, _)| errors && !is_exact(each, matches)) {
        for (point, found) in
            matches.evidence().iter().enumerate().filter(|(point, found)| (found.chance >= 0.5) != each.makes(*point))
        {
            println!("{:.2}\t{}\t{}", found.chance, each.scheme.points[point].wordings.join(" / "), each.row.answer);
        }
    }
}
