//! Where the games that make the samples begin.

use fastrand::Rng;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Piece, Position, Rank, Role, Setup, Square};

/// The first position after up to four random moves.
pub fn opening(rng: &mut Rng) -> Chess {
    let mut position = Chess::new();
    for _ in 0..rng.usize(0..=4) {
        if let Some(chosen) = rng.choice(position.legal_moves()) {
            position.play_unchecked(chosen);
        }
    }
    position
}

/// The position without one of its men, if that leaves a legal one.
pub fn less_one_man(position: Chess, rng: &mut Rng) -> Chess {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    // The better of two draws, or it would mostly be a pawn.
    let men = setup.board.occupied() & !setup.board.kings();
    let drawn = [rng.choice(men), rng.choice(men)].into_iter().flatten();
    if let Some(square) = drawn.max_by_key(|&square| !setup.board.pawns().contains(square)) {
        setup.board.discard_piece_at(square);
    }
    setup.position(CastlingMode::Standard).unwrap_or(position)
}

/// A few men put anywhere. Most often both sides have the same pieces, as in the endings that people reach.
pub fn ending(rng: &mut Rng) -> Chess {
    use Role::{Bishop, Knight, Queen, Rook};
    const PIECES: [&[Role]; 14] = [
        &[],
        &[],
        &[],
        &[],
        &[Rook],
        &[Rook],
        &[Rook],
        &[Knight],
        &[Bishop],
        &[Bishop],
        &[Queen],
        &[Rook, Knight],
        &[Rook, Bishop],
        &[Bishop, Knight],
    ];
    loop {
        let white = PIECES[rng.usize(..PIECES.len())];
        let black = if rng.bool() { white } else { PIECES[rng.usize(..PIECES.len())] };
        let pawns = rng.usize(0..=4);
        let mut setup = Setup::empty();
        for (color, pieces) in [(Color::White, white), (Color::Black, black)] {
            let pawns = std::iter::repeat_n(Role::Pawn, (pawns + rng.usize(0..=2)).saturating_sub(1));
            for role in pawns.chain(pieces.iter().copied()).chain([Role::King]) {
                setup.board.set_piece_at(square_for(role, color, rng), Piece { color, role });
            }
        }
        if let Ok(position) = setup.position::<Chess>(CastlingMode::Standard)
            && !position.is_game_over()
        {
            return position;
        }
    }
}

fn square_for(role: Role, color: Color, rng: &mut Rng) -> Square {
    let square = Square::new(rng.u32(..64));
    if role != Role::Pawn {
        return square;
    }
    // The lesser of two draws keeps most pawns in their own half.
    let rank = Rank::new(rng.u32(1..7).min(rng.u32(1..7)));
    Square::from_coords(square.file(), color.relative_rank(rank))
}
