//! Signs in what is exchanged: the last pieces, or the queens.

use shakmaty::{Color, Role};
use tactica::prelude::sentences;
use tactica::{Line, Sentence};
use tactica_analysis::Scene;
use tactica_search::Standing;

use super::{Contrast, Sign, end, scene};
use crate::trumps::PROMPT;

sentences! {
    IntoALostPawnEnding => "{move} trades into a lost pawn ending: {line}.",
    IntoALostEnding => "{move} trades into a lost ending: {line}.",
    IntoALevelEnding => "{move} trades the advantage away, into a level ending: {line}.",
    TradesQueens => "{move} lets the queens come off with {line}, where {better} keeps them on.",
    KeepsQueens => "{move} keeps the queens on, where {line} takes them off.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// Two pawns down, an ending is lost.
const LOST_ENDING: i64 = -200;

impl Contrast<'_> {
    /// The move or its reply begins an exchange of pieces that leaves an ending, or the last pieces soon come off.
    pub(super) fn trade(&self) -> Option<Sign> {
        let pieces = |scene: Scene| Color::ALL.map(|side| scene.pieces(side).count());
        let [white, black] = pieces(scene(self.line, 0));
        let ending = |line: &Line| {
            (2..=(PROMPT + 1).min(line.len())).find(|&plies| {
                let left = pieces(scene(line, plies));
                left[0] < white && left[1] < black && left.iter().all(|&count| count <= 1)
            })
        };
        let (Some(plies), None) = (ending(self.line), ending(self.better)) else { return None };
        let is_a_pawn_ending = scene(self.line, plies).is_pawn_ending();
        let takes_a_piece = |ply| self.line.step(ply).captured.is_some_and(|role| role != Role::Pawn);
        let say = match self.played.score().standing() {
            _ if !takes_a_piece(0) && !takes_a_piece(1) && !is_a_pawn_ending => return None,
            Standing::Level if self.best.score().standing() > Standing::Level => Say::IntoALevelEnding,
            _ if self.played.score().rank() > LOST_ENDING => return None,
            _ if is_a_pawn_ending => Say::IntoALostPawnEnding,
            _ => Say::IntoALostEnding,
        };
        self.sign(plies, self.words(plies).say(say))
    }

    /// The queens are exchanged at once, where the better line keeps them.
    pub(super) fn queens_traded(&self) -> Option<Sign> {
        if queens(self.line, 0) != 2 || queens(self.better, end(self.better)) != 2 {
            return None;
        }
        let plies = (2..=PROMPT).find(|&plies| queens(self.line, plies) == 0)?;
        self.sign(plies, self.words(plies).line("better", self.better, 1).say(Say::TradesQueens))
    }

    /// The better move exchanges the queens at once, and the side that keeps them is worse off.
    pub(super) fn queens_kept(&self) -> Option<Sign> {
        let are_kept = queens(self.line, 0) == 2 && queens(self.line, end(self.line)) == 2;
        if !are_kept || queens(self.better, 2) > 0 || !(-self.played.score()).is_clearly_better() {
            return None;
        }
        self.sign(2, self.words(0).line("line", self.better, 2).say(Say::KeepsQueens))
    }
}

/// The queens on the board after so many plies of a line, or at its end.
fn queens(line: &Line, plies: usize) -> usize {
    scene(line, plies.min(line.len())).queens().count()
}
