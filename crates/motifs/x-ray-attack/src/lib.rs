//! X-ray: a line piece backs up a square through an enemy man, and takes back there when that man captures.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("1R1r2k1/2q2ppp/8/1Q6/8/6P1/5P1P/6K1 w - - 0 1", "Qe8+ Rxe8 Rxe8#").unwrap();
//! let findings = tactica_x_ray_attack::X_RAY_ATTACK.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "The rook on b8 backs up Qe8+ through the rook on d8: Rxe8 is met by Rxe8#."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds X-ray attacks, accepted or declined.
pub static X_RAY_ATTACK: Detector = Detector::new(
    Theme::motif(
        "xRayAttack",
        "X-ray attack",
        "A line piece supports a square through an enemy man. When that man captures there, the piece takes \
         back, or protects the man that does.",
    )
    .shown_by("Lichess Practice", "1R1r2k1/2q2ppp/8/1Q6/8/6P1/5P1P/6K1 w - - 0 1", "Qe8+ Rxe8 Rxe8#"),
    &[x_ray_attack],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| {
    line.is_taken(ply) && line.get(ply + 2).is_none_or(|next| next.to == line.step(ply).to)
})
.needing_a_follow_up()
.also_when_declined();

conditions! {
    NoExchange => "{move} is not followed by a capture and our recapture on the same square.",
    NothingBetween => "{next} takes back, but relies on no line through the square that the {it.piece} came from.",
}

sentences! {
    BacksUp => "{attacker} backs up {move} through {screen}: {reply} is met by {payoff}.",
}

fn x_ray_attack(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (square, payoff) = (line.step(ply).to, ply + 2);
    Miss::NoExchange.unless(line.is_taken(ply) && line.get(payoff).is_some_and(|next| next.to == square))?;
    let (screen, after) = (line.leaving(ply + 1), line.after(ply + 1));
    let is_behind = |&piece: &Square| attacks::between(piece, square).contains(screen.square);
    let attacker = after
        .line_attackers(square, line.us())
        .into_iter()
        .find(is_behind)
        .and_then(|piece| after.man(piece));
    let is_needed = |attacker: &Man| {
        attacker.square == line.step(payoff).from || line.fails_on(&after.without(attacker.square), payoff)
    };
    let attacker = attacker.filter(is_needed).ok_or(Miss::NothingBetween.about(screen))?;
    Ok(Evidence::at(ply)
        .man("attacker", attacker)
        .man("screen", screen)
        .square("target", square)
        .arrow(attacker.square, square)
        .pays_off(payoff, line.yields(ply, payoff))
        .part(Part::Decisive)
        .tells(Say::BacksUp))
}
