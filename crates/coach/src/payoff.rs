//! Where a line of best play has won something by force, and what.

use shakmaty::{Move, Role, Square};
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
    TakesButLoses => "{move} takes {taken}, but loses {gain} to {line}.",
    AlsoLoses => "It also loses {gain} to {line}.",
    AlsoAllowsMate => "It also allows a mate that starts with {line}.",
    LetsAPawnThrough => "{move} lets a pawn through: {line}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The last ply at which a gain still belongs to the first move: the sixth move of the winner.
const LATEST: usize = 10;

/// The same for pawns, which change hands in most long lines. One that takes a mere threat to win must fall sooner still.
const LATEST_PAWN: usize = 4;

/// The same for what a long line may show by chance: two pawns' worth, or any gain after a first move that threatens nothing.
const LATEST_BY_CHANCE: usize = 6;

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
    /// What the move before the line took, which the gain has first had to make up.
    pub(crate) paid: Gain,
    /// How many plies are quoted: more, where something is given back after the last of ours.
    pub(crate) quoted: usize,
}

/// From where a gain is counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counted {
    /// From the line's first move.
    FromTheMove,
    /// From before this move of the opponent's, which the line answers.
    Before(Move),
}

impl Payoff {
    pub(crate) fn new(plies: usize, gain: Gain) -> Payoff {
        Payoff { plies, gain, paid: Gain::NOTHING, quoted: plies }
    }

    /// The payoff of a line in which the solver has `score`.
    pub(crate) fn of(line: &Line, score: Score, counted: Counted) -> Option<Payoff> {
        match score {
            _ if line.is_empty() => None,
            Score::Mated(_) => None,
            Score::Mates(_) if mates(line) && line.len() <= LONGEST_MATE => {
                Some(Payoff::new(line.len(), Gain::MATE))
            }
            Score::Mates(_) => Some(Payoff::new(1, Gain::MATE)),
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
        Payoff::by(line, counted, LATEST)
    }

    /// The same as far as the solver's move at the ply `latest`.
    pub(crate) fn by(line: &Line, counted: Counted, latest: usize) -> Option<Payoff> {
        let analysis = Analysis::new(line);
        let paid = match counted {
            Counted::FromTheMove => Gain::NOTHING,
            Counted::Before(played) => Gain::of(played),
        };
        let (mut found, mut quiet_moves) = (None::<(usize, Gain)>, 0);
        for ply in analysis.our_plies().take_while(|&ply| ply <= latest) {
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
            let gain = if counted == Counted::FromTheMove { gain } else { -paid + gain };
            // A pawn that is picked up after the point is not the point, and nor are two that come late.
            let least = match so_far {
                1.. if ply > LATEST_PAWN => so_far + WORTHWHILE + 1,
                WORTHWHILE.. => so_far + WORTHWHILE,
                _ => so_far + 1,
            };
            // After a first move that threatens nothing, they need not have given the man up.
            let is_given = ply > 0 && !is_pressing(&analysis, 0) && analysis.just_lost(ply).is_some();
            let is_in_time =
                ply <= LATEST_BY_CHANCE || (gain.pawns() > WORTHWHILE && is_pressing(&analysis, 0));
            if gain.pawns() >= least
                && !is_given
                && (takes_a_piece(line, ply) && gain.is_worthwhile() && is_in_time
                    || is_prompt(&analysis, ply))
            {
                found = Some((ply, gain));
            }
        }
        let (mut last, mut gain) = found?;
        // Where they answer with a capture, the gain is plain only once we have taken again.
        let takes = |ply| line.get(ply).is_some_and(|step| spoils(step.played) > 0);
        while takes(last + 1) && takes(last + 2) && last < LATEST_BY_CHANCE + 2 {
            last += 2;
        }
        let moves: Vec<_> = line.steps().map(|step| step.played).collect();
        let counts: Vec<_> = Gain::running(&moves, true).map(|count| -paid + count).collect();
        // A plain recapture goes without saying.
        let shown = counts[last + usize::from(analysis.is_taken(last))];
        // A pawn that changes hands beyond the quoted moves would only puzzle a reader.
        let named = gain.with_the_pawns_of(shown);
        if named.pawns() == shown.pawns() && named.is_worthwhile() && gain.is_worthwhile() {
            gain = named;
        }
        // Anything more that is given back must be quoted.
        let later =
            (last..counts.len().min(last + Kept::PLIES + 1)).find(|&ply| counts[ply].pawns() == gain.pawns());
        let quoted = later.filter(|_| shown.pawns() != gain.pawns()).unwrap_or(last) + 1;
        Some(Payoff { plies: last + 1, gain, paid, quoted })
    }

    /// Where the best man that the line takes stood after its first move.
    pub(crate) fn victim(self, line: &Line) -> Option<Square> {
        let ply = (0..self.plies).step_by(2).rev().max_by_key(|&ply| spoils(line.step(ply).played))?;
        Some(Analysis::new(line).whence(line.step(ply).victim_square()?, ply, 0))
    }

    /// "Nf5+ Ke6 Nxe7 wins the queen."
    pub(crate) fn won(self, line: &Line) -> Message {
        let [won, _] = self.wordings(line);
        self.words(blanks(), line).say(won)
    }

    /// "Qe7 loses the queen to Nf5+ Ke6 Nxe7.", where `words` has the `{move}`.
    pub(crate) fn lost(self, words: tactica::Blanks, line: &Line) -> Message {
        let [_, lost] = self.wordings(line);
        let whole = self.gain + self.paid;
        // "Loses a pawn" would hide that a piece is taken and another lost.
        let is_a_trade = line.setup().is_some_and(|setup| whole.won().first() == Some(&setup.played.role()));
        if matches!(lost, Say::Loses)
            && !is_a_trade
            && whole.won().first() > self.gain.won().first()
            && self.gain.pawns() <= WORTHWHILE
        {
            return self
                .words(words, line)
                .gain(whole)
                .with("taken", self.paid.into())
                .say(Say::TakesButLoses);
        }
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
            .line("line", line, self.quoted)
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
