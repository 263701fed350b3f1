//! Under-promotion: a pawn becomes a knight, bishop or rook because a queen would be worse.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1", "c8=R Ra4 Kb3").unwrap();
//! let findings = tactica_under_promotion::UNDER_PROMOTION.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "c8=Q would allow Rc4+ Qxc4, stalemate; the rook avoids it.");
//! ```

use shakmaty::{Chess, Move};
use tactica_motif::prelude::*;
use tactica_search::{forced_mate, stalemate_trap};

/// Finds under-promotions that mate (`knightMate`), that avoid a `stalemate`, a `stalemateTrap` or a mate
/// (`avoidsMate`), that an `engine` prefers, and a `laterKnight`. It leaves out those where a queen does as well.
pub static UNDER_PROMOTION: Detector = Detector::new(
    Theme::motif(
        "underPromotion",
        "Under-promotion",
        "A pawn becomes a knight, bishop or rook for a reason: a queen would miss a mate, give stalemate, be \
         mated or score clearly worse. A knight later in the line counts unless a queen mates.",
    )
    .shown_by("The Saavedra study", "8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1", "c8=R Ra4 Kb3"),
    &[under_promotion],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.step(ply).promotion.is_some());

conditions! {
    NoPromotion => "{move} does not promote a pawn.",
    Queens => "{move} makes a queen.",
    QueenMates => "A queen in place of {move} would mate, so the choice is cosmetic.",
    CannotWinEither => "A queen would give stalemate, but {move} cannot win either.",
    QueenIsNoWorse => "A queen in place of {move} would run into no stalemate and no mate in three that {move} avoids.",
    QueenScoresAsWell => "The engine does not rate {move} clearly above a queen.",
}

sentences! {
    KnightMate => "{move} is mate, and {proof} would not be.",
    Scores => "{move} scores {played}, and {proof} only {alternative}.",
    LaterKnight => "{move} makes a knight, which hits squares that {proof} would not.",
    Stalemate => "{proof} would be stalemate; the {promotion.piece} leaves the opponent a move.",
    StalemateTrap => "{proof.first} would allow {proof.rest}, stalemate; the {promotion.piece} avoids it.",
    AvoidsMate => "{proof.first} would lose to {proof.rest}; {move} does not allow that.",
}

/// With no engine to ask, a queen loses by force if it is mated within this many moves.
const MATE_DEPTH: u32 = 3;

/// Why the lesser piece is better.
struct Reason {
    kind: &'static str,
    sentence: Say,
    /// What follows the promotion to a queen.
    refutation: Vec<Move>,
}

impl Reason {
    fn new(kind: &'static str, sentence: Say) -> Reason {
        Reason { kind, sentence, refutation: Vec::new() }
    }
}

fn under_promotion(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    let piece = step.promotion.ok_or(Miss::NoPromotion)?;
    Miss::Queens.unless(piece != Role::Queen)?;
    let queening = Move::Normal {
        role: Role::Pawn,
        from: step.from,
        capture: step.captured,
        to: step.to,
        promotion: Some(Role::Queen),
    };
    let mut queen = line.position(ply).clone();
    queen.play_unchecked(queening);
    Miss::QueenMates.unless(!queen.is_checkmate())?;

    let scores = line.scores().promotion.filter(|_| ply == 0);
    let reason = if line.mates_at(ply) {
        Reason::new("knightMate", Say::KnightMate)
    } else if let Some(scores) = scores {
        Miss::QueenScoresAsWell.unless(scores.favours_played())?;
        let by_score = Reason::new("engine", Say::Scores);
        probe(line.position(ply + 1), &queen).unwrap_or(by_score)
    } else {
        let later_knight = Reason::new("laterKnight", Say::LaterKnight);
        probe(line.position(ply + 1), &queen)
            .or_else(|miss| if ply > 0 && piece == Role::Knight { Ok(later_knight) } else { Err(miss) })?
    };

    let evidence = Evidence::at(ply)
        .kind(reason.kind)
        .man("promotion", line.arriving(ply))
        .arrows(
            step.to,
            line.after(ply).attacks_from(step.to)
                & line.after(ply).by_color(line.them())
                & !line.after(ply).pawns(),
        )
        .prepared_at(line.build_up(ply))
        .pays_off(ply, line.yields(ply, ply))
        .part(Part::Decisive)
        .proved_by(ply, [queening].into_iter().chain(reason.refutation))
        .tells(reason.sentence);
    Ok(match scores {
        Some(scores) => evidence.scored(scores),
        None => evidence,
    })
}

/// The first test that the queen fails and the piece that was played does not.
fn probe(played: &Chess, queen: &Chess) -> Result<Reason, Miss> {
    let can_still_win = !played.has_insufficient_material(!played.turn()) && !played.is_stalemate();
    if queen.is_stalemate() {
        let reason = Reason::new("stalemate", Say::Stalemate);
        return if can_still_win { Ok(reason) } else { Err(Miss::CannotWinEither) };
    }
    if let Some(trap) = stalemate_trap(queen).filter(|_| can_still_win && stalemate_trap(played).is_none()) {
        let sentence = Say::StalemateTrap;
        return Ok(Reason { refutation: trap.into(), ..Reason::new("stalemateTrap", sentence) });
    }
    let mate = forced_mate(queen, MATE_DEPTH).filter(|_| forced_mate(played, MATE_DEPTH).is_none());
    let sentence = Say::AvoidsMate;
    Ok(Reason { refutation: mate.ok_or(Miss::QueenIsNoWorse)?, ..Reason::new("avoidsMate", sentence) })
}
