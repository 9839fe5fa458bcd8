//! Gradient descent on the network, by Adam.

use spider_core::SplitMix64;
use spider_solver::fitting::{BIAS_ROW, Feature, HIDDEN_ROWS, LEAK, Network, Question, ROWS, Row, WIDTH, dot, rectify};

use crate::lessons::answer;

/// How much of the running means each step replaces: of the gradient, of its square, and of the weights.
const MOMENTUM_RATE: f32 = 0.1;
const VARIANCE_RATE: f32 = 0.002;
const AVERAGE_RATE: f32 = 0.0005;
const WEIGHT_DECAY: f32 = 0.002;
const CONTRAST: f32 = 10.0;

pub struct Learner {
    network: Network,
    /// The mean of recent weights, which is less noisy and plays better than the latest.
    pub average: Network,
    gradient: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
}

pub fn random_network(random: &mut SplitMix64) -> Network {
    let mut row = |index| {
        let spread = if index < HIDDEN_ROWS { 0.04 } else { 0.25 };
        std::array::from_fn(|_| ((random.next_u64() % 2001) as f32 / 1000.0 - 1.0) * spread)
    };
    Network { rows: (0..ROWS).map(&mut row).collect() }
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

impl Learner {
    pub fn new(network: Network) -> Self {
        let rows = |value| vec![[value; WIDTH]; ROWS];
        Self { average: network.clone(), network, gradient: rows(0.0), momentum: rows(0.0), variance: rows(0.1) }
    }

    /// Only the differences between rival plans decide a move, so an error in those counts for more.
    pub fn study(&mut self, lesson: &[(&Question, f32)]) {
        let errors: Vec<f32> =
            lesson.iter().map(|&(question, target)| answer(&self.network, question) - target).collect();
        let shared = errors.iter().sum::<f32>() / errors.len() as f32;
        for (&(question, _), error) in lesson.iter().zip(errors) {
            self.add_gradient(question, error + CONTRAST * (error - shared));
        }
    }

    /// `error` is the slope of the loss in the answer's log odds.
    fn add_gradient(&mut self, question: &Question, error: f32) {
        let Self { network, gradient, .. } = self;
        let mut sum = [0.0; WIDTH];
        network.add_features(&mut sum, &question.features);
        let hidden = network.hidden(&sum);
        let output = &network.rows[question.output_row];

        let slope = |value: f32| if value > 0.0 { 1.0 } else { LEAK };
        let hidden_error: Row = std::array::from_fn(|unit| error * output[unit] * slope(hidden[unit]));
        let sum_error: Row =
            std::array::from_fn(|unit| dot(&hidden_error, &network.rows[HIDDEN_ROWS + unit]) * slope(sum[unit]));
        add_scaled(&mut gradient[question.output_row], &hidden, error);
        add_scaled(&mut gradient[BIAS_ROW], &hidden_error, 1.0);
        for (row, input) in gradient[HIDDEN_ROWS..BIAS_ROW].iter_mut().zip(sum) {
            add_scaled(row, &hidden_error, rectify(input));
        }
        add_to_rows(gradient, &question.features, &sum_error);
    }

    /// Moves the weights against the gradient gathered since the last step.
    pub fn step(&mut self, rate: f32) {
        let weights = self.network.rows.as_flattened_mut().iter_mut().zip(self.average.rows.as_flattened_mut());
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
