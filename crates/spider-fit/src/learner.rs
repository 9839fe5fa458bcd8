//! Gradient descent on the network, by Adam.

use spider_core::SplitMix64;
use spider_solver::fitting::{BIAS_ROW, Example, Feature, HIDDEN_ROWS, LEAK, ROWS, Row, WIDTH, Weights, dot, rectify};

use crate::lessons::chance;

/// How much of the running means each step replaces: of the gradient, of its square, and of the weights.
const MOMENTUM_RATE: f32 = 0.1;
const VARIANCE_RATE: f32 = 0.002;
const AVERAGE_RATE: f32 = 0.0005;
const WEIGHT_DECAY: f32 = 0.002;
const CONTRAST: f32 = 10.0;

pub struct Learner {
    weights: Weights,
    /// The mean of recent weights, which is less noisy and plays better than the latest.
    pub average: Weights,
    gradient: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
}

pub fn random_weights(random: &mut SplitMix64) -> Weights {
    let mut row = |index| {
        let spread = if index < HIDDEN_ROWS { 0.04 } else { 0.25 };
        std::array::from_fn(|_| ((random.next_u64() % 2001) as f32 / 1000.0 - 1.0) * spread)
    };
    Weights { rows: (0..ROWS).map(&mut row).collect() }
}

#[inline(always)]
fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for unit in 0..WIDTH {
        sum[unit] += row[unit] * scale;
    }
}

/// Kept out of line, because the compiler then uses vector instructions.
#[inline(never)]
fn add_to_rows(rows: &mut [Row], chosen: &[Feature], addend: &Row) {
    chosen.iter().for_each(|&index| add_scaled(&mut rows[usize::from(index)], addend, 1.0));
}

/// The sum of the features' rows, and the hidden layer's values.
#[inline(never)]
fn layers(Weights { rows }: &Weights, example: &Example) -> (Row, Row) {
    let (mut sum, mut hidden) = ([0.0; WIDTH], rows[BIAS_ROW]);
    example.features.iter().for_each(|&feature| add_scaled(&mut sum, &rows[usize::from(feature)], 1.0));
    rows[HIDDEN_ROWS..].iter().zip(sum).for_each(|(row, input)| add_scaled(&mut hidden, row, rectify(input)));
    (sum, hidden.map(rectify))
}

pub fn answer(weights: &Weights, example: &Example) -> f32 {
    chance(dot(&layers(weights, example).1, &weights.rows[example.output_row]))
}

impl Learner {
    pub fn new(weights: Weights) -> Self {
        let rows = |value| vec![[value; WIDTH]; ROWS];
        Self { average: weights.clone(), weights, gradient: rows(0.0), momentum: rows(0.0), variance: rows(0.1) }
    }

    /// Only the differences between rival plans decide a move, so an error in those counts for more.
    pub fn study(&mut self, lesson: &[(&Example, f32)]) {
        let errors: Vec<f32> =
            lesson.iter().map(|&(example, target)| answer(&self.weights, example) - target).collect();
        let shared = errors.iter().sum::<f32>() / errors.len() as f32;
        for (&(example, _), error) in lesson.iter().zip(errors) {
            self.add_gradient(example, error + CONTRAST * (error - shared));
        }
    }

    /// `error` is the slope of the loss in the answer's log odds.
    fn add_gradient(&mut self, example: &Example, error: f32) {
        let Self { weights, gradient, .. } = self;
        let (sum, hidden) = layers(weights, example);
        let output = &weights.rows[example.output_row];

        let slope = |value: f32| if value > 0.0 { 1.0 } else { LEAK };
        let hidden_error: Row = std::array::from_fn(|unit| error * output[unit] * slope(hidden[unit]));
        let sum_error: Row =
            std::array::from_fn(|unit| dot(&hidden_error, &weights.rows[HIDDEN_ROWS + unit]) * slope(sum[unit]));
        add_scaled(&mut gradient[example.output_row], &hidden, error);
        add_scaled(&mut gradient[BIAS_ROW], &hidden_error, 1.0);
        for (row, input) in gradient[HIDDEN_ROWS..BIAS_ROW].iter_mut().zip(sum) {
            add_scaled(row, &hidden_error, rectify(input));
        }
        add_to_rows(gradient, &example.features, &sum_error);
    }

    /// Moves the weights against the gradient gathered since the last step.
    pub fn step(&mut self, rate: f32) {
        let weights = self.weights.rows.as_flattened_mut().iter_mut().zip(self.average.rows.as_flattened_mut());
        let means = self.momentum.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        for (((weight, average), (momentum, variance)), gradient) in
            weights.zip(means).zip(self.gradient.as_flattened_mut())
        {
            // The tiny offset keeps the means of unused features clear of subnormal numbers, which are slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *momentum += (gradient - *momentum) * MOMENTUM_RATE;
            *variance += (gradient * gradient - *variance) * VARIANCE_RATE;
            *weight -= rate * (*momentum / (variance.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
            *average += (*weight - *average) * AVERAGE_RATE;
        }
    }
}
