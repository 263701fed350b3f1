//! Says what a line wins: before its idea, after it, or on its last move.

use shakmaty::Role;
use tactica_analysis::Analysis;
use tactica_motif::{Message, Sentence, sentences};
use tactica_replay::Line;

use crate::blanks::{Blanks, SCOPE};
use crate::haul::Haul;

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

impl Haul {
    /// Its sentences for before the idea, after it, and with the move that collects.
    fn wordings(self) -> [Say; 3] {
        match self {
            Haul::Mate => [Say::LeadsToMate, Say::WinsByMate, Say::WinsByMate],
            Haul::Man(Role::Queen) => [Say::LeadsToTheQueen, Say::WinsTheQueen, Say::EndsWithTheQueen],
            Haul::Man(_) => [Say::LeadsToAMan, Say::WinsAMan, Say::EndsWithAMan],
            Haul::Trade { prize: Role::Rook, .. } => {
                [Say::LeadsToTheExchange, Say::WinsTheExchange, Say::EndsWithTheExchange]
            }
            Haul::Trade { .. } => [Say::LeadsToATrade, Say::WinsATrade, Say::EndsWithATrade],
            Haul::Promotion(_) => [Say::LeadsToPromotion, Say::WinsByPromoting, Say::EndsByPromoting],
            Haul::Material => [Say::LeadsToMaterial, Say::WinsMaterial, Say::EndsWithMaterial],
        }
    }

    /// "The line wins a rook:"
    pub(crate) fn as_a_lead(self, line: &Line) -> Message {
        let [lead, ..] = self.wordings();
        self.filling(Blanks::at(line, 0)).say(lead)
    }

    /// "That wins a rook."
    pub(crate) fn told(self, line: &Line) -> Message {
        let [_, after, _] = self.wordings();
        self.filling(Blanks::at(line, 0)).say(after)
    }

    /// As [`told`](Haul::told), naming our last move that takes or promotes.
    pub(crate) fn told_with_its_move(self, line: &Analysis) -> Message {
        let [.., with_move] = self.wordings();
        let pays = |&ply: &usize| match self {
            Haul::Promotion(_) => line.step(ply).promotion.is_some(),
            _ => line.step(ply).promotion.is_some() || line.step(ply).is_capture(),
        };
        match line.our_plies().rfind(pays) {
            Some(payoff) if payoff > 0 => self.filling(Blanks::at(line, payoff)).say(with_move),
            _ => self.told(line),
        }
    }

    /// The count at the end of the line.
    pub(crate) fn in_all(self, line: &Line) -> Option<Message> {
        let say = match self {
            Haul::Mate => return None,
            Haul::Man(_) => Say::InAllAMan,
            Haul::Trade { prize: Role::Rook, .. } => Say::InAllTheExchange,
            Haul::Trade { .. } => Say::InAllATrade,
            Haul::Promotion(_) | Haul::Material => Say::InAllMaterial,
        };
        Some(self.filling(Blanks::at(line, 0)).say(say))
    }
}
