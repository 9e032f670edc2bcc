//! Finding the students and questions of a later download in the class that is being marked.

use std::collections::{HashMap, HashSet};

use super::identity::{Identity, could_be_one_name, without_suffix};
use super::{Class, ClassAnswer, ClassQuestion, Student};
use crate::text::{fold, is_blank};

/// For each student and question of the later file, its index in the class, or nothing if it is new.
#[derive(Debug, PartialEq)]
pub struct LateMatch {
    pub students: Vec<Option<usize>>,
    pub questions: Vec<Option<usize>>,
}

impl Class {
    /// A student known only by a name or a place in a list is the same one only if no answer says otherwise.
    pub fn match_late(&self, late: &Class) -> LateMatch {
        let questions = match_questions(&self.questions, &late.questions);
        let written: HashMap<(usize, usize), &str> =
            self.answers.iter().map(|answer| ((answer.student, answer.question), answer.text.as_str())).collect();
        let mut late_answers: Vec<Vec<&ClassAnswer>> = vec![Vec::new(); late.students.len()];
        late.answers.iter().for_each(|answer| late_answers[answer.student].push(answer));
        let mut namesakes: HashMap<Identity, Vec<usize>> = HashMap::new();
        for (index, student) in self.students.iter().enumerate() {
            namesakes.entry(lasting_identity(student)).or_default().push(index);
        }

        let mut claimed = HashSet::new();
        let find = |(student, answers): (&Student, &Vec<&ClassAnswer>)| {
            let identity = lasting_identity(student);
            let has_name = |known: &usize| could_be_one_name(&self.students[*known].name, &student.name);
            let candidates: Vec<usize> = namesakes.get(&identity)?.iter().copied().filter(has_name).collect();
            let agrees = |&known: &usize| {
                answers.iter().all(|answer| {
                    let earlier = questions[answer.question].and_then(|question| written.get(&(known, question)));
                    earlier.is_none_or(|earlier| is_blank(earlier) || fold(earlier) == fold(&answer.text))
                })
            };
            let is_beyond_doubt = candidates.len() == 1 && identity.is_certain() && !is_place_in_list(student);
            let known = candidates
                .iter()
                .copied()
                .find(|known| !claimed.contains(known) && (is_beyond_doubt || agrees(known)))?;
            claimed.insert(known);
            Some(known)
        };
        LateMatch { students: late.students.iter().zip(&late_answers).map(find).collect(), questions }
    }
}

/// Suffixes depend on who else was in the file, so they are left out.
fn lasting_identity(student: &Student) -> Identity {
    Identity::of(&Student { id: without_suffix(&student.id).to_owned(), ..student.clone() })
}

/// Whether the id may be only the position that a student of an anonymous list was given.
fn is_place_in_list(student: &Student) -> bool {
    let known = [&student.name, &student.number, &student.email, &student.username, &student.canvas_id];
    known.iter().all(|field| field.is_empty()) && student.id.parse::<usize>().is_ok()
}

/// By wording where both have one. The teacher may have reworded a question, so the rest go by a written id.
fn match_questions(known: &[ClassQuestion], late: &[ClassQuestion]) -> Vec<Option<usize>> {
    type Test = fn(&ClassQuestion, &ClassQuestion) -> bool;
    let tests: [Test; 4] = [
        |a, b| same_wording(a, b) && a.references == b.references && a.id == b.id,
        |a, b| same_wording(a, b) && a.references == b.references,
        same_wording,
        |a, b| a.id == b.id && (a.wording.is_empty() || b.wording.is_empty() || is_reworded(&a.wording, &b.wording)),
    ];
    let mut found = vec![None; late.len()];
    for test in tests {
        for (index, question) in late.iter().enumerate() {
            if found[index].is_none() {
                found[index] = (0..known.len()).find(|&at| !found.contains(&Some(at)) && test(&known[at], question));
            }
        }
    }
    found
}

fn same_wording(a: &ClassQuestion, b: &ClassQuestion) -> bool {
    !a.wording.is_empty() && fold(&a.wording) == fold(&b.wording)
}

/// Whether most pairs of neighbouring characters in the shorter wording are also in the longer.
fn is_reworded(a: &str, b: &str) -> bool {
    let pairs = |text: &str| {
        let characters: Vec<char> = fold(text).chars().collect();
        characters.windows(2).map(|pair| (pair[0], pair[1])).collect::<HashSet<_>>()
    };
    let (a, b) = (pairs(a), pairs(b));
    a.intersection(&b).count() * 4 >= a.len().min(b.len()) * 3
}
