//! Quantising the network's weights.
//!
//! A few input channels of each layer are far larger than the rest and would use up a row's 7 bits. So the model is
//! quantised once plainly and run, and then again with those channels scaled down and their weights scaled up.

use std::collections::HashMap;

use anyhow::Result;
use ndarray::{Array1, Array2, ArrayView2, Axis, concatenate};

use super::TensorFile;
use super::checkpoint::Checkpoint;
use super::rounding::{ErrorFeedback, nearest};
use crate::encoder::Template;
use crate::encoder::disk::native_kernel;
use crate::encoder::network::{Batch, Network};
use crate::kernels::WEIGHT_LIMIT;

/// Each linear layer's inputs, row after row.
type Observed = HashMap<String, Vec<f32>>;

/// The pack's network files: the ends, then each layer.
pub fn quantise(checkpoint: &Checkpoint, template: &Template) -> Result<Vec<Vec<u8>>> {
    let plain = files(checkpoint, &Observed::new())?;
    let mut network = Network::new(checkpoint.shape, native_kernel(), &plain[0])?;
    plain[1..].iter().try_for_each(|layer| network.add_layer(layer))?;
    let mut observed = Observed::new();
    network.forward(calibration_batch(checkpoint, template)?, &mut |name, input| {
        observed.insert(name.to_owned(), input.to_vec());
    });
    files(checkpoint, &observed)
}

/// Large channels are a property of the model, not of the text, so common pieces at random show them.
fn calibration_batch(checkpoint: &Checkpoint, template: &Template) -> Result<Batch> {
    // A text of a word or two is mostly special tokens, and so tests a layer differently. Pairs are never that short.
    let lengths = if checkpoint.shape.classes == 0 { [3, 4, 5, 8, 16, 30].repeat(24) } else { vec![16; 64] };
    let lengths: Vec<usize> = lengths.into_iter().map(|length: usize| length.min(checkpoint.window)).collect();
    let (words, positions) = (checkpoint.matrix("embeddings.word_embeddings.weight")?, checkpoint.positions()?);
    let types = checkpoint.types()?;
    let mut random = fastrand::Rng::with_seed(1);
    let mut embeddings = Vec::new();
    for (position, length) in lengths.iter().flat_map(|&length| (0..length).map(move |position| (position, length))) {
        let id = match position {
            0 => template.start,
            _ if position == length - 1 => template.end,
            _ => random.u32(words.nrows() as u32 / 30..=words.nrows() as u32 / 5),
        };
        embeddings.extend(&words.row(id as usize) + &positions.row(position) + types.row(0));
    }
    Ok(Batch { embeddings, lengths: lengths.into_iter().map(|length| length as u32).collect(), taps: Vec::new() })
}

fn files(checkpoint: &Checkpoint, observed: &Observed) -> Result<Vec<Vec<u8>>> {
    let file = |prefix: &str, linears: &[&str], norms: &[&str]| -> Result<Vec<u8>> {
        let mut file = TensorFile::default();
        for linear in linears {
            add_linear(&mut file, checkpoint, &format!("{prefix}{linear}"), observed)?;
        }
        for name in norms.iter().flat_map(|norm| ["weight", "bias"].map(|part| format!("{prefix}{norm}.{part}"))) {
            file.add(&name, &checkpoint.matrix(&name)?.flatten().to_vec());
        }
        file.finish()
    };
    let classifier: &[&str] =
        if checkpoint.shape.classes > 0 { &["classifier.dense", "classifier.out_proj"] } else { &[] };
    let layers = (0..checkpoint.shape.layers).map(|index| {
        file(
            &format!("encoder.layer.{index}."),
            &["attention.self", "attention.output.dense", "intermediate.dense", "output.dense"],
            &["attention.output.LayerNorm", "output.LayerNorm"],
        )
    });
    [file("", classifier, &["embeddings.LayerNorm"])].into_iter().chain(layers).collect()
}

fn add_linear(file: &mut TensorFile, checkpoint: &Checkpoint, name: &str, observed: &Observed) -> Result<()> {
    let stacked = |part: &str| -> Result<Array2<f32>> {
        let blocks: &[&str] = if name.ends_with("attention.self") { &[".query", ".key", ".value"] } else { &[""] };
        let blocks = blocks
            .iter()
            .map(|block| checkpoint.matrix(&format!("{name}{block}.{part}")))
            .collect::<Result<Vec<_>>>()?;
        Ok(concatenate(Axis(0), &blocks.iter().map(|block| block.view()).collect::<Vec<_>>())?)
    };
    let weights = stacked("weight")?;
    let width = weights.ncols();
    let inputs =
        observed.get(name).map(|inputs| ArrayView2::from_shape((inputs.len() / width, width), inputs)).transpose()?;
    let input_scales = inputs
        .map_or_else(|| Array1::ones(width), |inputs| (typical_sizes(weights.view()) / typical_sizes(inputs)).sqrt());
    // It makes sentence vectors closer to the f32 model's, but not the NLI model's verdicts.
    let feedback = inputs
        .filter(|_| checkpoint.shape.classes == 0)
        .map(|inputs| ErrorFeedback::new((&inputs * &input_scales).view()));
    let (mut values, mut scales) = (Vec::new(), Vec::new());
    for row in (weights / &input_scales).rows() {
        let scale = row.fold(1e-20, |largest: f32, weight| largest.max(weight.abs())) / f32::from(WEIGHT_LIMIT);
        let row = &row / scale;
        values.extend(
            feedback.as_ref().map_or_else(|| row.mapv(nearest).to_vec(), |feedback| feedback.round(row.view())),
        );
        scales.push(scale);
    }
    file.add(format!("{name}.weight"), &values);
    file.add(format!("{name}.scales"), &scales);
    file.add(format!("{name}.bias"), &stacked("bias")?.flatten().to_vec());
    file.add(format!("{name}.input_scales"), &input_scales.to_vec());
    Ok(())
}

/// Each column's root mean square. A channel that calibration never woke may still wake on real text, hence the floor.
fn typical_sizes(matrix: ArrayView2<f32>) -> Array1<f32> {
    let sizes = (matrix.pow2().sum_axis(Axis(0)) / matrix.nrows() as f32).sqrt();
    let floor = sizes.sum() / sizes.len() as f32 / 2.0;
    sizes.mapv(|size| size.max(floor).max(1e-6))
}
