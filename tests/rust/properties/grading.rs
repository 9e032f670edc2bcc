use futures::executor::block_on;
use proptest::collection::vec;
use redpencil::encoder::Encoders;
use redpencil::grading::{GradeRequest, GradedAnswer, MemoryCache, Status, compare};
use redpencil::text::Span;
use serde_json::json;

use super::*;

thread_local! {
    static ENCODERS: Encoders = Encoders::from_disk();
}

#[derive(Clone, Debug)]
struct Setting {
    question: String,
    references: Vec<String>,
    max: Option<f64>,
    language: &'static str,
}

fn any_language() -> impl Strategy<Value = &'static str> {
    // English costs ten times as much, for its second check.
    prop_oneof![1 => Just("en"), 4 => Just("zh")]
}

fn any_setting() -> impl Strategy<Value = Setting> {
    let scheme = (any_text(6), any_text(6)).prop_map(|(a, b)| format!("{a} (1 mark). {b}（2分）"));
    (any_text(8), vec(prop_oneof![any_text(12), scheme], 0..3), prop::option::of(Just(3.0)), any_language())
        .prop_map(|(question, references, max, language)| Setting { question, references, max, language })
}

fn grade(
    Setting { question, references, max, language }: &Setting,
    rows: &[(String, Option<f64>)],
) -> Vec<GradedAnswer> {
    let answers: Vec<_> = rows.iter().map(|(text, mark)| json!({ "text": text, "mark": mark })).collect();
    let request =
        json!({ "question": question, "references": references, "max": max, "language": language, "answers": answers });
    let request: GradeRequest = serde_json::from_value(request).unwrap();
    ENCODERS.with(|encoders| block_on(request.grade(encoders, &MemoryCache::default(), |_, _| {}))).unwrap()
}

/// Nothing if the span is outside the text, or splits a character.
fn at(text: &str, Span { start, end }: Span) -> Option<String> {
    String::from_utf16(text.encode_utf16().collect::<Vec<_>>().get(start..end)?).ok()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn any_text_gets_scores_within_range_and_evidence_within_it(
        setting in any_setting(),
        mut rows in vec((any_text(20), any_mark()), 1..4),
    ) {
        // Most checks look only at an answer that is close to a reference.
        let near = |reference: &String| (format!("{reference}{}", rows[0].0), None);
        rows.extend(setting.references.iter().map(near).collect::<Vec<_>>());
        for ((text, _), graded) in rows.iter().zip(grade(&setting, &rows)) {
            for mark in [graded.suggested, graded.expected].into_iter().flatten() {
                prop_assert!((0.0..=graded.max).contains(&mark));
            }
            prop_assert!(graded.confidence.is_none_or(|chance| (0.0..=1.0).contains(&chance)));
            prop_assert!(graded.flags.is_empty() || graded.status != Status::Confident);
            prop_assert!(graded.evidence.iter().all(|flag| !flag.spans.is_empty()));
            let flagged = graded.evidence.iter().flat_map(|flag| &flag.spans);
            for &span in flagged.chain(graded.points.iter().flat_map(|point| &point.spans)) {
                prop_assert!(at(text, span).is_some(), "{span:?} in {text:?}");
            }
        }
    }

    #[test]
    fn the_order_of_the_rows_changes_no_suggestion(
        setting in any_setting(),
        texts in vec(any_text(8), 4),
        (marks, order) in (vec(any_mark(), 7), Just((0..7).collect::<Vec<usize>>()).prop_shuffle()),
    ) {
        // Some texts come twice, with marks that may disagree.
        let rows: Vec<_> = texts.into_iter().cycle().zip(marks).collect();
        let shuffled: Vec<_> = order.iter().map(|&row| rows[row].clone()).collect();
        let said = |it: &GradedAnswer| (it.suggested, it.expected, it.confidence, it.status, it.flags.clone());
        let first = grade(&setting, &rows);
        for (&row, again) in order.iter().zip(grade(&setting, &shuffled)) {
            prop_assert_eq!(said(&first[row]), said(&again));
        }
    }

    #[test]
    fn any_two_texts_give_cosines_and_words_where_they_are_written(
        a in any_text(25),
        b in any_text(25),
        language in prop::sample::select(&["en", "zh"][..]),
    ) {
        let comparison = ENCODERS.with(|encoders| block_on(compare(encoders, &a, &b, Some(language)))).unwrap();
        prop_assert_eq!(comparison.matrix.len(), comparison.a.words.len() * comparison.b.words.len());
        prop_assert!(comparison.matrix.iter().chain([&comparison.similarity]).all(|cosine| cosine.abs() <= 1.001));
        prop_assert!(comparison.attention.iter().all(|weight| weight.is_finite()));
        for side in [comparison.a, comparison.b] {
            prop_assert!(side.words.windows(2).all(|two| two[0].end <= two[1].start));
            for word in side.words {
                prop_assert_eq!(at(&side.text, Span { start: word.start, end: word.end }), Some(word.text));
            }
        }
    }
}
