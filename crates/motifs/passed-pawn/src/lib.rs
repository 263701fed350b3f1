//! Passed pawn: it cannot be stopped, or stopping it costs a piece. The [march](PAWN_MARCH) of one whose end is
//! out of sight shares this crate, since the same moves are played for both.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("8/8/8/4P1p1/3k1pNp/8/4n1K1/8 w - - 0 1", "e6 Kc5 e7").unwrap();
//! let findings = tactica_passed_pawn::PASSED_PAWN.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "With e6 the pawn runs, and it cannot be stopped from queening.");
//! ```

mod asset;
mod fate;
mod march;
mod service;

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

use crate::asset::Asset;
use crate::fate::{End, Fate};
pub use crate::march::PAWN_MARCH;
use crate::service::Wording;

/// Finds a pawn that queens (`unstoppable`), that queens ahead of one of theirs (`race`), that wins a piece
/// (`costsPiece`), and one that wins a pawn ending by being `outside` or `protected`.
pub static PASSED_PAWN: Detector = Detector::new(
    Theme::motif(
        "passedPawn",
        "Passed pawn",
        "A move is played for a passed pawn, or for one that is about to be passed. The pawn cannot be \
         stopped, wins the race against one of theirs, costs the opponent a piece, or ties their king down \
         in a pawn ending.",
    )
    .shown_by("Lichess puzzle TuWDN", "8/8/8/4P1p1/3k1pNp/8/4n1K1/8 w - - 0 1", "e6 Kc5 e7"),
    &[passed_pawn],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.may_pay_later(ply))
.at_a_second_look(&[glimpsed]);

conditions! {
    Mates => "The line mates within a few moves of {move}, and that matters more than any pawn.",
    NoRunner => "After {move} no pawn of ours is passed and near enough to queening, or soon becomes so.",
    NotPlayedForIt => "{move} is not shown to begin the play for {it}.",
    AlreadyWon => "The line wins its material without {it}.",
    Stopped => "After {move}, {it} is not shown to queen with profit, to cost a piece or to win a pawn ending.",
}

sentences! {
    Runs => "With {move} the pawn runs, and it cannot be stopped from queening.",
    OutsideTheSquare => "After {move}, {king} is outside the square of {pawn}, which goes on to queen.",
    IsHelped => "{move} is played for {pawn}, which cannot be stopped from queening.",
    DrawsOff => "{move} draws the {stopper.piece} away, and {pawn} cannot be stopped from queening.",
    Removes => "{move} removes the {stopper.piece} that could stop {pawn}, which goes on to queen.",
    Clears => "{move} clears the way for {pawn}, which cannot be stopped from queening.",
    CutsOff => "{move} cuts the {stopper.piece} off from {pawn}, which cannot be stopped from queening.",
    Covers => "{move} covers {covered} for {pawn}, which cannot be stopped from queening.",
    WinsTheRace => "After {move} it is a race, and {pawn} queens ahead of {rival}.",
    RunsAtAPrice => "With {move} the pawn runs, and stopping it costs the {price.piece}.",
    IsHelpedAtAPrice => "{move} is played for {pawn}, and stopping that pawn costs the {price.piece}.",
    DrawsOffAtAPrice => "{move} draws the {stopper.piece} away from {pawn}, and stopping that pawn costs the {price.piece}.",
    RemovesAtAPrice => "{move} removes a {stopper.piece} that could stop {pawn}, and that pawn then costs the {price.piece}.",
    ClearsAtAPrice => "{move} clears the way for {pawn}, and stopping that pawn costs the {price.piece}.",
    CutsOffAtAPrice => "{move} cuts the {stopper.piece} off from {pawn}, and stopping that pawn costs the {price.piece}.",
    CoversAtAPrice => "{move} covers {covered} for {pawn}, and stopping that pawn costs the {price.piece}.",
    Outside => "{move} is played to make {pawn} an outside passed pawn, and the ending is won.",
    Protected => "{move} is played to make {pawn} a protected passed pawn, and the ending is won.",
}

const QUEENS: Wording<Say> = Wording {
    runs: Say::Runs,
    draws_off: Say::DrawsOff,
    removes: Say::Removes,
    clears: Say::Clears,
    cuts_off: Say::CutsOff,
    covers: Say::Covers,
    helps: Say::IsHelped,
};

const COSTS: Wording<Say> = Wording {
    runs: Say::RunsAtAPrice,
    draws_off: Say::DrawsOffAtAPrice,
    removes: Say::RemovesAtAPrice,
    clears: Say::ClearsAtAPrice,
    cuts_off: Say::CutsOffAtAPrice,
    covers: Say::CoversAtAPrice,
    helps: Say::IsHelpedAtAPrice,
};

fn passed_pawn(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (pawn, fate) = runner(line, ply)?;
    Ok(told(line, ply, pawn, &fate))
}

/// The search at full strength brings home a pawn that the line has only served.
fn glimpsed(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoRunner.unless_any(service::first_served(line, ply).map(|pawn| {
        Miss::NoRunner.unless(service::is_near(line, ply, pawn))?;
        Ok(told(line, ply, pawn, &Fate::glimpsed(line, ply, pawn).ok_or(Miss::Stopped.about(pawn.man()))?))
    }))
}

fn told(line: &Analysis, ply: usize, pawn: Pawn, fate: &Fate) -> Evidence {
    let evidence = evidence(line, ply, pawn, fate);
    match fate.end {
        End::Queens if is_out_of_reach(line.after(ply), pawn) => evidence
            .kind("unstoppable")
            .man("king", line.after(ply).king(line.them()))
            .tells(Say::OutsideTheSquare),
        End::Queens => QUEENS.tell(evidence.kind("unstoppable"), line, ply, pawn),
        End::Outraces(rival) => evidence
            .kind("race")
            .man("rival", rival.man())
            .arrow(rival.square, rival.goal())
            .tells(Say::WinsTheRace),
        End::Costs(price) => COSTS.tell(evidence.kind("costsPiece").man("price", price), line, ply, pawn),
        End::Ties(Asset::Outside) => evidence.kind("outside").tells(Say::Outside),
        End::Ties(Asset::Protected) => evidence.kind("protected").tells(Say::Protected),
    }
}

/// Whether only their king could stop the pawn, and is outside its square.
fn is_out_of_reach(board: Scene, pawn: Pawn) -> bool {
    board.passed_pawns(pawn.side).contains(pawn.square)
        && board.pieces(!pawn.side).is_empty()
        && pawn.outruns(board.king(!pawn.side).square)
}

/// The pawn for which the play begins with our move at `ply`, and what becomes of it.
fn runner(line: &Analysis, ply: usize) -> Result<(Pawn, Fate), Rejection> {
    /// A mate that takes longer than this is given by the new queen, long after she decided the game.
    const MATING_ATTACK: usize = 10;
    Miss::Mates.unless(line.mating_ply().is_none_or(|mate| mate > ply + MATING_ATTACK))?;
    Miss::NoRunner.unless_any(service::hopefuls(line, ply).map(|pawn| {
        Miss::NotPlayedForIt.about(pawn.man()).unless(service::begins_at(line, ply, pawn))?;
        Miss::AlreadyWon.about(pawn.man()).unless(!fate::is_idle(line, ply, pawn))?;
        Ok((pawn, Fate::of(line, ply, pawn).ok_or(Miss::Stopped.about(pawn.man()))?))
    }))
}

fn evidence(line: &Analysis, ply: usize, pawn: Pawn, fate: &Fate) -> Evidence {
    let has_moved = line.step(ply).to == pawn.square || !line.stays(pawn.square, ply, line.len());
    // Among queens, a pawn that stays far from queening is one of the attackers and not the point.
    let is_far = service::last_seen(line, ply, pawn).1.steps() > 1;
    let only_attacks = is_far && line.before(line.len()).queens().more_than_one();
    let evidence =
        Evidence::at(ply).man("pawn", pawn.man()).arrow(pawn.square, pawn.goal()).part(if only_attacks {
            Part::Incidental
        } else if has_moved || fate.ply < line.len() || pawn.steps() == 1 {
            Part::Leading
        } else {
            Part::Supporting
        });
    if fate.ply < line.len() {
        return evidence.pays_off(fate.ply, fate.gain);
    }
    let evidence = evidence.gains(fate.gain);
    match line.sequel().filter(|_| fate.is_in_the_sequel) {
        Some(sequel) => {
            evidence.proved_by(line.len(), sequel.steps().skip(line.len()).map(|step| step.played))
        }
        None => evidence,
    }
}
