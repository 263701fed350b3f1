//! Passed pawn: it cannot be stopped, or stopping it costs a piece.

mod fate;
mod outside;
mod service;

use fate::{End, Fate};
use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

/// Finds a pawn that queens (`unstoppable`), that queens ahead of one of theirs (`race`), that wins a piece
/// (`costsPiece`), or that draws the king from the other wing (`outside`).
pub static PASSED_PAWN: Detector = Detector::new(
    Theme::motif(
        "passedPawn",
        "Passed pawn",
        "A move is played for a passed pawn, or for one that is about to be passed. The pawn cannot be stopped, wins \
         the race against one of theirs, costs the opponent a piece, or draws their king away from its pawns.",
    )
    .shown_by("Lichess puzzle TuWDN", "8/8/8/4P1p1/3k1pNp/8/4n1K1/8 w - - 0 1", "e6 Kc5 e7"),
    &[cannot_be_stopped, wins_the_race, costs_a_piece, draws_the_king_away],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    Mates => "The line mates within a few moves of {move}, so it is not played for a new queen.",
    NoRunner => "After {move} no pawn of ours is passed and near enough to queening, or soon becomes so.",
    NotPlayedForIt => "{move} is not shown to begin the play for {it}.",
    AlreadyWon => "The line wins its material without {it}.",
    Stopped => "After {move}, {it} is not shown to queen with profit, to cost a piece or to draw the king away.",
}

sentences! {
    Runs => "With {move} the pawn runs, and it cannot be stopped from queening.",
    OutsideTheSquare => "After {move}, {king} is outside the square of {pawn}, which goes on to queen.",
    IsHelped => "{move} is played for {pawn}, which cannot be stopped from queening.",
    WinsTheRace => "After {move} it is a race, and {pawn} queens ahead of {rival}.",
    RunsAtAPrice => "With {move} the pawn runs, and stopping it costs the {price.piece}.",
    IsHelpedAtAPrice => "{move} is played for {pawn}, and stopping that pawn costs the {price.piece}.",
    Decoys => "{move} is played for an outside passed pawn: their king has to see to {pawn}, and ours wins {prey}.",
}

/// The pawn queens, and the opponent has no runner of their own.
fn cannot_be_stopped(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (pawn, fate) = runner(line, ply)?;
    stopped(pawn).unless(fate.end == End::Queens)?;
    let (after, evidence) = (line.after(ply), passed_pawn(line, ply, pawn, &fate).kind("unstoppable"));
    let king = after.king(line.them());
    let is_free = after.passed_pawns(line.us()).contains(pawn.square) && after.pieces(line.them()).is_empty();
    Ok(if is_free && pawn.outruns(king.square) {
        evidence.man("king", king).tells(Say::OutsideTheSquare)
    } else {
        evidence.tells(if line.step(ply).to == pawn.square { Say::Runs } else { Say::IsHelped })
    })
}

/// Both sides run a pawn, and ours is there first.
fn wins_the_race(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (pawn, fate) = runner(line, ply)?;
    let End::Outraces(rival) = fate.end else { return Err(stopped(pawn)) };
    Ok(passed_pawn(line, ply, pawn, &fate)
        .kind("race")
        .man("rival", rival.man())
        .arrow(rival.square, rival.goal())
        .tells(Say::WinsTheRace))
}

/// The opponent gives a piece for the pawn, or for the queen that it becomes.
fn costs_a_piece(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (pawn, fate) = runner(line, ply)?;
    let End::Costs(price) = fate.end else { return Err(stopped(pawn)) };
    Ok(passed_pawn(line, ply, pawn, &fate)
        .kind("costsPiece")
        .man("price", price)
        .tells(if line.step(ply).to == pawn.square { Say::RunsAtAPrice } else { Say::IsHelpedAtAPrice }))
}

/// Their king has to stop the pawn, and leaves the other wing to ours.
fn draws_the_king_away(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (pawn, fate) = runner(line, ply)?;
    let End::Decoys(prey) = fate.end else { return Err(stopped(pawn)) };
    Ok(passed_pawn(line, ply, pawn, &fate).kind("outside").man("prey", prey).tells(Say::Decoys))
}

/// The pawn for which the play begins with our move at `ply`, and what becomes of it.
fn runner(line: &Analysis, ply: usize) -> Result<(Pawn, Fate), Rejection> {
    /// A mate that takes longer than this is given by the new queen, long after she decided the game.
    const MATING_ATTACK: usize = 10;
    Miss::Mates.unless(line.mating_ply().is_none_or(|mate| mate > ply + MATING_ATTACK))?;
    let mut miss = Rejection::from(Miss::NoRunner);
    for pawn in service::hopefuls(line, ply) {
        let fate = Miss::NotPlayedForIt
            .about(pawn.man())
            .unless(service::begins_at(line, ply, pawn))
            .and_then(|()| Miss::AlreadyWon.about(pawn.man()).unless(!fate::is_idle(line, ply, pawn)))
            .and_then(|()| Fate::of(line, ply, pawn).ok_or(stopped(pawn)));
        match fate {
            Ok(fate) => return Ok((pawn, fate)),
            Err(closer) => miss = closer.or(miss),
        }
    }
    Err(miss)
}

fn passed_pawn(line: &Analysis, ply: usize, pawn: Pawn, fate: &Fate) -> Evidence {
    let evidence = Evidence::at(ply).man("pawn", pawn.man()).arrow(pawn.square, pawn.goal());
    if fate.ply < line.len() {
        return evidence.pays_off(fate.ply, fate.gain);
    }
    let evidence = evidence.gains(fate.gain);
    match line.sequel().filter(|_| fate.is_in_the_sequel) {
        Some(sequel) => evidence.proved_by(line.len(), sequel.steps().skip(line.len()).map(|step| step.played)),
        None => evidence,
    }
}

fn stopped(pawn: Pawn) -> Rejection {
    Miss::Stopped.about(pawn.man())
}
