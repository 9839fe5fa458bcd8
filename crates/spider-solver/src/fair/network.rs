//! The small neural network that says how promising a board is.
//!
//! It uses only whole numbers, and sums, products and comparisons of `f32`, which give the same bits on every platform.

use super::features::{FEATURES, Feature};

/// The units in each of the two layers.
pub const WIDTH: usize = 64;

/// A stored weight is a whole number of these.
pub const GRAIN: f32 = 1.0 / 2048.0;
/// In play it is a whole number of these, so that 16 bits hold any sum met with.
const STEP: f32 = 2.0 * GRAIN;
/// The slope that a unit keeps below zero, so that fitting cannot switch it off for good.
pub const LEAK: f32 = 1.0 / (1 << LEAK_BITS) as f32;
const LEAK_BITS: u32 = 4;

/// A file is a list of rows: one for each feature, the hidden layer and its bias, then the outputs.
pub const HIDDEN_ROWS: usize = FEATURES;
pub const BIAS_ROW: usize = HIDDEN_ROWS + WIDTH;
pub const OUTPUT_ROWS: usize = BIAS_ROW + 1;

/// The first layer's weights or sums, in steps. Sums wrap, so their order cannot matter.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);
}

pub type Units = [f32; WIDTH];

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

/// After a line of header, each row is a byte for its scale, then a signed byte for each weight. This gives grains.
///
/// The header is not read here, to keep the names out of the browser's download. A test reads the built-in ones.
pub fn read_rows(file: &[u8]) -> Vec<[i16; WIDTH]> {
    let bytes = file.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default();
    let read_row =
        |[scale, weights @ ..]: &[u8; WIDTH + 1]| weights.map(|weight| i16::from(weight as i8) * i16::from(*scale));
    bytes.as_chunks().0.iter().map(read_row).collect()
}

pub struct Network {
    features: Vec<Row>,
    /// For each unit of the second layer, its weight on each of the first.
    units: Vec<Row>,
    biases: Units,
    outputs: Vec<Units>,
}

impl Network {
    pub(super) fn from_trusted_bytes(file: &[u8]) -> Self {
        let rows = read_rows(file);
        // Halves go to the even side, so that a sum of many does not drift.
        let in_steps = |grains: i16| (grains + (grains >> 1 & 1)) >> 1;
        let unit = |unit: usize| Row(std::array::from_fn(|input| in_steps(rows[HIDDEN_ROWS + input][unit])));
        let exact = |row: &[i16; WIDTH]| row.map(|grains| f32::from(grains) * GRAIN);
        Self {
            features: rows[..HIDDEN_ROWS].iter().map(|row| Row(row.map(in_steps))).collect(),
            units: (0..WIDTH).map(unit).collect(),
            biases: exact(&rows[BIAS_ROW]),
            outputs: rows[OUTPUT_ROWS..].iter().map(exact).collect(),
        }
    }

    pub fn add_features(&self, sum: &mut Row, features: &[Feature]) {
        add_rows(sum, &self.features, features);
    }

    /// The second layer's values, given the sum of the features' rows.
    #[inline(never)]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn units(&self, sum: &Row) -> Units {
        let mut inputs = *sum;
        inputs.0.iter_mut().for_each(|input| *input = (*input).max(*input >> LEAK_BITS));
        let mut totals = [0; WIDTH];
        for (total, row) in totals.iter_mut().zip(&self.units) {
            let products = row.0.iter().zip(&inputs.0).map(|(&weight, &input)| i32::from(weight) * i32::from(input));
            *total = products.fold(0, i32::wrapping_add);
        }
        let mut units = self.biases;
        for (unit, total) in units.iter_mut().zip(totals) {
            *unit = rectify(*unit + total as f32 * (STEP * STEP));
        }
        units
    }

    pub fn output(&self, units: &Units, output: Output, deals_left: usize) -> f32 {
        dot(units, &self.outputs[output.row(deals_left) - OUTPUT_ROWS])
    }
}

#[inline(always)]
pub fn rectify(value: f32) -> f32 {
    let leaked = value * LEAK;
    if value > leaked { value } else { leaked }
}

/// Kept out of line, because the compiler then uses vector instructions.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn add_rows<Index: Copy + Into<u32>>(sum: &mut Row, rows: &[Row], chosen: &[Index]) {
    let mut total = sum.0;
    for &index in chosen {
        let row = &rows[index.into() as usize].0;
        for unit in 0..WIDTH {
            total[unit] = total[unit].wrapping_add(row[unit]);
        }
    }
    sum.0 = total;
}

#[inline(always)]
pub fn dot(left: &Units, right: &Units) -> f32 {
    // Separate sums let the compiler use vector instructions.
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    let quarter = |lane: usize| (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12]);
    (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
}
