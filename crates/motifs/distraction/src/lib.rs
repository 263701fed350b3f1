//! Distraction: a quiet threat chases a guard away, and we strike a square that it covered.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1", "g5 Nh5 Rxd5").unwrap();
//! let findings = tactica_distraction::DISTRACTION.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "g5 chases the knight from f6, where it guarded d5, and Rxd5 takes there."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds distractions.
pub static DISTRACTION: Detector = Detector::new(
    Theme::motif(
        "distraction",
        "Distraction",
        "A quiet move threatens a guard, which retreats. We then mate, or take at least a minor piece, on \
         another square that it used to cover.",
    )
    .shown_by("A constructed position", "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1", "g5 Nh5 Rxd5"),
    &[distraction],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up();

conditions! {
    ThreatCaptures => "{move} is a capture, and a distraction starts with a quiet threat.",
    ThreatChecks => "{move} is a check, which forces a reply and lures nobody.",
    NothingChased => "No man that {move} attacks moves away in reply.",
    EmptyThreat => "{move} attacks {it}, but taking it would win nothing in the exchange on its square.",
    RetreatCaptures => "{reply} is a capture and no retreat, so this is an exchange.",
    NoPayoff => "{move} chases {it}, but we never mate or take a piece on a square that it left unguarded.",
    TradeOnRefuge => "{payoff} takes the {it.piece} on the square it ran to, so this is a trade.",
    SmallPrize => "{payoff} takes only a pawn, and a distraction wins at least a minor piece.",
    StillDefended => "After {reply}, the square of {payoff} still has more defenders than attackers.",
}

sentences! {
    Mates => "{move} chases the {guard.piece} from {guard.square}, where it covered {abandoned}, and {payoff} mates there.",
    Takes => "{move} chases the {guard.piece} from {guard.square}, where it guarded {abandoned}, and {payoff} takes there.",
}

fn distraction(line: &Analysis, threat: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(threat), line.after(threat));
    Miss::ThreatCaptures.unless(!step.is_capture())?;
    Miss::ThreatChecks.unless(!step.is_check())?;
    let retreat = line.get(threat + 1).filter(|reply| line.attacked_after(threat).contains(reply.from));
    let retreat = retreat.ok_or(Miss::NothingChased)?;
    let guard = line.leaving(threat + 1);
    Miss::EmptyThreat.about(guard).unless(after.wins_by(step.to, guard.square))?;
    Miss::RetreatCaptures.unless(!retreat.is_capture())?;
    let payoff = strike(line, threat, guard)?;

    let abandoned = line.step(payoff).to;
    let is_direct = payoff == threat + 2 && line.won(payoff, payoff) > 0;
    Ok(Evidence::at(threat)
        .man("guard", guard)
        .square("retreat", retreat.to)
        .square("abandoned", abandoned)
        .arrow(step.to, guard.square)
        .arrow(guard.square, retreat.to)
        .arrow(guard.square, abandoned)
        .pays_off(payoff, line.yields(threat, payoff))
        .part(if is_direct { Part::Leading } else { Part::Supporting })
        .tells(if line.mates_at(payoff) { Say::Mates } else { Say::Takes }))
}

/// The first later move of ours that cashes in on a square which the guard gave up.
fn strike(line: &Analysis, threat: usize, guard: Man) -> Result<usize, Rejection> {
    let (retreat, after) = (line.step(threat + 1), line.after(threat + 1));
    let abandoned = line.abandoned_by(threat + 1);
    let mut miss = Miss::NoPayoff.about(guard);
    for later in line.our_plies_after(threat) {
        let step = line.step(later);
        if step.takes(retreat) && step.to == retreat.to {
            miss = Miss::TradeOnRefuge.about(guard).with_payoff(later);
        }
        if step.takes(retreat) || !abandoned.contains(step.to) || !(step.is_capture() || line.mates_at(later))
        {
            continue;
        }
        let defenders = after.guards(step.to, line.them());
        if !line.mates_at(later) && step.captured.map_or(0, value) < value(Role::Knight) {
            miss = Miss::SmallPrize.with_payoff(later);
        } else if after.guards(step.to, line.us()).count() < defenders.count() {
            miss = Miss::StillDefended.with_payoff(later);
        } else if !defenders.contains(retreat.to) {
            return Ok(later);
        }
    }
    Err(miss)
}
