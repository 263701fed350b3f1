//! What the first moves of best play gain, short of a tactic: a threat, an attack on the king, ground, the better pawns.
//!
//! A line has a trump only if the line that it is compared with has not.

mod attack;
mod captures;
mod ground;
mod threats;

use shakmaty::{Color, Role};
use tactica::{Blanks, Line, Message, Score, Sentence};
use tactica_analysis::{Analysis, Scene};

pub(crate) use attack::{besiegers, shelter};
pub(crate) use threats::mate_threat;

use crate::forced::is_free;
use crate::words::blanks;

pub(crate) const SENTENCES: [&[Sentence]; 4] =
    [attack::SENTENCES, captures::SENTENCES, ground::SENTENCES, threats::SENTENCES];

/// An exchange belongs to the first move if it is over within so many plies.
pub(crate) const PROMPT: usize = 5;

/// A passed pawn is a danger from so few steps before it queens.
pub(crate) const NEAR: u32 = 3;

/// With no queen and no more pieces than this, a king walks into the game.
const MOST_PIECES_FOR_A_WALK: usize = 4;

/// What the move at a ply gains, if it is of this kind.
type Kind = fn(&Analysis, usize) -> Option<Shown>;

/// The ply of the move that shows a trump, and what is said of it.
type Shown = (usize, Message);

/// How much of a difference in the score a trump can account for.
#[derive(Debug, Clone, Copy)]
enum Worth {
    /// A pawn more than the advantage that it leaves, if that is so many centipawns or more. If not, it has simply been [met](MET).
    Threat(i64),
    /// So many centipawns, if it leaves a clear advantage. If not, there is no attack.
    Attack(i64),
    /// So many centipawns.
    Fixed(i64),
}

/// What a threat that has been met accounts for, in centipawns.
pub(crate) const MET: i64 = 135;

/// The most concrete first.
const KINDS: [(Kind, Worth); 31] = [
    (threats::fork, Worth::Fixed(400)),
    (threats::skewer, Worth::Fixed(400)),
    (threats::queen_skewer, Worth::Threat(100)),
    (threats::mate_threat, Worth::Threat(100)),
    (captures::capture_with_a_threat, Worth::Fixed(300)),
    (captures::capture_of_a_piece, Worth::Fixed(300)),
    (threats::trap, Worth::Threat(100)),
    (attack::sacrifice, Worth::Attack(400)),
    (ground::king_raid, Worth::Fixed(400)),
    (threats::double_attack_on_pieces, Worth::Threat(60)),
    (threats::pile_on, Worth::Threat(60)),
    (captures::capture_of_a_passer, Worth::Fixed(300)),
    (ground::king_entry, Worth::Fixed(300)),
    (ground::passer, Worth::Fixed(300)),
    (threats::discovery, Worth::Fixed(220)),
    (threats::pin, Worth::Fixed(200)),
    (attack::checks, Worth::Attack(220)),
    (attack::build_up, Worth::Attack(200)),
    (ground::trade_when_ahead, Worth::Fixed(200)),
    (captures::capture, Worth::Fixed(170)),
    (ground::weak_pawns, Worth::Fixed(160)),
    (threats::double_attack, Worth::Fixed(160)),
    (ground::outpost, Worth::Fixed(160)),
    (threats::chase, Worth::Fixed(140)),
    (threats::weak_point, Worth::Fixed(135)),
    (ground::seventh_rank, Worth::Fixed(130)),
    (ground::pawn_break, Worth::Fixed(125)),
    (ground::space, Worth::Fixed(125)),
    (threats::tempo, Worth::Fixed(115)),
    (ground::open_file, Worth::Fixed(100)),
    (threats::pressure, Worth::Fixed(65)),
];

/// One such thing.
pub(crate) struct Trump {
    /// The centipawns that it can account for.
    pub(crate) worth: i64,
    /// The ply of the move that shows it.
    pub(crate) ply: usize,
    pub(crate) told: Message,
}

/// The trumps of the side that moves first in `line` and has `score` there, but for those that it has in the `other` too.
pub(crate) fn of(line: &Line, score: Score, other: &Line) -> Vec<Trump> {
    let (line, other) = (Analysis::new(line), Analysis::new(other));
    let trump = |(kind, worth): (Kind, Worth)| {
        let centipawns = match worth {
            Worth::Threat(least) if score.rank() < least => MET,
            Worth::Threat(_) => score.rank() + i64::from(tactica_search::PAWN),
            Worth::Attack(_) if !score.is_clearly_better() => return None,
            Worth::Attack(worth) | Worth::Fixed(worth) => worth,
        };
        let (ply, told) = find(kind, &line)?;
        // Two lines from one position begin with different moves, so there the kind is enough, but for captures.
        let is_the_same = |(there, _): Shown| {
            other.position(0) == line.position(0) && !line.step(ply).is_capture()
                || other.step(there).to == line.step(ply).to
        };
        let worth = match (find(kind, &other).is_some_and(is_the_same), worth) {
            (false, _) => centipawns,
            // The same attack can be far stronger in one line, but then the difference lies elsewhere too.
            (true, Worth::Threat(_) | Worth::Attack(_)) if other.position(0) != line.position(0) => {
                centipawns / 4
            }
            (true, _) => return None,
        };
        Some(Trump { worth, ply, told })
    };
    KINDS.into_iter().filter_map(trump).collect()
}

/// The first move makes the point, or the second if the reply had no choice or had to save a man, or the same man goes on.
fn find(kind: Kind, line: &Analysis) -> Option<Shown> {
    let goes_on = line.get(2).is_some_and(|next| next.from == line.step(0).to || !is_free(line, 1));
    line.our_plies().take(1 + usize::from(goes_on)).find_map(|ply| kind(line, ply))
}

/// The attack within the first `plies` of a line that no retreat can answer: on two men, or on one that is pinned.
pub(crate) fn unanswerable(line: &Analysis, plies: usize) -> Option<Message> {
    first_of(&[threats::fork, threats::skewer, threats::double_attack, threats::pile_on], line, plies)
}

/// What makes the first move of a line a tactic.
pub(crate) fn device(line: &Analysis) -> Option<Message> {
    let others: [Kind; 4] = [threats::trap, threats::second_target, threats::pin, threats::discovery];
    unanswerable(line, 1).or_else(|| first_of(&others, line, 1))
}

/// That the first move of a line traps a piece.
pub(crate) fn trap(line: &Analysis) -> Option<Message> {
    first_of(&[threats::trap], line, 1)
}

/// What a quiet first move does, where a longer line wins something by it.
pub(crate) fn lever(line: &Analysis) -> Option<Message> {
    device(line).or_else(|| first_of(&[threats::weak_point], line, 1))
}

fn first_of(kinds: &[Kind], line: &Analysis, plies: usize) -> Option<Message> {
    let mut found = kinds.iter().filter_map(|&kind| find(kind, line));
    found.find(|&(ply, _)| ply < plies).map(|(_, told)| told)
}

/// The ply of the solver's first move that does more than trade: the first, or the one after an exchange.
pub(crate) fn first_idea(line: &Analysis) -> usize {
    let Some(next) = line.get(2) else { return 0 };
    let trades_pawns = line.step(0).role == Role::Pawn && line.is_taken(1) && next.role == Role::Pawn;
    if line.is_taken(0) && (line.step(0).is_capture() || trades_pawns) { 2 } else { 0 }
}

/// Whether so little is left that a king is a fighting piece.
pub(crate) fn is_late(scene: Scene) -> bool {
    scene.queens().is_empty()
        && (scene.pieces(Color::White) | scene.pieces(Color::Black)).count() <= MOST_PIECES_FOR_A_WALK
}

fn words(line: &Analysis, ply: usize) -> Blanks {
    blanks().at(line, ply)
}

#[cfg(test)]
mod tests;
