//! What a move of ours would win on an imagined board.

use shakmaty::{Board, Chess, Position, Role, Square};
use tactica_board::position::{after, balance, imagined, is_checkmate};

use crate::{Analysis, MATE, Scene, value};

impl Analysis<'_> {
    /// Whether, after our move at `ply`, we threaten to gain by moving from `from` to `to`.
    pub fn threatens(&self, ply: usize, from: Square, to: Square) -> bool {
        let board = self.after(ply);
        board.worth(from, to) > 0 && self.wins_at_least(&board, ply + 1, from, to, 1) == Some(true)
    }

    /// Whether we would win so many `pawns`, or for [`MATE`] mate, by moving from `from` to `to` on `board`, a variant of the
    /// one before ply `ply`. `None` if the move is not legal there, or nothing is proven.
    pub fn wins_at_least(
        &self,
        board: &Board,
        ply: usize,
        from: Square,
        to: Square,
        pawns: i32,
    ) -> Option<bool> {
        let scene = Scene::of(board);
        if !self.searches() {
            return if scene.is_legal(from, to) { Some(scene.worth(from, to) >= pawns) } else { None };
        }
        let played = play(self, board, ply, from, to)?;
        let taken = balance(&played, self.us()) - scene.balance(self.us());
        self.judge().wins_at_least(&played, self.us(), if pawns >= MATE { MATE } else { pawns - taken })
    }

    /// Whether our move at `ply` would fail on `board`, a variant of the board before it: there it would be
    /// illegal, miss its mate, or win nothing or clearly less.
    pub fn fails_on(&self, board: &Board, ply: usize) -> bool {
        let (step, scene) = (self.step(ply), Scene::of(board));
        // A king that was lifted off the board to open a line leaves nothing to try.
        if self.crossed(ply).intersects(scene.occupied()) || !scene.kings().more_than_one() {
            return true;
        }
        // Only a whole position knows of castling, en passant and a promotion to a lesser piece.
        let mates = if step.role == Role::Pawn || step.played.is_castle() {
            let Some(played) = play(self, board, ply, step.from, step.to) else { return true };
            self.mates_at(ply) && is_checkmate(&played)
        } else if scene.is_legal(step.from, step.to) {
            self.mates_at(ply) && scene.is_mating(step.from, step.to)
        } else {
            return true;
        };
        if self.mates_at(ply) {
            return !mates;
        }
        let (real, otherwise) = (self.exchange(ply), scene.exchange(step.from, step.to));
        let seems_to_fail = otherwise < real && (otherwise <= 0 || otherwise + value(Role::Knight) <= real);
        let as_played = || self.mating_ply().map_or_else(|| self.yields(ply, ply).max(real), |_| MATE);
        seems_to_fail && self.wins_at_least(board, ply, step.from, step.to, as_played()) == Some(false)
    }
}

/// The position after a move of ours on an imagined board, where the enemy king may be in check already.
fn play(line: &Analysis, board: &Board, ply: usize, from: Square, to: Square) -> Option<Chess> {
    let like = line.position(ply);
    let Some(position) = imagined(board.clone(), line.us(), like) else {
        return imagined(Scene::of(board).with_move(from, to), line.them(), like);
    };
    let own = line.get(ply).filter(|step| (step.from, step.to) == (from, to));
    let promotion = own.map_or(Some(Role::Queen), |step| step.promotion);
    let fits = |legal: &shakmaty::Move| {
        let lands = legal.castling_side().map_or(legal.to(), |side| side.king_to(line.us()));
        (legal.from(), lands) == (Some(from), to) && (!legal.is_promotion() || legal.promotion() == promotion)
    };
    match position.legal_moves().into_iter().find(fits) {
        Some(legal) => Some(after(&position, legal)),
        // The right to take en passant is lost on an imagined board.
        None if own.is_some_and(|step| step.played.is_en_passant()) => {
            let taken = Scene::of(board).without(own?.victim_square()?);
            imagined(Scene::of(&taken).with_move(from, to), line.them(), like)
        }
        None => None,
    }
}
