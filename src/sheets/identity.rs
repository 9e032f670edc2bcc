//! When two rows are one student, and keeping ids apart.

use std::collections::{HashMap, HashSet};

use super::{Student, parse_number};
use crate::text::fold;

/// Whether a spreadsheet has turned a long id into something like `2.02601E+11`, losing its last digits.
pub fn is_rounded(id: &str) -> bool {
    id.to_lowercase().contains("e+") && parse_number(id).is_some()
}

/// What is known of a student, in the form in which it is compared.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Identity {
    accounts: [String; 3],
    id: String,
    /// Left out where there is an account, since students type their names in more ways than one.
    name: String,
}

impl Identity {
    pub fn of(student: &Student) -> Self {
        let accounts = [&student.canvas_id, &student.email, &student.username].map(|account| fold(account));
        let has_account = accounts.iter().any(|account| !account.is_empty());
        let id = if student.number.is_empty() && !has_account { &student.id } else { &student.number };
        Self { accounts, id: id.clone(), name: if has_account { String::new() } else { fold(&student.name) } }
    }

    /// Whether no two people could share it. A name could be anyone's, and so could a rounded number.
    pub fn is_certain(&self) -> bool {
        let has_number = !(self.id.is_empty() || is_rounded(&self.id) || fold(&self.id) == self.name);
        has_number || self.accounts.iter().any(|account| !account.is_empty())
    }
}

/// Whether each word of one name starts a word of the other, as with `joss v` and `Joss Van der Plume`.
/// If not, two people may be sharing an account.
pub fn could_be_one_name(a: &str, b: &str) -> bool {
    let words = |name: &str| -> Vec<String> {
        fold(name).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    };
    let shortens =
        |short: &[String], long: &[String]| short.iter().all(|word| long.iter().any(|full| full.starts_with(word)));
    let (a, b) = (words(a), words(b));
    shortens(&a, &b) || shortens(&b, &a) || a.concat() == b.concat()
}

/// `wanted` if it is not taken, else the same with the first suffix that is free.
pub fn free_id(wanted: &str, taken: impl Fn(&str) -> bool) -> String {
    if taken(wanted) { suffixed(wanted, &mut 1, taken) } else { wanted.to_owned() }
}

/// The id as it was before it got a suffix.
pub fn without_suffix(id: &str) -> &str {
    let is_suffix = |rest: &str| rest.strip_suffix(')').is_some_and(|digits| digits.parse::<usize>().is_ok());
    id.rsplit_once(" (").filter(|(_, rest)| is_suffix(rest)).map_or(id, |(id, _)| id)
}

fn suffixed(id: &str, last_suffix: &mut usize, taken: impl Fn(&str) -> bool) -> String {
    loop {
        *last_suffix += 1;
        let candidate = format!("{id} ({last_suffix})");
        if !taken(&candidate) {
            return candidate;
        }
    }
}

/// Gives each empty id its position, and each shared id a suffix. Returns how many were shared.
pub fn distinguish<'a>(ids: impl Iterator<Item = &'a mut String>) -> usize {
    let mut ids: Vec<&mut String> = ids.collect();
    let mut taken: HashSet<String> = ids.iter().map(|id| id.to_string()).collect();
    let mut counts: HashMap<String, usize> = HashMap::new();
    ids.iter().for_each(|id| *counts.entry(id.to_string()).or_default() += 1);
    let mut last_suffixes: HashMap<String, usize> = HashMap::new();
    let mut shared = 0;
    for (position, id) in (1..).zip(&mut ids) {
        if id.is_empty() {
            **id = free_id(&usize::to_string(&position), |id| taken.contains(id));
        } else if counts[id.as_str()] > 1 {
            **id = suffixed(id, last_suffixes.entry(id.to_string()).or_default(), |id| taken.contains(id));
            shared += 1;
        }
        taken.insert(id.to_string());
    }
    shared
}
