//! Moments from the evaluations and best lines that came with a game.

use shakmaty::{Move, Position};
use tactica::{Hints, Line, MATE, Score, Tagger};
use tactica_analysis::Scene;

use crate::combination::{LEAST_GAIN, LONGEST_RUN, is_forcing, par, pays_off};
use crate::naming::name;
use crate::swing::Swing;
use crate::{Basis, Game, Moment};

/// The scores around the move at `ply`, if the game has all three.
pub(crate) fn swing(game: &Game, ply: usize) -> Option<Swing> {
    let before = -game.score(ply.checked_sub(1)?)?;
    Some(Swing { before, best: game.score(ply)?, played: -game.score(ply + 1)? })
}

/// The tactic that the move at `ply` found or missed, if there was one.
pub(crate) fn moment(game: &Game, tagger: &Tagger, ply: usize) -> Option<Moment> {
    let swing = swing(game, ply).filter(|swing| swing.matters(game.line(), ply))?;
    let moves = match game.best_line(ply) {
        _ if swing.is_kept() => sound_play(game, ply),
        Some(best_line) => best_line.to_vec(),
        None => vec![obvious_move(game, ply, swing.best)?],
    };
    let (whole, par) = (game.branch(ply, moves.iter().copied()), par(game.line(), ply));
    let length = combination_length(&whole, par, swing.best).unwrap_or(1).min(whole.len());
    let line = game.branch(ply, moves.iter().copied().take(length));

    let mut hints = Hints::default();
    hints.scores.advantage = Some(swing.best);
    // Where the moves stop before the payoff, the tagger's own search takes over.
    let is_cut_short = whole.len() <= length + 1 && !pays_off(&whole, length.checked_sub(1)?, par);
    hints.continuation = (!is_cut_short).then(|| moves[length..whole.len()].to_vec());
    Moment::new(game, ply, name(tagger, &line, hints, par)?, Basis::Annotations, Some(swing))
}

/// The game's moves from `ply`, up to the next error of either side.
fn sound_play(game: &Game, ply: usize) -> Vec<Move> {
    let is_sound = |&(later, _): &(usize, Move)| swing(game, later).is_none_or(Swing::is_kept);
    (ply..).zip(game.moves_from(ply)).take_while(is_sound).map(|(_, played)| played).collect()
}

/// Database dumps have evaluations and no best lines. A mate in one or a piece left to be taken needs none.
fn obvious_move(game: &Game, ply: usize, best: Score) -> Option<Move> {
    let position = game.line().position(ply);
    let strike = Scene::of(position.board()).best_strike(position.turn())?;
    let explains_score = match best {
        Score::Mates(_) => strike.gain == MATE,
        _ => strike.gain >= LEAST_GAIN && game.line().step(ply - 1).to == strike.to,
    };
    strike.legal_in(position).filter(|&legal| explains_score && legal != game.line().step(ply).played)
}

/// With no second-best move to compare, a line is cut where its forcing play has paid off.
fn combination_length(line: &Line, par: i32, best: Score) -> Option<usize> {
    if matches!(best, Score::Mates(_)) && line.ends_in_mate() && line.len() <= LONGEST_RUN + 1 {
        return Some(line.len());
    }
    let our_plies = (0..line.len().min(LONGEST_RUN + 1)).step_by(2);
    let mut run = our_plies.take_while(|&ply| ply == 0 || is_forcing(line, ply));
    run.find(|&ply| pays_off(line, ply, par)).map(|payoff| payoff + 1)
}
