//! The replies that need a word: a man given up to stop mate, a declined offer, an only move.

use shakmaty::{Move, Position};
use tactica_analysis::Analysis;
use tactica_motif::{Message, Sentence, sentences};
use tactica_search::forced_mate;

use crate::blanks::Blanks;

sentences! {
    OnlyMove => "{move} is the only legal move.",
    BuysOffMate => "{move} gives up the {piece} rather than be mated.",
    Declines => "{move} declines the offer.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// What is to be said of the reply to our move at `ply`.
pub(crate) fn remark(line: &Analysis, ply: usize, threatens_mate: bool) -> Option<Message> {
    let reply = line.get(ply + 1)?;
    let say = if line.position(ply + 1).legal_moves().len() == 1 {
        Say::OnlyMove
    } else if gives_itself_up(line, ply + 1) && (threatens_mate || all_else_is_mated(line, ply + 1)) {
        Say::BuysOffMate
    } else if !reply.takes(line.step(ply)) && line.refuted_offers(ply).next().is_some() {
        Say::Declines
    } else {
        return None;
    };
    Some(Blanks::at(line, ply + 1).say(say))
}

/// A man that is thrown in where the line mates all the same buys nothing off.
fn gives_itself_up(line: &Analysis, ply: usize) -> bool {
    line.mating_ply().is_none() && line.is_taken(ply) && line.won(ply, ply + 1) > 0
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
