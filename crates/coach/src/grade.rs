//! What two scores say of a move.

use tactica::Score;
use tactica_record::Grade;

/// The winning chances, from −1 to 1, that a move must give up for each name. They are Lichess's.
const THRESHOLDS: [(f64, Grade); 3] =
    [(0.3, Grade::Blunder), (0.2, Grade::Mistake), (0.1, Grade::Inaccuracy)];

/// A player can be expected to see a mate in so many moves.
pub const SHORT_MATE: u32 = 3;

/// Ten pawns. From such a lead or deficit a mate changes nothing but the length of the game.
const HOPELESS: Score = Score::Centipawns(1000);

/// The grade of a move that scores `played` and is not the one that scores `best`.
pub fn grade(best: Score, played: Score) -> Grade {
    let lost = best.chances() - played.chances();
    let by_chances = THRESHOLDS.into_iter().find_map(|(least, grade)| (lost >= least).then_some(grade));
    // Winning chances hardly tell a bad position from a mate, but a player does.
    let at_least = match (best, played) {
        _ if played.rank() >= best.rank() => Grade::Best,
        (Score::Centipawns(_), Score::Mated(_)) if best.chances() > (-HOPELESS).chances() => Grade::Mistake,
        (Score::Centipawns(_), Score::Mated(..=SHORT_MATE)) => Grade::Inaccuracy,
        (Score::Mates(..=SHORT_MATE), Score::Centipawns(_)) => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    by_chances.map_or(at_least, |grade| grade.max(at_least))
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
