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
         the opponent has no time to prepare. Or a piece that has to move, or to take back, does so with a check or a threat.",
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
.needing_a_follow_up()
.at_a_second_look(&[saves_with_check, takes_back_with_a_threat]);

conditions! {
    NoSecondMove => "{move} does not begin the line with a piece that we move again at once.",
    NotForcing => "{move} takes a piece, or neither checks nor makes {reply} save a man, so it is not played to gain time.",
    WasInReach => "The piece could have played {next} without {move}.",
    NothingWon => "{move} gains time for {next}, but that is not shown to win anything.",
}

sentences! {
    Checks => "{move} brings the {traveller.piece} in with check, so there is no time to prepare for {payoff}.",
    Threatens => "{move} brings the {traveller.piece} in with a threat, so there is no time to prepare for {payoff}.",
    Saves => "{move} takes the {traveller.piece} out of the attack with check, and so gains time.",
    TakesBack => "{move} takes back with gain of time, since it attacks {attacked}.",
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

/// An attacked piece leaves with check, and the search at full strength has us ahead.
fn saves_with_check(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    Miss::NoSecondMove.unless(ply == 0 && ![Role::Pawn, Role::King].contains(&step.role))?;
    let escapes =
        line.before(ply).loss_on(step.from) >= WORTHWHILE && !line.is_sacrifice(ply) && !line.is_taken(ply);
    Miss::NotForcing.unless(escapes && step.is_check() && step.captured <= Some(Role::Pawn))?;
    Miss::NothingWon.unless(!line.after(ply).is_ending() && line.seems_better())?;
    let king = line.after(ply).king(line.them()).square;
    Ok(gains_time(line, "check").arrows_to(step.checkers, king).tells(Say::Saves))
}

/// A recapture attacks a piece, and that search has us ahead.
fn takes_back_with_a_threat(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    Miss::NoSecondMove.unless(ply == 0 && line.just_lost(ply).is_some() && !line.is_taken(ply))?;
    let pieces = after.men(after.threatened_by(step.to) & !after.pawns());
    let attacked = pieces.max_by_key(|piece| value(piece.role)).ok_or(Miss::NotForcing)?;
    Miss::NothingWon.unless(line.threatens(ply, step.to, attacked.square) && line.seems_better())?;
    Ok(gains_time(line, "threat")
        .man("attacked", attacked)
        .arrow(step.to, attacked.square)
        .tells(Say::TakesBack))
}

fn gains_time(line: &Analysis, kind: &'static str) -> Evidence {
    Evidence::at(0).kind(kind).man("traveller", line.arriving(0)).part(Part::Supporting)
}
