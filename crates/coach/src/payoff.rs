//! Where a line of best play has won something by force, and what.

use shakmaty::Role;
use tactica::prelude::sentences;
use tactica::{Gain, Line, Message, Score, Sentence};
use tactica_analysis::{Analysis, WORTHWHILE, spoils};
use tactica_search::Kept;

use crate::words::blanks;
use tactica_search::Standing;

sentences! {
    IsMate => "{line} is mate.",
    Mates => "{line} forces mate.",
    Wins => "{line} wins {gain}.",
    WinsByPromoting => "{line} makes a new {prize}.",
    AllowsMate => "{move} allows mate by {line}.",
    AllowsALongMate => "{move} allows a forced mate that starts with {line}.",
    Loses => "{move} loses {gain} to {line}.",
    AlsoLoses => "It also loses {gain} to {line}.",
    AlsoAllowsMate => "It also allows a mate that starts with {line}.",
    LetsAPawnThrough => "{move} lets a pawn through: {line}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The last ply at which a gain still belongs to the first move: the sixth move of the winner.
const LATEST: usize = 10;

/// The same for pawns, which change hands in most long lines. One that takes a mere threat to win must fall sooner still.
const LATEST_PAWN: usize = 4;

/// A combination may hold one move that threatens nothing at once. With more it is a plan.
const MOST_QUIET_MOVES: usize = 1;

/// A mate in five is quoted and tagged to its end. Of a longer one, a reader wants the first move.
const LONGEST_MATE: usize = 9;

/// What the solver of a line wins.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Payoff {
    /// How many plies show it.
    pub(crate) plies: usize,
    pub(crate) gain: Gain,
}

/// From where a gain is counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counted {
    /// From the line's first move.
    FromTheMove,
    /// From before the exchange that is under way, so that what the set-up move took has first to be made up.
    Net,
}

impl Payoff {
    /// The payoff of a line in which the solver has `score`.
    pub(crate) fn of(line: &Line, score: Score, counted: Counted) -> Option<Payoff> {
        match score {
            _ if line.is_empty() => None,
            Score::Mated(_) => None,
            Score::Mates(_) if mates(line) && line.len() <= LONGEST_MATE => {
                Some(Payoff { plies: line.len(), gain: Gain::MATE })
            }
            Score::Mates(_) => Some(Payoff { plies: 1, gain: Gain::MATE }),
            Score::Centipawns(_) => {
                let payoff = Payoff::in_material(line, counted)?;
                // A side that is winning anyway need not take back in an engine's line, though it could.
                let is_idle = score.standing() == Standing::Lost
                    && Payoff::in_material(&line.truncated(payoff.plies), counted).is_none();
                if is_idle { None } else { Some(payoff) }
            }
        }
    }

    /// As [`of`](Payoff::of), whatever else the line leads to.
    pub(crate) fn in_material(line: &Line, counted: Counted) -> Option<Payoff> {
        let analysis = Analysis::new(line);
        let (mut found, mut quiet_moves) = (None::<(usize, Gain)>, 0);
        for ply in analysis.our_plies().take_while(|&ply| ply <= LATEST) {
            let (step, so_far) = (line.step(ply), found.map_or(0, |(_, gain)| gain.pawns()));
            let takes = spoils(step.played) > 0;
            quiet_moves += usize::from(!is_pressing(&analysis, ply));
            // With a piece won the defender's moves are arbitrary, and only what a check collects is still forced.
            let is_over =
                so_far >= WORTHWHILE && !takes || so_far > WORTHWHILE && !line.step(ply - 2).is_check();
            if quiet_moves > MOST_QUIET_MOVES || is_over {
                break;
            }
            let gain =
                if takes { analysis.judge().gain(line, 0, ply, Kept::FOR_GOOD) } else { Gain::NOTHING };
            let gain = if counted == Counted::Net { gain.net() } else { gain };
            // A pawn that is picked up after the point is not the point.
            let least = if so_far >= WORTHWHILE { so_far + WORTHWHILE } else { so_far + 1 };
            if gain.pawns() >= least
                && (takes_a_piece(line, ply) && gain.is_worthwhile() || is_prompt(&analysis, ply))
            {
                found = Some((ply, gain));
            }
        }
        let (mut last, gain) = found?;
        // Where they answer with a capture, the gain is plain only once we have taken again.
        let takes = |ply| line.get(ply).is_some_and(|step| spoils(step.played) > 0);
        while takes(last + 1) && takes(last + 2) {
            last += 2;
        }
        Some(Payoff { plies: last + 1, gain })
    }

    /// "Nf5+ Ke6 Nxe7 wins the queen."
    pub(crate) fn won(self, line: &Line) -> Message {
        let [won, _] = self.wordings(line);
        self.words(blanks(), line).say(won)
    }

    /// "Qe7 loses the queen to Nf5+ Ke6 Nxe7.", where `words` has the `{move}`.
    pub(crate) fn lost(self, words: tactica::Blanks, line: &Line) -> Message {
        let [_, lost] = self.wordings(line);
        self.words(words, line).say(lost)
    }

    /// The same for a move of which another fault has been told.
    pub(crate) fn also_lost(self, line: &Line) -> Message {
        self.words(blanks(), line).say(if self.gain.is_mate() { Say::AlsoAllowsMate } else { Say::AlsoLoses })
    }

    fn wordings(self, line: &Line) -> [Say; 2] {
        if !self.gain.is_mate() {
            return if self.gain.promoted().is_some() {
                [Say::WinsByPromoting, Say::LetsAPawnThrough]
            } else {
                [Say::Wins, Say::Loses]
            };
        }
        if self.plies == line.len() && mates(line) {
            [Say::IsMate, Say::AllowsMate]
        } else {
            [Say::Mates, Say::AllowsALongMate]
        }
    }

    fn words(self, words: tactica::Blanks, line: &Line) -> tactica::Blanks {
        words
            .line("line", line, self.plies)
            .gain(self.gain)
            .role("prize", self.gain.promoted().unwrap_or(Role::Queen))
    }
}

/// Whether any of our moves up to `last` takes or makes a piece.
fn takes_a_piece(line: &Line, last: usize) -> bool {
    (0..=last).step_by(2).any(|ply| spoils(line.step(ply).played) > 1)
}

/// Whether our move at `last` comes soon enough, and by enough force, for a pawn to be the point.
fn is_prompt(line: &Analysis, last: usize) -> bool {
    let is_violent = |ply| line.step(ply).is_check() || line.step(ply).is_capture();
    match last {
        0 | 2 => is_pressing(line, 0),
        _ => last <= LATEST_PAWN && (0..last).step_by(2).all(is_violent),
    }
}

fn mates(line: &Line) -> bool {
    line.ends_in_mate() && line.len() % 2 == 1
}

/// Whether the move at `ply` leaves the opponent no free hand, or has none itself. A running pawn is a threat.
pub(crate) fn is_pressing(line: &Analysis, ply: usize) -> bool {
    let step = line.step(ply);
    line.is_forcing(ply)
        || line.answers_check(ply)
        || line.after(ply).passed_pawns(step.color).contains(step.to)
}
