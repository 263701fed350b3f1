//! What a move gives up.

use shakmaty::Role;
use tactica_analysis::{Analysis, Gain, WORTHWHILE};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::blanks;

sentences! {
    Sacrifices => "{move} gives up {gain}.",
    ASacrifice => "A {piece} sacrifice.",
    AnExchangeSacrifice => "An exchange sacrifice.",
    LetsItGo => "{given} is left to be taken.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// What our move at `ply` gives up, if the line takes it and our next move does not win it back.
pub(crate) fn given(line: &Analysis, ply: usize) -> Option<Gain> {
    let reply = line.get(ply + 1).filter(|reply| {
        line.is_offer_taken(ply) || reply.captured > Some(line.step(ply).captured.unwrap_or(Role::Pawn))
    })?;
    // A man that stays where it was is not given up if it hung before a capture, or is only traded.
    let hung = line.step(ply).is_capture() && line.before(ply).loss_on(reply.to) > 0;
    if !line.is_taken(ply) && (hung || line.after(ply).exchange(reply.from, reply.to) < WORTHWHILE) {
        return None;
    }
    // Nor is one whose like we take elsewhere at once.
    if line.get(ply + 2).is_some_and(|next| !next.takes(reply) && next.captured >= reply.captured) {
        return None;
    }
    // The man that takes it falls to the move after next, so it was only lent.
    let whole = line.variation(line.sequel().filter(|_| line.len() <= ply + 3).unwrap_or(line));
    if reply.role >= line.step(ply).role
        && line.is_taken(ply)
        && whole.get(ply + 4).is_some_and(|later| later.takes(reply))
    {
        return None;
    }
    let mut given = Gain::of(reply.played) + -Gain::of(line.step(ply).played);
    if let Some(next) = line.get(ply + 2).filter(|next| next.takes(reply)) {
        given = given + -Gain::of(next.played);
    }
    if given.is_worthwhile() { Some(given) } else { None }
}

/// Whether a message says that a man is given up.
pub(crate) fn is_named_in(message: &Message) -> bool {
    message.english().starts_with("{move} gives ") && !message.english().contains("check")
}

/// Names a sacrifice. Where the next sentence begins with the same move, the move `is_named` there.
pub(crate) fn tell(line: &Analysis, ply: usize, given: Gain, is_named: bool) -> Message {
    let blanks = blanks(line, ply).gain(given);
    match (&given.won()[..], &given.given()[..]) {
        _ if is_named && !line.is_taken(ply) => {
            blanks.men("given", line.after(ply).man(line.step(ply + 1).to)).say(Say::LetsItGo)
        }
        ([Role::Rook], [Role::Bishop | Role::Knight, ..]) if is_named => blanks.say(Say::AnExchangeSacrifice),
        (&[piece, ..], _) if is_named => blanks.role("piece", piece).say(Say::ASacrifice),
        _ => blanks.say(Say::Sacrifices),
    }
}
