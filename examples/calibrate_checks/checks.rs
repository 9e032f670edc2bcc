//! The checks: which evidence deserves a flag, and how often a flag is right.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use redpencil::encoder::PackName;
use redpencil::grading::FlagKind;
use redpencil::grading::calibration::Calibration;
use redpencil::grading::checks::{Checker, Cue, Evidence, Findings};
use redpencil::grading::scheme::Scheme;

use crate::data::{FOLDS, Row, fixture, pack_for, public_set, questions, share};
use crate::fitting::{Example, fit};
use crate::models::Models;
use crate::{generated, oppositions};

/// The sets whose licences allow training.
const TRAINING_SETS: [&str; 5] = ["scientsbank", "beetle", "saf_en", "ads_zh", "le_zh"];
const MEASURING_SETS: [&str; 4] = ["mohler", "powergrading", "ar_asag", "asap_sas"];
const PENALTY: f32 = 0.3;

struct Checked {
    set: &'static str,
    row: Row,
    pack: PackName,
    before_nli: Findings,
    findings: Findings,
}

async fn check(
    models: &Models,
    calibration: &Calibration,
    set: &'static str,
    rows: &[Row],
    pack: Option<PackName>,
) -> Result<Vec<Checked>> {
    let mut checked = Vec::new();
    for rows in questions(rows) {
        let pack = pack.unwrap_or_else(|| pack_for(rows));
        let encoder = models.encoders.get(pack).await?;
        let plain = |reference: &str| {
            Some(Scheme::parse(reference))
                .filter(Scheme::is_marked)
                .map_or(reference.to_owned(), |scheme| scheme.plain_text())
        };
        let references: Vec<String> =
            rows[0].reference.split(" ||| ").filter(|text| !text.is_empty()).map(plain).collect();
        let (question, passages) = (encoder.encode(&[&rows[0].question]).await?, encoder.encode(&references).await?);
        let checker = Checker::new(&question[0], &passages, calibration.oppositions(encoder.pack_id()));
        let answers: Vec<&str> = rows.iter().map(|row| row.answer.as_str()).collect();
        let mut all = Vec::new();
        encoder.encode_each(&answers, &[], |_, passage| all.push(checker.check(&passage))).await?;
        let before_nli = all.clone();
        if pack == PackName::En && !references.is_empty() {
            let pairs: Vec<_> = answers
                .iter()
                .zip(&all)
                .map(|(answer, findings)| ((*answer).to_owned(), references[findings.closest_reference()].clone()))
                .collect();
            let inferences = models.infer(&pairs).await?;
            all.iter_mut().zip(&inferences).for_each(|(findings, inference)| findings.weigh(inference));
        }
        let rows = rows.iter().cloned().zip(before_nli).zip(all);
        checked.extend(rows.map(|((row, before_nli), findings)| Checked { set, row, pack, before_nli, findings }));
    }
    Ok(checked)
}

async fn generate(models: &Models, rows: &[Row]) -> Result<Vec<Row>> {
    let (mut traps, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    for rows in questions(rows) {
        let reference = rows[0].reference.split(" ||| ").next().unwrap_or_default();
        let passage = models.encoders.get(pack_for(rows)).await?.encode(&[reference]).await?.remove(0);
        let words: Vec<&str> = (0..passage.words.len()).map(|word| passage.word(word)).collect();
        let made = generated::traps(&rows[0].question, reference, &words, &mut random).into_iter();
        traps.extend(made.map(|(kind, answer)| Row {
            answer,
            kind: kind.to_owned(),
            score: 0.0,
            label: String::new(),
            ..rows[0].clone()
        }));
    }
    Ok(traps)
}

pub async fn train(models: &Models, data: &Path, calibration: &mut Calibration, errors: bool) -> Result<()> {
    calibration.oppositions.clear();
    for pack in [PackName::En, PackName::Multilingual] {
        let encoder = models.encoders.get(pack).await?;
        calibration.oppositions.insert(encoder.pack_id().to_owned(), oppositions::train(&encoder).await?);
    }
    let written = fixture("traps-development.csv")?;
    let mut all = check(models, calibration, "written traps", &written, None).await?;
    // English through the multilingual pack is more practice for the languages that have no NLI model.
    let english: Vec<Row> = written.into_iter().filter(|row| row.language == "en").collect();
    all.extend(check(models, calibration, "written traps without NLI", &english, Some(PackName::Multilingual)).await?);
    let mut generated = Vec::new();
    for set in TRAINING_SETS {
        let mut rows = public_set(data, set)?;
        rows.retain(|row| row.split == "train");
        all.extend(check(models, calibration, set, &rows, None).await?);
        generated.extend(generate(models, &rows).await?);
    }
    all.extend(check(models, calibration, "generated traps", &generated, None).await?);

    let folds: Vec<Calibration> =
        (0..FOLDS).map(|fold| fit_models(all.iter().filter(|each| each.row.fold() != fold))).collect();
    let raised: Vec<_> = all.iter().map(|each| (each, each.findings.raised(&folds[each.row.fold()]))).collect();
    print_figures(&raised, errors);
    let mut tallies: BTreeMap<String, [(f32, f32); 2]> = BTreeMap::new();
    for (each, (evidence, chance)) in raised.iter().flat_map(|(each, flags)| flags.iter().map(move |flag| (each, flag)))
    {
        // Each tally starts from two wrong answers and one right, so that a handful of flags is not taken for certainty.
        let tally = &mut tallies.entry(evidence.cue.name()).or_insert([(2.0, 3.0); 2])
            [usize::from(*chance >= Calibration::SURE)];
        *tally = (tally.0 + f32::from(!each.row.is_right()), tally.1 + 1.0);
    }
    let reliability = |(wrong, flagged): (f32, f32)| (100.0 * wrong / flagged).floor() / 100.0;
    calibration.reliabilities = tallies.into_iter().map(|(cue, tally)| (cue, tally.map(reliability))).collect();
    calibration.models.extend(fit_models(all.iter()).models);
    println!("\n| Evidence | Reliability | When sure |\n| --- | --- | --- |");
    calibration.reliabilities.iter().for_each(|(cue, [unsure, sure])| println!("| {cue} | {unsure} | {sure} |"));
    Ok(())
}

fn fit_models<'a>(all: impl Iterator<Item = &'a Checked>) -> Calibration {
    let mut by_model: BTreeMap<String, Vec<(Vec<f32>, bool, f32)>> = BTreeMap::new();
    for each in all {
        let weighed = each
            .findings
            .evidence()
            .filter(|evidence| each.pack == PackName::En && evidence.cue.kind() == FlagKind::Contradiction);
        // The two packs' cosines differ in scale, and only the multilingual one has the last word without NLI.
        let alone = each
            .before_nli
            .evidence()
            .filter(|evidence| each.pack != PackName::En || evidence.cue != Cue::Substitution);
        for evidence in weighed.chain(alone) {
            let (is_positive, weight) = label(each, evidence.cue);
            if let Some((name, features)) = evidence.model {
                by_model.entry(name).or_default().push((features, is_positive, weight));
            }
        }
    }
    let fit_one = |rows: &[(Vec<f32>, bool, f32)]| {
        let examples = rows.iter().map(|(features, is_positive, weight)| Example {
            candidates: vec![features],
            is_positive: *is_positive,
            weight: *weight,
        });
        fit(&examples.collect::<Vec<_>>(), PENALTY)
    };
    Calibration {
        models: by_model.iter().map(|(name, rows)| (name.clone(), fit_one(rows))).collect(),
        ..Default::default()
    }
}

/// Whether the cue should raise a flag on this answer, and how much that matters.
fn label(each: &Checked, cue: Cue) -> (bool, f32) {
    let row = &each.row;
    let is_its_trap = match cue {
        Cue::Swap => row.kind == "swapped",
        Cue::Substitution => row.kind == "antonym",
        Cue::WrongNumber => row.kind == "number",
        Cue::Hedging => row.kind == "hedged",
        _ => ["negated", "antonym", "swapped"].contains(&row.kind.as_str()),
    };
    let trap_weight = if cue == Cue::Inference {
        0.3
    } else if each.set == "generated traps" {
        1.5
    } else if cue == Cue::Substitution {
        9.0
    } else {
        4.0
    };
    match row.label.as_str() {
        _ if row.is_right() => (false, if row.kind.is_empty() { 1.0 } else { 5.0 }),
        _ if !row.kind.is_empty() => (true, if is_its_trap { trap_weight } else { 0.0 }),
        _ if cue.kind() != FlagKind::Contradiction => (true, if row.score <= row.max_score / 2.0 { 0.5 } else { 0.0 }),
        "contradictory" => (true, 0.8),
        // An answer that is merely incomplete or irrelevant should not be called a contradiction either.
        _ => (false, if ["scientsbank", "beetle"].contains(&each.set) { 0.15 } else { 0.0 }),
    }
}

pub async fn report(models: &Models, data: &Path, calibration: &Calibration, errors: bool) -> Result<()> {
    let mut all = check(models, calibration, "written traps", &fixture("traps-held-out.csv")?, None).await?;
    all.extend(check(models, calibration, "traps in 18 languages", &fixture("traps-languages.csv")?, None).await?);
    let disguised: Vec<Row> = all.iter().filter_map(|each| generated::disguised(&each.row)).collect();
    all.extend(check(models, calibration, "disguised traps", &disguised, None).await?);
    let mut generated = Vec::new();
    for set in TRAINING_SETS.into_iter().chain(MEASURING_SETS) {
        let mut rows = public_set(data, set)?;
        rows.retain(|row| {
            row.split != "train"
                && (row.is_right() || row.label == "contradictory" || ["scientsbank", "beetle"].contains(&set))
        });
        all.extend(check(models, calibration, set, &rows, None).await?);
        if set == "mohler" || set == "ar_asag" {
            generated.extend(generate(models, &rows).await?);
        }
    }
    all.extend(check(models, calibration, "generated traps", &generated, None).await?);
    print_figures(&all.iter().map(|each| (each, each.findings.raised(calibration))).collect::<Vec<_>>(), errors);
    Ok(())
}

fn print_figures(raised: &[(&Checked, Vec<(Evidence, f32)>)], errors: bool) {
    let sets: BTreeSet<&str> = raised.iter().map(|(each, _)| each.set).collect();
    let of = |set: &'static str| raised.iter().filter(move |(each, _)| each.set == set);
    println!(
        "| Set | Right answers flagged | Contradiction flags that are labelled so | Contradictory answers flagged |\n| --- | --- | --- | --- |"
    );
    for set in sets.iter().filter(|set| !set.contains("traps")) {
        let flagged = share(of(set).filter(|(each, _)| each.row.is_right()).map(|(_, flags)| !flags.is_empty()));
        let outcomes =
            of(set).filter(|_| of(set).any(|(each, _)| each.row.label == "contradictory")).map(|(each, flags)| {
                (
                    flags.iter().any(|(evidence, _)| evidence.cue.kind() == FlagKind::Contradiction),
                    each.row.label == "contradictory",
                )
            });
        let outcomes: Vec<(bool, bool)> = outcomes.collect();
        let precision = share(outcomes.iter().filter(|outcome| outcome.0).map(|outcome| outcome.1));
        let recall = share(outcomes.iter().filter(|outcome| outcome.1).map(|outcome| outcome.0));
        println!("| {set} | {flagged} | {precision} | {recall} |");
    }
    println!(
        "\n| Set | Language | Negated, shuffled, keywords, copied: unflagged | Antonym, number, swap: unflagged | Hedged, repeated, to the marker: unflagged | Own words shuffled: unflagged | Honest: unflagged |\n| --- | --- | --- | --- | --- | --- | --- |"
    );
    let groups: BTreeSet<_> = raised
        .iter()
        .filter(|(each, _)| each.set.contains("traps"))
        .map(|(each, _)| (each.set, each.row.language_group()))
        .collect();
    for (set, language) in groups {
        let kinds = [
            "negated shuffled keywords copied-question",
            "antonym number swapped",
            "hedged repeated instruction",
            "shuffled-own",
            "honest",
        ];
        let unflagged = kinds.map(|kinds| {
            let traps = of(set).filter(|(each, _)| {
                each.row.language_group() == language && kinds.split(' ').any(|kind| kind == each.row.kind)
            });
            share(traps.map(|(_, flags)| flags.is_empty()))
        });
        println!("| {set} | {} | {} |", if set == "generated traps" { "All" } else { language }, unflagged.join(" | "));
    }
    for (each, flags) in raised.iter().filter(|(each, flags)| {
        errors && flags.is_empty() != each.row.is_right() && (each.row.is_right() || !each.row.kind.is_empty())
    }) {
        let found: Vec<_> = each
            .findings
            .evidence()
            .map(|evidence| format!("{} {:.2}", evidence.cue.name(), evidence.strength))
            .collect();
        let flags: Vec<_> =
            flags.iter().map(|(evidence, chance)| format!("{} {chance:.2}", evidence.cue.name())).collect();
        println!("{}\t{}\t{flags:?}\t{found:?}\t{}\t{}", each.set, each.row.kind, each.row.answer, each.row.reference);
    }
}
