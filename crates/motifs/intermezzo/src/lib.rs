//! Intermezzo: we could take back at once, insert a forcing move, and take back then.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("4r2k/pp3pRp/2p5/3p3P/3P4/2P2P2/PP3P2/3KR3 b - - 0 28", "Rxe1+ Kxe1 Kxg7").unwrap();
//! let findings = tactica_intermezzo::INTERMEZZO.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Rxe1+ is played in between, and only then does Kxg7 take the rook on g7.");
//! ```

use tactica_motif::prelude::*;

/// Finds in-between moves. On the first move they are surest when the set-up move is known.
pub static INTERMEZZO: Detector = Detector::new(
    Theme::motif(
        "intermezzo",
        "Intermezzo",
        "We could take back at once, but insert a check, a capture or a threat first, and take back \
         afterwards.",
    )
    .shown_by(
        "Lichess puzzle 1LdgC",
        "4r2k/pp3pRp/2p5/3p3P/3P4/2P2P2/PP3P2/3KR3 b - - 0 28",
        "Rxe1+ Kxe1 Kxg7",
    ),
    &[intermezzo],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| {
    line.previous(ply).is_none_or(|last| last.is_capture() && last.to() != line.step(ply).to)
})
.needing_a_follow_up();

conditions! {
    NothingToTakeBack => "The opponent had not just captured before {move}, as far as we know.",
    TakesBackAtOnce => "{move} takes back at once.",
    NeverTakesBack => "{move} leaves {it} alone, and we do not take it there afterwards.",
    CouldNotTakeBack => "We could not have taken {it} in place of {move}, so nothing was put off.",
    NotForcing => "{move} does not check or capture, and makes no new threat to mate or to win what it attacks.",
}

sentences! {
    ComesFirst => "{move} is played in between, and only then does {payoff} take {postponed}.",
}

fn intermezzo(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, before) = (line.step(ply), line.before(ply));
    let intruder = intruder(line, ply).filter(|man| man.role != Role::King).ok_or(Miss::NothingToTakeBack)?;
    Miss::TakesBackAtOnce.unless(step.to != intruder.square)?;
    let waits =
        |&payoff: &usize| line.stays(intruder.square, ply, payoff) && keeps_the_move(line, ply + 2, payoff);
    let payoff =
        line.capture_of(intruder.square, ply).filter(waits).ok_or(Miss::NeverTakesBack.about(intruder))?;
    let taker = line.step(payoff).from;
    let could_take = before.attackers(intruder.square, line.us()).contains(taker)
        && before.keeps_king_safe(taker, intruder.square);
    Miss::CouldNotTakeBack.about(intruder).unless(could_take)?;
    // A man that could have run to safety, and did not, was held there by something more urgent.
    let after = line.after(ply);
    let is_safe =
        |exit| after.exchange(intruder.square, exit) >= 0 && after.keeps_king_safe(intruder.square, exit);
    let had_no_time = || {
        payoff == ply + 2
            && intruder.role != Role::Pawn
            && after.reach(intruder.square).into_iter().any(is_safe)
    };
    Miss::NotForcing.unless(line.is_forcing(ply) || had_no_time())?;
    Ok(Evidence::at(ply)
        .man("postponed", intruder)
        .square("inserted", step.to)
        .arrow(taker, intruder.square)
        .pays_off(payoff, line.yields(ply, payoff))
        .tells(Say::ComesFirst))
}

/// The enemy man that has just captured. With no set-up move to tell, it is a piece that we could take to
/// get back, give or take a pawn, the material that we are missing.
fn intruder(line: &Analysis, ply: usize) -> Option<Man> {
    let before = line.before(ply);
    if let Some(previous) = line.previous(ply) {
        return if previous.is_capture() { before.man(previous.to()) } else { None };
    }
    let missing = -before.balance(line.us());
    let pieces = before.men(line.doomed(ply) & !before.pawns());
    pieces
        .filter(|piece| (value(piece.role) - missing).abs() <= value(Role::Pawn))
        .find(|piece| before.loss_on(piece.square) >= value(piece.role))
}

/// Whether all our moves from `first` until `payoff` are checks or captures.
fn keeps_the_move(line: &Analysis, first: usize, payoff: usize) -> bool {
    (first..payoff).step_by(2).all(|ply| line.step(ply).is_check() || line.step(ply).is_capture())
}
