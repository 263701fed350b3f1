//! Fits the estimated rating on Lichess's ratings, by ridge regression.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tactica_record::{Detail, Replayed};
use tactica_review::{estimate_rating, rating_features};

use crate::{labelled, workspace};

const WEIGHTS: &str = "crates/review/src/rating/weights.rs";

/// One row in so many is kept out of the fit, to measure it.
const HELD_OUT: usize = 5;

/// With fewer rows, there are more weights than the rows can settle.
const FEWEST_ROWS: usize = 1000;

/// Each weight is pulled to zero as if by so many rows, so that a rare motif gets no wild one.
const RIDGE: f64 = 10.0;

/// The fit is done when no weight moves by more points than this in a sweep.
const SETTLED: f64 = 1e-3;

#[derive(clap::Args)]
pub struct Args {
    /// Lichess's CSV, plain or .zst
    file: PathBuf,
    /// How many of its first rows to use
    #[arg(long, default_value_t = 25_000, value_name = "N")]
    rows: usize,
    /// Replace the built-in weights with those of this fit
    #[arg(long)]
    write: bool,
}

type Features = Vec<(String, f64)>;

struct Sample {
    rating: f64,
    features: Features,
    plies: usize,
    built_in: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut fitted, mut held_out) = (Vec::new(), Vec::new());
    for (index, row) in labelled::read(&args.file)?.take(args.rows).enumerate() {
        let sample = row.and_then(|row| sample(&row));
        let sample = sample.with_context(|| format!("{}: row {}", args.file.display(), index + 1))?;
        if index % HELD_OUT == 0 { held_out.push(sample) } else { fitted.push(sample) }
    }
    ensure!(fitted.len() + held_out.len() >= FEWEST_ROWS, "a fit needs {FEWEST_ROWS} rows or more");
    println!("Fitted on {} rows, and measured on {} others.\n", fitted.len(), held_out.len());
    println!("| estimate | mean error | root mean square | within 200 |\n|---|---|---|---|");
    let measure = |name, features: fn(&Sample) -> Features| {
        let model = Model::fit(fitted.iter().map(|sample| (features(sample), sample.rating)));
        report(name, &held_out, |sample| model.estimate(&features(sample)));
        model
    };
    measure("the mean rating", |_| vec![("base".to_owned(), 1.0)]);
    measure("length alone", |sample| vec![("base".to_owned(), 1.0), (sample.plies.to_string(), 1.0)]);
    let model = measure("the line's features", |sample| sample.features.clone());
    report("the weights that are built in", &held_out, |sample| sample.built_in.into());
    if args.write {
        workspace::write(&workspace::root().join(WEIGHTS), &model.source())?;
    }
    Ok(())
}

fn sample(row: &labelled::Labelled) -> Result<Sample> {
    let rating = row.rating.filter(|rating| rating.is_finite()).context("it has no Rating")?;
    let record = Replayed::new("", &tactica::tag(&row.line), Detail::Evidence);
    let (features, built_in) = (rating_features(&record), estimate_rating(&record));
    Ok(Sample { rating, features, plies: row.line.len(), built_in })
}

fn report(name: &str, samples: &[Sample], estimate: impl Fn(&Sample) -> f64) {
    let errors: Vec<f64> = samples.iter().map(|sample| (estimate(sample) - sample.rating).abs()).collect();
    let mean = |of: fn(f64) -> f64| errors.iter().copied().map(of).sum::<f64>() / errors.len() as f64;
    let (plain, square) = (mean(|error| error), mean(|error| error * error));
    let near = mean(|error| f64::from(error <= 200.0));
    println!("| {name} | {plain:.0} | {:.0} | {:.0}% |", square.sqrt(), near * 100.0);
}

/// Whole rating points for each feature.
struct Model(BTreeMap<String, f64>);

impl Model {
    /// Solves the normal equations by Gauss–Seidel sweeps, which converge since the ridge makes them definite.
    fn fit(rows: impl Iterator<Item = (Features, f64)> + Clone) -> Model {
        let mut columns: BTreeMap<String, usize> =
            rows.clone().flat_map(|(features, _)| features).map(|(name, _)| (name, 0)).collect();
        columns.values_mut().enumerate().for_each(|(index, column)| *column = index);
        let count = columns.len();
        let (mut gram, mut moments) = (vec![vec![0.0; count]; count], vec![0.0; count]);
        for (features, rating) in rows {
            let row: Vec<_> = features.iter().map(|(name, value)| (columns[name], *value)).collect();
            for &(column, value) in &row {
                moments[column] += value * rating;
                row.iter().for_each(|&(other, its_value)| gram[column][other] += value * its_value);
            }
        }
        let (mut weights, mut moved) = (vec![0.0; count], f64::INFINITY);
        while moved > SETTLED {
            moved = 0.0;
            for (name, &column) in &columns {
                let ridge = if name == "base" { 0.0 } else { RIDGE };
                let sum: f64 = gram[column].iter().zip(&weights).map(|(entry, weight)| entry * weight).sum();
                let step = (moments[column] - sum - ridge * weights[column]) / (gram[column][column] + ridge);
                weights[column] += step;
                moved = moved.max(step.abs());
            }
        }
        Model(columns.into_iter().map(|(name, column)| (name, weights[column].round())).collect())
    }

    fn estimate(&self, features: &Features) -> f64 {
        features.iter().map(|(name, value)| self.0.get(name).unwrap_or(&0.0) * value).sum()
    }

    fn source(&self) -> String {
        let weights = self.0.iter().filter(|(_, weight)| **weight != 0.0);
        let rows: String = weights.map(|(name, weight)| format!("    ({name:?}, {weight}),\n")).collect();
        format!(
            "//! The rating points of each feature, by name. `cargo xtask rating --write` writes this file.\n\n\
             pub(super) const WEIGHTS: &[(&str, i16)] = &[\n{rows}];\n"
        )
    }
}

#[test]
fn a_fit_recovers_the_weights_that_made_its_rows() {
    let row = |index: u32| {
        let (checks, quiet) = (f64::from(index % 7), f64::from(index % 2));
        let features = [("base", 1.0), ("checks", checks), ("quiet", quiet)];
        (
            features.map(|(name, value)| (name.to_owned(), value)).to_vec(),
            900.0 + 50.0 * checks - 20.0 * quiet,
        )
    };
    let model = Model::fit((0..14_000).map(row));
    assert_eq!(Vec::from_iter(model.0.into_values()), [900.0, 50.0, -20.0]);
}
