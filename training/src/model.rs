//! The network in floating point: its output, its gradient, and its rounding to integers.

use fastrand::Rng;
use shakmaty::Color;
use tactica_network::Weights;
use tactica_network::shape::{
    BUCKETS, CENTIPAWNS, HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_ONE, Perspective, bucket,
};

use crate::sample::Sample;

/// Rows of the model, after those of the inputs.
const BIAS: usize = INPUTS;
const OUTPUTS: usize = BIAS + 1;
const SQUARES: usize = OUTPUTS + 2 * BUCKETS;
const TEMPO: usize = SQUARES + INPUTS.div_ceil(HIDDEN);

/// The loss compares chances of winning. The first scale, in centipawns, is near Lichess's. The second, with its lesser
/// weight, keeps a won position from looking like any other.
const SCALES: [(f32, f32); 2] = [(250.0, 1.0), (900.0, 0.4)];

/// Every parameter, or a number for each, in rows as wide as the hidden layer.
#[derive(Clone)]
pub struct Model(Vec<Row>);

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; HIDDEN]);

impl Model {
    pub fn zero() -> Model {
        Model(vec![Row([0.0; HIDDEN]); TEMPO + 1])
    }

    /// Small random weights, and a table of squares that counts half of the material for each side.
    pub fn untrained(rng: &mut Rng) -> Model {
        let mut model = Model::zero();
        for row in &mut model.0[..SQUARES] {
            row.0.fill_with(|| (rng.f32() - 0.5) * 0.15);
        }
        model.0[BIAS].0.fill(0.2);
        for input in 0..INPUTS {
            let worth = [70.0, 250.0, 270.0, 400.0, 750.0, 0.0][input / 64 % 6] / 2.0 / CENTIPAWNS as f32;
            *model.square_mut(input) = if input < INPUTS / 2 { worth } else { -worth };
        }
        model
    }

    pub fn parameters(&mut self) -> impl Iterator<Item = &mut [f32; HIDDEN]> {
        self.0.iter_mut().map(|row| &mut row.0)
    }

    fn square(&self, input: usize) -> f32 {
        self.0[SQUARES + input / HIDDEN].0[input % HIDDEN]
    }

    fn square_mut(&mut self, input: usize) -> &mut f32 {
        &mut self.0[SQUARES + input / HIDDEN].0[input % HIDDEN]
    }

    /// The loss on a sample. Its gradient is added to `gradient`.
    pub fn learn(&self, sample: &Sample, gradient: &mut Model) -> f32 {
        let board = sample.board();
        let men = board.occupied().count();
        let bucket = bucket(men);
        let perspectives = [Color::White, Color::Black].map(|side| Perspective::of(side, &board));
        let mut inputs = [[0; 32]; 2];
        for (index, (square, piece)) in board.iter().enumerate() {
            inputs[0][index] = perspectives[0].input(piece, square);
            inputs[1][index] = perspectives[1].input(piece, square);
        }

        let mut hidden = [self.0[BIAS].0; 2];
        let mut output = self.0[TEMPO].0[bucket];
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let mut sums = hidden[side];
            for &input in &inputs[side][..men] {
                add(&mut sums, &self.0[input].0);
                output += sign * self.square(input);
            }
            hidden[side] = sums.map(|sum| sum.clamp(0.0, 1.0));
            output += squares_times(&hidden[side], &self.0[OUTPUTS + 2 * bucket + side].0);
        }

        let (loss, slope) = loss(output, sample.score());
        gradient.0[TEMPO].0[bucket] += slope;
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let layer = OUTPUTS + 2 * bucket + side;
            let (values, weights) = (&hidden[side], &self.0[layer].0);
            add(&mut gradient.0[layer].0, &values.map(|value| slope * value * value));
            let back = std::array::from_fn(|unit| {
                let unclipped = if values[unit] < 1.0 { values[unit] } else { 0.0 };
                2.0 * slope * unclipped * weights[unit]
            });
            add(&mut gradient.0[BIAS].0, &back);
            for &input in &inputs[side][..men] {
                add(&mut gradient.0[input].0, &back);
                *gradient.square_mut(input) += sign * slope;
            }
        }
        loss
    }

    pub fn rounded(&self) -> Weights {
        let round = |value: f32, one: f32| (value * one).round() as i16;
        let row = |index: usize, one: i16| self.0[index].0.map(|weight| round(weight, one.into()));
        Weights {
            inputs: (0..INPUTS).map(|input| row(input, HIDDEN_ONE)).collect(),
            bias: row(BIAS, HIDDEN_ONE),
            outputs: (OUTPUTS..SQUARES).map(|layer| row(layer, OUTPUT_ONE)).collect(),
            tempo: std::array::from_fn(|bucket| round(self.0[TEMPO].0[bucket], CENTIPAWNS as f32)),
            squares: (0..INPUTS).map(|input| round(self.square(input), CENTIPAWNS as f32)).collect(),
        }
    }
}

#[inline(always)]
fn add(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
}

/// The dot product of the squared values and the weights, in lanes: the compiler may not reorder one sum of floats.
fn squares_times(values: &[f32; HIDDEN], weights: &[f32; HIDDEN]) -> f32 {
    let mut lanes = [0.0; 16];
    for (values, weights) in values.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += values[lane] * values[lane] * weights[lane];
        }
    }
    lanes.iter().sum()
}

/// The loss of an output against the teacher's score, and its slope.
fn loss(output: f32, score: i16) -> (f32, f32) {
    SCALES.iter().fold((0.0, 0.0), |(loss, slope), (scale, weight)| {
        let chance = |centipawns: f32| 1.0 / (1.0 + (-centipawns / scale).exp());
        let ours = chance(output * CENTIPAWNS as f32);
        let error = ours - chance(score.into());
        let steepness = ours * (1.0 - ours) * CENTIPAWNS as f32 / scale;
        (loss + weight * error * error, slope + weight * 2.0 * error * steepness)
    })
}

#[cfg(test)]
mod tests {
    use shakmaty::Chess;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let model = Model::untrained(&mut Rng::with_seed(1));
        let sample = Sample::new(&Chess::new(), 300);
        let mut gradient = Model::zero();
        model.learn(&sample, &mut gradient);
        for row in [8, BIAS, OUTPUTS + 2 * bucket(32), TEMPO] {
            let steepest =
                |a: &usize, b: &usize| gradient.0[row].0[*a].abs().total_cmp(&gradient.0[row].0[*b].abs());
            let unit = (0..HIDDEN).max_by(steepest).unwrap();
            let loss_after = |step: f32| {
                let mut moved = model.clone();
                moved.0[row].0[unit] += step;
                moved.learn(&sample, &mut Model::zero())
            };
            let measured = (loss_after(0.01) - loss_after(-0.01)) / 0.02;
            assert!((measured / gradient.0[row].0[unit] - 1.0).abs() < 0.02, "row {row}");
        }
    }
}
