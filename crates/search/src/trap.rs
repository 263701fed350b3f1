//! Stalemate traps: a piece that offers itself with check, and cannot be declined.

use shakmaty::{Chess, Move, Position, Role};
use tactica_board::Scene;
use tactica_board::position::after;

/// A piece that can offer itself this many times running is taken to be able to go on for ever.
const OFFERS: u32 = 3;

/// A check by the side to move and the capture that would stalemate it, if every other answer loses the
/// queen or allows another such offer.
pub fn stalemate_trap(position: &Chess) -> Option<[Move; 2]> {
    trap(position, OFFERS)
}

fn trap(position: &Chess, offers: u32) -> Option<[Move; 2]> {
    position.legal_moves().into_iter().find_map(|offer| {
        let checked = after(position, offer);
        if !checked.is_check() {
            return None;
        }
        let answers = checked.legal_moves();
        let stalemates = |answer: Move| answer.to() == offer.to() && after(&checked, answer).is_stalemate();
        let capture = answers.iter().copied().find(|&answer| stalemates(answer))?;
        let fails = |answer: Move| {
            let declined = after(&checked, answer);
            let goes_on =
                || if offers > 1 { trap(&declined, offers - 1).is_some() } else { !answer.is_capture() };
            stalemates(answer) || loses_queen(&declined) || goes_on()
        };
        if answers.into_iter().all(fails) { Some([offer, capture]) } else { None }
    })
}

fn loses_queen(position: &Chess) -> bool {
    let scene = Scene::of(position.board());
    position.their(Role::Queen).into_iter().any(|queen| scene.threat_on(queen, position.turn()).is_some())
}
