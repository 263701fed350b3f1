//! What becomes of a move that the line does not play: another defence of theirs, or a try of ours.

use shakmaty::{Chess, Move, Position};
use tactica_board::position::{after, balance};
use tactica_replay::Step;
use tactica_search::{Claim, Effort, Outcome, PAWN, forced_mate};

use crate::{Analysis, Comparison, Gain, MATE, Score, WORTHWHILE, spoils};

/// A reader follows a side line for three moves a side, and a glance is to be trusted no further.
const MOST_PLIES: usize = 6;

/// The longest mate that is worth an exact search: a longer one costs more than the rest of a story.
const LONGEST_MATE: usize = 3;

/// By how much the built-in search must prefer the line before a try is said to fail.
const CLEARLY_WORSE: i32 = 3 * PAWN / 2;

/// A move in place of one of the line's, and best play after it up to where the point is plain.
///
/// ```
/// use tactica_analysis::{Alternative, Analysis};
/// use tactica_replay::{Line, parse_move};
///
/// let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "g5 Nh5 Rxd5")?;
/// let at_once = parse_move(line.position(0), "Rxd5").unwrap();
/// let refuted = Alternative::refuted_try(&Analysis::new(&line), 0, at_once).unwrap();
/// assert_eq!((refuted.moves.len(), refuted.gain.pawns()), (2, -2));
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    /// The move, and what follows.
    pub moves: Vec<Move>,
    /// What we come out with. A defence counts from the start of the line,
    /// and a try from its own move.
    pub gain: Gain,
}

impl Alternative {
    /// How we win if the opponent plays `reply` at `ply`, which may be the end of the line. `None` if that is
    /// not proven. Where the line mates, only a mate will do, and where it mates soon, only one that is as quick.
    pub fn beaten_defence(line: &Analysis, ply: usize, reply: Move) -> Option<Alternative> {
        let mut played = line.truncated(ply);
        played.push(reply).ok().filter(|()| ply % 2 == 1)?;
        let moves_to_mate = line.mating_ply().map_or(1, |mate| (mate + 1).saturating_sub(ply) / 2);
        if let Some(mate) = forced_mate(played.end(), moves_to_mate.min(LONGEST_MATE) as u32) {
            return Some(Alternative { moves: [vec![reply], mate].concat(), gain: Gain::MATE });
        }
        if line.mating_ply().is_some() && moves_to_mate <= LONGEST_MATE {
            return None;
        }
        // What was won before our last move does not answer this defence.
        let [start, before] = [0, ply - 1].map(|ply| balance(line.position(ply), line.us()));
        let claim = Claim { balance: start.max(before), gain: WORTHWHILE };
        let engines = line.judge().forecast(played.end(), line.us());
        let in_the_end = loop {
            let outcome =
                engines.clone().or_else(|| line.judge().search(played.end(), line.us(), Effort::Glance))?;
            let (moves, so_far) = (claim.shown_by(&outcome, &played)?, counted(&played));
            // A glance is trusted for one move of ours, unless it sees a mate.
            let is_whole = engines.is_some() || outcome.gain.is_mate() || moves.len() == 1;
            moves
                .iter()
                .take(if is_whole { moves.len() } else { 2 })
                .try_for_each(|&next| played.push(next))
                .ok()?;
            if played.len() > ply + MOST_PLIES || moves.is_empty() {
                return None;
            } else if is_whole {
                break so_far + outcome.gain;
            }
        };
        let moves: Vec<_> = played.steps().skip(ply).map(|step| step.played).collect();
        if played.ends_in_mate() {
            return Some(Alternative { moves, gain: Gain::MATE });
        }
        let collects = line.mating_ply().is_none() && spoils(*moves.last()?) > 0;
        collects.then(|| Alternative { moves, gain: counted(&played).min(in_the_end) })
    }

    /// Why `attempt` will not do in place of our move at `ply`. `None` unless it is proven to win no more than
    /// a pawn, and clearly less than the line.
    pub fn refuted_try(line: &Analysis, ply: usize, attempt: Move) -> Option<Alternative> {
        let position = line.position(ply);
        let is_a_try =
            ply.is_multiple_of(2) && position.is_legal(attempt) && line.get(ply)?.played != attempt;
        let tried = is_a_try.then(|| after(position, attempt))?;
        let outcome =
            match line.judge().forecast(position, line.us()).zip(line.judge().forecast(&tried, line.us())) {
                Some((best, outcome)) => {
                    is_worse_for_an_engine(best.score, outcome.score).then_some(outcome)?
                }
                None => falls_short(line, ply, attempt, &tried)?,
            };
        let whole = Gain::of(attempt) + outcome.gain;
        let gain = whole.pawns();
        let shown =
            if gain == -MATE { outcome.moves.len() } else { plies_to_refute(attempt, &outcome, gain)? };
        let moves = [&[attempt], &outcome.moves[..shown]].concat();
        let is_plain =
            gain > -MATE || moves.iter().fold(position.clone(), |at, &next| after(&at, next)).is_checkmate();
        let is_shown = is_plain && gain < WORTHWHILE && (2..=MOST_PLIES).contains(&moves.len());
        (is_shown && holds(line, ply, &moves, &outcome)).then_some(Alternative { moves, gain: whole })
    }
}

/// What the solver has won when a line ends, with no look at what follows.
fn counted(line: &tactica_replay::Line) -> Gain {
    let moves: Vec<_> = line.steps().map(|step| step.played).collect();
    Gain::running(&moves, true).last().unwrap_or(Gain::NOTHING)
}

/// Whether the refutation of a try still stands when we look again from its end. It does not if the move that
/// was left out leads back into the line.
fn holds(line: &Analysis, ply: usize, moves: &[Move], outcome: &Outcome) -> bool {
    let end = moves.iter().fold(line.position(ply).clone(), |at, &next| after(&at, next));
    let left_out = |at: Chess, step: &Step| at.play(step.played).ok();
    let caught_up = line.steps().skip(ply).take(2).try_fold(end.clone(), left_out);
    let rejoins = |at: Chess| ply + 4 <= line.len() && at.board() == line.position(ply + 4).board();
    // A check that wins nothing may only put our win off.
    let only_delays = end.is_check() && outcome.gain.pawns() > -WORTHWHILE;
    if only_delays || caught_up.is_some_and(rejoins) {
        return false;
    }
    let again = || {
        line.judge()
            .forecast(&end, line.us())
            .or_else(|| line.judge().search(&end, line.us(), Effort::Glance))
    };
    outcome.gain.pawns() == -MATE
        || again().is_some_and(|again| match (again.score, outcome.score) {
            (Score::Centipawns(now), Score::Centipawns(before)) => now - before < CLEARLY_WORSE,
            (score, _) => !matches!(score, Score::Mates(_)),
        })
}

fn is_worse_for_an_engine(played: Score, alternative: Score) -> bool {
    let mate_slips = matches!(played, Score::Mates(_)) && !matches!(alternative, Score::Mates(_));
    mate_slips || Comparison { played, alternative }.favours_played()
}

/// What a try comes to, if that is clearly less than the line from the same ply.
fn falls_short(line: &Analysis, ply: usize, attempt: Move, tried: &Chess) -> Option<Outcome> {
    let outcome =
        line.judge().search(tried, line.us(), Effort::Glance).filter(|outcome| !outcome.gain.is_mate())?;
    if line.mating_ply().is_some() {
        return Some(outcome);
    }
    let end = line.judge().search(line.end(), line.us(), Effort::Glance)?;
    let is_worse = match (end.score, outcome.score) {
        (Score::Centipawns(played), Score::Centipawns(alternative)) => {
            played - alternative >= CLEARLY_WORSE
                && line.swing(ply, line.len() - 1) + end.gain.pawns() > spoils(attempt) + outcome.gain.pawns()
        }
        (Score::Mated(_), _) => false,
        _ => true,
    };
    is_worse.then_some(outcome)
}

/// How much of the play after a try is needed: up to the move of theirs from which on we are left with `gain`.
fn plies_to_refute(attempt: Move, outcome: &Outcome, gain: i32) -> Option<usize> {
    // Whatever we lose after a worthwhile loss is not the point.
    let goal = gain.max(-WORTHWHILE) - spoils(attempt);
    let gains: Vec<_> = Gain::running(&outcome.moves, false).map(Gain::pawns).collect();
    let theirs = (0..gains.len()).step_by(2);
    theirs.rev().take_while(|&ply| gains[ply] <= goal).last().map(|ply| ply + 1)
}
