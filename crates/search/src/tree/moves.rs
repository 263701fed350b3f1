//! The legal moves of a position, or only its captures and checks. They come in the order of shakmaty's list, which
//! is used as it is wherever a pawn might take en passant.

use shakmaty::{Bitboard, CastlingSide, Chess, File, Move, Position, Rank, Role, Square, attacks};
use tactica_board::{Checks, Scene};

use super::candidate::Candidate;

/// As many moves as shakmaty allows for.
pub(crate) const MOST_MOVES: usize = 270;

/// Gives every legal move to `add`.
#[inline(always)]
pub(crate) fn legal(position: &Chess, in_check: bool, mut add: impl FnMut(Candidate)) {
    if may_take_en_passant(position) {
        return special(position, &mut add);
    }
    let (scene, us) = (Scene::of(position.board()), position.turn());
    let mut targets = Bitboard::FULL;
    if in_check {
        let king = scene.king(us).square;
        king_steps(position, Bitboard::FULL, &mut add);
        let Some(checker) = position.checkers().single_square() else { return };
        targets = attacks::between(king, checker).with(checker);
    }
    other_men(position, targets, &Checks::NONE, |to| scene.role_at(to), &mut add);
    if !in_check {
        king_steps(position, Bitboard::FULL, &mut add);
        castlings(position, &mut add);
    }
}

/// Gives `add` the legal moves that take nothing. The position is [plain](is_plain), and not in check.
#[inline(always)]
pub(crate) fn quiet(position: &Chess, mut add: impl FnMut(Candidate)) {
    let empty = !position.board().occupied();
    other_men(position, empty, &Checks::NONE, |_| None, &mut add);
    king_steps(position, empty, &mut add);
    castlings(position, &mut add);
}

/// Gives `add` the legal moves that take one of `victims` or are among the `checks`. The position is
/// [plain](is_plain), and not in check.
#[inline(always)]
pub(crate) fn forcing(position: &Chess, victims: Bitboard, checks: &Checks, mut add: impl FnMut(Candidate)) {
    let scene = Scene::of(position.board());
    let king = scene.king(position.turn()).square;
    other_men(position, victims, checks, |to| scene.role_at(to), &mut add);
    king_steps(position, victims | checks.squares(Role::King, king), &mut add);
}

/// Whether no pawn can promote or take en passant.
#[inline]
pub(crate) fn is_plain(position: &Chess) -> bool {
    position.our(Role::Pawn).is_disjoint(position.turn().relative_rank(Rank::Seventh))
        && !may_take_en_passant(position)
}

#[inline]
fn may_take_en_passant(position: &Chess) -> bool {
    let takers = |passed| attacks::pawn_attacks(!position.turn(), passed);
    position.maybe_ep_square().is_some_and(|passed| takers(passed).intersects(position.our(Role::Pawn)))
}

/// Whether a move from another position is a legal one here, and neither castles nor takes en passant.
#[inline]
pub(crate) fn is_plainly_legal(position: &Chess, candidate: Move) -> bool {
    let (Move::Normal { role, from, capture, to, .. }, board) = (candidate, Scene::of(position.board()))
    else {
        return false;
    };
    board.piece_at(from) == Some(role.of(position.turn()))
        && board.role_at(to) == capture
        && board.is_legal(from, to)
}

/// Whether a side that is not in check has no move. A free pawn or one step of the king mostly settles it.
pub(crate) fn is_stalemate(position: &Chess) -> bool {
    let (scene, us) = (Scene::of(position.board()), position.turn());
    let king = scene.king(us).square;
    let unpinned = position.our(Role::Pawn) & !attacks::queen_attacks(king, Bitboard::EMPTY);
    unpinned.shift(us.fold_wb(8, -8)).is_subset(scene.occupied())
        && (attacks::king_attacks(king) & !position.us()).into_iter().all(|to| scene.attackers(to, !us).any())
        && position.legal_moves().is_empty()
}

#[cold]
fn special(position: &Chess, add: &mut impl FnMut(Candidate)) {
    position.legal_moves().iter().for_each(|&legal| add(Candidate::of(legal)));
}

#[cold]
fn promotions(step: Candidate, add: &mut impl FnMut(Candidate)) {
    for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight] {
        add(step.promoting(role));
    }
}

#[inline(always)]
fn castlings(position: &Chess, add: &mut impl FnMut(Candidate)) {
    let (castles, us) = (position.castles(), position.turn());
    for side in CastlingSide::ALL {
        if castles.has(us, side) && castles.path(us, side).is_disjoint(position.board().occupied()) {
            position.castling_moves(side).iter().for_each(|&castling| add(Candidate::of(castling)));
        }
    }
}

#[inline(always)]
fn king_steps(position: &Chess, targets: Bitboard, add: &mut impl FnMut(Candidate)) {
    let (scene, us) = (Scene::of(position.board()), position.turn());
    let king = scene.king(us).square;
    for to in attacks::king_attacks(king) & targets & !position.us() {
        if scene.attacks_to(to, !us, scene.occupied().without(king)).is_empty() {
            add(Candidate::plain(Role::King, king, scene.role_at(to), to));
        }
    }
}

/// The moves of all but the king that end on one of `targets` or are among the `checks`.
#[inline(always)]
fn other_men(
    position: &Chess,
    targets: Bitboard,
    checks: &Checks,
    victim_on: impl Fn(Square) -> Option<Role>,
    add: &mut impl FnMut(Candidate),
) {
    let (scene, us) = (Scene::of(position.board()), position.turn());
    let king = scene.king(us).square;
    let pinned = scene.shields(king, !us);
    let wanted = |role, from| {
        let free = if pinned.contains(from) { attacks::ray(king, from) } else { Bitboard::FULL };
        (targets | checks.squares(role, from)) & free
    };

    let (pawns, empty, forward) = (position.our(Role::Pawn), !scene.occupied(), us.fold_wb(8, -8));
    let stepped = pawns.shift(forward) & empty & us.relative_rank(Rank::Third);
    let pawn_moves = [
        (forward - 1, pawns.without(File::A).shift(forward - 1) & position.them()),
        (forward + 1, pawns.without(File::H).shift(forward + 1) & position.them()),
        (forward, pawns.shift(forward) & empty),
        (2 * forward, stepped.shift(forward) & empty),
    ];
    for (stride, landings) in pawn_moves {
        let landings = landings & (targets | checks.pawn_squares(pawns));
        if landings.is_empty() {
            continue;
        }
        let steps = |landings: Bitboard| {
            let steps = landings.shift(-stride).into_iter().zip(landings);
            steps
                .filter(|&(from, to)| wanted(Role::Pawn, from).contains(to))
                .map(|(from, to)| Candidate::plain(Role::Pawn, from, victim_on(to), to))
        };
        for step in steps(landings & !Bitboard::BACKRANKS) {
            add(step);
        }
        for step in steps(landings & Bitboard::BACKRANKS) {
            promotions(step, add);
        }
    }
    let mut add_all = |role: Role, attacked: fn(Square, Bitboard) -> Bitboard| {
        for from in position.our(role) {
            for to in attacked(from, scene.occupied()) & wanted(role, from) & !position.us() {
                add(Candidate::plain(role, from, victim_on(to), to));
            }
        }
    };
    add_all(Role::Knight, |from, _| attacks::knight_attacks(from));
    add_all(Role::Bishop, attacks::bishop_attacks);
    add_all(Role::Rook, attacks::rook_attacks);
    add_all(Role::Queen, attacks::queen_attacks);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random_play::positions;

    #[test]
    fn the_legal_moves_are_shakmatys_and_in_its_order() {
        let (mut checks, mut castlings, mut promotions) = (0, 0, 0);
        for position in positions() {
            let mut moves = Vec::new();
            legal(&position, position.is_check(), |candidate| moves.push(candidate.to_move()));
            assert_eq!(moves, position.legal_moves().as_slice(), "{position:?}");
            assert!(position.is_check() || is_stalemate(&position) == moves.is_empty());
            checks += usize::from(position.is_check());
            castlings += moves.iter().filter(|legal| legal.is_castle()).count();
            promotions += moves.iter().filter(|legal| legal.is_promotion()).count();
        }
        assert!(checks > 1_000 && castlings > 100 && promotions > 100);
    }

    #[test]
    fn so_are_the_quiet_moves() {
        for position in positions().filter(|position| !position.is_check() && is_plain(position)) {
            let mut moves = Vec::new();
            quiet(&position, |candidate| moves.push(candidate.to_move()));
            assert!(
                moves.iter().eq(position.legal_moves().iter().filter(|legal| !legal.is_capture())),
                "{position:?}"
            );
        }
    }

    #[test]
    fn so_are_the_captures_and_checks() {
        let mut compared = 0;
        for position in positions().filter(|position| !position.is_check() && is_plain(position)) {
            let checks = Checks::of(Scene::of(position.board()), position.turn());
            let victims = position.them() & !position.board().knights();
            let mut moves = Vec::new();
            forcing(&position, victims, &checks, |candidate| moves.push(candidate.to_move()));
            let is_wanted = |legal: &&Move| checks.include(**legal) || victims.contains(legal.to());
            assert!(moves.iter().eq(position.legal_moves().iter().filter(is_wanted)), "{position:?}");
            compared += moves.len();
        }
        assert!(compared > 10_000);
    }
}
