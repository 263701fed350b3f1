//! Gain of tempo: a piece needs two moves to strike, and the first of them is a check or a threat.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("2r1rk2/p4p1p/q4np1/5NQ1/3pp3/P7/1PP2PPP/1R3RK1 w - - 2 22", "Qh6+ Kg8 Qg7#").unwrap();
//! let findings = tactica_tempo::TEMPO.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Qh6+ brings the queen in with check, so there is no time to prepare for Qg7#."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds pieces that come closer with a `check` or with a `threat`, on the first move of a line.
pub static TEMPO: Detector = Detector::new(
    Theme::motif(
        "tempo",
        "Gain of tempo",
        "A piece cannot yet reach the square where it decides. It goes halfway with a check or a threat, so \
         the opponent has no time to prepare.",
    )
    .shown_by(
        "Lichess puzzle 3mWQH",
        "2r1rk2/p4p1p/q4np1/5NQ1/3pp3/P7/1PP2PPP/1R3RK1 w - - 2 22",
        "Qh6+ Kg8 Qg7#",
    ),
    &[tempo],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up();

conditions! {
    NoSecondMove => "{move} does not begin the line with a piece that we move again at once.",
    NotForcing => "{move} takes a piece, or neither checks nor makes {reply} save a man, so it is not played to gain time.",
    WasInReach => "The piece could have played {next} without {move}.",
    NothingWon => "{move} gains time for {next}, but that is not shown to win anything.",
}

sentences! {
    Checks => "{move} brings the {traveller.piece} in with check, so there is no time to prepare for {payoff}.",
    Threatens => "{move} brings the {traveller.piece} in with a threat, so there is no time to prepare for {payoff}.",
}

fn tempo(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, payoff) = (line.step(ply), ply + 2);
    let goes_on = line.get(payoff).filter(|next| ply == 0 && next.piece == step.piece);
    let next =
        goes_on.filter(|_| ![Role::Pawn, Role::King].contains(&step.role)).ok_or(Miss::NoSecondMove)?;
    let reply = line.step(ply + 1);
    let chases = || line.attacked_after(ply).contains(reply.from) && line.threatens(ply, step.to, reply.from);
    // Taking a piece is worth a move by itself.
    Miss::NotForcing.unless(step.captured <= Some(Role::Pawn) && (step.is_check() || chases()))?;
    Miss::WasInReach.unless(!line.before(ply).reach(step.from).with(step.from).contains(next.to))?;
    // Taking the man that blocked or fled is no second step: the first move had struck already.
    let strikes =
        !next.takes(reply) && (next.is_check() || next.is_capture() || line.mate_threat(payoff).is_some());
    let (_, gain) = line.goal(ply).filter(|_| strikes).ok_or(Miss::NothingWon)?;
    let (kind, sentence) = if step.is_check() { ("check", Say::Checks) } else { ("threat", Say::Threatens) };
    Ok(Evidence::at(ply)
        .kind(kind)
        .man("traveller", line.arriving(ply))
        .square("goal", next.to)
        .route(line, payoff)
        .pays_off(payoff, gain)
        .part(Part::Supporting)
        .tells(sentence))
}
