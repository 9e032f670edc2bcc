//! Multi-head self-attention within one sequence.

use super::Aligned;
use super::activation::softmax_columns;
use super::lanes::{WIDTH, vectorised};
use super::matmul::Product;

/// Each row of `qkv` is one token's query, key and value, each `width` long. `out` gets a row of `width` for each of the
/// first tokens, as many as it has room for.
///
/// Scores are held with a column for each query, so that softmax never has to add across a vector.
#[inline(never)]
pub fn self_attention(qkv: &[f32], width: usize, heads: usize, out: &mut [f32]) {
    let (stride, head_width) = (3 * width, width / heads);
    let (tokens, wanted) = (qkv.len() / stride, out.len() / width);
    let columns = wanted.next_multiple_of(WIDTH);
    let scale = 1.0 / (head_width as f32).sqrt();
    let mut queries = Aligned::zeros(head_width * columns);
    let mut scores = Aligned::zeros(tokens * columns);
    vectorised(
        #[inline(always)]
        || {
            for head in (0..width).step_by(head_width) {
                for (token, row) in qkv.chunks_exact(stride).take(wanted).enumerate() {
                    for (slots, query) in queries.chunks_exact_mut(columns).zip(&row[head..][..head_width]) {
                        slots[token] = query * scale;
                    }
                }
                let (keys, values) = (&qkv[width + head..], &qkv[2 * width + head..]);
                Product {
                    m: tokens,
                    k: head_width,
                    n: columns,
                    a: keys,
                    a_strides: (stride, 1),
                    b: &queries,
                    b_stride: columns,
                }
                .write(&mut scores, columns);
                softmax_columns(&mut scores, columns);
                Product {
                    m: wanted,
                    k: tokens,
                    n: head_width,
                    a: &scores,
                    a_strides: (1, columns),
                    b: values,
                    b_stride: stride,
                }
                .write(&mut out[head..], width);
            }
        },
    );
}
