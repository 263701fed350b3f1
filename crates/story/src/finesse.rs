//! What a later move does that a reader would not see at once, where no finding tells it.

use shakmaty::{Bitboard, Role, Square};
use tactica_analysis::{Analysis, Service, WORTHWHILE};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::blanks;

sentences! {
    EscapesWithCheck => "When {previous} attacks the {piece}, {move} gets it away with check.",
    ChecksFirst => "After {previous} the check {move} comes first, and only then {next}.",
    SavesAndGuards => "{move} then takes the {piece} out of the attack, and guards {wards}.",
    Race => "{previous} takes the {lost} in return, but {move} takes the {victim}.",
    ClearsTheWay => "{move} clears the way for {pawn}.",
    CutsOff => "{move} cuts the {stopper} off, so that {pawn} can go on.",
    CoversTheWay => "{move} covers {goal} for {pawn}.",
    SupportsThePawn => "{move} supports {pawn}.",
    DrawsOffThePawn => "{move} draws the {stopper} away from {pawn}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// How our move at `ply` keeps what the line has won against their counterplay.
pub(crate) fn against_counterplay(line: &Analysis, ply: usize) -> Option<Message> {
    let (step, previous) = (line.step(ply), line.get(ply.checked_sub(1)?)?);
    let (before, after) = (line.before(ply), line.after(ply));
    let blanks = blanks(line, ply).moves("previous", line.position(ply - 1), &[previous.played]);
    let is_a_piece = ![Role::Pawn, Role::King].contains(&step.role);
    let escapes = is_a_piece && before.loss_on(step.from) >= WORTHWHILE && after.loss_on(step.to) == 0;
    let is_hit = line.attacked_after(ply - 1).contains(step.from);
    let takes_back_next =
        line.get(ply + 2).is_some_and(|next| previous.is_capture() && next.to == previous.to);
    let is_relieved = |&ward: &Square| before.loss_on(ward) >= WORTHWHILE && after.loss_on(ward) == 0;
    let guarded = after.attacks_from(step.to) & after.pieces(line.us());
    let wards: Bitboard = guarded.into_iter().filter(is_relieved).collect();

    let say = match step.is_check() {
        true if takes_back_next && step.to != previous.to => Say::ChecksFirst,
        _ if !escapes || step.is_capture() => return None,
        true if is_hit => Say::EscapesWithCheck,
        false if wards.any() => Say::SavesAndGuards,
        _ => return None,
    };
    Some(blanks.men("wards", after.men(wards)).say(say))
}

/// That they answer our first capture by taking a piece elsewhere, and we take another.
pub(crate) fn race(line: &Analysis) -> Option<Message> {
    let (reply, next) = (line.get(1)?, line.get(2)?);
    if !line.starts_a_race() || next.captured <= Some(Role::Pawn) {
        return None;
    }
    let blanks = blanks(line, 2).moves("previous", line.position(1), &[reply.played]);
    Some(blanks.role("lost", reply.captured?).say(Say::Race))
}

/// What our move at `ply` does for our foremost passed pawn, if that is near to queening.
pub(crate) fn for_the_pawn(line: &Analysis, ply: usize) -> Option<Message> {
    const NEAR: u32 = 2;
    let pawn = line.after(ply).passers(line.us()).next().filter(|pawn| pawn.steps() <= NEAR)?;
    let blanks = blanks(line, ply).men("pawn", [pawn.man()]);
    Some(match line.service(ply, pawn)? {
        Service::Clears => blanks.say(Say::ClearsTheWay),
        Service::CutsOff(stopper) => blanks.role("stopper", stopper).say(Say::CutsOff),
        Service::DrawsOff(stopper) => blanks.role("stopper", stopper).say(Say::DrawsOffThePawn),
        Service::Covers(square) if square == pawn.square => blanks.say(Say::SupportsThePawn),
        Service::Covers(square) => blanks.square("goal", square).say(Say::CoversTheWay),
        _ => return None,
    })
}
