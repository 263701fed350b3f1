//! The captures and checks of a position, without the cost of its other moves.

use shakmaty::{Bitboard, Chess, Move, MoveList, Position, Rank, Role, Square, attacks};
use tactica_analysis::{Checks, Scene};

/// Whether [`collect`] can do for a position that is not in check: it knows no promotion and no en passant.
pub(super) fn is_plain(position: &Chess) -> bool {
    let seventh = position.turn().relative_rank(Rank::Seventh);
    position.maybe_ep_square().is_none() && position.our(Role::Pawn).is_disjoint(seventh)
}

/// Adds the legal moves that take one of `victims` or are among the `checks`, in the order of shakmaty's list.
#[inline]
pub(super) fn collect(position: &Chess, victims: Bitboard, checks: &Checks, moves: &mut MoveList) {
    let (scene, us) = (Scene::of(position.board()), position.turn());
    let king = scene.king(us).square;
    let pinned = scene.shields(king, !us);
    let wanted = |role, from| {
        let free = if pinned.contains(from) { attacks::ray(king, from) } else { Bitboard::FULL };
        (victims | checks.squares(role, from)) & free
    };
    let mut add = |role, from, to| {
        moves.push(Move::Normal { role, from, capture: scene.role_at(to), to, promotion: None })
    };

    let (pawns, empty, forward) = (position.our(Role::Pawn), !scene.occupied(), us.fold_wb(8, -8));
    let stepped = pawns.shift(forward) & empty & us.relative_rank(Rank::Third);
    let pawn_moves = [
        (forward - 1, pawns.without(shakmaty::File::A).shift(forward - 1) & position.them()),
        (forward + 1, pawns.without(shakmaty::File::H).shift(forward + 1) & position.them()),
        (forward, pawns.shift(forward) & empty),
        (2 * forward, stepped.shift(forward) & empty),
    ];
    for (stride, landings) in pawn_moves {
        let landings = landings & (victims | checks.pawn_squares(pawns));
        for (from, to) in landings.shift(-stride).into_iter().zip(landings) {
            if wanted(Role::Pawn, from).contains(to) {
                add(Role::Pawn, from, to);
            }
        }
    }
    let mut add_all = |role: Role, attacked: fn(Square, Bitboard) -> Bitboard| {
        for from in position.our(role) {
            for to in attacked(from, scene.occupied()) & wanted(role, from) & !position.us() {
                add(role, from, to);
            }
        }
    };
    add_all(Role::Knight, |from, _| attacks::knight_attacks(from));
    add_all(Role::Bishop, attacks::bishop_attacks);
    add_all(Role::Rook, attacks::rook_attacks);
    add_all(Role::Queen, attacks::queen_attacks);
    for to in attacks::king_attacks(king) & (victims | checks.squares(Role::King, king)) & !position.us() {
        if scene.attackers(to, !us).is_empty() {
            add(Role::King, king, to);
        }
    }
}

/// Whether a side that is not in check has no move. One step of the king mostly settles it.
pub(super) fn is_stalemate(position: &Chess) -> bool {
    let (scene, us) = (Scene::of(position.board()), position.turn());
    let steps = attacks::king_attacks(scene.king(us).square) & !position.us();
    steps.into_iter().all(|to| scene.attackers(to, !us).any()) && position.legal_moves().is_empty()
}

#[test]
fn the_moves_are_shakmatys_and_in_its_order() {
    let (mut random, mut compared) = (1_usize, 0);
    for _ in 0..60 {
        let mut position = Chess::default();
        while position.fullmoves().get() < 120 && !position.is_game_over() {
            let legal = position.legal_moves();
            random = random.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
            if !position.is_check() && is_plain(&position) {
                let checks = Checks::of(Scene::of(position.board()), position.turn());
                let victims = position.them()
                    & if random % 3 == 0 { !position.board().pawns() } else { Bitboard::FULL };
                let mut moves = MoveList::new();
                collect(&position, victims, &checks, &mut moves);
                let is_wanted = |legal: &&Move| checks.include(**legal) || victims.contains(legal.to());
                assert!(moves.iter().eq(legal.iter().filter(is_wanted)), "{position:?}");
                compared += moves.len();
            }
            position.play_unchecked(legal[(random >> 8) % legal.len()]);
        }
    }
    assert!(compared > 10_000);
}
