//! Trapped piece: we attack a piece that has no safe square.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("6k1/3br1p1/2p1p1Q1/1pP1P1P1/pP2P3/P7/4K3/8 b - - 0 46", "Be8 Qxe8+ Rxe8").unwrap();
//! let findings = tactica_trapped_piece::TRAPPED_PIECE.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "After Be8, the queen on g6 has no safe square, and Rxe8 wins it.");
//! ```

use tactica_motif::prelude::*;

/// Finds trapped pieces, won in the line or proved lost on the board.
pub static TRAPPED_PIECE: Detector = Detector::new(
    Theme::motif(
        "trappedPiece",
        "Trapped piece",
        "A piece is under threat, and loses material on every square that it can reach.",
    )
    .shown_by(
        "Lichess puzzle 0OrlL",
        "6k1/3br1p1/2p1p1Q1/1pP1P1P1/pP2P3/P7/4K3/8 b - - 0 46",
        "Be8 Qxe8+ Rxe8",
    ),
    &[trapped_piece],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.may_pay_later(ply) && !line.step(ply).is_check());

conditions! {
    Checks => "{move} is a check, so no piece has the time to look for a square.",
    NoPieceHunted => "No piece that is attacked after {move} is taken by one of our next two moves.",
    NotThreatened => "Taking {it} after {move} would win nothing in the exchange on its square.",
    HasASquare => "{it} is not short of squares after {move}: it reaches one where it is not shown to be lost.",
    Survives => "{it} has no safe move after {move}, but is not shown to be lost for that reason.",
}

sentences! {
    Trapped => "After {move}, {trapped} has no safe square, and {payoff} wins it.",
}

/// A piece with more squares than this that look safe is not trapped, whatever tactics await it on them.
const MOST_FALSE_EXITS: usize = 2;
/// An exit is false if one move of ours shuts the piece in again and the next takes it.
const PLIES_TO_WIN_IT: usize = 3;

fn trapped_piece(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    Miss::Checks.unless(!step.is_check())?;
    let hunted = if line.is_open_ended(ply) { line.attacked_after(ply) } else { line.doomed(ply) };
    let candidates = after.men(after.pieces(line.them()) & hunted);
    Miss::NoPieceHunted.unless_any(candidates.filter_map(|piece| match is_won(line, ply, piece) {
        Ok(_) if was_trapped(line, ply, piece) => None,
        won => Some(won.map_err(|miss| miss.about(piece))),
    }))
}

/// Whether our previous move has the finding already.
fn was_trapped(line: &Analysis, ply: usize, piece: Man) -> bool {
    ply > 0
        && !line.step(ply - 2).is_check()
        && line.stays(piece.square, ply - 2, ply + 1)
        && is_won(line, ply - 2, piece).is_ok()
}

fn is_won(line: &Analysis, ply: usize, piece: Man) -> Result<Evidence, Rejection> {
    let after = line.after(ply);
    let threat = after.threat_on(piece.square, line.us()).ok_or(Miss::NotThreatened)?;
    let exits = after.reach(piece.square);
    let safe_exits = exits.into_iter().filter(|&exit| after.exchange_reaches(piece.square, exit, 0));
    // Only a search can show that an exit is false, so without one the first is enough.
    let seemingly_safe: Bitboard =
        safe_exits.take(if line.searches() { MOST_FALSE_EXITS + 1 } else { 1 }).collect();
    // A piece that can trade itself off is not hunted, and neither is one that a capture happens to attack.
    let may_be_false = seemingly_safe.count() <= MOST_FALSE_EXITS
        && seemingly_safe.is_disjoint(after.pieces(line.us()))
        && !line.step(ply).is_capture()
        && !line.is_our_last(ply)
        && line.searches();
    Miss::HasASquare.unless(seemingly_safe.is_empty() || may_be_false)?;

    // A rook in its corner that falls to a fork was hardly hunted down, and a false exit is another motif's work.
    let part =
        if exits.more_than_one() && seemingly_safe.is_empty() { Part::Decisive } else { Part::Supporting };
    let evidence = Evidence::at(ply)
        .man("trapped", piece)
        .squares("exits", exits)
        .arrow(threat.from, piece.square)
        .part(part);
    Miss::Survives.so_far(line.is_open_ended(ply)).unless(!line.is_our_last(ply))?;
    // Only a check or a capture can put the loss off, and taking the hunter opens the trap.
    let (reply, is_its_own_move) = (line.step(ply + 1), line.step(ply + 1).from == piece.square);
    let is_in_time =
        |&payoff: &usize| payoff == ply + 2 || reply.is_check() || (reply.is_capture() && !is_its_own_move);
    let payoff = line.capture_of(piece.square, ply).filter(is_in_time).ok_or(Miss::Survives)?;
    let gain = line.won(ply, payoff);
    Miss::Survives.unless(gain > 0 && (is_its_own_move || !line.is_taken(ply)))?;
    Miss::HasASquare.unless(seemingly_safe.into_iter().all(|exit| is_lost_on(line, ply, piece, exit)))?;
    Ok(evidence.pays_off(payoff, gain).tells(Say::Trapped))
}

/// Whether the judge wins the `piece` itself within two moves, if it answers our move at `ply` by going to `exit`.
fn is_lost_on(line: &Analysis, ply: usize, piece: Man, exit: Square) -> bool {
    let mut flight = line.truncated(ply + 1);
    let mut moves = flight.end().legal_moves().into_iter();
    let flees = moves.find(|legal| (legal.from(), legal.to()) == (Some(piece.square), exit));
    let outcome =
        flees.and_then(|flees| flight.push(flees).ok()).and_then(|()| line.outcome_of(flight.end()));
    outcome.is_some_and(|outcome| {
        let is_played = outcome.moves.iter().take(PLIES_TO_WIN_IT).all(|&next| flight.push(next).is_ok());
        let flight = line.variation(&flight);
        is_played
            && flight.swing(ply + 1, ply + 1) + outcome.gain.pawns() > 0
            && flight.capture_of(piece.square, ply).is_some()
    })
}
