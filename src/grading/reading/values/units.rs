//! Units of measure, simple (`km`) and compound (`m/s^2`, `metres per second`, `米每秒`).

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Number;
use crate::text::is_unspaced;

const BASES: [&str; 7] = ["m", "kg", "s", "A", "K", "mol", "bit"];
const LONGEST_NAME: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    size: f64,
    zero: f64,
    /// The power of each of `BASES`.
    powers: [i32; 7],
}

static UNITS: LazyLock<HashMap<String, Unit>> = LazyLock::new(|| {
    let lines = include_str!("../words/units.txt").lines().filter(|line| !line.starts_with('#'));
    let units = lines.filter_map(|line| line.split_once(": ")).map(|(definition, names)| (define(definition), names));
    units.flat_map(|(unit, names)| names.split(' ').map(move |name| (name.replace('_', " "), unit))).collect()
});

fn define(definition: &str) -> Unit {
    let mut parts = definition.split(' ');
    let mut unit = Unit { size: parts.next().and_then(|size| size.parse().ok()).expect("a size"), ..Unit::ONE };
    for part in parts {
        let base = part.trim_end_matches(|c: char| !c.is_alphabetic());
        match BASES.iter().position(|known| *known == base) {
            Some(index) => unit.powers[index] = part[base.len()..].parse().unwrap_or(1),
            None => unit.zero = part.parse().expect("a zero"),
        }
    }
    unit
}

impl Unit {
    pub const ONE: Self = Self { size: 1.0, zero: 0.0, powers: [0; 7] };

    /// The unit that folded `text` starts with, and its length in bytes.
    pub fn scan(text: &str) -> Option<(Self, usize)> {
        let (mut unit, mut end) = Self::scan_power(text)?;
        // No real unit has more parts, and the bound keeps the powers small.
        for _ in 0..3 {
            let joints = [("/", -1), (" / ", -1), (" per ", -1), (" an ", -1), ("每", -1), ("*", 1), (" ", 1)];
            let next = joints.iter().find_map(|&(joint, power)| {
                let rest = text[end..].strip_prefix(joint)?;
                let (part, length) = Self::scan_power(rest)?;
                // "m s^-1" is one unit, but "5 m a day" is not.
                (joint != " " || rest[..length].contains('-')).then_some((part, power, joint.len() + length))
            });
            let Some((part, power, length)) = next else { break };
            unit = unit.times(part, power);
            end += length;
        }
        Some((unit, end))
    }

    fn scan_power(text: &str) -> Option<(Self, usize)> {
        let before = [("square ", 2), ("cubic ", 3), ("二次方", 2), ("平方", 2), ("", 1)];
        let (unit, power, end) = before.iter().find_map(|&(word, power)| {
            Self::scan_name(text.strip_prefix(word)?).map(|(unit, length)| (unit, power, word.len() + length))
        })?;
        let after = [
            (" squared", 2),
            (" cubed", 3),
            ("^2", 2),
            ("^3", 3),
            ("^-1", -1),
            ("^-2", -2),
            ("^-3", -3),
            ("-1", -1),
            ("-2", -2),
            ("2", 2),
            ("3", 3),
        ];
        let is_whole =
            |mark: &str| text[end..].strip_prefix(mark).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
        match after.iter().find(|(mark, _)| is_whole(mark)) {
            Some(&(mark, power)) => Some((Self::ONE.times(unit, power), end + mark.len())),
            None if power == 1 => Some((unit, end)),
            None => Some((Self::ONE.times(unit, power), end)),
        }
    }

    fn scan_name(text: &str) -> Option<(Self, usize)> {
        let ends: Vec<usize> = text.char_indices().take(LONGEST_NAME).map(|(at, c)| at + c.len_utf8()).collect();
        ends.into_iter().rev().find_map(|end| {
            let is_letter = |c: char| c.is_alphabetic() && !is_unspaced(c);
            let splits_word = text[..end].ends_with(is_letter) && text[end..].starts_with(is_letter);
            if splits_word { None } else { UNITS.get(&text[..end]).map(|unit| (*unit, end)) }
        })
    }

    fn times(self, other: Self, power: i32) -> Self {
        let powers = std::array::from_fn(|base| self.powers[base] + power * other.powers[base]);
        Self { size: self.size * other.size.powi(power), zero: 0.0, powers }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.powers == other.powers && self.has_zero_of(other) && (self.size / other.size - 1.0).abs() < 1e-9
    }

    pub fn has_zero_of(&self, other: &Self) -> bool {
        self.zero == other.zero
    }

    /// A number of this unit as a number of `other`, if both measure the same thing.
    pub fn convert(&self, number: Number, other: &Self) -> Option<Number> {
        (self.powers == other.powers).then(|| Number {
            value: (number.value * self.size + (self.zero - other.zero)) / other.size,
            last_place: number.last_place * self.size / other.size,
        })
    }
}
