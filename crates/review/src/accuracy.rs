//! A side's accuracy, by the formula that Lichess publishes at <https://lichess.org/page/accuracy>.

use shakmaty::Color;
use tactica::Score;

/// The formula takes any greater lead, and a mate, as ten pawns.
const CEILING: i64 = 1000;

/// A move's weight is how much the game swings around it, in points of winning percentage, within these bounds.
const WEIGHTS: (f64, f64) = (0.5, 12.0);

/// The swing is measured over a tenth of the game, within these bounds.
const WINDOW: (usize, usize) = (2, 8);

/// The accuracy of `side` from 0 to 100, if it has moved. `scores` are White's in each position, of which `first` is to
/// move in the first.
pub(crate) fn accuracy(scores: &[Score], first: Color, side: Color) -> Option<f64> {
    let percentages: Vec<_> = scores.iter().map(|&score| percentage(side.fold_wb(score, -score))).collect();
    let plies = scores.len().checked_sub(1)?;
    let width = (plies / 10).clamp(WINDOW.0, WINDOW.1);
    let (mut moves, mut weights, mut weighted, mut reciprocals) = (0.0, 0.0, 0.0, 0.0);
    for ply in (usize::from(first != side)..plies).step_by(2) {
        let accuracy = of_a_move(percentages[ply] - percentages[ply + 1]);
        // The window ends with the move, but the first moves share the first window.
        let start = (ply + 2).saturating_sub(width);
        let weight = deviation(&percentages[start..start + width]).clamp(WEIGHTS.0, WEIGHTS.1);
        moves += 1.0;
        weights += weight;
        weighted += weight * accuracy;
        reciprocals += 1.0 / accuracy.max(1.0);
    }
    let mean = (weighted / weights + moves / reciprocals) / 2.0;
    if moves > 0.0 { Some((mean * 10.0).round() / 10.0) } else { None }
}

fn percentage(score: Score) -> f64 {
    50.0 + 50.0 * Score::Centipawns(score.rank().clamp(-CEILING, CEILING) as i32).chances()
}

/// The accuracy of a move that loses so many points of winning percentage. The last point allows for an imperfect analysis.
fn of_a_move(lost: f64) -> f64 {
    (103.1668 * (-0.04354 * lost).exp() - 3.1669 + 1.0).clamp(0.0, 100.0)
}

fn deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt()
}

#[cfg(test)]
mod tests {
    use Score::Centipawns;

    use super::*;

    /// Three pawns are a percentage of 75.1, so the second move of White's loses 25.1 and has the accuracy 32.4. Its
    /// weight is 12 and the first move's 0.5, which gives a weighted mean of 35.1. The harmonic mean is 49.0.
    #[test]
    fn a_blunder_weighs_more_than_a_quiet_move() {
        let scores = [0, 0, 0, -300, -300].map(Centipawns);
        assert_eq!(accuracy(&scores, Color::White, Color::White), Some(42.0));
        assert_eq!(accuracy(&scores, Color::White, Color::Black), Some(100.0));
    }

    #[test]
    fn a_side_that_has_not_moved_has_no_accuracy() {
        assert_eq!(accuracy(&[Centipawns(0); 2], Color::Black, Color::White), None);
        assert_eq!(accuracy(&[], Color::White, Color::White), None);
    }
}
