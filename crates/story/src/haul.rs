//! Puts a name to what the judge says is won: "a rook", "the queen for a knight".

use shakmaty::{Move, Role};
use tactica_analysis::{Analysis, MATE, value};
use tactica_motif::{Message, Sentence, sentences};
use tactica_replay::Line;
use tactica_search::Judge;

use crate::blanks::Blanks;

sentences! {
    WinsTheQueen => "That wins the queen.",
    WinsAMan => "That wins a {prize}.",
    WinsTheExchange => "That wins the exchange.",
    WinsATrade => "That wins a {prize} for a {price}.",
    WinsByPromoting => "That brings a new {prize}.",
    WinsMaterial => "That wins material.",
    InAllAMan => "In all we have won a {prize}.",
    InAllTheExchange => "In all we have won the exchange.",
    InAllATrade => "In all we have won a {prize} for a {price}.",
    InAllMaterial => "In all we have won material.",
    EndsWithAMan => "In the end {move} leaves us a {prize} better off.",
    EndsWithTheExchange => "In the end {move} wins the exchange.",
    EndsWithATrade => "In the end {move} wins a {prize} for a {price}.",
    EndsByPromoting => "In the end the pawn goes through with {move}.",
    EndsWithMaterial => "In the end {move} wins material.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A knight for a pawn is still "a knight", and so is a knight and two pawns. Beyond that the name misleads.
const ODD_PAWNS: std::ops::RangeInclusive<i32> = -1..=2;

/// What a side comes out with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Haul {
    Mate,
    Man(Role),
    Trade { prize: Role, price: Role },
    Promotion(Role),
    Material,
}

impl Haul {
    /// What we have won when the line ends, if anything.
    pub(crate) fn of_line(line: &Analysis) -> Option<Haul> {
        let last = line.our_plies().next_back()?;
        Haul::of(&played(line, last + 1), line.won(0, last))
    }

    /// The name of `gain`, which the judge gives for the side that makes the first and the last of `moves`.
    pub(crate) fn of(moves: &[Move], gain: i32) -> Option<Haul> {
        if gain <= 0 || gain == MATE {
            return (gain == MATE).then_some(Haul::Mate);
        }
        let fits = |worth: i32| ODD_PAWNS.contains(&(gain - worth));
        if let Some(new) = moves.iter().step_by(2).find_map(|own| own.promotion()) {
            return Some(if gain >= value(new) - 1 { Haul::Promotion(new) } else { Haul::Material });
        }
        let last = moves.last()?;
        let (won, lost) = unmatched(moves, None);
        // The moves stop at a capture, and the judge has counted the recapture.
        let (won, lost) = match won.iter().copied().map(value).sum::<i32>() - lost.iter().copied().map(value).sum::<i32>() {
            worth if gain < worth + ODD_PAWNS.start() && last.is_capture() => unmatched(moves, Some(last.role())),
            _ => (won, lost),
        };
        Some(match (&won[..], &lost[..]) {
            ([], []) if gain == 1 => Haul::Man(Role::Pawn),
            (&[prize], []) if fits(value(prize)) => Haul::Man(prize),
            (&[prize], &[price]) if value(prize) > value(price) && fits(value(prize) - value(price)) => {
                Haul::Trade { prize, price }
            }
            _ => Haul::Material,
        })
    }

    /// "That wins a rook."
    pub(crate) fn told(self, line: &Line) -> Option<Message> {
        let say = match self {
            Haul::Mate => return None,
            Haul::Man(Role::Queen) => Say::WinsTheQueen,
            Haul::Man(_) => Say::WinsAMan,
            Haul::Trade { prize: Role::Rook, .. } => Say::WinsTheExchange,
            Haul::Trade { .. } => Say::WinsATrade,
            Haul::Promotion(_) => Say::WinsByPromoting,
            Haul::Material => Say::WinsMaterial,
        };
        Some(self.filling(Blanks::at(line, 0)).say(say))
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

    /// As [`told`](Haul::told), naming our last move that takes or promotes.
    pub(crate) fn told_with_its_move(self, line: &Analysis) -> Option<Message> {
        let (say, promotes) = match self {
            Haul::Mate => return None,
            Haul::Man(_) => (Say::EndsWithAMan, false),
            Haul::Trade { prize: Role::Rook, .. } => (Say::EndsWithTheExchange, false),
            Haul::Trade { .. } => (Say::EndsWithATrade, false),
            Haul::Promotion(_) => (Say::EndsByPromoting, true),
            Haul::Material => (Say::EndsWithMaterial, false),
        };
        let pays = |&ply: &usize| line.step(ply).promotion.is_some() || (!promotes && line.step(ply).is_capture());
        match line.our_plies().rfind(pays) {
            Some(payoff) if payoff > 0 => Some(self.filling(Blanks::at(line, payoff)).say(say)),
            _ => self.told(line),
        }
    }

    /// Adds `{prize}` and `{price}`, where it has them.
    pub(crate) fn filling(self, blanks: Blanks) -> Blanks {
        match self {
            Haul::Man(prize) | Haul::Promotion(prize) => blanks.role("prize", prize),
            Haul::Trade { prize, price } => blanks.role("prize", prize).role("price", price),
            Haul::Mate | Haul::Material => blanks,
        }
    }
}

/// The first `plies` moves of a line.
pub(crate) fn played(line: &Line, plies: usize) -> Vec<Move> {
    line.steps().take(plies).map(|step| step.played).collect()
}

/// The pieces that the side which moves first has won and lost, less those that were exchanged for their equals.
fn unmatched(moves: &[Move], also_lost: Option<Role>) -> (Vec<Role>, Vec<Role>) {
    let taken = |first| moves.iter().skip(first).step_by(2).filter_map(|next| next.capture());
    let is_a_piece = |role: &Role| !matches!(role, Role::Pawn | Role::King);
    let mut won: Vec<_> = taken(0).filter(is_a_piece).collect();
    let mut lost: Vec<_> = taken(1).chain(also_lost).filter(is_a_piece).collect();
    lost.retain(|&price| {
        let same = won.iter().position(|&prize| prize == price);
        let equal = same.or_else(|| won.iter().position(|&prize| value(prize) == value(price)));
        equal.map(|index| won.remove(index)).is_none()
    });
    (won, lost)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn haul(fen: &str, moves: &str) -> Option<Haul> {
        Haul::of_line(&Analysis::new(&Line::parse(fen, moves).unwrap()))
    }

    #[test]
    fn a_recapture_beyond_the_line_is_the_price() {
        let trade = Haul::Trade { prize: Role::Queen, price: Role::Knight };
        assert_eq!(haul("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "Nf5+ Ke6 Nxe7"), Some(trade));
        assert_eq!(haul("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "Nf5+ Kc5 Nxe7"), Some(Haul::Man(Role::Queen)));
    }

    #[test]
    fn an_even_exchange_is_no_haul() {
        assert_eq!(haul("3rk3/p7/8/8/8/8/P7/3RK3 w - -", "Rxd8+"), None);
    }
}
