//! What is left out of a game that can be reviewed.

use shakmaty::{Bitboard, Role, Square};

use super::{Game, GameMove, eval};
use crate::error::excerpt;

impl<'a> Game<'a> {
    /// What a user should know about a review of this game: moves or scores in it that play no part.
    pub fn warnings(&self) -> Vec<String> {
        let null = self
            .first_null_move()
            .map(|ply| format!("ply {} is a null move, so the game is reviewed only up to there", ply + 1));
        let kings = self.placed_king.map(|token| {
            format!(
                "\"{}\" is not legal, and is taken for the king that is put in the centre to show the result",
                excerpt(token)
            )
        });
        let unread = self.main_line.moves.iter().enumerate().find_map(|(ply, written)| {
            let command = written.comments.iter().find_map(|comment| eval::command(comment))?;
            written.eval().is_none().then(|| {
                format!(
                    "ply {}: [%eval {}] is not a score, and is left out with any others like it",
                    ply + 1,
                    excerpt(command)
                )
            })
        });
        [null, kings, unread].into_iter().flatten().collect()
    }

    /// Players at an electronic board show the result by putting the kings in the centre, and the board records
    /// that as a move or two. Those that are not legal become comments.
    pub(super) fn lift_placed_kings(&mut self) {
        let moves = &self.main_line.moves;
        let placed = moves.iter().rev().take(2).take_while(|written| written.puts_king_in_centre()).count();
        if placed == 0 || self.result.is_none_or(|result| result == "*") {
            return;
        }
        let Ok(start) = self.start() else { return };
        let legal = self.main_line.legal_moves(&start).len();
        if legal == 0 || !(moves.len() - placed..moves.len()).contains(&legal) {
            return;
        }
        for written in self.main_line.moves.split_off(legal) {
            self.placed_king.get_or_insert(written.token);
            [written.token]
                .into_iter()
                .chain(written.comments)
                .for_each(|text| self.main_line.push_comment(text));
        }
    }
}

impl GameMove<'_> {
    fn puts_king_in_centre(&self) -> bool {
        let square = self.token.trim_end_matches(['+', '#']).as_bytes().last_chunk::<2>();
        let to = square.and_then(|square| Square::from_ascii(square).ok());
        self.letters.piece(self.token) == Some(Role::King)
            && to.is_some_and(|to| Bitboard::CENTER.contains(to))
            && self.variations.is_empty()
    }
}
