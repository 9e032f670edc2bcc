//! One term of a text, and how two terms relate.

use std::ops::Range;

use super::lexicon::{Entry, Lexicon, Role};
use super::values::Value;
use crate::text::Span;

/// What separates a term from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    Comma,
    Stop,
}

#[derive(Clone, Debug)]
pub struct Term {
    /// The folded stem.
    pub key: String,
    /// A hash of the word with its ending, in languages whose endings tell a word's role. Otherwise 0.
    pub spelling: u64,
    pub bytes: Range<usize>,
    pub span: Span,
    pub role: Role,
    pub entry: &'static Entry,
    pub gap: Gap,
    pub value: Option<Value>,
    /// Whether it is surely meant as a value, unlike "one" or "second".
    pub is_firm: bool,
    pub is_capital: bool,
    pub is_possessive: bool,
    pub ends_question: bool,
    pub is_unspaced: bool,
    /// How much of a word it is: a half for a single character of a script without spaces.
    pub size: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Unrelated,
    /// Two of several things that exclude each other: solid and gas.
    Rival,
    Opposite,
    /// A synonym, another form of the word, or a misspelling.
    Alike,
    Same,
}

impl Relation {
    pub fn agrees(self) -> bool {
        self >= Self::Alike
    }

    pub fn conflicts(self) -> bool {
        matches!(self, Self::Rival | Self::Opposite)
    }
}

impl Term {
    pub fn is_content(&self) -> bool {
        self.role == Role::Content
    }

    /// How much it says.
    pub fn weight(&self) -> f32 {
        if self.is_content() { self.size } else { 0.0 }
    }

    /// Whether the order of the things on either side of it matters, as it does not for "and" or "is".
    pub fn gives_direction(&self) -> bool {
        match self.role {
            Role::Operator => ["/", "<", ">"].contains(&self.key.as_str()),
            role => matches!(role, Role::Content | Role::Goal | Role::Source | Role::Passive | Role::Negator),
        }
    }

    pub fn is_degree(&self) -> bool {
        self.entry.poles.iter().any(|pole| pole.is_degree)
    }

    /// Whether it is a number, a formula or a unit, which are compared by value and not by meaning.
    pub fn states_value(&self) -> bool {
        self.is_firm || matches!(self.value, Some(Value::Unit(_)))
    }

    /// The number or formula that it surely states.
    pub fn firm_value(&self) -> Option<&Value> {
        self.value.as_ref().filter(|_| self.is_firm)
    }

    pub fn relation(&self, other: &Self) -> Relation {
        match (&self.value, &other.value) {
            (Some(a), Some(b)) if a.is_met_by(b, None) => return Relation::Same,
            (Some(Value::Quantity(..)), Some(Value::Quantity(..))) if self.is_firm || other.is_firm => {
                return Relation::Unrelated;
            }
            _ if self.key == other.key && self.is_content() == other.is_content() => return Relation::Same,
            _ => {}
        }
        if let Some(relation) = self.listed_relation(other) {
            relation
        } else if !self.is_content() || !other.is_content() {
            let has_one_meaning = !matches!(self.role, Role::Function | Role::Link | Role::Condition | Role::Operator);
            if self.role == other.role && has_one_meaning { Relation::Alike } else { Relation::Unrelated }
        } else if self.is_firm || other.is_firm {
            Relation::Unrelated
        } else if self.is_unspaced || other.is_unspaced {
            let is_within =
                |part: &str, whole: &str| whole.contains(part) && !whole.starts_with(['不', '无', '非', '未']);
            if is_within(&self.key, &other.key) || is_within(&other.key, &self.key) {
                Relation::Alike
            } else {
                Relation::Unrelated
            }
        } else {
            spelling_relation(&self.key, &other.key)
        }
    }

    fn listed_relation(&self, other: &Self) -> Option<Relation> {
        let pairs = self.entry.poles.iter().flat_map(|a| other.entry.poles.iter().map(move |b| (a, b)));
        let relations = pairs.filter(|(a, b)| a.axis == b.axis).map(|(a, b)| match a.sides {
            _ if a.side == b.side => Relation::Alike,
            2 => Relation::Opposite,
            _ => Relation::Rival,
        });
        // "Absorb" and "release" are opposites, whatever else they share.
        relations.max_by_key(|&relation| (relation == Relation::Opposite, relation))
    }
}

fn spelling_relation(a: &str, b: &str) -> Relation {
    const SHORTEST_ROOT: usize = 4;
    let (shorter, longer) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    if shorter.len() < SHORTEST_ROOT {
        return Relation::Unrelated;
    }
    let start = shorter.bytes().zip(longer.bytes()).take_while(|(a, b)| a == b).count();
    let end = shorter.bytes().rev().zip(longer.bytes().rev()).take_while(|(a, b)| a == b).count();
    if end >= SHORTEST_ROOT && have_opposite_prefixes(shorter, longer) || longer.strip_suffix("less") == Some(shorter) {
        return Relation::Opposite;
    }
    let is_derived = start == shorter.len() && longer.len() - start <= 3 || start >= 7 && shorter.len() - start <= 1;
    let differing = longer.len().saturating_sub(start + end);
    let (own, other) = (shorter.as_bytes(), longer.as_bytes());
    let is_transposed =
        differing == 2 && own.len() == other.len() && own[start] == other[start + 1] && own[start + 1] == other[start];
    let is_misspelt =
        start > 0 && (shorter.len() >= 5 && (differing <= 1 || is_transposed) || shorter.len() >= 7 && differing <= 2);
    if is_derived || is_misspelt { Relation::Alike } else { Relation::Unrelated }
}

/// "Soluble" and "insoluble", or "endothermic" and "exothermic". The European languages share these prefixes.
fn have_opposite_prefixes(shorter: &str, longer: &str) -> bool {
    let lexicon = Lexicon::english().for_script(shorter.chars().next().unwrap_or_default());
    let share_root =
        |a: &str, b: &str| shorter.strip_prefix(a).is_some_and(|root| longer.strip_prefix(b) == Some(root));
    lexicon.negating_prefixes.iter().any(|prefix| (shorter.len() > 4 || *prefix == "un") && share_root("", prefix))
        || lexicon.opposite_prefixes.iter().any(|(a, b)| share_root(a, b) || share_root(b, a))
}
