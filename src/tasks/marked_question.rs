//! Mutual attention trained on one question of a marked class.

use fastrand::Rng;
use ndarray::Array1;
use serde::Serialize;
use tsify::Tsify;

use super::task::check_texts;
use super::{LabelChance, LearningError, PairSteps, Prediction};
use crate::encoder::{Encoders, PackName, Passage};
use crate::grading::Question;
use crate::learn::folds::{folds, outside};
use crate::learn::{Aside, Examples, LearningProgress, Matrix, Monitor, Network, Weights};
use crate::models::mutual_attention::{Marker, absolute_correct_rate, basic_correct_rate, mark_class, mark_classes};
use crate::sheets::{Class, ClassAnswer};
use crate::text::{is_blank, is_too_long};

/// The source's choices for how many dimensions a word keeps.
const NEST_DEGREES: [usize; 4] = [2, 3, 4, 6];
const FOLDS: usize = 4;

/// Each marked answer was judged by a network that had not seen it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct AttentionScores {
    pub marked: usize,
    pub acr: f64,
    pub bcr: f64,
}

pub struct QuestionModel {
    /// The question's first reference, which is the one that the method reads.
    pub reference: String,
    pub scores: AttentionScores,
    /// For the unmarked answers. `row` is an index into `Class::answers`.
    pub predictions: Vec<Prediction>,
    pack: PackName,
    marker: Marker,
    weights: Weights,
}

impl QuestionModel {
    /// `question` is an index into `class.questions`. Blank and overlong answers neither teach nor get a prediction.
    pub async fn train(
        encoders: &Encoders,
        class: &Class,
        question: usize,
        (nest_degree, seed): (usize, u32),
        monitor: &mut impl Monitor,
    ) -> Result<Self, LearningError> {
        if !NEST_DEGREES.contains(&nest_degree) {
            return Err(LearningError::ImpossibleNestDegree { degree: nest_degree });
        }
        let is_wanted = |(_, answer): &(usize, &ClassAnswer)| {
            answer.question == question && !is_blank(&answer.text) && !is_too_long(&answer.text)
        };
        let (marked, unmarked): (Vec<_>, Vec<_>) =
            class.answers.iter().enumerate().filter(is_wanted).partition(|(_, answer)| answer.mark.is_some());
        let question = &class.questions[question];
        let no_reference = || LearningError::NoReference { question: question.id.clone() };
        let reference = question.references.first().ok_or_else(no_reference)?;
        let marks = marked.iter().filter_map(|(_, answer)| answer.mark);
        let max = Question::from(question).scale(marks.clone()).max;
        let truth: Vec<usize> = marks.map(|mark| mark_class(mark, max)).collect();
        if truth.iter().all(|&class| class == truth[0]) {
            return Err(LearningError::TooFewMarks { question: question.id.clone() });
        }

        let texts: Vec<&str> = marked.iter().chain(&unmarked).map(|(_, answer)| answer.text.as_str()).collect();
        let pack =
            encoders.choose(None, texts.iter().copied().chain([reference, &question.wording].map(String::as_str)));
        let encoder = encoders.get(pack).await?;
        let vectors = encoder.encode(&[reference]).await?.swap_remove(0).vectors;
        let marker =
            Marker::new(Some(vectors).filter(|vectors| !vectors.is_empty()).ok_or_else(no_reference)?, nest_degree);
        let mut inputs = Vec::new();
        let each = |index: usize, answer: Passage| {
            inputs.push(marker.read(answer.vectors.view()));
            monitor.report(LearningProgress::Encoding { done: index + 1, total: texts.len() });
        };
        encoder.encode_each(&texts, &[], each).await?;

        let (taught, to_predict) = inputs.split_at(marked.len());
        let examples =
            Examples { inputs: taught.iter().collect(), truth: truth.iter().map(|&class| vec![class]).collect() };
        let rng = &mut Rng::with_seed(seed.into());
        let weights = marker.train(&examples, rng, monitor).await;
        let judged = cross_validate(&marker, &examples, rng, monitor).await;
        let scores = AttentionScores {
            marked: truth.len(),
            acr: absolute_correct_rate(&truth, &judged).unwrap_or_default(),
            bcr: basic_correct_rate(&truth, &judged).unwrap_or_default(),
        };
        let mut model = Self { reference: reference.clone(), pack, scores, predictions: Vec::new(), marker, weights };
        let predict = |((row, _), input): (&(usize, _), _)| {
            Prediction::new(*row, &mark_classes(), model.chances_of(input).row(0))
        };
        model.predictions = unmarked.iter().zip(to_predict).map(predict).collect();
        Ok(model)
    }

    /// With this question's pack, and with the network's verdict if the first text is its reference.
    pub async fn steps(&self, encoders: &Encoders, texts: [&str; 2]) -> Result<PairSteps, LearningError> {
        check_texts(self.pack, &texts, None)?;
        let mut steps = PairSteps::with_shipped_pyramid(encoders, self.pack, texts).await?;
        if texts[0].split_whitespace().eq(self.reference.split_whitespace()) {
            let input = self.marker.read(steps.passages[1].vectors.view());
            steps.mark_chances = Some(LabelChance::each(&mark_classes(), self.chances_of(&input).row(0)));
        }
        Ok(steps)
    }

    fn chances_of(&self, input: &Array1<f32>) -> Matrix {
        mark_classes().chances(&self.marker.scores(&self.weights, &[input]))
    }
}

/// A class is too small to spare rows for good, so each takes a turn at being left out.
async fn cross_validate(
    marker: &Marker,
    examples: &Examples<'_, Array1<f32>>,
    rng: &mut Rng,
    monitor: &mut impl Monitor,
) -> Vec<usize> {
    let mut judged = vec![0; examples.inputs.len()];
    for fold in folds(&examples.truth, FOLDS.min(judged.len()), rng) {
        let taught = examples.subset(&outside(&fold, judged.len()));
        let weights = marker.train(&taught, rng, &mut Aside(monitor)).await;
        let chosen = mark_classes().choose_each(&marker.scores(&weights, &examples.subset(&fold).inputs));
        fold.iter().zip(chosen).for_each(|(&row, class)| judged[row] = class[0]);
    }
    judged
}
