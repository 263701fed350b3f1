//! Says what a line wins: before its idea, after it, or on its last move.

use shakmaty::Role;
use tactica_analysis::{Analysis, WORTHWHILE};
use tactica_motif::{Message, Sentence, sentences};
use tactica_replay::Line;

use crate::blanks::{Blanks, SCOPE};
use tactica_search::Prize;

sentences! {
    LeadsToMate => "The line forces mate:",
    LeadsToTheQueen => "The line wins the queen:",
    LeadsToAMan => "The line wins a {prize}:",
    LeadsToTheExchange => "The line wins the exchange:",
    LeadsToATrade => "The line wins a {prize} for a {price}:",
    LeadsToPromotion => "The line gets a pawn through:",
    LeadsToMaterial => "The line wins material:",
    WinsByMate => "That forces mate.",
    WinsTheQueen => "That wins the queen.",
    WinsAMan => "That wins a {prize}.",
    WinsTheExchange => "That wins the exchange.",
    WinsATrade => "That wins a {prize} for a {price}.",
    WinsByPromoting => "That brings a new {prize}.",
    WinsMaterial => "That wins material.",
    InAllAMan => "In all, that wins a {prize}.",
    InAllTheExchange => "In all, that wins the exchange.",
    InAllATrade => "In all, that wins a {prize} for a {price}.",
    InAllMaterial => "In all, that wins material.",
    EndsWithAMan => "In the end {move} wins a {prize}.",
    EndsWithTheQueen => "In the end {move} wins the queen.",
    EndsWithTheExchange => "In the end {move} wins the exchange.",
    EndsWithATrade => "In the end {move} wins a {prize} for a {price}.",
    EndsByPromoting => "In the end the pawn goes through with {move}.",
    EndsWithMaterial => "In the end {move} wins material.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// Whether a message says only what a line wins.
pub(crate) fn is_told_by(message: &Message) -> bool {
    let id = message.id();
    SENTENCES.iter().any(|sentence| sentence.id(SCOPE) == id)
}

/// What we have won when the line ends, if anything. A recapture counts from before the capture that it answers, unless we
/// were well ahead then: in that case the exchange began with a capture of ours that the line does not show.
pub(crate) fn of(line: &Analysis) -> Option<Prize> {
    let gain = line.gain(0, line.our_plies().next_back()?);
    let lead = line.before(0).balance(line.us()) + gain.pawns() - gain.net().pawns();
    if gain.is_recapture() && lead <= WORTHWHILE { gain.net() } else { gain }.prize()
}

/// Whether a combination would be played for it. A pawn that is picked up on the way is seldom the point.
pub(crate) fn is_the_point(prize: Prize) -> bool {
    prize != Prize::Man(Role::Pawn)
}

/// Its sentences for before the idea, after it, and with the move that collects.
fn wordings(prize: Prize) -> [Say; 3] {
    match prize {
        Prize::Mate => [Say::LeadsToMate, Say::WinsByMate, Say::WinsByMate],
        Prize::Man(Role::Queen) => [Say::LeadsToTheQueen, Say::WinsTheQueen, Say::EndsWithTheQueen],
        Prize::Man(_) => [Say::LeadsToAMan, Say::WinsAMan, Say::EndsWithAMan],
        Prize::Trade { prize: Role::Rook, .. } => {
            [Say::LeadsToTheExchange, Say::WinsTheExchange, Say::EndsWithTheExchange]
        }
        Prize::Trade { .. } => [Say::LeadsToATrade, Say::WinsATrade, Say::EndsWithATrade],
        Prize::Promotion(_) => [Say::LeadsToPromotion, Say::WinsByPromoting, Say::EndsByPromoting],
        Prize::Material => [Say::LeadsToMaterial, Say::WinsMaterial, Say::EndsWithMaterial],
    }
}

/// "The line wins a rook:"
pub(crate) fn as_a_lead(prize: Prize, line: &Line) -> Message {
    let [lead, ..] = wordings(prize);
    Blanks::at(line, 0).prize(prize).say(lead)
}

/// "That wins a rook."
pub(crate) fn told(prize: Prize, line: &Line) -> Message {
    let [_, after, _] = wordings(prize);
    Blanks::at(line, 0).prize(prize).say(after)
}

/// As [`told`], naming our last move that takes or promotes.
pub(crate) fn told_with_its_move(prize: Prize, line: &Analysis) -> Message {
    let [.., with_move] = wordings(prize);
    let pays = |&ply: &usize| match prize {
        Prize::Promotion(_) => line.step(ply).promotion.is_some(),
        _ => line.step(ply).promotion.is_some() || line.step(ply).is_capture(),
    };
    match line.our_plies().rfind(pays) {
        Some(payoff) if payoff > 0 => Blanks::at(line, payoff).prize(prize).say(with_move),
        _ => told(prize, line),
    }
}

/// The count at the end of the line.
pub(crate) fn in_all(prize: Prize, line: &Line) -> Option<Message> {
    let say = match prize {
        Prize::Mate => return None,
        Prize::Man(_) => Say::InAllAMan,
        Prize::Trade { prize: Role::Rook, .. } => Say::InAllTheExchange,
        Prize::Trade { .. } => Say::InAllATrade,
        Prize::Promotion(_) | Prize::Material => Say::InAllMaterial,
    };
    Some(Blanks::at(line, 0).prize(prize).say(say))
}
