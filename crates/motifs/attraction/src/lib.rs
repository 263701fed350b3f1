//! Attraction: an offer drags the king, the queen or a rook onto a square where we then hit it.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let fen = "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9";
//! let line = Line::parse(fen, "Qd8+ Kxd8 Bg5+ Kc7 Bd8#").unwrap();
//! let findings = tactica_attraction::ATTRACTION.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Qd8+ draws the king to d8, where Bg5+ hits it.");
//! ```

use tactica_motif::prelude::*;

/// Finds attractions, accepted or declined.
pub static ATTRACTION: Detector = Detector::new(
    Theme::motif(
        "attraction",
        "Attraction",
        "An offer drags the king, the queen or a rook onto a square where we then hit it. Books call it a \
         decoy.",
    )
    .shown_by(
        "Réti against Tartakower, Vienna 1910",
        "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9",
        "Qd8+ Kxd8 Bg5+ Kc7 Bd8#",
    ),
    &[hit_at_once, hit_later],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| lured(line, ply).is_ok())
.needing_a_follow_up()
.also_when_declined();

conditions! {
    NotTaken => "{move} is not taken, with a move of ours to follow, so it draws nothing in.",
    MinorPiece => "{reply} brings only {it}, and an attraction draws the king, the queen or a rook.",
    Recaptured => "{next} simply takes back, so this is an exchange.",
    NotHit => "{reply} brings {it}, but {next} does not attack it there.",
    GetsAway => "{next} attacks {it}, but nothing is shown to come of that.",
}

sentences! {
    Mates => "{move} draws the king to {lured.square}, where {next} finishes it.",
    Hits => "{move} draws the {lured.piece} to {lured.square}, where {next} hits it.",
    LinesUp => "{move} draws the {lured.piece} to {lured.square}, where {next} catches it behind the king.",
    HitsLater => "{move} draws the {lured.piece} to {lured.square}, where {payoff} will hit it.",
}

/// Our next move hits the lured man where it has landed.
fn hit_at_once(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (lured, origin, hit) = (lured(line, ply)?, line.step(ply + 1).from, ply + 2);
    let after = line.after(hit);
    let king = after.king(line.them()).square;
    let through_the_king = after.skewered(king, line.us()).filter(|pair| pair.behind == lured);
    let hitters = line.new_attackers(hit, lured.square)
        | through_the_king.map(|pair| pair.attacker.square).collect::<Bitboard>();
    Miss::NotHit.about(lured).unless(hitters.any())?;

    let evidence = Evidence::at(ply).later_man("lured", lured, line, hit).square("origin", origin);
    let evidence = evidence.square("lure", lured.square);
    let evidence = after
        .men(hitters)
        .fold(evidence, |evidence, hitter| evidence.later_man("attackers", hitter, line, hit + 1))
        .arrow(origin, lured.square)
        .route(line, hit)
        .part(Part::reason_for(line, ply))
        .tells(match lured.role {
            Role::King if line.mates_at(hit) => Say::Mates,
            _ if line.new_attackers(hit, lured.square).is_empty() => Say::LinesUp,
            _ => Say::Hits,
        });
    if lured.role == Role::King {
        return Ok(evidence.pays_off(hit, line.yields(ply, hit)));
    }
    // A queen or rook can step away, unless it is caught on a line or the same move attacks something else.
    let gets_away = Miss::GetsAway.about(lured);
    let may_fall = line.is_open_ended(hit) && line.step(hit).captured.map_or(0, value) < value(lured.role);
    gets_away.so_far(may_fall).unless(!line.is_our_last(hit))?;
    let capture = line.capture_of(lured.square, hit);
    let payoff = capture.unwrap_or(hit + 2);
    let is_won = line.won(ply, payoff) > 0 && line.won(ply, payoff) > line.swing(ply, hit);
    gets_away.unless(is_won && (capture.is_some() || hitters.contains(line.step(payoff).from)))?;
    Ok(evidence.pays_off(payoff, line.won(ply, payoff)))
}

/// The lured man stays where it is while we prepare, and is hit by a later move.
fn hit_later(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (lured, origin) = (lured(line, ply)?, line.step(ply + 1).from);
    let not_hit = Miss::NotHit.about(lured);
    not_hit.unless(line.is_sacrifice(ply) && hit_at_once(line, ply).is_err())?;
    let early = line.try_test(ply, |obstacle| matches!(obstacle, Obstacle::Absent(_)));
    let falls = |hit: usize| lured.role == Role::King || line.capture_of(lured.square, hit - 2).is_some();
    let early = early.filter(|early| early.payoff > ply + 2 && falls(early.payoff)).ok_or(not_hit)?;
    Ok(Evidence::at(ply)
        .later_man("lured", lured, line, ply + 2)
        .square("origin", origin)
        .square("lure", lured.square)
        .later_man("attackers", line.leaving(early.payoff), line, early.payoff)
        .arrow(origin, lured.square)
        .route(line, early.payoff)
        .pays_off(early.payoff, early.gain)
        .tells(Say::HitsLater))
}

/// The man that takes our offer, where it lands, unless we simply take it back.
fn lured(line: &Analysis, ply: usize) -> Result<Man, Rejection> {
    Miss::NotTaken.unless(line.is_offer_taken(ply) && !line.is_our_last(ply))?;
    let lured = line.arriving(ply + 1);
    Miss::MinorPiece.about(lured).unless(value(lured.role) >= value(Role::Rook))?;
    Miss::Recaptured.unless(line.step(ply + 2).to != lured.square)?;
    Ok(lured)
}
