//! Where a line of best play has won something by force, and what.

use shakmaty::Role;
use tactica::prelude::sentences;
use tactica::{Line, MATE, Message, Score, Sentence};
use tactica_analysis::{Analysis, spoils};
use tactica_search::{KEPT_FOR, kept};
use tactica_story::Haul;

use crate::words::Words;

sentences! {
    IsMate => "{line} is mate.",
    Mates => "{line} forces mate.",
    WinsTheQueen => "{line} wins the queen.",
    WinsTheQueenFor => "{line} wins the queen for a {price}.",
    WinsAMan => "{line} wins a {prize}.",
    WinsTheExchange => "{line} wins the exchange.",
    WinsATrade => "{line} wins a {prize} for a {price}.",
    WinsByPromoting => "{line} makes a new {prize}.",
    WinsMaterial => "{line} wins material.",
    AllowsMate => "{move} allows mate by {line}.",
    AllowsALongMate => "{move} allows a forced mate that starts with {line}.",
    LosesTheQueen => "{move} loses the queen to {line}.",
    LosesTheQueenFor => "{move} loses the queen for a {price} after {line}.",
    LosesAMan => "{move} loses a {prize} to {line}.",
    LosesTheExchange => "{move} loses the exchange to {line}.",
    LosesATrade => "{move} loses a {prize} for a {price} after {line}.",
    LetsAPawnThrough => "{move} lets a pawn through: {line}.",
    LosesMaterial => "{move} loses material to {line}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The last ply at which a gain still belongs to the first move: the sixth move of the winner.
const LATEST: usize = 10;

/// The same for pawns, which change hands in most long lines. One that takes a mere threat to win must fall sooner still.
const LATEST_PAWN: usize = 4;

/// The exchange, in pawns: the least that a combination is played for.
pub(crate) const WORTHWHILE: i32 = 2;

/// A combination may hold one move that threatens nothing at once. With more it is a plan.
const MOST_QUIET_MOVES: usize = 1;

/// A mate in five is quoted and tagged to its end. Of a longer one, a reader wants the first move.
const LONGEST_MATE: usize = 9;

/// What the solver of a line wins.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Payoff {
    /// How many plies show it.
    pub(crate) plies: usize,
    /// In pawns, or [`MATE`].
    pub(crate) gain: i32,
    pub(crate) haul: Haul,
}

impl Payoff {
    /// The payoff of a line in which the solver has `score`, and has first to make up for `owed` pawns that the
    /// line's set-up move won.
    pub(crate) fn of(line: &Line, score: Score, owed: i32) -> Option<Payoff> {
        match score {
            _ if line.is_empty() => None,
            Score::Mated(_) => None,
            Score::Mates(_) if mates(line) && line.len() <= LONGEST_MATE => {
                Some(Payoff { plies: line.len(), gain: MATE, haul: Haul::Mate })
            }
            Score::Mates(_) => Some(Payoff { plies: 1, gain: MATE, haul: Haul::Mate }),
            Score::Centipawns(_) => Payoff::in_material(line, owed),
        }
    }

    /// As [`of`](Payoff::of), whatever else the line leads to.
    pub(crate) fn in_material(line: &Line, owed: i32) -> Option<Payoff> {
        let analysis = Analysis::new(line);
        let par = analysis.before(0).balance(analysis.us()) + owed;
        let (mut found, mut quiet_moves) = (None::<(usize, i32)>, 0);
        for ply in analysis.our_plies().take_while(|&ply| ply <= LATEST) {
            let (step, so_far) = (line.step(ply), found.map_or(0, |(_, gain)| gain));
            let takes = spoils(step.played) > 0;
            quiet_moves += usize::from(!is_pressing(&analysis, ply));
            if quiet_moves > MOST_QUIET_MOVES || (so_far >= WORTHWHILE && !takes) {
                break;
            }
            let gain = if takes { kept(line, ply, KEPT_FOR) - par } else { 0 };
            // A pawn that is picked up after the point is not the point.
            let least = if so_far >= WORTHWHILE { so_far + WORTHWHILE } else { so_far + 1 };
            if gain >= least && (takes_a_piece(line, ply) && gain >= WORTHWHILE || is_prompt(&analysis, ply))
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
        let moves: Vec<_> = line.steps().take(last + 1).map(|step| step.played).collect();
        let price = line
            .setup()
            .and_then(|setup| setup.played.capture())
            .filter(|&role| owed > 0 && role != Role::Pawn);
        Some(Payoff { plies: last + 1, gain, haul: Haul::net(&moves, gain, price)?.told_by(&moves) })
    }

    /// "Nf5+ Ke6 Nxe7 wins the queen."
    pub(crate) fn won(self, line: &Line) -> Message {
        let [won, _] = self.wordings(line);
        self.words(Words::default(), line).say(won)
    }

    /// "Qe7 loses the queen to Nf5+ Ke6 Nxe7.", where `words` has the `{move}`.
    pub(crate) fn lost(self, words: Words, line: &Line) -> Message {
        let [_, lost] = self.wordings(line);
        self.words(words, line).say(lost)
    }

    fn wordings(self, line: &Line) -> [Say; 2] {
        match self.haul {
            Haul::Mate if self.plies == line.len() && mates(line) => [Say::IsMate, Say::AllowsMate],
            Haul::Mate => [Say::Mates, Say::AllowsALongMate],
            Haul::Man(Role::Queen) => [Say::WinsTheQueen, Say::LosesTheQueen],
            Haul::Man(_) => [Say::WinsAMan, Say::LosesAMan],
            Haul::Trade { prize: Role::Queen, .. } => [Say::WinsTheQueenFor, Say::LosesTheQueenFor],
            Haul::Trade { prize: Role::Rook, .. } => [Say::WinsTheExchange, Say::LosesTheExchange],
            Haul::Trade { .. } => [Say::WinsATrade, Say::LosesATrade],
            Haul::Promotion(_) => [Say::WinsByPromoting, Say::LetsAPawnThrough],
            _ => [Say::WinsMaterial, Say::LosesMaterial],
        }
    }

    fn words(self, words: Words, line: &Line) -> Words {
        let words = words.moves("line", line, self.plies);
        match self.haul {
            Haul::Man(prize) | Haul::Promotion(prize) => words.role("prize", prize),
            Haul::Trade { prize, price } => words.role("prize", prize).role("price", price),
            _ => words,
        }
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
