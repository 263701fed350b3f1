//! What a position is worth, and best play from it.

use std::fmt;
use std::ops::Neg;

use shakmaty::Move;

/// A pawn, in the hundredths that scores count in.
pub const PAWN: i32 = 100;

/// An evaluation, from one side's point of view.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Score {
    /// An advantage in hundredths of a pawn. A stalemate is 0.
    Centipawns(i32),
    /// This side mates in so many moves, 0 if it has done so.
    Mates(u32),
    /// This side is mated in so many moves, 0 if it has been.
    Mated(u32),
}

impl Score {
    /// The lead in winning chances that makes one outcome clearly better than another: +4 against 0 is,
    /// and +18 against +13 is not.
    pub const MARGIN: f64 = 0.3;

    /// The least score that [stands](Score::standing) as won: a piece.
    pub const DECISIVE: Score = Score::Centipawns(3 * PAWN);

    /// A number by which scores compare: centipawns, beyond which come the mates, the shortest furthest out.
    pub const fn rank(self) -> i64 {
        const MATE: i64 = 1 << 40;
        match self {
            Score::Centipawns(centipawns) => centipawns as i64,
            Score::Mates(moves) => MATE - moves as i64,
            Score::Mated(moves) => moves as i64 - MATE,
        }
    }

    /// How the side stands.
    pub fn standing(self) -> Standing {
        /// Most of a pawn.
        const EDGE: i64 = 80;
        const DECISIVE: i64 = Score::DECISIVE.rank();
        match self.rank() {
            DECISIVE.. => Standing::Won,
            EDGE.. => Standing::Better,
            score if score > -EDGE => Standing::Level,
            score if score > -DECISIVE => Standing::Worse,
            _ => Standing::Lost,
        }
    }

    /// Whether the side has at least the lead that books mark as ±.
    pub fn is_clearly_better(self) -> bool {
        const CLEAR: i64 = 150;
        self.rank() >= CLEAR
    }

    /// The score of the side that has just moved, as it stood before its move.
    #[must_use]
    pub fn a_ply_earlier(self) -> Score {
        match -self {
            Score::Mates(moves) => Score::Mates(moves.saturating_add(1)),
            score => score,
        }
    }

    /// Winning chances from −1 to 1, on the curve that Lichess fitted to its games.
    ///
    /// ```
    /// use tactica_search::Score;
    ///
    /// assert!(Score::Centipawns(1800).chances() - Score::Centipawns(1300).chances() < 0.02);
    /// assert!(Score::Centipawns(400).chances() > 0.6);
    /// ```
    pub fn chances(self) -> f64 {
        const SLOPE: f64 = 0.00368;
        match self {
            Score::Centipawns(centipawns) => 2.0 / (1.0 + (-SLOPE * f64::from(centipawns)).exp()) - 1.0,
            Score::Mates(_) => 1.0,
            Score::Mated(_) => -1.0,
        }
    }
}

/// The same evaluation from the other side.
impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        match self {
            Score::Centipawns(centipawns) => Score::Centipawns(centipawns.saturating_neg()),
            Score::Mates(moves) => Score::Mated(moves),
            Score::Mated(moves) => Score::Mates(moves),
        }
    }
}

/// `+1.5`, `#3` or `#-3`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            // What rounds to nothing has no minus sign.
            Score::Centipawns(-4..0) => f.write_str("+0.0"),
            Score::Centipawns(centipawns) => write!(f, "{:+.1}", f64::from(centipawns) / 100.0),
            Score::Mates(moves) => write!(f, "#{moves}"),
            Score::Mated(moves) => write!(f, "#-{moves}"),
        }
    }
}

/// How a side stands, as coarsely as a short search can be trusted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A piece down, or more.
    Lost,
    /// Most of a pawn down, or more.
    Worse,
    /// Within that.
    Level,
    /// Most of a pawn up, or more.
    Better,
    /// A piece up, or more.
    Won,
}

/// Best play from a position, and what it is worth.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The score for the side that makes the first move.
    pub score: Score,
    /// The moves.
    pub moves: Vec<Move>,
}

impl Variation {
    /// A variation with its score for the side that makes the first move.
    pub fn new(score: Score, moves: Vec<Move>) -> Variation {
        Variation { score, moves }
    }

    /// The variation that leads into this one by the move `first`.
    #[must_use]
    pub fn preceded_by(&self, first: Move) -> Variation {
        Variation::new(self.score.a_ply_earlier(), [&[first], &self.moves[..]].concat())
    }
}
