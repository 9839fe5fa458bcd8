//! The small neural network that says how promising a board is.
//!
//! It uses only sums, products and comparisons of `f32`, which give the same bits on every platform.

use super::features::{FEATURES, Feature};

pub const WIDTH: usize = 64;

pub type Row = [f32; WIDTH];

/// The network is a list of rows: one for each feature, the hidden layer and its bias, then the outputs.
pub const HIDDEN_ROWS: usize = FEATURES;
pub const BIAS_ROW: usize = HIDDEN_ROWS + WIDTH;
pub const OUTPUT_ROWS: usize = BIAS_ROW + 1;

/// A stored weight is a whole number of these. Sums of such weights are exact, so their order cannot matter.
pub const GRAIN: f32 = 1.0 / 2048.0;

/// The two questions that the network answers, each as the log odds of success.
#[derive(Clone, Copy)]
pub enum Output {
    PlayOn,
    /// If the only further moves before a deal fill gaps.
    DealNow,
}

impl Output {
    pub fn row(self, deals_left: usize) -> usize {
        OUTPUT_ROWS + 2 * deals_left.min(5) + self as usize
    }
}

#[derive(Clone)]
pub struct Network {
    pub rows: Vec<Row>,
}

impl Network {
    /// After a line of header, each row is a byte for its scale, then a signed byte for each weight.
    ///
    /// The header is not read here, to keep the names out of the browser's download. A test reads the built-in ones.
    pub(super) fn from_trusted_bytes(file: &[u8]) -> Self {
        let bytes = file.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default();
        let read_row = |[scale, weights @ ..]: &[u8; WIDTH + 1]| {
            weights.map(|weight| f32::from(weight as i8) * f32::from(*scale) * GRAIN)
        };
        Self { rows: bytes.as_chunks().0.iter().map(read_row).collect() }
    }

    pub fn add_features(&self, sum: &mut Row, features: &[Feature]) {
        add_rows(sum, &self.rows, features);
    }

    /// The hidden layer's values, given the sum of the features' rows.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn hidden(&self, sum: &Row) -> Row {
        let mut hidden = self.rows[BIAS_ROW];
        let mut inputs = *sum;
        inputs.iter_mut().for_each(|input| *input = rectify(*input));
        accumulate(&mut hidden, self.rows[HIDDEN_ROWS..BIAS_ROW].iter().zip(inputs.iter().copied()));
        hidden.iter_mut().for_each(|unit| *unit = rectify(*unit));
        hidden
    }

    pub fn output(&self, hidden: &Row, output: Output, deals_left: usize) -> f32 {
        dot(hidden, &self.rows[output.row(deals_left)])
    }
}

/// The slope that a unit keeps below zero, so that fitting cannot switch it off for good.
pub const LEAK: f32 = 0.0625;

#[inline(always)]
pub fn rectify(value: f32) -> f32 {
    let leaked = value * LEAK;
    if value > leaked { value } else { leaked }
}

/// Kept out of line, because the compiler then uses vector instructions.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn add_rows<Index: Copy + Into<u32>>(sum: &mut Row, rows: &[Row], chosen: &[Index]) {
    accumulate(sum, chosen.iter().map(|&index| (&rows[index.into() as usize], 1.0)));
}

/// Adds scaled rows, a slice at a time, since a whole row does not fit in the vector registers.
#[inline(always)]
fn accumulate<'a>(sum: &mut Row, terms: impl Iterator<Item = (&'a Row, f32)> + Clone) {
    const SLICE: usize = 32;
    for (place, slice) in sum.as_chunks_mut::<SLICE>().0.iter_mut().enumerate() {
        let mut total = *slice;
        for (row, scale) in terms.clone() {
            let part = &row.as_chunks::<SLICE>().0[place];
            for unit in 0..SLICE {
                total[unit] += part[unit] * scale;
            }
        }
        *slice = total;
    }
}

pub fn dot(left: &Row, right: &Row) -> f32 {
    // Eight separate sums let the compiler use vector instructions.
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}
