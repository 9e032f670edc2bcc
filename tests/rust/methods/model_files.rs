use redpencil::encoder::Encoders;
use redpencil::sheets::{Table, read_table};
use redpencil::tasks::{LearningError, LearningTask, Method, Prediction, TrainedModel};

use super::*;

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/methods/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn predict(encoders: &Encoders, model: &TrainedModel, table: &Table) -> Vec<Prediction> {
    block_on(model.predict(encoders, table, &model.rows_to_predict(table, false).unwrap(), &mut ())).unwrap()
}

#[test]
fn version_1_files_still_give_the_predictions_that_they_gave() {
    let encoders = &Encoders::from_disk();
    for name in ["pairs", "documents"] {
        let model = block_on(TrainedModel::open(encoders, &fixture(&format!("{name}-v1.model.json")))).unwrap();
        let table = read_table(&fixture(&format!("{name}-v1.predicted.csv"))).unwrap();
        for (prediction, row) in predict(encoders, &model, &table).iter().zip(&table.rows) {
            let [.., predicted, confidence] = &row[..] else { panic!("{row:?}") };
            assert_eq!(&prediction.labels.join(";"), predicted);
            assert!(
                (prediction.confidence - confidence.parse::<f32>().unwrap()).abs() < 0.03,
                "{prediction:?} for {row:?}"
            );
        }
    }
}

#[test]
fn saving_and_row_order_change_no_prediction() {
    let (encoders, mut table) = (&Encoders::from_disk(), read_table(&fixture("pairs.csv")).unwrap());
    let task = LearningTask::suggested(&table, Method::Match(Default::default()));
    let (model, _) = block_on(TrainedModel::train(encoders, &table, task, false, &mut ())).unwrap();
    let before = predict(encoders, &model, &table);
    table.rows.reverse();
    let after = predict(encoders, &block_on(TrainedModel::open(encoders, &model.save())).unwrap(), &table);
    assert!(before.iter().zip(after.iter().rev()).all(|(a, b)| (&a.labels, a.confidence) == (&b.labels, b.confidence)));
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let (encoders, good) = (&Encoders::from_disk(), String::from_utf8(fixture("pairs-v1.model.json")).unwrap());
    let refusal = |file: &str| block_on(TrainedModel::open(encoders, file.as_bytes())).unwrap_err();
    let changed = |from: &str, to: &str| refusal(&good.replacen(from, to, 1));
    assert!(matches!(changed(r#""packId":""#, r#""packId":"0"#), LearningError::OtherPack { .. }));
    assert!(matches!(changed(r#""pack":"en""#, r#""pack":"multilingual""#), LearningError::OtherPack { .. }));
    assert!(matches!(changed(r#""version":1"#, r#""version":2"#), LearningError::NewerModel { version: 2 }));
    for other in ["", "text_a,text_b", r#"{"format":"other","version":1}"#] {
        assert!(matches!(refusal(other), LearningError::NotAModel));
    }
    let damaged = [
        refusal(&good[..good.len() / 2]),
        changed(r#""version":1"#, r#""version":1,"#),
        changed(r#""kernels":[3]"#, r#""kernels":[5]"#),
        changed(r#""kernels":[3]"#, r#""kernels":[0]"#),
        changed(r#""names":["#, r#""names":["extra","#),
        changed(r#""terms":["#, r#""terms":[0,"#),
        changed(r#""f16":""#, r#""f16":"AAAA"#),
    ];
    assert!(damaged.iter().all(|error| matches!(error, LearningError::DamagedModel { .. })), "{damaged:?}");
}

#[test]
fn a_file_that_gained_a_byte_order_mark_opens_and_a_huge_one_is_refused_unread() {
    let marked = ["\u{feff}".as_bytes(), &fixture("pairs-v1.model.json")].concat();
    assert!(block_on(TrainedModel::open(&Encoders::from_disk(), &marked)).is_ok());
    assert!(matches!(TrainedModel::check_file_size(501 << 20), Err(LearningError::ModelTooLarge { megabytes: 500 })));
}

#[test]
fn columns_without_familiar_names_are_guessed_from_their_contents() {
    let table = read_table(b"n,topic,heading,story\n1,x,Rain due,It will rain all day\n2,y,Cup won,The team won at last\n3,x,Sun,A hot day\n");
    let task = LearningTask::suggested(&table.unwrap(), Method::Classify(Default::default()));
    assert_eq!((task.columns, task.label_column), (vec!["story".into(), "heading".into()], "topic".into()));
}

#[test]
fn labels_that_differ_only_in_capitals_stay_apart() {
    let table = read_table(b"text_a,text_b,label\na,b,AABB\nc,d,AaBb\ne,f,aabb\n").unwrap();
    let labels = LearningTask::suggested(&table, Method::Match(Default::default())).labels_in(&table).unwrap();
    assert_eq!(labels.concat(), ["AABB", "AaBb", "aabb"]);
}

#[test]
fn a_row_that_is_too_long_is_named() {
    let table = read_table(format!("text_a,text_b,label\na,b,x\nc,{},y\n", "d".repeat(30_001)).as_bytes()).unwrap();
    let task = LearningTask::suggested(&table, Method::Match(Default::default()));
    let refusal = block_on(TrainedModel::train(&Encoders::from_disk(), &table, task, false, &mut ())).unwrap_err();
    assert!(matches!(refusal, LearningError::RowTooLong { row: 3, most: 30_000 }));
}
