//! Reading just enough of a date to put two attempts in order.

use std::sync::LazyLock;

use regex::Regex;

use crate::sheets::labels::pattern;
use crate::sheets::parse_number;
use crate::text::fold;

#[derive(Clone, Copy, PartialEq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// Year, month, day and second. They compare only within one file.
pub type Moment = [u64; 4];

/// `order` settles a date such as 3/9/2026, and gives nothing for one that it does not fit.
pub fn parse_moment(text: &str, order: DateOrder) -> Option<Moment> {
    static CLOCK: LazyLock<Regex> = LazyLock::new(|| pattern("([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?"));
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    if let Some(serial) = parse_number(text) {
        return Some([0, 0, 0, (serial * 86_400.0) as u64]);
    }
    let text = fold(text);
    let clock = CLOCK.captures(&text);
    let date = clock.as_ref().map_or(text.as_str(), |clock| &text[..clock.get_match().start()]);
    let numbers: Vec<u64> =
        date.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    let named_month = (1..).zip(MONTHS).find(|(_, name)| date.contains(name)).map(|(month, _)| month);
    let (year, month, day) = match (&numbers[..], named_month) {
        (&[day, year], Some(month)) => (year, month, day),
        (&[year @ 1000..=9999, month, day], None) => (year, month, day),
        (&[day, month, year], None) if order == DateOrder::DayFirst => (year, month, day),
        (&[month, day, year], None) => (year, month, day),
        _ => return None,
    };
    let part = |index| clock.as_ref().and_then(|clock| clock.get(index)?.as_str().parse::<u64>().ok()).unwrap_or(0);
    let says = |words: [&str; 3]| words.iter().any(|word| text.contains(word));
    let hour = match part(1) {
        hour if says(["pm", "p.m", "下午"]) => hour % 12 + 12,
        hour if says(["am", "a.m", "上午"]) => hour % 12,
        hour => hour,
    };
    (month <= 12 && day <= 31).then_some([year, month, day, hour * 3600 + part(2) * 60 + part(3)])
}
