//! What two scores say of a move.

use shakmaty::{Chess, Position};
use tactica::{Gain, Score, Variation};
use tactica_analysis::{WORTHWHILE, spoils};
use tactica_record::Grade;

/// The winning chances, from −1 to 1, that a move must give up for each name. They are Lichess's.
const THRESHOLDS: [(f64, Grade); 3] =
    [(0.3, Grade::Blunder), (0.2, Grade::Mistake), (0.1, Grade::Inaccuracy)];

/// A player can be expected to see a mate in so many moves.
pub const SHORT_MATE: u32 = 3;

/// Ten pawns. From such a lead or deficit a mate changes nothing but the length of the game.
const HOPELESS: Score = Score::Centipawns(1000);

/// The winning chances by which the built-in search may misjudge a difference of position alone.
const MISJUDGED: f64 = 0.08;

/// Material is counted where a variation is first quiet after so many plies: soon, and as late as it can be trusted.
const HORIZONS: [usize; 2] = [6, 10];

/// With no more pieces than this, a pawn more is often no win.
const PIECES_OF_AN_ENDING: usize = 6;

/// The grade that the built-in search has proven. Where material does not bear its scores out, a mistake or a blunder
/// must lose more than it may misjudge.
pub(crate) fn proven_grade(position: &Chess, best: &Variation, played: &Variation) -> Grade {
    let [soon, late] = HORIZONS.map(|plies| material(best, plies) - material(played, plies));
    let board = position.board();
    let is_an_ending = (board.occupied() & !board.pawns() & !board.kings()).count() <= PIECES_OF_AN_ENDING;
    let is_exact = [best, played].iter().any(|line| !matches!(line.score, Score::Centipawns(_)));
    let grade = grade(best.score, played.score);
    if is_exact || late >= WORTHWHILE || (soon > 0 && late > 0 && !is_an_ending) {
        return grade;
    }
    let lost = best.score.chances() - played.score.chances() - MISJUDGED;
    grade.min(by_chances(lost).unwrap_or(Grade::Inaccuracy))
}

/// Whether `played` comes out with a worthwhile amount less than `best`, soon and for good.
pub(crate) fn costs_material(best: &Variation, played: &Variation) -> bool {
    HORIZONS.into_iter().all(|plies| material(best, plies) - material(played, plies) >= WORTHWHILE)
}

/// Whether it comes out with any less by the first exchange, and for good.
pub(crate) fn costs_at_once(best: &Variation, played: &Variation) -> bool {
    HORIZONS.into_iter().chain([2]).all(|plies| material(best, plies) > material(played, plies))
}

fn material(line: &Variation, plies: usize) -> i32 {
    let moves = &line.moves;
    let is_quiet = |&ply: &usize| moves[ply..].iter().take(2).all(|&next| spoils(next) == 0);
    let end = (plies..moves.len()).find(is_quiet).unwrap_or(moves.len());
    Gain::running(&moves[..end], true).last().map_or(0, Gain::pawns)
}

fn by_chances(lost: f64) -> Option<Grade> {
    THRESHOLDS.into_iter().find(|&(least, _)| lost >= least).map(|(_, grade)| grade)
}

/// The grade of a move that scores `played` and is not the one that scores `best`.
pub fn grade(best: Score, played: Score) -> Grade {
    // Winning chances hardly tell a bad position from a mate, but a player does.
    let at_least = match (best, played) {
        _ if played.rank() >= best.rank() => Grade::Best,
        (Score::Centipawns(_), Score::Mated(_)) if best.chances() > (-HOPELESS).chances() => Grade::Mistake,
        (Score::Centipawns(_), Score::Mated(..=SHORT_MATE)) => Grade::Inaccuracy,
        (Score::Mates(..=SHORT_MATE), Score::Centipawns(_)) => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    by_chances(best.chances() - played.chances()).map_or(at_least, |grade| grade.max(at_least))
}

/// Whether such a move is an error that counts against a player: a mistake, a blunder, or a short mate passed over.
pub fn is_error(best: Score, played: Score) -> bool {
    counts(grade(best, played), best)
}

/// The same for a move that has its grade.
pub(crate) fn counts(grade: Grade, best: Score) -> bool {
    grade >= Grade::Mistake || (grade == Grade::Inaccuracy && is_short_mate(best))
}

/// Whether the side mates in [`SHORT_MATE`] moves or fewer.
pub fn is_short_mate(score: Score) -> bool {
    matches!(score, Score::Mates(1..=SHORT_MATE))
}

#[cfg(test)]
mod tests {
    use tactica::Score::{Centipawns, Mated, Mates};

    use super::*;

    #[test]
    fn the_same_loss_counts_for_less_in_a_decided_game() {
        let grades = [0, 30, 70, 130, 200].map(|lost| grade(Centipawns(0), Centipawns(-lost)));
        assert_eq!(grades, [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder]);
        assert_eq!(grade(Centipawns(1200), Centipawns(1000)), Grade::Good);
    }

    #[test]
    fn a_mate_is_never_lost_in_the_chances() {
        assert_eq!(grade(Centipawns(-800), Mated(5)), Grade::Mistake);
        assert_eq!(grade(Centipawns(-1500), Mated(1)), Grade::Inaccuracy);
        assert_eq!(grade(Mates(1), Centipawns(1500)), Grade::Inaccuracy);
        assert_eq!(grade(Mates(1), Mates(3)), Grade::Good);
        assert_eq!(grade(Mates(2), Mates(2)), Grade::Best);
        assert_eq!(grade(Mated(4), Mated(1)), Grade::Good);
    }
}
