//! The judge's answers about a line.

use shakmaty::{Board, Chess, Position, Square};
use tactica_analysis::{Analysis, Duty, Sideline, Task};
use tactica_replay::Line;

use crate::gains;
use crate::outcome::{Effort, Outcome, balance, weigh};
use crate::threat::Threat;
use crate::tree::PAWN;
use crate::try_test::{Obstacle, Try, goal, try_test};
use crate::variation::{Claim, WORTHWHILE, ask_the_engine, prove};

/// A line that stops short may only level the game, as a fork that wins a piece back does.
const LEVEL: i32 = 0;
/// An offer is made for more than that.
const BETTER: i32 = PAWN / 2;

/// What wins, in and around a line. The line itself is taken as best play, and whatever lies off it or
/// beyond its end is searched. Gains are in pawns, or [`MATE`](tactica_analysis::MATE). What is not proven gains nothing.
///
/// ```
/// use tactica_analysis::Analysis;
/// use tactica_replay::Line;
/// use tactica_search::Judge;
///
/// let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "Nf5+")?;
/// let line = Analysis::new(&line);
/// assert_eq!(line.won(0, 0), 0);
/// assert_eq!(line.sequel().unwrap().step(2).captured, Some(shakmaty::Role::Queen));
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
pub trait Judge: sealed::Sealed {
    /// What we have won from `first` up to our move at `payoff`, and keep once the captures that answer it
    /// are over.
    fn won(&self, first: usize, payoff: usize) -> i32;

    /// What a combination from `first` comes to: what it has [won](Judge::won) at `payoff`, or if that is
    /// nothing yet, at the first of our next moves that shows a gain.
    fn yields(&self, first: usize, payoff: usize) -> i32;

    /// What we would come out with by moving from `from` to `to` on `board`, a variant of the one before ply
    /// `ply`. `None` if the move is not legal there, or nothing is proven.
    fn trial(&self, board: &Board, ply: usize, from: Square, to: Square) -> Option<i32>;

    /// Whether, after our move at `ply`, we threaten to gain by moving from `from` to `to`.
    fn threatens(&self, ply: usize, from: Square, to: Square) -> bool;

    /// Whether our move at `ply` would fail on `board`, a variant of the board before it: there it would be
    /// illegal, miss its mate, or win nothing or clearly less.
    fn fails_on(&self, board: &Board, ply: usize) -> bool;

    /// The duty that the reply to our move at `ply` deserts, and without which a later move of ours would
    /// fail. A man that only stood in the way had no duty, unless it was the way to a mate.
    fn duty_left(&self, ply: usize) -> Option<Duty>;

    /// The later move of ours at which a combination from `ply` has paid, and what it has won by then: the
    /// line's mate, or else the first gain that our move at `ply` does not make by itself.
    fn goal(&self, ply: usize) -> Option<(usize, i32)>;

    /// The try test. Of our checks, captures, promotions and threats of mate on the way to the [goal](Judge::goal), the first
    /// that a `wanted` obstacle would stop, had our move at `ply` and its reply not taken that away.
    fn try_test(&self, ply: usize, wanted: impl Fn(Obstacle) -> bool) -> Option<Try>;

    /// What we come out with from any position, whoever is to move. An engine's forecast for it comes first.
    fn outcome_of(&self, position: &Chess) -> Option<Outcome>;

    /// What we would mate or win by at once, if the opponent passed after our move at `ply`. `None` after a check.
    fn threat(&self, ply: usize) -> Option<Threat>;

    /// The mate, by four checks at most, that we would give if the opponent passed after our move at `ply`.
    fn mate_threat(&self, ply: usize) -> Option<Threat>;

    /// What the opponent would mate or win by at once, if we passed in place of our move at `ply`.
    fn danger(&self, ply: usize) -> Option<Threat>;

    /// The line continued against the best defence, if our last move is proven to win more than a pawn.
    fn sequel(&self) -> Option<&Line>;

    /// The captures of our men that the line leaves unplayed, where they are proven to lose.
    fn refuted_offers(&self) -> &[Sideline];
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for tactica_analysis::Analysis<'_> {}
}

impl Judge for Analysis<'_> {
    fn won(&self, first: usize, payoff: usize) -> i32 {
        gains::won(self, first, payoff)
    }

    fn yields(&self, first: usize, payoff: usize) -> i32 {
        gains::yields(self, first, payoff)
    }

    fn trial(&self, board: &Board, ply: usize, from: Square, to: Square) -> Option<i32> {
        gains::trial(self, board, ply, from, to)
    }

    fn threatens(&self, ply: usize, from: Square, to: Square) -> bool {
        let board = self.after(ply);
        board.worth(from, to) > 0 && self.trial(&board, ply + 1, from, to).is_some_and(|gain| gain > 0)
    }

    fn fails_on(&self, board: &Board, ply: usize) -> bool {
        gains::fails_on(self, board, ply)
    }

    fn duty_left(&self, ply: usize) -> Option<Duty> {
        let near = self.duties_left(ply).find_map(|(duty, at_its_post)| {
            let is_needed = match duty.task {
                Task::StopsPawn => true,
                Task::Blocks if duty.square == self.step(ply + 1).from && self.mating_ply().is_none() => {
                    false
                }
                _ => at_its_post.is_some_and(|board| self.fails_on(&board, duty.payoff)),
            };
            is_needed.then_some(duty)
        });
        near.or_else(|| {
            let tried = self.try_test(ply, |obstacle| matches!(obstacle, Obstacle::Defender(..)))?;
            let Obstacle::Defender(guard, square) = tried.obstacle else { return None };
            let is_guarded = self.before(ply + 1).attacks_from(guard.square).contains(square);
            let task = if self.step(tried.payoff).to == square || (is_guarded && !self.mates_at(tried.payoff))
            {
                Task::Guards
            } else {
                Task::Blocks
            };
            // A man that only parries a check is not dragged away for what happens many moves on.
            (self.is_offer_taken(ply) || tried.payoff == ply + 2)
                .then(|| Duty::new(task, square, tried.payoff))
        })
    }

    fn goal(&self, ply: usize) -> Option<(usize, i32)> {
        goal(self, ply)
    }

    fn try_test(&self, ply: usize, wanted: impl Fn(Obstacle) -> bool) -> Option<Try> {
        try_test(self, ply, wanted)
    }

    fn outcome_of(&self, position: &Chess) -> Option<Outcome> {
        ask_the_engine(self, position).or_else(|| weigh(self, position, Effort::Proof))
    }

    fn threat(&self, ply: usize) -> Option<Threat> {
        Threat::after_a_pass(self, self.position(ply + 1))
    }

    fn mate_threat(&self, ply: usize) -> Option<Threat> {
        Threat::of_mate_after(self, ply)
    }

    fn danger(&self, ply: usize) -> Option<Threat> {
        Threat::after_a_pass(self, self.position(ply))
    }

    fn sequel(&self) -> Option<&Line> {
        self.keep_sequel(|| {
            let last = self.our_plies().next_back().filter(|_| !self.end().is_game_over())?;
            prove(
                self,
                self,
                Claim { balance: self.before(last).balance(self.us()), gain: WORTHWHILE },
                LEVEL,
            )
        })
    }

    fn refuted_offers(&self) -> &[Sideline] {
        self.keep_sidelines(|| {
            let mut offers = self.unplayed_captures();
            offers.retain_mut(|offer| refutation(self, &offer.line).map(|line| offer.line = line).is_some());
            offers
        })
    }
}

/// An offer and its capture, continued until the capture is seen to lose.
fn refutation(line: &Analysis, accepted: &Line) -> Option<Line> {
    if accepted.end().is_stalemate() {
        return Some(accepted.clone());
    }
    let [before, after] = [0, 2].map(|ply| balance(accepted.position(ply), line.us()));
    // Where the capture only takes back, it takes a further gain to say something new.
    let gain = if after >= before { after - before + WORTHWHILE } else { 1 };
    prove(line, accepted, Claim { balance: before, gain }, BETTER)
}
