//! Chinese numerals: `四十六`, `一九四九`, `三点一四`, `四分之三`, `百分之五十`.

use super::Number;

/// Every numeral is this many bytes long.
const WIDTH: usize = '一'.len_utf8();

fn digit(character: char) -> Option<f64> {
    match character {
        '〇' => Some(0.0),
        '两' => Some(2.0),
        _ => "零一二三四五六七八九".find(character).map(|at| (at / WIDTH) as f64),
    }
}

fn factor(character: char) -> Option<f64> {
    "十百千万亿".find(character).map(|at| [1e1, 1e2, 1e3, 1e4, 1e8][at / WIDTH])
}

/// The 万 or 亿 after digits.
pub fn large_factor(text: &str) -> Option<(f64, usize)> {
    text.chars().next().and_then(factor).filter(|&factor| factor >= 1e4).map(|factor| (factor, WIDTH))
}

pub fn scan(text: &str) -> Option<(Number, usize)> {
    let (value, end) = integer(text)?;
    if let Some(rest) = text[end..].strip_prefix("分之") {
        let in_digits = rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len());
        let over = integer(rest).or_else(|| rest[..in_digits].parse().ok().map(|over| (over, in_digits)));
        if let Some((over, length)) = over {
            return Some((Number { value: over / value, last_place: 0.0 }, text.len() - rest.len() + length));
        }
    }
    let mut number = Number::whole(value);
    let decimals: Vec<f64> = text[end..].strip_prefix('点').unwrap_or_default().chars().map_while(digit).collect();
    for digit in &decimals {
        number.last_place /= 10.0;
        number.value += digit * number.last_place;
    }
    Some((number, if decimals.is_empty() { end } else { end + WIDTH * (1 + decimals.len()) }))
}

fn integer(text: &str) -> Option<(f64, usize)> {
    let (mut total, mut group, mut digits, mut end) = (0.0, 0.0, 0.0, 0);
    for character in text.chars() {
        // The 千 of 千米 and 千克 belongs to the unit.
        if character == '千' && text[end + WIDTH..].starts_with(['米', '克', '瓦', '焦', '帕', '卡']) {
            break;
        }
        match (digit(character), factor(character)) {
            (Some(digit), _) => digits = digits * 10.0 + digit,
            (_, Some(factor)) if factor >= 1e4 => {
                (total, group, digits) = (total + f64::max(group + digits, 1.0) * factor, 0.0, 0.0);
            }
            (_, Some(factor)) => (group, digits) = (group + f64::max(digits, 1.0) * factor, 0.0),
            _ => break,
        }
        end += WIDTH;
    }
    (end > 0).then_some((total + group + digits, end))
}
