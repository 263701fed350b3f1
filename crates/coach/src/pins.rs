//! The men that are pinned.

use shakmaty::{Color, Role, Square};
use tactica::Sentence;
use tactica::prelude::sentences;
use tactica_analysis::{Scene, Skewered, value};
use tactica_record::Pinned;

use crate::words::blanks;

sentences! {
    PinnedToTheKing => "{front} is pinned to the king by {attacker}.",
    PinnedToAPiece => "{front} is pinned to {behind} by {attacker}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The pinned men of one side.
pub(crate) fn of(scene: Scene, side: Color) -> Vec<Pinned> {
    let told = |pin: Skewered| {
        let words =
            blanks().men("front", [pin.front]).men("behind", [pin.behind]).men("attacker", [pin.attacker]);
        let say = if pin.behind.role == Role::King { Say::PinnedToTheKing } else { Say::PinnedToAPiece };
        Pinned::new(
            pin.front.role,
            [pin.front, pin.attacker, pin.behind].map(|man| man.square),
            &words.say(say),
        )
    };
    scene.men(scene.by_color(side)).filter_map(|man| pin_on(scene, man.square)).map(told).collect()
}

/// The strongest pin on the man at `square`. A pin must keep it from a square that it could go to, and shield the
/// king, or a better man that would be lost. A man that can as well take the pinner is held only by its king.
pub(crate) fn pin_on(scene: Scene, square: Square) -> Option<Skewered> {
    let holds = |pin: &Skewered| {
        let takes_the_pinner = scene.attacks_from(square).contains(pin.attacker.square)
            && scene.exchange(square, pin.attacker.square) >= 0;
        let would_lose = || {
            value(pin.behind.role) > value(pin.front.role) && scene.exposure(*pin) > 0 && !takes_the_pinner
        };
        pin.front.role != Role::King
            && (scene.reach(square) & !pin.line()).any()
            && (pin.behind.role == Role::King || would_lose())
    };
    scene.skewered(square, !scene.color_at(square)?).filter(holds).max_by_key(|pin| pin.behind.role)
}
