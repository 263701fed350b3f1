//! Greek gift: a bishop gives itself up for the rook's pawn beside the castled king, and knight and queen follow.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let fen = "rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 0 7";
//! let line = Line::parse(fen, "Bxh7+ Kxh7 Ng5+ Kg8 Qh5").unwrap();
//! let findings = tactica_greek_gift::GREEK_GIFT.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Bxh7+ gives the bishop up to open the king's cover, and Ng5+ brings the attack on."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds the bishop sacrifice on h7 or h2.
pub static GREEK_GIFT: Detector = Detector::new(
    Theme::motif(
        "greekGift",
        "Greek gift",
        "A bishop takes the pawn on h7 or h2 with check and can be taken. A knight check on the g-file or \
         the queen on the h-file carries the attack on.",
    )
    .shown_by(
        "A position from the French Defence",
        "rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 0 7",
        "Bxh7+ Kxh7 Ng5+ Kg8 Qh5",
    ),
    &[greek_gift],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    NotTheSacrifice => "{move} is not a bishop taking the h-pawn with check beside the castled king.",
    Protected => "The king cannot take the bishop after {move}, so it is no gift.",
    NoAttackFollows => "Neither a knight on the g-file nor the queen on the h-file follows {move} with an attack.",
}

sentences! {
    Offers => "{move} gives the bishop up to open the king's cover, with knight and queen ready to follow.",
    Attacks => "{move} gives the bishop up to open the king's cover, and {payoff} brings the attack on.",
}

/// How far from the sacrifice a move can land and still be part of the attack.
const KING_ZONE: u32 = 2;
/// The knight or the queen comes in at once, or after one other move. A slower attack is not the Greek gift.
const MOST_FOLLOW_UPS: usize = 2;

fn greek_gift(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    let square = |file, rank| Square::from_coords(file, line.us().relative_rank(rank));
    let takes_the_pawn = step.role == Role::Bishop
        && step.captured == Some(Role::Pawn)
        && step.to == square(File::H, Rank::Seventh);
    Miss::NotTheSacrifice
        .unless(takes_the_pawn && after.king(line.them()).square == square(File::G, Rank::Eighth))?;
    let king = after.king(line.them());
    Miss::Protected.unless(after.keeps_king_safe(king.square, step.to))?;

    let (outpost, h_file) = (square(File::G, Rank::Fifth), Bitboard::from(File::H));
    let evidence =
        || Evidence::at(ply).man("bishop", line.arriving(ply)).man("king", king).part(Part::Decisive);
    if line.is_our_last(ply) {
        let knight =
            (after.attackers(outpost, line.us()) & after.knights()).first().ok_or(Miss::NoAttackFollows)?;
        let unblocked = after.without(knight);
        let queen_comes = after
            .by_piece(line.us().queen())
            .into_iter()
            .any(|queen| unblocked.attacks_from(queen).intersects(h_file));
        Miss::NoAttackFollows.unless(queen_comes && after.exchange(knight, outpost) >= 0)?;
        return Ok(evidence().square("followUp", outpost).arrow(knight, outpost).tells(Say::Offers));
    }
    // A queen check after which play turns away from the king is no attack on it.
    let stays_on_the_king =
        |check: usize| line.follow_ups(check).any(|later| line.step(later).to.distance(step.to) <= KING_ZONE);
    let attacks = |&later: &usize| {
        let next = line.step(later);
        (next.role == Role::Knight && next.to == outpost)
            || (next.role == Role::Queen
                && h_file.contains(next.to)
                && !next.is_capture()
                && (!next.is_check() || line.mates_at(later) || stays_on_the_king(later)))
    };
    let follow_up = line.follow_ups(ply).take(MOST_FOLLOW_UPS).find(attacks).ok_or(Miss::NoAttackFollows)?;
    Ok(evidence()
        .square("followUp", line.step(follow_up).to)
        .route(line, follow_up)
        .pays_off(follow_up, line.yields(ply, follow_up))
        .tells(Say::Attacks))
}
