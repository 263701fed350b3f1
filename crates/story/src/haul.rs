//! Puts a name to what the judge says is won: "a rook", "the queen for a knight".

use shakmaty::{Move, Role};
use tactica_analysis::{Analysis, MATE, value};
use tactica_replay::Line;
use tactica_search::Judge;

use crate::blanks::Blanks;

/// A knight for a pawn is still "a knight", and so is a knight and two pawns. Beyond that the name misleads.
const ODD_PAWNS: std::ops::RangeInclusive<i32> = -1..=2;

/// What a side comes out with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Haul {
    /// The game.
    Mate,
    /// One man.
    Man(Role),
    /// A man for a lesser one.
    Trade {
        /// The man won.
        prize: Role,
        /// The man given.
        price: Role,
    },
    /// A new piece.
    Promotion(Role),
    /// A gain that has no short name.
    Material,
}

impl Haul {
    /// What we have won when the line ends, if anything.
    pub(crate) fn of_line(line: &Analysis) -> Option<Haul> {
        let last = line.our_plies().next_back()?;
        let (gain, owed) = (line.won(0, last), owed(line));
        Haul::net(
            &played(line, last + 1),
            if gain == MATE { MATE } else { gain - owed.map_or(0, value) },
            owed,
        )
    }

    /// The name of `gain`, which the judge gives for the side that makes the first and the last of `moves`.
    pub(crate) fn of(moves: &[Move], gain: i32) -> Option<Haul> {
        Haul::net(moves, gain, None)
    }

    /// The name of `gain` for the side that makes the first and the last of `moves`, and lost `owed` just before.
    pub fn net(moves: &[Move], gain: i32, owed: Option<Role>) -> Option<Haul> {
        if gain <= 0 || gain == MATE {
            return (gain == MATE).then_some(Haul::Mate);
        }
        let fits = |worth: i32| ODD_PAWNS.contains(&(gain - worth));
        let promotion = |first| moves.iter().skip(first).step_by(2).find_map(|next| next.promotion());
        if let (Some(new), None) = (promotion(0), promotion(1)) {
            return Some(if gain >= value(new) - 1 { Haul::Promotion(new) } else { Haul::Material });
        }
        let last = moves.last()?;
        let (won, lost) = unmatched(moves, [owed, None]);
        // The moves stop at a capture, and the judge has counted the recapture.
        let (won, lost) = match won.iter().copied().map(value).sum::<i32>()
            - lost.iter().copied().map(value).sum::<i32>()
        {
            worth if gain < worth + ODD_PAWNS.start() && last.is_capture() => {
                unmatched(moves, [owed, Some(last.role())])
            }
            _ => (won, lost),
        };
        Some(match (&won[..], &lost[..]) {
            ([], []) if gain == 1 && pawns_taken(moves) == 1 => Haul::Man(Role::Pawn),
            (&[prize], []) if fits(value(prize)) => Haul::Man(prize),
            (&[prize], &[price]) if value(prize) > value(price) && fits(value(prize) - value(price)) => {
                Haul::Trade { prize, price }
            }
            _ => Haul::Material,
        })
    }

    /// The haul as it can be told beside `moves`, which begin with one of the winner's: "wins the knight" needs
    /// them to take one, and a pawn that is only the balance of an exchange is not "the pawn".
    pub fn told_by(self, moves: &[Move]) -> Haul {
        let best = moves.iter().step_by(2).filter_map(|next| next.capture()).max();
        let takes = |prize| moves.iter().step_by(2).any(|next| next.capture() == Some(prize));
        match self {
            Haul::Man(prize) if !takes(prize) || (prize == Role::Pawn && best > Some(prize)) => {
                Haul::Material
            }
            _ => self,
        }
    }

    /// Whether a combination would be played for it. A pawn that is picked up on the way is seldom the point.
    pub(crate) fn is_a_prize(self) -> bool {
        self != Haul::Man(Role::Pawn)
    }

    /// Adds `{prize}` and `{price}`, where it has them.
    pub(crate) fn filling(self, blanks: Blanks) -> Blanks {
        match self {
            Haul::Man(prize) | Haul::Promotion(prize) => blanks.role("prize", prize),
            Haul::Trade { prize, price } => blanks.role("prize", prize).role("price", price),
            Haul::Mate | Haul::Material => blanks,
        }
    }
}

/// The piece that the set-up move took, if we are down by it and take back. Winning it back wins nothing.
fn owed(line: &Analysis) -> Option<Role> {
    let setup = line.previous(0)?;
    let taken = setup.capture().filter(|&taken| taken != Role::Pawn)?;
    let takes_back = line.our_plies().take(2).any(|ply| line.step(ply).victim_square() == Some(setup.to()));
    let is_down = line.before(0).balance(line.us()) + value(taken) <= *ODD_PAWNS.end();
    (takes_back && is_down).then_some(taken)
}

/// The first `plies` moves of a line.
pub(crate) fn played(line: &Line, plies: usize) -> Vec<Move> {
    line.steps().take(plies).map(|step| step.played).collect()
}

/// How many more pawns the side which moves first takes than it loses.
fn pawns_taken(moves: &[Move]) -> isize {
    let by =
        |first| moves.iter().skip(first).step_by(2).filter(|next| next.capture() == Some(Role::Pawn)).count();
    by(0) as isize - by(1) as isize
}

/// The pieces that the side which moves first has won and lost, less those that were exchanged for their equals.
fn unmatched(moves: &[Move], also_lost: [Option<Role>; 2]) -> (Vec<Role>, Vec<Role>) {
    let taken = |first| moves.iter().skip(first).step_by(2).filter_map(|next| next.capture());
    let is_a_piece = |role: &Role| !matches!(role, Role::Pawn | Role::King);
    let mut won: Vec<_> = taken(0).filter(is_a_piece).collect();
    let mut lost: Vec<_> = taken(1).chain(also_lost.into_iter().flatten()).filter(is_a_piece).collect();
    lost.retain(|&price| {
        let same = won.iter().position(|&prize| prize == price);
        let equal = same.or_else(|| won.iter().position(|&prize| value(prize) == value(price)));
        equal.map(|index| won.remove(index)).is_none()
    });
    (won, lost)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn haul(fen: &str, moves: &str) -> Option<Haul> {
        Haul::of_line(&Analysis::new(&Line::parse(fen, moves).unwrap()))
    }

    #[test]
    fn a_recapture_beyond_the_line_is_the_price() {
        let trade = Haul::Trade { prize: Role::Queen, price: Role::Knight };
        assert_eq!(haul("8/4q1N1/3k4/8/8/6K1/6P1/8 w - -", "Nf5+ Ke6 Nxe7"), Some(trade));
        assert_eq!(haul("8/4q1N1/3k4/8/8/6K1/6P1/8 w - -", "Nf5+ Kc5 Nxe7"), Some(Haul::Man(Role::Queen)));
    }

    #[test]
    fn a_man_is_named_only_beside_moves_that_take_it() {
        let line = Line::parse("3rk3/8/8/3p4/8/8/8/3RK3 w - -", "Rxd5").unwrap();
        let told = |prize| Haul::Man(prize).told_by(&played(&line, 1));
        assert_eq!((told(Role::Pawn), told(Role::Knight)), (Haul::Man(Role::Pawn), Haul::Material));
    }

    #[test]
    fn two_pawns_are_not_called_one() {
        let race = haul("8/8/1p1k1pK1/2pP3p/2P2P1P/1p6/1P6/8 w - -", "Kxf6 b5 cxb5 c4 b6 c3 b7");
        assert_ne!(race, Some(Haul::Man(Role::Pawn)));
    }

    #[test]
    fn a_knight_for_two_pawns_is_not_a_pawn() {
        let fen = "1rr4k/2p1q1pp/pn1n1p2/1p2p3/8/2PQPNBP/PP3PP1/R2R2K1 b - -";
        assert_ne!(haul(fen, "e4 Bxd6 cxd6 Qxd6 Qxd6"), Some(Haul::Man(Role::Pawn)));
    }

    #[test]
    fn taking_back_is_no_haul() {
        let line = Line::parse_with_setup("3rk3/p7/8/8/8/8/P7/3RK3 b - -", "Rxd1+ Kxd1").unwrap();
        assert_eq!(Haul::of_line(&Analysis::new(&line)), None);
    }

    #[test]
    fn an_even_exchange_is_no_haul() {
        assert_eq!(haul("3rk3/p7/8/8/8/8/P7/3RK3 w - -", "Rxd8+"), None);
    }
}
