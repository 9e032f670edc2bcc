//! What the desk is spared by a cache, and that it suggests the same for it.

use futures::executor::block_on;
use redpencil::encoder::Encoders;
use redpencil::grading::{Cache, CacheEntry, GradeRequest, MemoryCache, Question};
use redpencil::project::desk::{GraderState, RowView};
use serde_json::json;

use super::*;

const ANSWERS: [&str; 4] =
    ["Water vapour in the air condenses.", "The vapour does not condense.", "The air is damp and it cools.", "Magic"];

/// Does every job, and says how many steps of progress each took. Work that is spared takes none.
fn work(desk: &mut Desk, encoders: &Encoders, cache: &MemoryCache) -> Vec<usize> {
    let steps_of_next = || {
        let mut steps = 0;
        let result = block_on(desk.next_job()?.run(encoders, cache, |_, _| steps += 1));
        desk.finish_job(result.unwrap());
        Some(steps)
    };
    std::iter::from_fn(steps_of_next).collect()
}

fn reopened(desk: &Desk) -> Desk {
    Desk::open(&[desk.project().to_file()], 1).unwrap()
}

fn suggestions(desk: &mut Desk) -> Vec<RowView> {
    let answers = (0..desk.project().questions[0].answers.len()).collect();
    run(desk, [Command::Show { question: 0, answers }]);
    assert_eq!(desk.view().grader, GraderState::Ready);
    desk.view().rows
}

fn assert_as_if_read_afresh(desk: &mut Desk, encoders: &Encoders) {
    let mut fresh = reopened(desk);
    work(&mut fresh, encoders, &MemoryCache::default());
    assert_eq!(suggestions(desk), suggestions(&mut fresh));
}

fn read_desk(reference: &str, answers: &[&str]) -> (Desk, Encoders, MemoryCache) {
    let mut desk = Desk::open(&journal(&one_question(reference, 3.0, answers)), 1).unwrap();
    let (encoders, cache) = (Encoders::from_disk(), MemoryCache::default());
    assert!(work(&mut desk, &encoders, &cache).iter().all(|&steps| steps >= answers.len()));
    (desk, encoders, cache)
}

#[test]
fn a_reopened_project_is_ready_at_once_with_the_same_suggestions() {
    for (reference, answers) in [(SCHEME, &ANSWERS[..]), ("水蒸气遇冷凝结。", &["水蒸气凝结", "杯子漏水"])]
    {
        let (mut desk, _, cache) = read_desk(reference, answers);
        run(&mut desk, [give(1.0)]);
        let mut again = reopened(&desk);
        assert_eq!(work(&mut again, &Encoders::from_disk(), &cache), [0]);
        assert_eq!(suggestions(&mut again), suggestions(&mut desk));
    }
}

#[test]
fn a_change_of_set_up_repeats_only_the_work_that_depends_on_it() {
    let (mut desk, encoders, cache) = read_desk("The vapour condenses.", &ANSWERS);
    let mut jobs_after = |change: fn(&mut Question)| {
        let mut setup = desk.view().setup;
        change(&mut setup);
        run(&mut desk, [Command::SetUp { setup }]);
        let steps = work(&mut desk, &encoders, &cache);
        assert_as_if_read_afresh(&mut desk, &encoders);
        steps.iter().map(|&steps| steps > 0).collect::<Vec<_>>()
    };
    assert_eq!(jobs_after(|setup| (setup.max, setup.step) = (Some(10.0), Some(0.5))), [false]);
    assert_eq!(jobs_after(|setup| setup.wording = "Why is the glass wet?".to_owned()), [true]);
    assert_eq!(jobs_after(|setup| setup.references = vec!["The ice melts.".to_owned()]), [true, true]);
}

#[test]
fn a_maximum_that_makes_another_scheme_count_is_read_again() {
    let (mut desk, encoders, cache) = read_desk(&format!("{SCHEME} ||| It is magic. (5 marks)"), &ANSWERS);
    for max in [5.0, 3.0] {
        let setup = Question { max: Some(max), ..desk.view().setup };
        run(&mut desk, [Command::SetUp { setup }]);
        assert!(work(&mut desk, &encoders, &cache)[0] > 0);
        assert_as_if_read_afresh(&mut desk, &encoders);
    }
}

#[test]
fn only_a_late_answer_is_checked_when_it_is_added() {
    let reference = "The vapour condenses.";
    let (mut desk, encoders, cache) = read_desk(reference, &ANSWERS[..3]);
    run(&mut desk, [Command::AddLate { class: one_question(reference, 3.0, &ANSWERS) }]);
    assert_eq!(work(&mut desk, &encoders, &cache)[1], 2, "one step to start, and one for the pair");
    assert_as_if_read_afresh(&mut desk, &encoders);
}

#[test]
fn a_damaged_cache_is_passed_over() {
    let (mut desk, encoders, cache) = read_desk(SCHEME, &ANSWERS);
    let damages: [fn(&mut Vec<u8>); 3] = [Vec::clear, |bytes| bytes.truncate(100), |bytes| bytes[1000] ^= 1];
    for damage in damages {
        for entry in [CacheEntry::Reading, CacheEntry::Inferences] {
            let mut bytes = block_on(cache.get(entry)).unwrap();
            damage(&mut bytes);
            cache.put(entry, bytes);
        }
        let mut again = reopened(&desk);
        assert!(matches!(work(&mut again, &encoders, &cache)[..], [(1..), (1..)]));
        assert_eq!(suggestions(&mut again), suggestions(&mut desk));
    }
}

#[test]
fn grading_again_with_a_new_mark_reads_nothing_and_learns_from_it() {
    let encoders = Encoders::from_disk();
    let grade = |mark: Option<f64>, cache: &MemoryCache| {
        let answers = ANSWERS.map(|text| json!({ "text": text, "mark": mark.filter(|_| text == "Magic") }));
        let request: GradeRequest =
            serde_json::from_value(json!({ "references": [SCHEME], "answers": answers })).unwrap();
        let mut steps = 0;
        let graded = block_on(request.grade(&encoders, cache, |_, _| steps += 1)).unwrap();
        (steps, json!(graded))
    };
    let cache = MemoryCache::default();
    let (unmarked, marked) = (grade(None, &cache).1, grade(Some(3.0), &MemoryCache::default()).1);
    assert_ne!(unmarked, marked);
    assert_eq!(grade(Some(3.0), &cache), (1, marked), "the one step says that it has finished");
}
