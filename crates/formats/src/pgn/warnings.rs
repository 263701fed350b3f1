//! What is left out of a game that can be reviewed.

use shakmaty::{Bitboard, Role, Square};

use super::{PgnGame, PgnMove, eval};
use crate::error::excerpt;

impl<'a> PgnGame<'a> {
    /// What a user should know about a review of this game: moves or scores in it that play no part.
    pub fn warnings(&self) -> Vec<String> {
        let kings = self.placed_king.map(|token| {
            format!(
                "\"{}\" is not legal, and is taken for the king that is put in the centre to show the result",
                excerpt(token)
            )
        });
        let profile = eval::find_profile(&self.main_line)
            .filter(|profile| eval::read_profile(profile).is_none())
            .map(|profile| format!("[%evp {}] is not a list of scores, and is left out", excerpt(profile)));
        [self.early_end(), kings, self.unread_score(), profile].into_iter().flatten().collect()
    }

    fn early_end(&self) -> Option<String> {
        let ply = self.reviewed_plies().ok()?;
        let cause = match self.main_line.moves.get(ply)? {
            written if written.is_null() => format!("ply {} is a null move", ply + 1),
            _ => self.replay().err()?.to_string(),
        };
        Some(format!("{cause}, so the game is reviewed only up to there"))
    }

    fn unread_score(&self) -> Option<String> {
        self.main_line.moves.iter().zip(1..).find_map(|(written, ply)| {
            let fault = match written.eval_command() {
                Some(command) if written.read_command(command).is_none() => {
                    format!("[%eval {}] is not a score", excerpt(command))
                }
                None if written.eval().is_none() && written.thought().is_some() => {
                    "a score with a depth and no time in seconds could be either side's".to_owned()
                }
                _ => return None,
            };
            Some(format!("ply {ply}: {fault}, and is left out with any others like it"))
        })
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

impl PgnMove<'_> {
    fn puts_king_in_centre(&self) -> bool {
        let square = self.token.trim_end_matches(['+', '#']).as_bytes().last_chunk::<2>();
        let to = square.and_then(|square| Square::from_ascii(square).ok());
        self.letters.piece(self.token) == Some(Role::King)
            && to.is_some_and(|to| Bitboard::CENTER.contains(to))
            && self.variations.is_empty()
    }
}
