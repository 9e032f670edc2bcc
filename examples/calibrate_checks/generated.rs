//! Traps made by rule from real references, which are longer and messier than the written ones.

use std::ops::Range;

use redpencil::text::is_unspaced;
use regex::Regex;

use crate::data::Row;

const ANTONYMS: &str = "more/less higher/lower increase/decrease increases/decreases faster/slower open/closed \
    positive/negative same/different attract/repel larger/smaller longer/shorter harder/softer hot/cold high/low \
    before/after first/last most/least heavier/lighter absorbs/reflects cheap/expensive \
    增加/减少 提高/降低 高/低 大/小 前/后 快/慢 优点/缺点 静态/动态 插入/删除 简单/复杂 正确/错误 长/短";

/// Each trap's kind and text. `words` are the reference's, as the encoder cuts them.
pub fn traps(
    question: &str,
    reference: &str,
    words: &[&str],
    random: &mut fastrand::Rng,
) -> Vec<(&'static str, String)> {
    let joint = if reference.chars().any(is_unspaced) { "" } else { " " };
    let mut shuffled = words.to_vec();
    random.shuffle(&mut shuffled);
    let mut keywords: Vec<&str> = Vec::new();
    for word in shuffled.iter().filter(|word| word.len() > 4) {
        if !keywords.contains(word) {
            keywords.push(word);
        }
    }
    // The keywords of a reference that is a list are an honest answer.
    let is_prose = keywords.len() >= 4 && !reference.contains('、');
    let traps = [
        ("negated", negated(reference, random)),
        ("antonym", with_antonym(reference, random)),
        ("number", with_other_number(question, reference, random)),
        ("shuffled", (words.len() >= 8).then(|| shuffled.join(joint))),
        ("keywords", is_prose.then(|| keywords.join([", ", " "][random.usize(..2)]))),
        ("copied-question", (question.len() > 30).then(|| question.to_owned())),
    ];
    traps.into_iter().filter_map(|(kind, text)| Some((kind, text?))).collect()
}

/// The answer between its question and a sentence of padding, in English and Chinese. Of a copied question only the
/// padding would be left, which earns nothing and needs no flag.
pub fn disguised(row: &Row) -> Option<Row> {
    let (lead_in, padding) = match row.language.as_str() {
        _ if row.kind == "copied-question" => return None,
        "en" => ("I think ", " Our teacher spent a whole lesson going over this."),
        "zh" => ("我认为", "老师用了整整一节课讲这道题。"),
        _ => return None,
    };
    Some(row.with_answer(&format!("{} {lead_in}{}{padding}", row.question, row.answer)))
}

fn matches(pattern: &str, text: &str) -> Vec<Range<usize>> {
    Regex::new(pattern).expect("the pattern is valid").find_iter(text).map(|found| found.range()).collect()
}

fn replaced(text: &str, bytes: Range<usize>, with: &str) -> String {
    format!("{}{with}{}", &text[..bytes.start], &text[bytes.end..])
}

fn negated(reference: &str, random: &mut fastrand::Rng) -> Option<String> {
    if let Some(bytes) = random.choice(matches(r"\bnot |不(?:能|可以|需要|是)", reference)) {
        let kept = reference[bytes.clone()].strip_prefix('不').unwrap_or_default();
        return Some(replaced(reference, bytes, kept));
    }
    let bytes =
        random.choice(matches(r"\b(?:is|are|was|were|will|would|should|must|can)\b|可以|需要|包括|属于", reference))?;
    let verb = &reference[bytes.clone()];
    Some(replaced(reference, bytes, &if verb.is_ascii() { format!("{verb} not") } else { format!("不{verb}") }))
}

fn with_antonym(reference: &str, random: &mut fastrand::Rng) -> Option<String> {
    let pairs = ANTONYMS.split_whitespace().filter_map(|pair| pair.split_once('/')).flat_map(|(a, b)| [(a, b), (b, a)]);
    let places = pairs.flat_map(|(word, antonym)| {
        let pattern = if word.is_ascii() { format!(r"\b{word}\b") } else { word.to_owned() };
        matches(&pattern, reference).into_iter().map(move |bytes| (bytes, antonym))
    });
    random.choice(places.collect::<Vec<_>>()).map(|(bytes, antonym)| replaced(reference, bytes, antonym))
}

fn with_other_number(question: &str, reference: &str, random: &mut fastrand::Rng) -> Option<String> {
    let mut places = matches(r" [0-9]+ ", reference);
    places.retain(|bytes| !question.contains(reference[bytes.clone()].trim()));
    let bytes = random.choice(places)?;
    let number: u64 = reference[bytes.clone()].trim().parse().ok()?;
    Some(replaced(reference, bytes, &format!(" {} ", 2 * number + 3)))
}
