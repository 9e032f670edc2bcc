//! Mutations that keep a file's syntax, so that they reach what is done with it.

use fastrand::Rng;
use serde_json::{Value, json};

const NUMBERS: [f64; 12] = [0.0, 1.0, -1.0, 2.0, 0.5, 3.0, 7.0, 1e-9, 1e-300, 65_536.0, 1e18, 1e308];

/// What the readers give a meaning to, and what is awkward to slice or to count.
const FRAGMENTS: &str = "~ ~\n~\n\n~\t~,~;~\"~'~|||~(~)~（~）~[~]~/~-~.~。~:~=~%~±~^~0~1~2~-1~0.5~1e308~1e-320~NaN~inf~\
    99999999999999999999~1/0~½~(1 mark)~(0 marks)~(-2 marks)~(99999999999 marks)~（2分）~[3]~(1 mark each)~Any two of:~\
    Any 0 of:~任答两点：~(max 2 marks)~ OR ~ or ~或~Accept: ~1. ~• ~①~not ~不~ than ~比~answer~score~max_score~question~\
    Response 1~Question 2~Grade/5~State~Timestamp~2026-02-30 25:61~1/2/2026~<p>~&amp;~é~e\u{301}~İ~ß~ﬁ~㍿~🧊~\u{200b}~\
    \u{feff}~\0~ﷺ~mez~MW~Aa~9.8 N~O(n)";

pub fn pick<'a, T>(items: &'a [T], random: &mut Rng) -> &'a T {
    &items[random.usize(..items.len())]
}

pub fn text(original: &str, random: &mut Rng) -> String {
    let fragments: Vec<&str> = FRAGMENTS.split('~').collect();
    let mut characters: Vec<char> = original.chars().collect();
    for _ in 0..random.usize(1..6) {
        let mut stretch = || {
            let start = random.usize(..=characters.len());
            start..characters.len().min(start + *pick(&[0, 0, 1, 4, 20, 200], random))
        };
        let (place, source) = (stretch(), stretch());
        let filling = match random.u8(..8) {
            0 | 1 => characters[source].to_vec(),
            2 => pick(&fragments, random).repeat(random.usize(2..60)).chars().collect(),
            _ => pick(&fragments, random).chars().collect(),
        };
        characters.splice(place, filling);
    }
    characters.into_iter().collect()
}

/// Replaces, copies or drops whole cells and rows.
pub fn rows(rows: &mut Vec<Vec<String>>, random: &mut Rng) {
    for _ in 0..random.usize(1..5) {
        // Headers decide the layout, so they get half the changes.
        let row = if random.bool() { 0 } else { random.usize(..rows.len()) };
        let (column, other) = (random.usize(..rows[row].len()), pick(rows, random).clone());
        match random.u8(..8) {
            0 => rows.insert(row, other),
            1 if other.len() > 1 => rows.iter_mut().for_each(|cells| drop(cells.remove(column))),
            2 => rows.iter_mut().for_each(|cells| cells[column].clear()),
            3 => rows[row][column].clone_from(pick(&other, random)),
            4 => rows[row][column] = text("", random),
            _ => rows[row][column] = text(&rows[row][column], random),
        }
    }
}

pub fn json(document: &mut Value, random: &mut Rng) {
    for _ in 0..random.usize(1..4) {
        let mut paths = Vec::new();
        gather_paths(document, String::new(), &mut paths);
        let donor = document.pointer(pick(&paths, random)).cloned().unwrap_or_default();
        if let Some(value) = document.pointer_mut(pick(&paths, random)) {
            change(value, donor, random);
        }
    }
}

fn gather_paths(value: &Value, path: String, paths: &mut Vec<String>) {
    match value {
        // The rest of a long list is more of the same.
        Value::Array(items) => {
            (0..).zip(items).take(6).for_each(|(at, item)| gather_paths(item, format!("{path}/{at}"), paths))
        }
        Value::Object(fields) => {
            fields.iter().take(40).for_each(|(name, field)| gather_paths(field, format!("{path}/{name}"), paths))
        }
        _ => {}
    }
    paths.push(path);
}

fn change(value: &mut Value, donor: Value, random: &mut Rng) {
    let number = *pick(&NUMBERS, random);
    let number = if number.fract() == 0.0 && number.abs() < 1e19 { json!(number as i64) } else { json!(number) };
    match value {
        _ if random.u8(..8) == 0 => *value = pick(&[donor, Value::Null], random).clone(),
        Value::Number(old) if random.bool() => *value = json!(old.as_i64().unwrap_or(0) + random.i64(-1..=1)),
        Value::Null | Value::Number(_) => *value = number,
        Value::Bool(truth) => *truth = !*truth,
        Value::String(old) if random.u8(..4) == 0 => old.clear(),
        Value::String(old) => *old = text(old, random),
        Value::Array(items) if items.is_empty() => items.push(donor),
        Value::Array(items) => match random.u8(..4) {
            0 => items.truncate(random.usize(..items.len())),
            1 => random.shuffle(items),
            _ => items.push(pick(items, random).clone()),
        },
        Value::Object(fields) => {
            let name = random.choice(fields.keys().cloned().collect::<Vec<_>>()).unwrap_or_default();
            fields.remove(&name);
        }
    }
}

pub fn bytes(bytes: &mut Vec<u8>, random: &mut Rng) {
    if random.u8(..8) == 0 {
        bytes.truncate(random.usize(1..bytes.len()));
    }
    for _ in 0..random.usize(1..20) {
        let at = random.usize(..bytes.len());
        bytes[at] = *pick(&[0, 0x7f, 0xff, random.u8(..)], random);
    }
}
