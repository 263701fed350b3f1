//! What a forcing move of ours does, told from the board where no finding tells it.

use shakmaty::Role;
use tactica_analysis::{Analysis, Gain, Standing, value};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::blanks;
use crate::net;

sentences! {
    Promotes => "{move} makes a new {piece}.",
    GivesUp => "{move} gives up the {piece}, to meet {reply} with {next}.",
    GivesUpFor => "{move} gives the {piece} for a {victim}, to meet {reply} with {next}.",
    Offers => "{move} offers the {piece}.",
    TakesAndOffers => "{move} takes the {victim}, though the {piece} can be taken in return.",
    Wins => "{move} wins the {victim}.",
    TakesBack => "{move} recaptures, taking the {victim}.",
    ExchangesFirst => "{move} comes first, and only then {next}.",
    TradesQueens => "{move} trades queens.",
    Trades => "{move} exchanges on {square}.",
    CapturesLast => "{move} starts a series of captures on {square}, and the same side makes the last.",
    TradesIntoAWin => "{move} trades the last pieces off, into a pawn ending that is won.",
    LeavesPawns => "{move} trades the last pieces off, which leaves a pawn ending.",
    TakesTheChecker => "{move} answers the check by taking the {victim}.",
    TakesAndDrives => "{move} takes the {victim} with check and drives the king to {refuge}.",
    TakesWithCheck => "{move} takes the {victim} with check.",
    TakesAndAttacks => "{move} takes the {victim} and attacks {targets}.",
    Takes => "{move} takes the {victim}.",
    CounterChecks => "{move} answers the check with a check.",
    Drives => "{move} drives the king to {refuge}.",
    ForcesATrade => "{move} forces the {blocker} into an exchange on {square}.",
    DrawsABlock => "{move} checks, and the {blocker} that steps in is taken by {next}.",
    Draws => "{move} checks, and draws the {blocker} to {refuge}.",
    ChecksAndAttacks => "{move} checks and attacks {targets}.",
    Checks => "{move} gives check.",
    StepsOutOfCheck => "{move} steps out of check.",
    BlocksTheCheck => "{move} blocks the check.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// Whether a message only repeats what the move's notation says.
pub(crate) fn is_bare(message: &Message) -> bool {
    use Say::*;
    let bare = [
        TakesAndAttacks,
        GivesUp,
        Offers,
        Trades,
        TradesQueens,
        TakesBack,
        TakesAndDrives,
        TakesWithCheck,
        Takes,
        Drives,
        Draws,
        Checks,
        StepsOutOfCheck,
    ];
    crate::aside::is_among(message, &bare.map(Sentence::from))
}

/// Whether a message says that the last pieces are traded.
pub(crate) fn leaves_a_pawn_ending(message: &Message) -> bool {
    crate::aside::is_among(message, &[Say::TradesIntoAWin.into(), Say::LeavesPawns.into()])
}

/// What the move at `ply` does, if it checks, takes, promotes, offers a man or answers a check.
pub(crate) fn told(line: &Analysis, ply: usize, gain: Option<Gain>) -> Option<Message> {
    let (step, reply) = (line.step(ply), line.get(ply + 1));
    let after = line.after(ply);
    let blanks = blanks(line, ply).men("targets", after.men(after.threatened_by(step.to)));
    let blanks = reply
        .into_iter()
        .fold(blanks, |blanks, reply| blanks.square("refuge", reply.to).role("blocker", reply.role));
    let say = match step.captured {
        _ if line.mates_at(ply) => return Some(net::of(line, ply, false)),
        _ if step.promotion.is_some() => Say::Promotes,
        Some(_) if leaves_only_pawns(line, ply) && line.worth().standing() == Standing::Won => {
            Say::TradesIntoAWin
        }
        Some(_) if leaves_only_pawns(line, ply) => Say::LeavesPawns,
        Some(_) if captures_last(line, ply) && !line.is_sacrifice(ply) => Say::CapturesLast,
        _ if let Some(offer) = offer(line, ply) => offer,
        Some(victim) => capture(
            line,
            ply,
            line.is_our_last(ply) && gain.is_some_and(|gain| gain.pawns() == value(victim)),
        ),
        None if step.is_check() => check(line, ply),
        None if line.answers_check(ply) && step.role == Role::King => Say::StepsOutOfCheck,
        None if line.answers_check(ply) => Say::BlocksTheCheck,
        None => return None,
    };
    Some(blanks.say(say))
}

/// Whether the capture at `ply` begins or ends an even trade of the last pieces.
fn leaves_only_pawns(line: &Analysis, ply: usize) -> bool {
    let step = line.step(ply);
    let (price, board) = match line.is_taken(ply) {
        true => (Some(step.role), line.after(ply + 1)),
        false => (line.just_lost(ply).filter(|_| ply == 0), line.after(ply)),
    };
    let is_even = step.captured != Some(Role::Pawn) && price.map(value) == step.captured.map(value);
    is_even && board.pawns().any() && board.occupied() == board.pawns() | board.kings()
}

/// Whether the move at `ply` starts captures on one square that a later move of ours ends.
fn captures_last(line: &Analysis, ply: usize) -> bool {
    let retaken = (ply..line.len()).take_while(|&capture| line.is_taken(capture)).count();
    retaken > 0 && retaken.is_multiple_of(2) && (ply == 0 || !line.is_taken(ply - 1))
}

fn offer(line: &Analysis, ply: usize) -> Option<Say> {
    let step = line.step(ply);
    if line.is_our_last(ply) || !line.is_taken(ply) {
        let has_its_own_reason = line.answers_check(ply) || (line.is_our_last(ply) && step.is_capture());
        return match step.captured {
            _ if !line.is_sacrifice(ply) || has_its_own_reason => None,
            // A pawn that can be taken has moved for another reason.
            _ if step.role == Role::Pawn => None,
            Some(_) => Some(Say::TakesAndOffers),
            None => Some(Say::Offers),
        };
    }
    match step.captured.map(value) {
        Some(worth)
            if worth == value(step.role)
                && line.postpones_a_capture(ply)
                && line.step(ply + 2).to != step.to =>
        {
            Some(Say::ExchangesFirst)
        }
        Some(_) if step.role == Role::Queen && step.captured == Some(Role::Queen) => Some(Say::TradesQueens),
        Some(worth) if worth == value(step.role) => Some(Say::Trades),
        _ if !line.is_sacrifice(ply) || line.is_taken(ply + 1) && line.swing(ply, ply + 2) > 0 => None,
        Some(2..) => Some(Say::GivesUpFor),
        _ => Some(Say::GivesUp),
    }
}

fn capture(line: &Analysis, ply: usize, is_the_gain: bool) -> Say {
    let step = line.step(ply);
    let takes_back = line.just_lost(ply).is_some();
    let attacks_more =
        !line.is_our_last(ply) && !line.is_taken(ply) && line.after(ply).threatened_by(step.to).any();
    match step.is_check() {
        _ if is_the_gain && (ply > 0 || !takes_back && step.captured > Some(Role::Pawn)) => Say::Wins,
        true if king_steps_away(line, ply) => Say::TakesAndDrives,
        true => Say::TakesWithCheck,
        false if takes_back => Say::TakesBack,
        false if line.answers_check(ply) => Say::TakesTheChecker,
        false if attacks_more => Say::TakesAndAttacks,
        false => Say::Takes,
    }
}

fn check(line: &Analysis, ply: usize) -> Say {
    match line.get(ply + 1) {
        _ if line.answers_check(ply) => Say::CounterChecks,
        _ if king_steps_away(line, ply) => Say::Drives,
        Some(_) if line.is_taken(ply) && line.is_taken(ply + 1) => Say::ForcesATrade,
        Some(_) if line.is_taken(ply) => Say::Draws,
        Some(reply) if reply.is_capture() => Say::Checks,
        Some(_) if line.is_taken(ply + 1) => Say::DrawsABlock,
        Some(_) => Say::Draws,
        None if line.after(ply).threatened_by(line.step(ply).to).any() => Say::ChecksAndAttacks,
        None => Say::Checks,
    }
}

pub(crate) fn king_steps_away(line: &Analysis, ply: usize) -> bool {
    line.step(ply).is_check()
        && line.get(ply + 1).is_some_and(|reply| reply.role == Role::King)
        && !line.is_taken(ply)
}
