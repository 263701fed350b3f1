//! What men are worth.

use shakmaty::{Move, Role};

/// What a checkmate gains, in pawns: more than all the men together.
pub const MATE: i32 = 1000;

/// The least that a tactic is played for, in pawns: the exchange. A single pawn changes hands too often by choice, and
/// is the small change of any combination.
pub const WORTHWHILE: i32 = 2;

/// By role, after a 0 for no man.
const VALUES: [i32; 7] = [0, 1, 3, 3, 5, 9, MATE];

/// A man's worth in pawns: 1, 3, 3, 5 and 9. The king is worth the game.
#[inline]
pub const fn value(role: Role) -> i32 {
    VALUES[role as usize]
}

/// What a move takes and promotes to, in pawns.
#[inline]
pub fn spoils(played: Move) -> i32 {
    spoils_of(played.capture(), played.promotion())
}

/// As [`spoils`], for a move that is held in another form.
#[inline]
pub fn spoils_of(capture: Option<Role>, promotion: Option<Role>) -> i32 {
    // Tables, because whether a move captures is what a processor predicts worst.
    let index = |role: Option<Role>| role.map_or(0, |role| role as usize);
    VALUES[index(capture)] + (VALUES[index(promotion)] - value(Role::Pawn)).max(0)
}
