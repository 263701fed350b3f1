//! Attraction: an offer drags the king, the queen or a rook onto a square where we then hit it.

use tactica_motif::prelude::*;

/// Finds attractions, accepted or declined.
pub static ATTRACTION: Detector = Detector::new(
    Theme::motif(
        "attraction",
        "Attraction",
        "An offer drags the king, the queen or a rook onto a square where we then hit it. Books call it a decoy.",
    )
    .shown_by("Réti against Tartakower, Vienna 1910", "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9", "Qd8+ Kxd8 Bg5+ Kc7 Bd8#"),
    &[attraction],
)
.rejecting(Miss::ALL).needing_a_follow_up()
.also_when_declined();

conditions! {
    NotTaken => "{move} is not taken, with a move of ours to follow, so it draws nothing in.",
    MinorPiece => "{reply} brings only {it}, and an attraction draws the king, the queen or a rook.",
    Recaptured => "{next} simply takes back, so this is an exchange.",
    NotHit => "{reply} brings {it}, but {next} does not attack it there.",
    GetsAway => "{next} attacks {it}, but nothing comes of that.",
}

fn attraction(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NotTaken.unless(line.is_taken(ply) && !line.is_our_last(ply))?;
    let (lured, origin, hit) = (line.arriving(ply + 1), line.step(ply + 1).from, ply + 2);
    Miss::MinorPiece.about(lured).unless(value(lured.role) >= value(Role::Rook))?;
    Miss::Recaptured.unless(line.step(hit).to != lured.square)?;
    let after = line.after(hit);
    let king = after.king(line.them()).square;
    let through_the_king = after.skewered(king, line.us()).filter(|pair| pair.behind == lured);
    let hitters = line.new_attackers(hit, lured.square)
        | through_the_king.map(|pair| pair.attacker.square).collect::<Bitboard>();
    Miss::NotHit.about(lured).unless(hitters.any())?;

    let evidence = Evidence::at(ply)
        .man("lured", lured)
        .square("origin", origin)
        .squares("attackers", hitters)
        .arrow(origin, lured.square)
        .part(Part::reason_for(line, ply))
        .says(if line.mates_at(hit) && lured.role == Role::King {
            "{move} draws the king to {lured.square}, where {next} finishes it."
        } else {
            "{move} draws the {lured.piece} to {lured.square}, where {next} hits it."
        });
    if lured.role == Role::King {
        return Ok(evidence.pays_off(hit, line.outcome(ply, hit)));
    }
    // A queen or rook can step away, unless it is caught on a line or the same move attacks something else.
    let gets_away = Miss::GetsAway.about(lured);
    let is_through_the_hit = |from: Option<Square>, takes_lured: bool| {
        takes_lured || from.is_some_and(|from| hitters.contains(from))
    };
    if line.is_our_last(hit) {
        gets_away.unless(
            line.is_open_ended(hit) && line.step(hit).captured.map_or(0, value) < value(lured.role),
        )?;
        let defence = line.best_defence(hit, lured.square.into()).ok_or(gets_away)?;
        let refuge =
            if defence.reply.from() == Some(lured.square) { defence.reply.to() } else { lured.square };
        let gain = line.swing(ply, hit) + defence.gain;
        gets_away
            .unless(gain > 0 && is_through_the_hit(defence.strike.from(), defence.strike.to() == refuge))?;
        return Ok(evidence.proved_by(hit + 1, [defence.reply, defence.strike]).pays_off(hit, gain));
    }
    let capture = line.capture_of(lured.square, hit);
    let payoff = capture.unwrap_or(hit + 2);
    let is_won = line.gain(ply, payoff) > 0 && line.gain(ply, payoff) > line.swing(ply, hit);
    gets_away.unless(is_won && is_through_the_hit(Some(line.step(payoff).from), capture.is_some()))?;
    Ok(evidence.pays_off(payoff, line.gain(ply, payoff)))
}
