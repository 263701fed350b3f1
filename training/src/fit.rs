//! Gradient descent on the samples, by AdamW.

use anyhow::{Result, ensure};
use fastrand::Rng;
use tactica_network::Weights;
use tactica_network::shape::OUTPUT_ONE;

use crate::model::Model;
use crate::sample::Sample;

const BATCH: usize = 4096;
/// The learning rate falls from this to nothing, in a straight line.
const RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.005;
/// One sample in this many is never learnt from. They are the file's last, so they come from other games.
const HELD_OUT: usize = 200;
/// The greatest weight that the integers of the last layer hold.
const LIMIT: f32 = 127.0 / OUTPUT_ONE as f32;

/// Learns from the file that [`generate`](crate::generate) wrote. After each pass over it, `report` gets the pass's number,
/// its loss, and the loss on the samples that are held out.
pub fn fit(mut file: Vec<u8>, epochs: usize, mut report: impl FnMut(usize, f32, f32)) -> Result<Weights> {
    let samples = file.as_chunks_mut::<{ Sample::BYTES }>().0;
    ensure!(samples.len() >= 2 * BATCH, "{} samples are too few to learn from", samples.len());
    let (training, held_out) = samples.split_at_mut(samples.len() - samples.len() / HELD_OUT);
    let mut rng = Rng::with_seed(0);
    let mut model = Model::untrained(&mut rng);
    let mut adam = Adam { mean: Model::zero(), variance: Model::zero(), steps: 0 };
    let mut gradient = Model::zero();
    let steps = epochs * training.len().div_ceil(BATCH);
    for epoch in 1..=epochs {
        rng.shuffle(training);
        let mut loss = 0.0;
        for batch in training.chunks(BATCH) {
            loss += total_loss(&model, batch, &mut gradient);
            adam.step(&mut model, &mut gradient, RATE * (1.0 - adam.steps as f32 / steps as f32));
        }
        let unseen = total_loss(&model, held_out, &mut Model::zero());
        report(epoch, loss / training.len() as f32, unseen / held_out.len() as f32);
    }
    Ok(model.rounded())
}

fn total_loss(model: &Model, samples: &[[u8; Sample::BYTES]], gradient: &mut Model) -> f32 {
    samples.iter().map(|&bytes| model.learn(&Sample(bytes), gradient)).sum()
}

struct Adam {
    mean: Model,
    variance: Model,
    steps: i32,
}

impl Adam {
    /// Moves the model against the gradient, and clears the gradient.
    fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        self.steps += 1;
        let unbiased = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let moments = self.mean.parameters().zip(self.variance.parameters());
        for ((weights, slopes), (means, variances)) in
            model.parameters().zip(gradient.parameters()).zip(moments)
        {
            for (((weight, slope), mean), variance) in
                weights.iter_mut().zip(slopes).zip(means).zip(variances)
            {
                // The tiny terms keep the moments of an input that never occurs from becoming subnormal, which is slow.
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
                *variance = 0.999 * *variance + 0.001 * *slope * *slope + 1e-20;
                let moved =
                    *weight * (1.0 - rate * WEIGHT_DECAY) - unbiased * *mean / (variance.sqrt() + 1e-5);
                *weight = moved.clamp(-LIMIT, LIMIT);
                *slope = 0.0;
            }
        }
    }
}
