//! Training and testing one model with each seed, and printing the means as a row of a Markdown table.

use fastrand::Rng;
use redpencil::learn::folds::held_out_rows;
use redpencil::learn::metrics::{f1, label_scores, mean};
use redpencil::learn::{Classifier, Classifying, Examples, Features, LabelSet, Labels, Linear, Matrix, TrainingReport};

use crate::grade::output::print;

/// The steps at which the held-out micro-F1 is printed.
const STEPS: [usize; 4] = [50, 100, 200, 400];

/// Inputs come in the order of `truth`: the first `teaching` teach, and the rest test.
pub struct Trials {
    pub labels: Labels,
    pub truth: Vec<LabelSet>,
    pub teaching: usize,
    pub seeds: u32,
}

/// A column's heading, its value for one seed, and its decimal places.
type Figure = (String, Option<f64>, usize);

impl Trials {
    pub fn print_header(&self) -> anyhow::Result<()> {
        let blank = Matrix::zeros((self.truth.len() - self.teaching, self.labels.names.len()));
        let headings: Vec<String> = self.figures(&blank, None).into_iter().map(|(heading, ..)| heading).collect();
        print(format!("| Model | {} |\n|{}\n", headings.join(" | "), " --- |".repeat(headings.len() + 1)).as_bytes())
    }

    /// Where a linear model votes too, the network alone gets a row of its own, which has the training curve.
    pub async fn print_model<N: Classifying>(
        &self,
        name: &str,
        network: &N,
        inputs: &[N::Input],
    ) -> anyhow::Result<()> {
        let inputs: Vec<&N::Input> = inputs.iter().collect();
        let (taught, tested) = inputs.split_at(self.teaching);
        let examples = Examples { inputs: taught.to_vec(), truth: self.truth[..self.teaching].to_vec() };
        let (mut alone, mut voted) = (Vec::new(), Vec::new());
        for seed in 0..self.seeds {
            let (classifier, report) = Classifier::train(network, &self.labels, &examples, seed, &mut ()).await;
            alone.push(self.figures(&network.scores(&classifier.weights(), tested), Some(&report)));
            if classifier.linear().is_some() {
                voted.push(self.figures(&classifier.scores(network, tested), None));
            }
        }
        if voted.is_empty() {
            return print_means(name, &alone);
        }
        print_means(name, &voted)?;
        print_means(&format!("{name}, its network alone"), &alone)
    }

    /// The default form's linear model, without anything from the encoder.
    pub async fn print_tf_idf<N: Classifying>(&self, network: &N, inputs: &[N::Input]) -> anyhow::Result<()> {
        let terms_only = |features: Features| Features { terms: features.terms, ..Features::default() };
        let features: Vec<Features> =
            inputs.iter().filter_map(|input| network.features(input)).map(terms_only).collect();
        let ((taught, tested), truth) = (features.split_at(self.teaching), &self.truth[..self.teaching]);
        let mut runs = Vec::new();
        for seed in 0..self.seeds {
            let rng = &mut Rng::with_seed(seed.into());
            let (linear, _) =
                Linear::fit(taught, &self.labels.indicators(truth), &held_out_rows(truth, rng), rng, &mut ()).await;
            runs.push(self.figures(&linear.margins(tested), None));
        }
        print_means("TF-IDF, linear", &runs)
    }

    fn figures(&self, test_scores: &Matrix, report: Option<&TrainingReport>) -> Vec<Figure> {
        let (truth, predicted) = (&self.truth[self.teaching..], self.labels.choose_each(test_scores));
        let scores = label_scores(truth, &predicted, self.labels.names.len());
        let percent = |heading: &str, share: Option<f64>| (heading.to_owned(), share.map(|share| 100.0 * share), 1);
        let mut figures = vec![percent("Accuracy", scores.map(|scores| scores.accuracy))];
        match &self.labels.names[..] {
            _ if self.labels.several => figures.extend([
                percent("Micro precision", scores.map(|scores| scores.precision)),
                percent("Micro recall", scores.map(|scores| scores.recall)),
                percent("Micro-F1", scores.map(|scores| scores.f1)),
            ]),
            [_, second] => {
                figures.push(percent(&format!("F1 of `{second}`"), f1(&truth.concat(), &predicted.concat(), 1)))
            }
            // With one label a row, the three micro figures all equal the accuracy.
            _ => {}
        }
        figures.push(("Hamming loss".into(), scores.map(|scores| scores.hamming_loss), 4));
        // A run that stopped earlier stays at its last measurement.
        let f1_at = |step| report?.curve.iter().take_while(|point| point.step <= step).last()?.held_out_f1;
        figures.extend(STEPS.map(|step| percent(&format!("Held-out micro-F1, step {step}"), f1_at(step))));
        figures.push(percent("At the step kept", report.and_then(|report| f1_at(report.best_step))));
        figures.push(("Step kept".into(), report.map(|report| report.best_step as f64), 0));
        figures
    }
}

fn print_means(name: &str, runs: &[Vec<Figure>]) -> anyhow::Result<()> {
    let cell = |(column, (_, _, places)): (usize, &Figure)| {
        mean(runs.iter().filter_map(|run| run[column].1)).map(|mean| format!("{mean:.places$}")).unwrap_or_default()
    };
    let cells: Vec<String> = runs[0].iter().enumerate().map(cell).collect();
    print(format!("| {name} | {} |\n", cells.join(" | ")).as_bytes())
}
