//! Moments from the evaluations and best lines that came with a game.

use shakmaty::{Move, Position};
use tactica::{Hints, Line, Score, Tagger};
use tactica_analysis::Analysis;
use tactica_coach::is_error;
use tactica_search::{Kept, judge};

use crate::combination::{LONGEST_RUN, pays_off};
use crate::course::slip;
use crate::naming::{name, to_be_named};
use crate::swing::Swing;
use crate::{Basis, Game, Moment};

/// The scores around the move at `ply`, if the game has all three. After its last move, two are all that there are.
pub(crate) fn swing(game: &Game, ply: usize) -> Option<Swing> {
    let before = -game.score(ply.checked_sub(1)?)?;
    let best = game.score(ply)?;
    let played = if ply == game.line().len() { best } else { -game.score(ply + 1)? };
    Some(Swing { before, best, played, is_missed: is_error(best, played) })
}

/// The tactic that the move at `ply` found or missed, if there was one.
pub(crate) fn moment(game: &Game, tagger: &Tagger, ply: usize) -> Option<Moment> {
    let swing = swing(game, ply).filter(|swing| swing.matters())?;
    let best_line = game.best_line(ply).filter(|_| swing.is_missed);
    let whole = match best_line {
        Some(moves) => game.branch(ply, moves.iter().copied()),
        None if !swing.is_missed && ply < game.line().len() => game.branch(ply, sound_play(game, ply)),
        None => game.branch(ply, obvious_move(game, ply, swing.best)),
    };
    if whole.is_empty() {
        return None;
    }
    let length = combination_length(&whole, swing.best);
    // A best line may stop before its payoff. Only then is a search worth its time.
    let tagger = tagger.clone().play_out(best_line.is_some() && length.is_none());
    let line = to_be_named(whole.truncated(length.unwrap_or(1)));
    let mut hints = Hints::default();
    (hints.scores.advantage, hints.scores.is_best_play) = (Some(swing.best), true);
    let verdict = name(&tagger, &line, &hints)?;
    let error = |at| {
        let left = -game.score(at + 1)?;
        if is_error(game.score(at)?, left) && is_error(swing.best, left) { Some(left) } else { None }
    };
    let slip = slip(game.line(), ply, verdict.line(), swing.best, error);
    let safe = game.best_line(ply - 1).and_then(|moves| moves.first().copied());
    Some(
        Moment::new(game, ply, verdict, Basis::Annotations, Some(swing))?
            .spoilt_by(game, slip)
            .avoided_by(safe),
    )
}

/// The game's moves from `ply`, up to the next error of either side. If that is the player's, the best line that
/// is given for it shows how the combination should have gone on.
fn sound_play(game: &Game, ply: usize) -> Vec<Move> {
    let is_sound = |&(later, _): &(usize, Move)| swing(game, later).is_none_or(|swing| !swing.is_missed);
    let plies = (ply..=ply + LONGEST_RUN + Kept::PLIES).zip(game.moves_from(ply));
    let mut moves: Vec<_> = plies.take_while(is_sound).map(|(_, played)| played).collect();
    if moves.len() % 2 == 0 {
        moves.extend(game.best_line(ply + moves.len()).unwrap_or_default());
    }
    moves
}

/// Database dumps have evaluations and no best lines. A mate in one or a piece left to be taken needs none.
fn obvious_move(game: &Game, ply: usize, best: Score) -> Option<Move> {
    let position = game.line().position(ply);
    let outcome = judge(position, position.turn())?;
    let first = *outcome.moves.first()?;
    let explains_score = match best {
        Score::Mates(_) => outcome.score == Score::Mates(1),
        _ => outcome.gain.is_worthwhile() && first.is_capture() && game.line().step(ply - 1).to == first.to(),
    };
    let was_played = game.line().get(ply).is_some_and(|step| step.played == first);
    if explains_score && !was_played { Some(first) } else { None }
}

/// With no second-best move to compare, a line is cut where its forcing play has paid off.
fn combination_length(line: &Line, best: Score) -> Option<usize> {
    if matches!(best, Score::Mates(_)) && line.ends_in_mate() && line.len() <= LONGEST_RUN + 1 {
        return Some(line.len());
    }
    let our_plies = (0..line.len().min(LONGEST_RUN + 1)).step_by(2);
    let mut run = our_plies.take_while(|&ply| ply == 0 || Analysis::new(line).is_forcing(ply));
    run.find(|&ply| pays_off(line, 0, ply)).map(|payoff| payoff + 1)
}
