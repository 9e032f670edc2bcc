//! Looking for each key point in an answer.

use super::Scheme;
use super::matches::{Matches, PointMatch};
use super::target::{Answer, Target};
use crate::encoder::{Encoder, EncoderError, PackName, Passage};
use crate::grading::reading::{Lexicon, Reading};

pub struct PointFinder {
    lexicon: &'static Lexicon,
    question: Reading,
    /// Every wording of every point.
    pub(super) targets: Vec<Target>,
    point_count: usize,
    is_multilingual: bool,
    is_marked: bool,
}

impl PointFinder {
    pub async fn new(encoder: &Encoder, scheme: &Scheme, question: &Passage) -> Result<Self, EncoderError> {
        let wordings = scheme
            .points
            .iter()
            .enumerate()
            .flat_map(|(index, point)| point.wordings.iter().map(move |text| (index, text.as_str())));
        let (points, texts): (Vec<usize>, Vec<&str>) = wordings.unzip();
        let lexicon = Lexicon::latin_for(&[&texts.join(" "), &question.text]);
        let passages = encoder.encode(&texts).await?;
        let readings: Vec<Reading> = texts.iter().map(|text| Reading::new(text, lexicon)).collect();
        let asked = Reading::new(&question.text, lexicon);
        let target = |index: usize| {
            let others: Vec<&Reading> = readings
                .iter()
                .zip(&points)
                .filter(|(_, point)| **point != points[index])
                .map(|(reading, _)| reading)
                .collect();
            Target::new(
                points[index],
                scheme.points[points[index]].tolerance,
                &readings[index],
                &passages[index],
                (&asked, question),
                &others,
            )
        };
        Ok(Self {
            lexicon,
            targets: (0..texts.len()).map(target).collect(),
            question: asked,
            point_count: scheme.points.len(),
            is_multilingual: encoder.pack() != PackName::En,
            is_marked: scheme.is_marked(),
        })
    }

    pub fn find(&self, passage: &Passage) -> Matches {
        let answer = Answer::new(Reading::new(&passage.text, self.lexicon), passage);
        let fits: Vec<Vec<f32>> = self.targets.iter().map(|target| target.window_fits(&answer)).collect();
        let mut points = vec![None::<PointMatch>; self.point_count];
        for (index, target) in self.targets.iter().enumerate() {
            let others = self.targets.iter().zip(&fits).filter(|(other, _)| other.point != target.point);
            let rival_fit = |window: usize| others.clone().map(|(_, fits)| fits[window]).reduce(f32::max);
            let found = target.find(index, &answer, &self.question, &fits[index], rival_fit);
            let chance = |found: &PointMatch| found.chance(self.is_multilingual);
            if points[target.point].as_ref().is_none_or(|best| chance(&found) > chance(best)) {
                points[target.point] = Some(found);
            }
        }
        Matches { points, is_multilingual: self.is_multilingual, is_marked: self.is_marked }
    }
}
