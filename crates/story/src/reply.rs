//! The replies that need a word: a man that is given up, a declined offer, an only move.

use shakmaty::{Move, Position};
use tactica_analysis::Analysis;
use tactica_motif::{Message, Sentence, sentences};
use tactica_search::forced_mate;

use crate::aside::{Aside, blanks};

sentences! {
    OnlyMove => "{move} is the only legal move.",
    OnlyMoveLoses => "After {move} the only legal move is {reply}, and {next} takes that piece.",
    BuysOffMate => "{move} gives up the {piece} rather than be mated.",
    CutsItsLosses => "{move} gives up the {piece}, since the natural moves are no better.",
    Declines => "{move} declines the offer.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// What is to be said of the reply to our move at `ply`, whose other `defences` have been beaten.
pub(crate) fn remark(
    line: &Analysis,
    ply: usize,
    threatens_mate: bool,
    defences: &[Aside],
) -> Option<Message> {
    let reply = line.get(ply + 1)?;
    let gives_itself_up =
        line.mating_ply().is_none() && line.is_taken(ply + 1) && line.won(ply + 1, ply + 2) > 0;
    let are_mated = !defences.is_empty() && defences.iter().all(|defence| defence.branch.gain().is_mate());
    let say = if line.position(ply + 1).legal_moves().len() == 1 {
        Say::OnlyMove
    } else if gives_itself_up
        && (threatens_mate || are_mated && !line.step(ply).is_check() || all_else_is_mated(line, ply + 1))
    {
        Say::BuysOffMate
    } else if gives_itself_up
        && line.gain(ply + 1, ply + 2).is_worthwhile()
        && line.is_sacrifice(ply + 1)
        && !defences.is_empty()
    {
        Say::CutsItsLosses
    } else if !reply.is_capture() && line.refuted_offers(ply).next().is_some() {
        Say::Declines
    } else {
        return None;
    };
    Some(blanks(line, ply + 1).say(say))
}

/// That the reply to our move at `ply`, which loses its piece, is the only one.
pub(crate) fn is_forced(line: &Analysis, ply: usize) -> Message {
    blanks(line, ply).say(Say::OnlyMoveLoses)
}

/// Whether a remark says that a man is given up to stop a mate.
pub(crate) fn buys_off_mate(remark: &Message) -> bool {
    crate::aside::is_among(remark, &[Say::BuysOffMate.into()])
}

fn all_else_is_mated(line: &Analysis, ply: usize) -> bool {
    /// The mates that a player sees at once.
    const MOVES: u32 = 2;
    let position = line.position(ply);
    let is_mated =
        |other: Move| position.clone().play(other).is_ok_and(|after| forced_mate(&after, MOVES).is_some());
    position.is_check()
        && position.legal_moves().into_iter().filter(|&other| other != line.step(ply).played).all(is_mated)
}
