//! A conditional logit: the chance that a finding is named grows with the sum of its features' weights.

use std::collections::BTreeMap;

use tactica_arbiter::{Feature, Ranking};

/// How hard each weight is pulled to zero, so that a rare motif gets no wild one.
const RIDGE: f64 = 0.3;
/// The steps of AdaGrad, and their size.
const STEPS: usize = 600;
const RATE: f64 = 0.5;
/// Weights are kept as whole points, so many to one unit of log odds.
const POINTS: f64 = 20.0;

/// The findings among which a labeller chose.
pub struct Choice {
    pub candidates: Vec<Candidate>,
    /// How much it counts in the fit.
    pub count: f64,
}

pub struct Candidate {
    pub features: Vec<(Feature, i32)>,
    pub is_right: bool,
}

pub struct Fit(BTreeMap<Feature, i32>);

impl Fit {
    /// The weights under which it is likeliest that a right candidate is chosen.
    pub fn of(choices: &[Choice]) -> Fit {
        let all =
            choices.iter().flat_map(|choice| &choice.candidates).flat_map(|candidate| &candidate.features);
        let mut columns: BTreeMap<Feature, usize> = all.map(|&(feature, _)| (feature, 0)).collect();
        for (index, column) in columns.values_mut().enumerate() {
            *column = index;
        }
        let row = |candidate: &Candidate| -> Row {
            let cells =
                candidate.features.iter().map(|(feature, count)| (columns[feature], f64::from(*count)));
            Row { cells: cells.collect(), is_right: candidate.is_right }
        };
        let tables: Vec<Vec<Row>> =
            choices.iter().map(|choice| choice.candidates.iter().map(row).collect()).collect();

        let (mut weights, mut squares) = (vec![0.0; columns.len()], vec![f64::EPSILON; columns.len()]);
        for _ in 0..STEPS {
            let mut slopes: Vec<f64> = weights.iter().map(|weight| -RIDGE * weight).collect();
            for (choice, rows) in choices.iter().zip(&tables) {
                add_slopes(rows, choice.count, &weights, &mut slopes);
            }
            for (column, slope) in slopes.into_iter().enumerate() {
                squares[column] += slope * slope;
                weights[column] += RATE * slope / squares[column].sqrt();
            }
        }
        let points =
            columns.into_iter().map(|(feature, column)| (feature, (weights[column] * POINTS).round() as i32));
        Fit(points.filter(|&(_, points)| points != 0).collect())
    }

    pub fn ranking(&self) -> Ranking {
        self.0.clone().into_iter().collect()
    }

    pub fn source(&self) -> String {
        let row =
            |((motif, aspect), points): (&Feature, &i32)| format!("    ({motif:?}, {aspect:?}, {points}),\n");
        let rows: String = self.0.iter().map(row).collect();
        format!(
            "//! The points of each feature. `cargo xtask ranking --write` writes this file.\n\n\
             pub(crate) const WEIGHTS: &[(&str, &str, i32)] = &[\n{rows}];\n"
        )
    }
}

/// A candidate, with each feature as its column.
struct Row {
    cells: Vec<(usize, f64)>,
    is_right: bool,
}

/// Adds the gradient of the log of the chance that one of the right `rows` is chosen.
fn add_slopes(rows: &[Row], count: f64, weights: &[f64], slopes: &mut [f64]) {
    let odds_of =
        |row: &Row| row.cells.iter().map(|&(column, value)| weights[column] * value).sum::<f64>().exp();
    let odds: Vec<f64> = rows.iter().map(odds_of).collect();
    let all: f64 = odds.iter().sum();
    let right: f64 = rows.iter().zip(&odds).filter(|(row, _)| row.is_right).map(|(_, odds)| odds).sum();
    for (row, odds) in rows.iter().zip(odds) {
        let wanted = if row.is_right { odds / right } else { 0.0 };
        for &(column, value) in &row.cells {
            slopes[column] += count * (wanted - odds / all) * value;
        }
    }
}

#[test]
fn a_fit_recovers_the_odds_that_made_its_choices() {
    let (fork, pin) = (("fork", "prior"), ("pin", "prior"));
    let choice = |named: Feature, count: f64| {
        let candidate = |feature| Candidate { features: vec![(feature, 1)], is_right: feature == named };
        Choice { candidates: vec![candidate(fork), candidate(pin)], count }
    };
    // Odds of three to one are 1.1 in log odds, or 22 points, which the ridge splits evenly.
    let weights = Fit::of(&[choice(fork, 300.0), choice(pin, 100.0)]);
    assert_eq!(weights.0, BTreeMap::from([(fork, 11), (pin, -11)]));
}
