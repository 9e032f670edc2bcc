use proptest::prelude::*;
use redpencil::grading::scheme::{KeyPoint, PointGroup, Scheme};
use redpencil::grading::{Coverage, PointEvidence};

/// Each point as "wording | other wording = marks", then the total.
fn read(reference: &str) -> String {
    let scheme = Scheme::parse(reference);
    let points = scheme.points.iter().map(|point| format!("{} = {}", point.wordings.join(" | "), point.marks));
    format!("{} -> {}", points.collect::<Vec<_>>().join("; "), scheme.total())
}

fn assert_reads(cases: &[(&str, &str)]) {
    let misread = cases.iter().filter(|(reference, expected)| read(reference) != *expected);
    let misread: Vec<_> = misread.map(|(reference, _)| format!("{reference:?} gave {}", read(reference))).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn marks_are_read_in_every_common_notation() {
    let both = "It melts = 1; It boils = 2 -> 3";
    assert_reads(&[
        ("It melts (1 mark). It boils (2 marks).", both),
        ("It melts. (1 mark) It boils. (2 marks)", both),
        ("It melts [1] It boils [2]", both),
        ("It melts (1); It boils (2)", both),
        ("1. It melts (1 pt)\n2. It boils (2 pts)", both),
        ("- It melts - 1 mark\r\n- It boils - 2 marks", both),
        ("• It melts (one mark) • It boils (two marks)", both),
        ("(a) It melts [1 mark]\n(b) It boils [2 marks]\n(Total 3 marks)", both),
        ("1 mark for It melts\n2 marks for It boils", both),
        ("(1 mark) It melts\n(2 marks) It boils", both),
        ("Fast (0.25 P) Cheap (0,5 P) Small (½ mark)", "Fast = 0.25; Cheap = 0.5; Small = 0.5 -> 1.25"),
        ("吸收光能（１分）；释放氧气（2分）。", "吸收光能 = 1; 释放氧气 = 2 -> 3"),
        ("①吸收光能。（1分）②释放氧气。（2分）", "吸收光能 = 1; 释放氧气 = 2 -> 3"),
        ("（1）吸收光能（1分）（2）释放氧气（2分）", "吸收光能 = 1; 释放氧气 = 2 -> 3"),
        ("吸收光能；释放氧气；合成糖（每点1分）", "吸收光能 = 1; 释放氧气 = 1; 合成糖 = 1 -> 3"),
        ("Es schmilzt (1 Punkt). Es kocht (2 Punkte).", "Es schmilzt = 1; Es kocht = 2 -> 3"),
        ("Ice is solid. It melts (1 mark).", "Ice is solid = 0; It melts = 1 -> 1"),
        ("It melts (2 marks). Says it burns (-1 mark).", "It melts = 2; Says it burns = -1 -> 2"),
    ]);
}

#[test]
fn numbers_in_brackets_that_are_not_marks_stay_text() {
    for reference in [
        "Push takes O(1)",
        "The first element is a[0] and the second is a[1]",
        "(1) It melts (2) It boils",
        "Two steps: (1) it melts and (2) it boils.",
        "A square has four (4)",
        "It is 5 metres long (5 m).",
        "A line needs 2 points.",
        "It can be any one of several colours.",
        "（1）吸收光能（2）释放氧气",
        "需要加热（5分钟）。",
    ] {
        assert!(!Scheme::parse(reference).is_marked(), "{reference} gave {}", read(reference));
    }
}

#[test]
fn any_two_of_caps_the_points_after_it() {
    let three = "heat = 1; light = 1; sound = 1 -> 2";
    assert_reads(&[
        ("Any two of: heat (1 mark). light (1 mark). sound (1 mark).", three),
        ("Any 2 from:\n- heat (1)\n- light (1)\n- sound (1)", three),
        ("Any two of: heat; light; sound (2 marks)", three),
        ("Any two of the following (1 mark each): heat, light, sound", three),
        ("Any two of (2 marks):\nheat\nlight\nsound", three),
        ("Any two of: heat, light or sound", three),
        ("heat (1 mark) light (1 mark) sound (1 mark) (max 2 marks)", three),
        ("Burns (1 mark). Any one of: heat (1 mark). light (1 mark).", "Burns = 1; heat = 1; light = 1 -> 2"),
        ("Any one of:\nheat [1]\nlight [1]\n\nBurns [1]", "heat = 1; light = 1; Burns = 1 -> 2"),
        ("任答两点：发热（1分）。发光（1分）。发声（1分）。", "发热 = 1; 发光 = 1; 发声 = 1 -> 2"),
        ("发热；发光；发声（每点2分，任答两点即可）", "发热 = 2; 发光 = 2; 发声 = 2 -> 4"),
    ]);
}

#[test]
fn alternatives_are_wordings_of_one_point() {
    assert_reads(&[
        ("It is denatured OR the site changes (1 mark)", "It is denatured | the site changes = 1 -> 1"),
        ("The enzyme is denatured / destroyed (1 mark)", "The enzyme is denatured | The enzyme is destroyed = 1 -> 1"),
        ("Glucose (accept sugar) (1 mark)", "Glucose | sugar = 1 -> 1"),
        ("Glucose (1 mark). Accept: sugar. Do not accept starch.", "Glucose | sugar = 1 -> 1"),
        ("20 m/s (1 mark). speed = distance / time (1 mark)", "20 m/s = 1; speed = distance / time = 1 -> 2"),
        ("产生氧气或者释放能量（1分）", "产生氧气 | 释放能量 = 1 -> 1"),
    ]);
}

#[test]
fn a_tolerance_is_taken_out_of_the_wording() {
    for (reference, tolerance) in
        [("9.8 ± 0.2 N (1 mark)", 0.2), ("9.8 N (±0.2) (1 mark)", 0.2), ("9.8 N +/- 50% [1]", 4.9)]
    {
        let point = &Scheme::parse(reference).points[0];
        assert_eq!((point.wordings[0].as_str(), point.tolerance), ("9.8 N", Some(tolerance)), "{reference}");
    }
}

#[test]
fn a_reference_without_marks_becomes_clauses_that_decide_nothing() {
    let reference = "The switch makes a gap, so the current cannot flow. It is 1.5 V, e.g. a cell.";
    assert_reads(&[(
        reference,
        "The switch makes a gap = 0; the current cannot flow = 0; It is 1.5 V, e.g. a cell = 0 -> 0",
    )]);
    assert!(!Scheme::parse(reference).decides(None));
}

#[test]
fn points_that_total_less_than_a_stated_maximum_decide_nothing() {
    let scheme = Scheme::parse("It melts (1 mark). It boils (1 mark).");
    assert!(scheme.decides(None) && scheme.decides(Some(2.0)) && !scheme.decides(Some(3.0)));
    assert_eq!(scheme.plain_text(), "It melts. It boils.");
}

#[test]
fn a_mark_respects_groups_required_points_and_deductions() {
    let point = |marks, group, cap_if_missing| KeyPoint { marks, group, cap_if_missing, ..Default::default() };
    let points = vec![
        point(1.0, None, Some(1.5)),
        point(1.0, Some(0), None),
        point(2.0, Some(0), None),
        point(-2.0, None, None),
    ];
    let scheme = Scheme { points, groups: vec![PointGroup { count: 1 }] };
    assert_eq!(scheme.total(), 3.0);
    assert_eq!(scheme.mark(&[true, true]), 2.0);
    assert_eq!(scheme.mark(&[false, true, true]), 1.5);
    assert_eq!(scheme.mark(&[true, true, true, true]), 1.0);
    assert_eq!(scheme.mark(&[true, false, false, true]), 0.0);
    let evidence =
        [1.0, 0.0, 0.25, 0.0].map(|chance| PointEvidence { coverage: Coverage::Unsure, chance, spans: vec![] });
    assert_eq!((scheme.likeliest_mark(&evidence), scheme.expected_mark(&evidence)), (1.0, 1.5));
}

#[test]
fn a_number_too_large_for_a_mark_is_text() {
    assert_eq!(Scheme::parse("Salt (1 mark). Water (999999999999999999991 marks).").total(), 1.0);
}

proptest! {
    #[test]
    fn any_text_gives_a_finite_total(
        reference in r"(\(1 mark\)|\[2\]|（0分）|\(1/0 marks\)|Any two of:|任答两点：|\(max 3\)|1 mark each|OR|或|±|[ \n/.;()a-z0-9光é]|\PC){0,24}"
    ) {
        prop_assert!(Scheme::parse(&reference).total().is_finite());
    }
}
