//! Hanging piece: the first move takes an undefended piece for free.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("r2qkb1r/ppp2ppp/2n1pn2/2N5/8/5N2/PPPP1PPP/R1BQR1K1 b kq - 1 9", "Bxc5").unwrap();
//! let findings = tactica_hanging_piece::HANGING_PIECE.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Bxc5 takes a knight that nothing defends.");
//! ```

use tactica_motif::prelude::*;

/// Finds pieces that are simply taken.
pub static HANGING_PIECE: Detector = Detector::new(
    Theme::motif(
        "hangingPiece",
        "Hanging piece",
        "The first move takes a piece that nothing defends, keeps the gain, and is not just an even \
         recapture.",
    )
    .shown_by(
        "Lichess puzzle nzQeu",
        "r2qkb1r/ppp2ppp/2n1pn2/2N5/8/5N2/PPPP1PPP/R1BQR1K1 b kq - 1 9",
        "Bxc5",
    ),
    &[hanging_piece],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    NoPieceTaken => "{move} is not a first move that takes a piece.",
    Defended => "{it} is defended.",
    EvenRecapture => "{move} only takes back what the opponent had just taken.",
    GivenBack => "{move} takes {it}, but is not shown to keep the material.",
}

sentences! {
    Takes => "{move} takes a {hanging.piece} that nothing defends.",
}

fn hanging_piece(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    let role = step.captured.filter(|&role| ply == 0 && role != Role::Pawn).ok_or(Miss::NoPieceTaken)?;
    let piece = Man { square: step.to, role };
    Miss::Defended.about(piece).unless(line.after(ply).attackers(step.to, line.them()).is_empty())?;
    Miss::EvenRecapture.unless(line.just_lost(ply).map_or(0, value) < value(piece.role))?;
    let is_kept = line.mating_ply().is_some() || line.won(ply, ply) >= value(piece.role) - value(Role::Pawn);
    Miss::GivenBack.about(piece).unless(is_kept)?;
    Ok(Evidence::at(ply)
        .taken_man("hanging", piece)
        .arrow(step.from, step.to)
        .pays_off(ply, value(piece.role))
        .tells(Say::Takes))
}
