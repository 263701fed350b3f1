//! A scored position, as it is stored.

use shakmaty::{Bitboard, Board, Chess, Color, Piece, Position, Role};

/// A board with White to move, and its score: the occupied squares, four bits for each man, and the centipawns.
#[derive(Clone, Copy)]
pub struct Sample(pub [u8; Sample::BYTES]);

impl Sample {
    pub const BYTES: usize = 26;

    /// `score` is for the side to move. A position with Black to move is turned round.
    pub fn new(position: &Chess, score: i16) -> Sample {
        let mut board = position.board().clone();
        if position.turn().is_black() {
            board.mirror();
        }
        let men = board.iter().enumerate().fold(0u128, |men, (index, (_, piece))| {
            men | (u128::from(u8::from(piece.role)) | piece.color.fold_wb(0, 8)) << (4 * index)
        });
        let mut bytes = [0; Sample::BYTES];
        bytes[..8].copy_from_slice(&board.occupied().0.to_le_bytes());
        bytes[8..24].copy_from_slice(&men.to_le_bytes());
        bytes[24..].copy_from_slice(&score.to_le_bytes());
        Sample(bytes)
    }

    pub fn board(&self) -> Board {
        let occupied = Bitboard(u64::from_le_bytes(std::array::from_fn(|index| self.0[index])));
        let mut men = u128::from_le_bytes(std::array::from_fn(|index| self.0[8 + index]));
        let mut board = Board::empty();
        for square in occupied {
            let piece =
                Piece { color: Color::from_white(men & 8 == 0), role: Role::ALL[(men & 7) as usize - 1] };
            board.set_piece_at(square, piece);
            men >>= 4;
        }
        board
    }

    pub fn score(&self) -> i16 {
        i16::from_le_bytes([self.0[24], self.0[25]])
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{CastlingMode, fen::Fen};

    use super::*;

    #[test]
    fn a_position_with_black_to_move_comes_back_turned_round() {
        let fen: Fen = "4k3/7r/8/8/8/8/P7/1N2K3 b - - 0 1".parse().unwrap();
        let sample = Sample::new(&fen.into_position(CastlingMode::Standard).unwrap(), -120);
        assert_eq!(sample.board().to_string(), "1n2k3/p7/8/8/8/8/7R/4K3");
        assert_eq!(sample.score(), -120);
    }
}
