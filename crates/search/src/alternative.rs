//! What becomes of a move that the line does not play: another defence of theirs, or a try of ours.

use shakmaty::{Chess, Move, Position};
use tactica_analysis::{Analysis, Comparison, MATE, Score, spoils};
use tactica_replay::Step;

use crate::mate::forced_mate;
use crate::outcome::{Effort, Outcome, balance, running_gains, weigh};
use crate::position::after;
use crate::tree::PAWN;
use crate::variation::{Claim, WORTHWHILE, ask_the_engine};

/// A reader follows a side line for three moves a side, and a glance is to be trusted no further.
const MOST_PLIES: usize = 6;

/// The longest mate that is worth an exact search: a longer one costs more than the rest of a story.
const LONGEST_MATE: usize = 3;

/// By how much the built-in search must prefer the line before a try is said to fail.
const CLEARLY_WORSE: i32 = 3 * PAWN / 2;

/// A move in place of one of the line's, and best play after it up to where the point is plain.
///
/// ```
/// use tactica_analysis::Analysis;
/// use tactica_replay::{Line, parse_move};
/// use tactica_search::Alternative;
///
/// let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "g5 Nh5 Rxd5")?;
/// let at_once = parse_move(line.position(0), "Rxd5").unwrap();
/// let refuted = Alternative::refuted_try(&Analysis::new(&line), 0, at_once).unwrap();
/// assert_eq!((refuted.moves.len(), refuted.gain), (2, -2));
/// # Ok::<(), tactica_replay::ReplayError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    /// The move, and what follows.
    pub moves: Vec<Move>,
    /// What we come out with, in pawns, or [`MATE`] either way. A defence counts from the start of the line,
    /// and a try from its own move.
    pub gain: i32,
}

impl Alternative {
    /// How we win if the opponent plays `reply` at `ply`, which may be the end of the line. `None` if that is
    /// not proven. Where the line mates, only a mate will do, and where it mates soon, only one that is as quick.
    pub fn beaten_defence(line: &Analysis, ply: usize, reply: Move) -> Option<Alternative> {
        let mut played = line.truncated(ply);
        played.push(reply).ok().filter(|()| ply % 2 == 1)?;
        let moves_to_mate = line.mating_ply().map_or(1, |mate| (mate + 1).saturating_sub(ply) / 2);
        if let Some(mate) = forced_mate(played.end(), moves_to_mate.min(LONGEST_MATE) as u32) {
            return Some(Alternative { moves: [vec![reply], mate].concat(), gain: MATE });
        }
        if line.mating_ply().is_some() && moves_to_mate <= LONGEST_MATE {
            return None;
        }
        // What was won before our last move does not answer this defence.
        let [start, before] = [0, ply - 1].map(|ply| balance(line.position(ply), line.us()));
        let claim = Claim { balance: start.max(before), gain: WORTHWHILE };
        let engines = ask_the_engine(line, played.end());
        let in_the_end = loop {
            let outcome = engines.clone().or_else(|| weigh(line, played.end(), Effort::Glance))?;
            let (moves, now) = (claim.shown_by(&outcome, &played)?, balance(played.end(), line.us()));
            // A glance is trusted for one move of ours, unless it sees a mate.
            let is_whole = engines.is_some() || outcome.gain == MATE || moves.len() == 1;
            moves
                .iter()
                .take(if is_whole { moves.len() } else { 2 })
                .try_for_each(|&next| played.push(next))
                .ok()?;
            if played.len() > ply + MOST_PLIES || moves.is_empty() {
                return None;
            } else if is_whole {
                break now + outcome.gain;
            }
        };
        let moves: Vec<_> = played.steps().skip(ply).map(|step| step.played).collect();
        if played.ends_in_mate() {
            return Some(Alternative { moves, gain: MATE });
        }
        let collects = line.mating_ply().is_none() && spoils(*moves.last()?) > 0;
        collects
            .then(|| Alternative { moves, gain: in_the_end.min(balance(played.end(), line.us())) - start })
    }

    /// Why `attempt` will not do in place of our move at `ply`. `None` unless it is proven to win no more than
    /// a pawn, and clearly less than the line.
    pub fn refuted_try(line: &Analysis, ply: usize, attempt: Move) -> Option<Alternative> {
        let position = line.position(ply);
        let is_a_try =
            ply.is_multiple_of(2) && position.is_legal(attempt) && line.get(ply)?.played != attempt;
        let tried = is_a_try.then(|| after(position, attempt))?;
        let outcome = match ask_the_engine(line, position).zip(ask_the_engine(line, &tried)) {
            Some((best, outcome)) => is_worse_for_an_engine(best.score, outcome.score).then_some(outcome)?,
            None => falls_short(line, ply, attempt, &tried)?,
        };
        let gain = if outcome.gain == -MATE { -MATE } else { spoils(attempt) + outcome.gain };
        let shown =
            if gain == -MATE { outcome.moves.len() } else { plies_to_refute(attempt, &outcome, gain)? };
        let moves = [&[attempt], &outcome.moves[..shown]].concat();
        let is_plain =
            gain > -MATE || moves.iter().fold(position.clone(), |at, &next| after(&at, next)).is_checkmate();
        let is_shown = is_plain && gain < WORTHWHILE && (2..=MOST_PLIES).contains(&moves.len());
        (is_shown && holds(line, ply, &moves, &outcome)).then_some(Alternative { moves, gain })
    }
}

/// Whether the refutation of a try still stands when we look again from its end. It does not if the move that
/// was left out leads back into the line.
fn holds(line: &Analysis, ply: usize, moves: &[Move], outcome: &Outcome) -> bool {
    let end = moves.iter().fold(line.position(ply).clone(), |at, &next| after(&at, next));
    let left_out = |at: Chess, step: &Step| at.play(step.played).ok();
    let caught_up = line.steps().skip(ply).take(2).try_fold(end.clone(), left_out);
    let rejoins = |at: Chess| ply + 4 <= line.len() && at.board() == line.position(ply + 4).board();
    // A check that wins nothing may only put our win off.
    let only_delays = end.is_check() && outcome.gain > -WORTHWHILE;
    if only_delays || caught_up.is_some_and(rejoins) {
        return false;
    }
    let again = || ask_the_engine(line, &end).or_else(|| weigh(line, &end, Effort::Glance));
    outcome.gain == -MATE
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
    let outcome = weigh(line, tried, Effort::Glance).filter(|outcome| outcome.gain < MATE)?;
    if line.mating_ply().is_some() {
        return Some(outcome);
    }
    let end = weigh(line, line.end(), Effort::Glance)?;
    let is_worse = match (end.score, outcome.score) {
        (Score::Centipawns(played), Score::Centipawns(alternative)) => {
            played - alternative >= CLEARLY_WORSE
                && line.swing(ply, line.len() - 1) + end.gain > spoils(attempt) + outcome.gain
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
    let gains: Vec<_> = running_gains(&outcome.moves, false).collect();
    let theirs = (0..gains.len()).step_by(2);
    theirs.rev().take_while(|&ply| gains[ply] <= goal).last().map(|ply| ply + 1)
}
