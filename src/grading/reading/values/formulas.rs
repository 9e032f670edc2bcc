//! Formulas. Each letter is given a fixed, irregular value, so two formulas are the same when they evaluate alike:
//! `2(n+1)` is `2n+2`. Digits after a letter are a power, which also tells `H2O` from `H2O2`.

use crate::grading::reading::lexicon::{Lexicon, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Formula {
    value: f64,
    /// The other side of its equation over this one, which survives rearranging `V = IR` into `I = V/R`.
    ratio: Option<f64>,
}

type Function = fn(f64) -> f64;
const FUNCTIONS: [(&str, Function); 10] = [
    ("sqrt", f64::sqrt),
    ("√", f64::sqrt),
    ("log_2", f64::ln),
    ("log2", f64::ln),
    ("log", f64::ln),
    ("lg", f64::ln),
    ("ln", f64::ln),
    ("sin", f64::sin),
    ("cos", f64::cos),
    ("tan", f64::tan),
];
/// More letters in a row than this are a word.
const MOST_LETTERS: usize = 3;
/// Bounds the parser's depth and its time at each position.
const LONGEST: usize = 120;

impl Formula {
    /// The formula that folded `text` starts with, and its length in bytes. `left` is the text before its equals sign.
    pub fn scan(text: &str, left: Option<&str>, lexicon: &Lexicon) -> Option<(Self, usize)> {
        let evaluate = |text: &str| {
            let end = text.char_indices().nth(LONGEST).map_or(text.len(), |(at, _)| at);
            let mut parser = Parser { rest: &text[..end], lexicon, depth: 0 };
            let value = parser.sum().filter(|value| value.is_finite())?;
            Some((value, end - parser.rest.len()))
        };
        let (value, length) = evaluate(text)?;
        let left = left.and_then(|left| evaluate(left).filter(|(_, length)| *length == left.len()));
        let written = &text[..length];
        let is_more_than_a_word = left.is_some() || written.contains(|c: char| !c.is_alphabetic() || c == 'π');
        let is_aside = written.starts_with('(') && written.find(')') == Some(length - 1);
        (written.contains(is_letter) && is_more_than_a_word && !is_aside)
            .then_some((Self { value, ratio: left.map(|(left, _)| left / value) }, length))
    }

    /// `AA`, `Aa` or `aaBb`, as written: here the capitals are all that matters.
    pub fn of_genotype(written: &str) -> Option<Self> {
        // The others are more often units, Roman numerals or parts of words.
        let is_gene = |pair: &[u8]| {
            matches!(pair, [a, b] if a.is_ascii_alphabetic() && a.eq_ignore_ascii_case(b))
                && !b"cilmsx".contains(&pair[0].to_ascii_lowercase())
        };
        let is_genotype = (2..=8).contains(&written.len()) && written.as_bytes().chunks(2).all(is_gene);
        is_genotype
            .then(|| Self { value: written.bytes().map(|letter| f64::from(letter).ln().ln()).sum(), ratio: None })
    }

    pub fn is(&self, other: &Self) -> bool {
        let is_equal = |a: f64, b: f64| (a - b).abs() <= 1e-9 * a.abs().max(b.abs());
        is_equal(self.value, other.value)
            || self.ratio.zip(other.ratio).is_some_and(|(a, b)| is_equal(a, b) || is_equal(a * b, 1.0))
    }

    pub fn fingerprint(&self) -> f64 {
        self.value
    }
}

fn is_letter(character: char) -> bool {
    character.is_ascii_lowercase() || ('α'..='ω').contains(&character)
}

struct Parser<'a> {
    rest: &'a str,
    lexicon: &'a Lexicon,
    /// How many brackets are open.
    depth: usize,
}

impl Parser<'_> {
    /// Runs `step`, and takes back what it read if it fails.
    fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (rest, depth) = (self.rest, self.depth);
        step(self).or_else(|| {
            (self.rest, self.depth) = (rest, depth);
            None
        })
    }

    fn operator(&mut self, operators: &[char]) -> Option<char> {
        let rest = self.rest.trim_start_matches(' ');
        let operator = rest.chars().next().filter(|c| operators.contains(c))?;
        self.rest = rest[1..].trim_start_matches(' ');
        Some(operator)
    }

    fn sum(&mut self) -> Option<f64> {
        let before = self.rest;
        let mut sum = self.product()?;
        while let Some(term) = self.attempt(|parser| {
            let left = &before[..before.len() - parser.rest.len()];
            let operator = parser.operator(&['+', '-'])?;
            // A hyphen beside letters in a row joins words, as in "x-ray" and "top-10".
            let is_word = |text: &str| text.chars().take(2).filter(|&c| is_letter(c)).count() == 2;
            if operator == '-' && parser.depth == 0 && (is_word(left) || is_word(parser.rest)) {
                return None;
            }
            parser.product().map(|term| if operator == '-' { -term } else { term })
        }) {
            sum += term;
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<f64> {
        let mut product = self.juxtaposed()?;
        while let Some(factor) = self.attempt(|parser| {
            if let Some(rest) = parser.rest.strip_prefix(" x ") {
                parser.rest = rest;
                return parser.juxtaposed();
            }
            let operator = parser.operator(&['*', '/'])?;
            parser.juxtaposed().map(|factor| if operator == '/' { factor.recip() } else { factor })
        }) {
            product *= factor;
        }
        Some(product)
    }

    fn juxtaposed(&mut self) -> Option<f64> {
        let mut product = self.power()?;
        while let Some(factor) = self.attempt(|parser| {
            if parser.depth > 0 || parser.rest.starts_with(" log") {
                parser.rest = parser.rest.trim_start_matches(' ');
            }
            parser.power()
        }) {
            product *= factor;
        }
        Some(product)
    }

    fn power(&mut self) -> Option<f64> {
        if let Some(number) = self.number() {
            return Some(number.powf(self.exponent().unwrap_or(1.0)));
        }
        if let Some((rest, function)) = FUNCTIONS.iter().find_map(|(name, f)| Some((self.rest.strip_prefix(name)?, f)))
            && (!rest.starts_with(is_letter) || !rest.chars().nth(1).is_some_and(is_letter) && self.depth > 0)
        {
            self.rest = rest.trim_start_matches(' ');
            return self.power().map(function);
        }
        // Asked for an order of growth, students write `n log n` as often as `O(n log n)`.
        self.rest = self.rest.strip_prefix('o').filter(|rest| rest.starts_with('(')).unwrap_or(self.rest);
        let (leading, base) = if self.rest.starts_with('(') { (1.0, self.bracketed()?) } else { self.letters()? };
        Some(leading * base.powf(self.exponent().or_else(|| self.number()).unwrap_or(1.0)))
    }

    fn exponent(&mut self) -> Option<f64> {
        self.attempt(|parser| {
            parser.operator(&['^'])?;
            let sign = if parser.operator(&['-']).is_some() { -1.0 } else { 1.0 };
            parser.power().map(|exponent| sign * exponent)
        })
    }

    fn bracketed(&mut self) -> Option<f64> {
        self.rest = self.rest[1..].trim_start_matches(' ');
        self.depth += 1;
        let sign = if self.operator(&['-']).is_some() { Some(-self.product()?) } else { None };
        let value = match sign {
            Some(first) => self.operator(&['+']).map_or(Some(0.0), |_| self.sum())? + first,
            None => self.sum()?,
        };
        self.depth -= 1;
        self.rest = self.rest.trim_start_matches(' ').strip_prefix(')')?;
        Some(value)
    }

    fn number(&mut self) -> Option<f64> {
        let length = self.rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(self.rest.len());
        let digits = self.rest[..length].trim_end_matches('.');
        let number = digits.parse().ok().filter(|_| !digits.starts_with('.'))?;
        self.rest = &self.rest[digits.len()..];
        Some(number)
    }

    /// The product of all but the last letter of a run, and the last, which alone takes a power.
    fn letters(&mut self) -> Option<(f64, f64)> {
        let length = self.rest.find(|c: char| !is_letter(c)).unwrap_or(self.rest.len());
        let run = &self.rest[..self.rest[..length].find("log").filter(|_| self.depth > 0).unwrap_or(length)];
        let count = run.chars().count();
        let rest = &self.rest[run.len()..];
        let is_chemical = rest.starts_with(|c: char| c.is_ascii_digit()) && count <= MOST_LETTERS + 2;
        let is_word = count > MOST_LETTERS || count > 1 && self.lexicon.role(run) != Role::Content;
        if is_word && !is_chemical || rest.starts_with(|c: char| c.is_alphabetic() && c < '\u{250}' && !is_letter(c)) {
            return None;
        }
        self.rest = rest;
        let mut values = run
            .replace("pi", "π")
            .chars()
            .map(|c| 1.2 + (f64::from(c as u32).sqrt() * 97.0).fract())
            .collect::<Vec<_>>();
        let last = values.pop()?;
        Some((values.iter().product(), last))
    }
}
