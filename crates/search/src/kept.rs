//! What a stretch of a line wins, once the other side has had its say.

use shakmaty::{Chess, Color, Position, Square};
use tactica_board::position::after;
use tactica_board::{Scene, spoils};
use tactica_replay::{Line, Step};

use crate::{Budget, Gain, Judge};

/// How long a gain must last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    /// Until the captures that answer it are over. In a line of best play, what is given up later is given by choice.
    ThroughTheExchange,
    /// For so many plies, whatever is played. A game or an engine's line may take back after a move in between.
    For(usize),
}

impl Kept {
    /// Time for a recapture after two moves in between.
    pub const PLIES: usize = 6;
    /// For [`PLIES`](Kept::PLIES).
    pub const FOR_GOOD: Kept = Kept::For(Kept::PLIES);
}

impl Judge {
    /// What the side that moves at `payoff` has won from ply `first` on, and keeps. It is read after that side's own
    /// moves, when it has had the chance to take back. Where the line stops sooner, a search says what is still to fall.
    pub fn gain(&self, line: &Line, first: usize, payoff: usize, kept: Kept) -> Gain {
        let side = line.step(payoff).color;
        let is_recapture = line.past(first).next().is_some_and(|(_, taking)| {
            let takes_there = |ply| {
                line.get(ply)
                    .is_some_and(|step| step.color == side && step.victim_square() == Some(taking.to()))
            };
            spoils(taking) > 0 && (takes_there(first) || (first + 2 <= payoff && takes_there(first + 2)))
        });
        self.least_gain(line, first, payoff, kept).owing(owed(line, first, side), is_recapture)
    }

    /// That [gain](Judge::gain) in pawns.
    pub fn won(&self, line: &Line, first: usize, payoff: usize, kept: Kept) -> i32 {
        self.least_gain(line, first, payoff, kept).pawns()
    }

    fn least_gain(&self, line: &Line, first: usize, payoff: usize, kept: Kept) -> Gain {
        if payoff + 1 == line.len() && line.ends_in_mate() {
            return Gain::MATE;
        }
        let side = line.step(payoff).color;
        let with = |gain: Gain, step: &Step| gain.and(step.played, step.color == side);
        let (plies, budget) = match kept {
            Kept::ThroughTheExchange => (Kept::PLIES + 1, Budget::Count),
            Kept::For(plies) => (plies, Budget::Proof),
        };
        let mut shown = (first..=payoff).map(|ply| line.step(ply)).fold(Gain::NOTHING, with);
        let mut least = shown;
        for ours in (payoff..payoff + plies).step_by(2) {
            let answered = line.get(ours + 1).map_or(shown, |reply| with(shown, reply));
            let Some(next) = line.get(ours + 2) else {
                return self.left_of(least, line, answered, side, budget);
            };
            let (step, reply) = (line.step(ours), line.step(ours + 1));
            shown = with(answered, next);
            if kept != Kept::ThroughTheExchange || next.takes(reply) && spoils(reply.played) > 0 {
                least = least.min(shown);
            } else if spoils(reply.played) == 0 {
                break;
            } else {
                // What we take elsewhere makes up for a counter-capture, but not for losing the exchange that we began.
                return least.min(if reply.takes(step) { answered } else { shown });
            }
        }
        least
    }

    /// What is left to `side` of the `least` that it has had, after the end of a line where it has `shown`.
    fn left_of(&self, least: Gain, line: &Line, shown: Gain, side: Color, budget: Budget) -> Gain {
        let counted = exchange(shown, line.end(), line.step(line.len() - 1).to, side);
        if !self.searches() {
            return least.min(counted);
        }
        // Mostly all is kept, and then there is no need to find the men that fall.
        let is_kept = budget == Budget::Count
            && counted.pawns() >= least.pawns()
            && self.wins_at_least(line.end(), side, least.pawns() - shown.pawns()) == Some(true);
        if is_kept {
            return least;
        }
        least.min(self.search(line.end(), side, budget).map_or(Gain::NOTHING, |beyond| shown + beyond.gain))
    }
}

/// What `side` comes out with from the static exchange on `square`, added to what it has won `so_far`.
fn exchange(so_far: Gain, position: &Chess, square: Square, side: Color) -> Gain {
    let strike = Scene::of(position.board()).threat_on(square, position.turn());
    let Some(capture) = strike.and_then(|strike| strike.legal_in(position)) else { return so_far };
    exchange(so_far.and(capture, position.turn() == side), &after(position, capture), square, side)
}

/// What `side` has come out with so far from the run of captures and checks that is under way before `ply`.
fn owed(line: &Line, ply: usize, side: Color) -> Gain {
    let (mut since, mut owed, mut after) = (Gain::NOTHING, Gain::NOTHING, line.position(ply));
    for (before, played) in line.past(ply).take(Kept::PLIES) {
        if spoils(played) == 0 && !before.is_check() && !after.is_check() {
            break;
        }
        (since, after) = (since.and(played, before.turn() == side), before);
        // Right after a capture of its own the count flatters a side, so it is read where that side is to move.
        if before.turn() == side {
            owed = owed.min(since);
        }
    }
    owed.min(since)
}

#[cfg(test)]
mod tests {
    use shakmaty::Role;

    use super::*;

    fn gain(line: &Line, first: usize) -> Gain {
        Judge::new(line).gain(line, first, line.len() - 1, Kept::ThroughTheExchange)
    }

    /// The men won, and the men given.
    fn men(fen: &str, moves: &str) -> [Vec<Role>; 2] {
        let gain = gain(&Line::parse(fen, moves).unwrap(), 0);
        [gain.won(), gain.given()]
    }

    #[test]
    fn a_recapture_beyond_the_line_is_the_price() {
        assert_eq!(
            men("8/4q1N1/3k4/8/8/6K1/6P1/8 w - -", "Nf5+ Ke6 Nxe7"),
            [vec![Role::Queen], vec![Role::Knight]]
        );
        assert_eq!(men("8/4q1N1/3k4/8/8/6K1/6P1/8 w - -", "Nf5+ Kc5 Nxe7"), [vec![Role::Queen], vec![]]);
    }

    #[test]
    fn an_even_exchange_wins_nothing() {
        assert_eq!(men("3rk3/p7/8/8/8/8/P7/3RK3 w - -", "Rxd8+"), [vec![], vec![]]);
        assert_eq!(men("3nk3/p7/8/6B1/8/8/P7/4K3 w - -", "Bxd8"), [vec![], vec![]]);
    }

    #[test]
    fn a_new_queen_that_is_taken_was_a_pawn() {
        let line = Line::parse("r5k1/3P1ppp/8/B7/8/8/5PPP/6K1 w - -", "d8=Q+ Rxd8 Bxd8").unwrap();
        let gain = gain(&line, 0);
        assert_eq!((gain.won(), gain.given(), gain.promoted()), (vec![Role::Rook], vec![Role::Pawn], None));
    }

    #[test]
    fn the_third_capture_on_a_square_does_more_than_take_back() {
        let line = Line::parse("3r2k1/3r1pp1/7p/8/8/3R3P/3R1PP1/3R2K1 w - -", "Rxd7 Rxd7 Rxd7").unwrap();
        assert!(!gain(&line, 2).only_takes_back());
        assert!(gain(&line.truncated(2), 1).only_takes_back());
    }
}
