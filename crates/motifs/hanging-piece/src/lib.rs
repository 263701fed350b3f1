//! Hanging piece: the first move takes a piece that was simply left to be taken.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("r2qkb1r/ppp2ppp/2n1pn2/2N5/8/5N2/PPPP1PPP/R1BQR1K1 b kq - 1 9", "Bxc5").unwrap();
//! let findings = tactica_hanging_piece::HANGING_PIECE.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Bxc5 takes a knight that nothing defends.");
//! ```

use tactica_motif::prelude::*;

/// Finds pieces that are simply taken: undefended ones, which have no kind, those that are `outnumbered`, and those that a
/// `cheaper` man attacks.
pub static HANGING_PIECE: Detector = Detector::new(
    Theme::motif(
        "hangingPiece",
        "Hanging piece",
        "The first move takes a piece that was left to be taken: nothing defends it, taking back would only lose more, \
         or a cheaper man attacks it. It keeps the gain, and is not just an even recapture.",
    )
    .shown_by(
        "Lichess puzzle nzQeu",
        "r2qkb1r/ppp2ppp/2n1pn2/2N5/8/5N2/PPPP1PPP/R1BQR1K1 b kq - 1 9",
        "Bxc5",
    ),
    &[hanging_piece],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| ply == 0 && line.step(ply).captured > Some(Role::Pawn));

conditions! {
    NoPieceTaken => "{move} is not a first move that takes a piece.",
    Defended => "{it} is defended, and winning it takes more than one capture.",
    EvenRecapture => "{move} only takes back what the opponent had just taken.",
    GivenBack => "{move} takes {it}, but is not shown to keep the material.",
}

sentences! {
    Takes => "{move} takes a {hanging.piece} that nothing defends.",
    Outnumbered => "{move} takes a {hanging.piece} that is attacked more often than it is defended.",
    Cheaper => "{move} takes a {hanging.piece} that was left under attack by a cheaper man.",
}

fn hanging_piece(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    let role = step.captured.filter(|&role| ply == 0 && role != Role::Pawn).ok_or(Miss::NoPieceTaken)?;
    let piece = Man { square: step.to, role };
    if line.after(ply).attackers(step.to, line.them()).any() {
        return poorly_defended(line, piece);
    }
    Miss::EvenRecapture.unless(line.just_lost(ply).map_or(0, value) < value(piece.role))?;
    // Of a queen, enough is left after some counterplay.
    let least = (value(piece.role) - value(Role::Pawn)).min(value(Role::Rook));
    let is_kept = line.mating_ply().is_some() || line.won(ply, ply) >= least;
    Miss::GivenBack.about(piece).unless(is_kept)?;
    let part = if is_a_race(line) { Part::Supporting } else { Part::Leading };
    Ok(taken(line, piece, value(piece.role)).part(part).tells(Say::Takes))
}

/// The `piece` has a guard, but our first move alone wins: taking back either costs more or gets too little.
fn poorly_defended(line: &Analysis, piece: Man) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(0), line.after(0));
    let count = line.before(0).exchange(step.from, step.to);
    let is_cheaper = value(piece.role) - value(step.role) >= WORTHWHILE;
    let is_free = |guard: Square| after.kings().contains(guard) || after.keeps_king_safe(guard, step.to);
    let is_outnumbered = count >= value(piece.role)
        && !line.is_taken(0)
        && after.attackers(step.to, line.them()).into_iter().all(is_free);
    Miss::Defended.about(piece).unless((is_cheaper || is_outnumbered) && line.mating_ply().is_none())?;
    // A piece that has just taken a pawn may still have been left there.
    let is_far_more = line.just_lost(0) == Some(Role::Pawn) && is_cheaper && count >= value(Role::Rook);
    let takes_back =
        line.answered_on_its_square(0).is_some_and(|last| last.is_capture() || last.is_promotion());
    Miss::EvenRecapture.unless(!takes_back || is_far_more)?;
    let gain = line.won(0, 0);
    Miss::GivenBack.about(piece).unless(gain >= WORTHWHILE)?;
    // Where a later move wins more, the capture only began the combination.
    let is_all = line.follow_ups(0).all(|later| {
        line.swing(0, later) <= gain + value(Role::Pawn) || line.won(0, later) <= gain + value(Role::Pawn)
    });
    let evidence = taken(line, piece, gain).part(if is_all && !is_a_race(line) {
        Part::Leading
    } else {
        Part::Supporting
    });
    Ok(if is_cheaper {
        evidence.kind("cheaper").tells(Say::Cheaper)
    } else {
        evidence.kind("outnumbered").tells(Say::Outnumbered)
    })
}

/// Whether they answer by taking as good a piece elsewhere, so that what follows decides.
fn is_a_race(line: &Analysis) -> bool {
    line.starts_a_race() && line.swing(0, 1) <= 0
}

fn taken(line: &Analysis, piece: Man, gain: i32) -> Evidence {
    Evidence::at(0).taken_man("hanging", piece).arrow(line.step(0).from, piece.square).pays_off(0, gain)
}
