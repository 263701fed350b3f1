//! Hook mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "hookMate",
        "Hook mate",
        "A rook lands beside the king. A knight that also touches the king protects it, and a pawn protects \
         the knight.",
    )
    .shown_by("Lichess puzzle 07YI2", "4r3/2R5/1p1prnk1/5Np1/p5P1/P6P/1P3P1K/8 w - - 4 49", "Rg7#"),
    &[hook_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoRookBeside => "{move} does not put a rook beside the king.",
    NoChain => "No knight beside the king, itself protected by a pawn, protects the rook.",
}

sentences! {
    Pattern => "{move} is a hook mate: the rook is held by a chain of {helpers}.",
}

fn hook_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let rook = mate.landed(Role::Rook, mate.neighbours()).ok_or(Miss::NoRookBeside)?;
    let knights = mate.covering(rook) & mate.board.knights() & mate.neighbours();
    let chain =
        |knight| Some(Bitboard::from(knight).with((mate.covering(knight) & mate.board.pawns()).first()?));
    let chain = knights.into_iter().find_map(chain).ok_or(Miss::NoChain)?;
    Ok(mate.evidence(ply, chain).tells(Say::Pattern))
}
