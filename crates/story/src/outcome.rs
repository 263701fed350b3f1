//! What a line comes to: what it wins, what it gives up on the way, and how the game stands after it.

use shakmaty::{Position, Role};
use tactica_analysis::{Analysis, Branch, Gain, Scene, Score, Standing, WORTHWHILE};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::blanks;

sentences! {
    Gains => "That wins {gain}.",
    GainsInAll => "In all, that wins {gain}.",
    GainsInTheEnd => "In the end {move} wins {gain}.",
    GainsByPlayingOn => "Play could go on {variation}, which wins {gain}.",
    GainsLater => "That goes on to win {gain}.",
    WinsByMate => "That forces mate.",
    EndsByPromoting => "In the end the pawn goes through with {move}.",
    QueensLater => "The pawn on {runner} then goes through.",
    LeavesAWonPawnEnding => "The pawn ending is won.",
    LeavesAWonEnding => "The ending is won.",
    LeavesAWin => "That leaves a winning position.",
    LeavesAnEdge => "That leaves a clear advantage.",
    GainsAndWins => "That wins {gain}, with a winning position.",
    HoldsTheGame => "That holds the game.",
    Sacrifices => "{move} gives up {gain}.",
    ASacrifice => "A {piece} sacrifice.",
    AnExchangeSacrifice => "An exchange sacrifice.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// In centipawns, the lead that books mark as ±.
const CLEAR_ADVANTAGE: i64 = 150;

/// What we have won when the line ends, if anything. A recapture counts from before the capture that it answers, unless we
/// were well ahead then: in that case the exchange began with a capture of ours that the line does not show.
pub(crate) fn gain(line: &Analysis) -> Option<Gain> {
    let last = line.our_plies().next_back()?;
    let mut gain = line.gain(0, last);
    let owed = gain.pawns() - gain.net().pawns();
    let lead = line.before(0).balance(line.us()) + owed;
    let shown = line.steps().take(last + 1).map(|step| step.played).collect::<Vec<_>>();
    let shown = Gain::running(&shown, true).last()?;
    if gain.is_recapture() && owed >= WORTHWHILE && lead <= WORTHWHILE {
        gain = gain.net();
    } else if gain.is_worthwhile() && !gain.is_mate() && shown.pawns() - gain.pawns() < WORTHWHILE {
        // A pawn that falls after the line has ended is not worth a word.
        gain = shown;
    }
    if gain.pawns() > 0 { Some(gain) } else { None }
}

/// The count at the end of the line.
pub(crate) fn in_all(line: &Analysis, gain: Gain) -> Message {
    blanks(line, 0).gain(gain).say(Say::GainsInAll)
}

/// What a worthwhile gain is, naming the move that collects it unless that `is_named` already.
pub(crate) fn won(line: &Analysis, gain: Gain, is_named: impl Fn(usize) -> bool) -> Message {
    let pays = |&ply: &usize| {
        if gain.promoted().is_some() {
            line.step(ply).promotion.is_some()
        } else {
            line.step(ply).is_capture()
        }
    };
    match line.our_plies().rfind(pays).filter(|&payoff| payoff > 0 && !is_named(payoff)) {
        _ if gain.is_mate() => blanks(line, 0).say(Say::WinsByMate),
        Some(payoff) if gain.promoted().is_some() => blanks(line, payoff).say(Say::EndsByPromoting),
        Some(payoff) => blanks(line, payoff).gain(gain).say(Say::GainsInTheEnd),
        None => blanks(line, 0).gain(gain).say(Say::Gains),
    }
}

/// What the `sequel` of a line wins. Its moves are quoted if they are few, and its payoff is not named already.
pub(crate) fn won_later(line: &Analysis, sequel: &Analysis, gain: Gain, is_named: bool) -> Message {
    const MOST_PLIES_QUOTED: usize = 4;
    let moves: Vec<_> = sequel.steps().skip(line.len()).map(|step| step.played).collect();
    let say = match moves.len() {
        _ if gain.is_mate() => Say::WinsByMate,
        _ if is_named => Say::Gains,
        1..=MOST_PLIES_QUOTED => Say::GainsByPlayingOn,
        _ => Say::GainsLater,
    };
    blanks(line, 0).moves("variation", line.end(), &moves).gain(gain).say(say)
}

/// How the game stands after a line that has won no more than a pawn. `tried` is the best try against its first move.
pub(crate) fn standing(line: &Analysis, gain: Option<Gain>, tried: Option<&Branch>) -> Option<Message> {
    let (end, mut blanks) =
        (Scene::of(line.end().board()), blanks(line, 0).gain(gain.unwrap_or(Gain::NOTHING)));
    let say = match line.worth().standing() {
        _ if matches!(line.worth(), Score::Mates(_)) && !end.is_pawn_ending() => Say::WinsByMate,
        Standing::Won
            if end.is_ending()
                && let Some(runner) = runner(line) =>
        {
            blanks = blanks.square("runner", runner);
            Say::QueensLater
        }
        Standing::Won if end.is_pawn_ending() => Say::LeavesAWonPawnEnding,
        Standing::Won if gain.is_some() => Say::GainsAndWins,
        Standing::Won if end.is_ending() && end.queens().is_empty() => Say::LeavesAWonEnding,
        Standing::Won => Say::LeavesAWin,
        Standing::Better if gain.is_some() => Say::Gains,
        Standing::Better if line.worth().rank() >= CLEAR_ADVANTAGE => Say::LeavesAnEdge,
        Standing::Level
            if tried.and_then(Branch::score).is_some_and(|left| left.standing() == Standing::Lost) =>
        {
            Say::HoldsTheGame
        }
        _ => return None,
    };
    Some(blanks.say(say))
}

/// Where the pawn of ours that promotes first in best play stands at the end of the line.
pub(crate) fn runner(line: &Analysis) -> Option<shakmaty::Square> {
    let outlook = line.outlook();
    let last = outlook.len().checked_sub(1).filter(|&last| last >= line.len() && last % 2 == 0)?;
    outlook.step(last).promotion?;
    Some(line.variation(&outlook).whence(outlook.step(last).from, last, line.len() - 1))
}

/// What our move at `ply` gives up, if the line takes it and our next move does not win it back.
pub(crate) fn sacrificed(line: &Analysis, ply: usize) -> Option<Gain> {
    let reply = line.get(ply + 1).filter(|reply| {
        line.is_offer_taken(ply) || reply.captured > Some(line.step(ply).captured.unwrap_or(Role::Pawn))
    })?;
    // A man that stays where it was is not given up if it hung before a capture, or is only traded.
    let hung = line.step(ply).is_capture() && line.before(ply).loss_on(reply.to) > 0;
    if !line.is_taken(ply) && (hung || line.after(ply).exchange(reply.from, reply.to) < WORTHWHILE) {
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

/// Names a sacrifice. Where the next sentence begins with the same move, the move `is_named` there.
pub(crate) fn sacrifice(line: &Analysis, ply: usize, given: Gain, is_named: bool) -> Message {
    let blanks = blanks(line, ply).gain(given);
    match (&given.won()[..], &given.given()[..]) {
        ([Role::Rook], [Role::Bishop | Role::Knight, ..]) if is_named => blanks.say(Say::AnExchangeSacrifice),
        (&[piece, ..], _) if is_named => blanks.role("piece", piece).say(Say::ASacrifice),
        _ => blanks.say(Say::Sacrifices),
    }
}
