//! Demolition: an offer strips the pawns from the king, and the attack comes through the gap.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("2kr3r/pp1n1ppp/2p5/8/5B2/5Q2/PPP1BPPP/6K1 w - - 0 1", "Qxc6+ bxc6 Ba6#").unwrap();
//! let findings = tactica_demolition::DEMOLITION.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Qxc6+ gives up the queen to tear open the king's cover, and Ba6# comes through the gap."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds offers, accepted or declined, that take a pawn of the king's cover (`pawnTaken`) or make one capture
/// away from its file (`pawnDrawn`).
pub static DEMOLITION: Detector = Detector::new(
    Theme::motif(
        "demolition",
        "Demolition",
        "A piece is given up to take a pawn from in front of the king, or to drag one aside. The attack on \
         the king comes through the gap, and mates or wins material.",
    )
    .shown_by(
        "A constructed position",
        "2kr3r/pp1n1ppp/2p5/8/5B2/5Q2/PPP1BPPP/6K1 w - - 0 1",
        "Qxc6+ bxc6 Ba6#",
    ),
    &[demolition],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.may_pay_later(ply))
.also_when_declined();

conditions! {
    NoOffer => "{move} gives up no piece that the line takes.",
    NoCover => "{move} gives up a piece, but the king is not at home behind two or more pawns.",
    CoverStands => "{move} gives up a piece, but takes no pawn from in front of the king and drags none aside.",
    NoAttack => "{move} breaks the king's cover, but no attack on the king is shown to come through the gap.",
    NothingWon => "{move} breaks the king's cover and {payoff} uses the gap, but that is not shown to win.",
}

sentences! {
    PawnTaken => "{move} gives up the {offer.piece} to tear open the king's cover, and {payoff} comes through the gap.",
    PawnDrawn => "{move} gives up the {offer.piece} to drag {pawn} from the king's cover, and {payoff} comes through the gap.",
}

/// A lone pawn is no cover.
const LEAST_COVER: usize = 2;
/// An attack needs longer than most combinations to pay: five more moves.
const LONGEST_ATTACK: usize = 10;

/// A second offer only carries on what the first began.
fn demolition(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let evidence = offer_opens_the_king(line, ply)?;
    let mut earlier = (ply.saturating_sub(Analysis::HORIZON)..ply).step_by(2);
    Miss::NoOffer.unless(earlier.all(|earlier| offer_opens_the_king(line, earlier).is_err()))?;
    Ok(evidence)
}

fn offer_opens_the_king(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let offer = line.step(ply);
    Miss::NoOffer.unless(line.is_taken(ply) && offer.role != Role::Pawn && line.is_sacrifice(ply))?;
    let cover = cover(line.before(ply), line.them());
    Miss::NoCover.unless(cover.count() >= LEAST_COVER)?;
    let gap = cover & Bitboard::from(offer.to).with(line.step(ply + 1).from);
    Miss::CoverStands.unless(gap.any())?;

    let is_open = line.our_plies().next_back().is_some_and(|last| line.is_open_ended(last));
    let entry = line.follow_ups(ply).find(|&later| comes_through(line, later, gap) && besets(line, later));
    let entry = entry.ok_or(Miss::NoAttack.so_far(is_open))?;
    let mut attack = (entry..line.len().min(ply + LONGEST_ATTACK + 1)).step_by(2);
    let mate = line.mating_ply().filter(|&mate| mate <= ply + LONGEST_ATTACK);
    let won = mate.or_else(|| attack.find(|&later| line.won(ply, later) >= WORTHWHILE));
    let won = won.ok_or(Miss::NothingWon.with_payoff(entry).so_far(is_open))?;
    Miss::NoAttack.unless(mate.is_some() || is_sustained(line, ply, won))?;

    let after = line.after(ply);
    let evidence = Evidence::at(ply)
        .man("offer", line.arriving(ply))
        .man("king", after.king(line.them()))
        .squares("gap", gap)
        .route(line, entry)
        .pays_off(entry, line.won(ply, won))
        .part(Part::reason_for(line, ply));
    Ok(if gap.contains(offer.to) {
        evidence.kind("pawnTaken").tells(Say::PawnTaken)
    } else {
        evidence.kind("pawnDrawn").man("pawn", line.leaving(ply + 1)).tells(Say::PawnDrawn)
    })
}

/// The pawns on the king's file and those beside it, up to the third rank, if the king is behind them.
fn cover(board: Scene, side: Color) -> Bitboard {
    let king = board.king(side).square;
    let rank = |square: Square| side.relative_rank(square.rank());
    let shelters = |&pawn: &Square| {
        pawn.file().distance(king.file()) <= 1 && (rank(king)..=Rank::Third).contains(&rank(pawn))
    };
    if rank(king) > Rank::Second {
        return Bitboard::EMPTY;
    }
    board.by_piece(side.pawn()).into_iter().filter(shelters).collect()
}

/// Whether our move at `ply` lands where the missing pawns stood or guarded, or moves or aims across the `gap`.
fn comes_through(line: &Analysis, ply: usize, gap: Bitboard) -> bool {
    let (step, king) = (line.step(ply), line.after(ply).king(line.them()).square);
    let unguarded = gap.into_iter().any(|pawn| attacks::pawn_attacks(line.them(), pawn).contains(step.to));
    let checks_across = |checker| attacks::between(checker, king).with(king).intersects(gap);
    unguarded
        || line.crossed(ply).with(step.to).intersects(gap)
        || step.checkers.into_iter().any(checks_across)
        || (!step.is_check() && line.covered_after(ply).intersects(gap))
}

/// Whether our move at `ply` checks or threatens mate.
fn besets(line: &Analysis, ply: usize) -> bool {
    line.step(ply).is_check() || line.threat_to_win(ply, MATE).is_some()
}

/// Whether it is an attack on the king that wins material at `won`. A single check that picks up a loose piece
/// is none.
fn is_sustained(line: &Analysis, ply: usize, won: usize) -> bool {
    let mut blows = (ply + 2..won).step_by(2).filter(|&later| besets(line, later));
    let gives_way = |check: usize| !line.step(check + 1).is_capture() && line.is_taken(check + 1);
    blows
        .next()
        .is_some_and(|first| !line.step(first).is_check() || gives_way(first) || blows.next().is_some())
}
