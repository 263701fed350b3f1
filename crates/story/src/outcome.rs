//! What a line wins.

use shakmaty::Role;
use tactica_analysis::{Analysis, Gain, Standing, WORTHWHILE};
use tactica_motif::{Message, Sentence, sentences};
use tactica_replay::Line;

use crate::aside::blanks;

sentences! {
    Gains => "That wins {gain}.",
    GainsInAll => "In all, that wins {gain}.",
    GainsAsPlayed => "As played, the line wins {gain}.",
    GainsOnBalance => "Counting the {lost} that was just lost, that wins {gain}.",
    GainsAfterCaptures => "When the captures on both sides are over, that wins {gain}.",
    RegainsAndWins => "That wins back {gain}, and the position is winning.",
    GainsInTheEnd => "In the end {move} wins {gain}.",
    GainsByPlayingOn => "Play could go on {variation}, which wins {gain}.",
    GainsAfterPlayingOn => "After {move} play could go on {variation}, which wins {gain}.",
    GainsLater => "After {move}, best play wins at least {gain}.",
    WinsByMate => "That forces mate.",
    EndsByPromoting => "In the end the pawn goes through with {move}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A summary quotes two moves a side of what follows the line.
const MOST_PLIES_QUOTED: usize = 4;

/// What we have won when the line ends, if anything. A recapture counts from before the capture that it answers, unless we
/// were well ahead then: in that case the exchange began with a capture of ours that the line does not show.
pub(crate) fn gain(line: &Analysis) -> Option<Gain> {
    let last = line.our_plies().next_back()?;
    let gain = match just_lost(line) {
        Some(_) => line.named_gain(0, last).net(),
        None => kept_whole(line, last).unwrap_or_else(|| line.named_gain(0, last)),
    };
    if gain.pawns() > 0 { Some(gain) } else { None }
}

/// The [`gain`] of a line that has been played on, if that adds something worthwhile to what it had won `so_far`.
pub(crate) fn gain_beyond(whole: &Analysis, so_far: Option<Gain>) -> Option<Gain> {
    gain(whole).filter(|more| more.pawns() >= so_far.map_or(0, Gain::pawns) + WORTHWHILE)
}

/// The piece that we lost just before the line, if its [`gain`] is counted from before that.
pub(crate) fn just_lost(line: &Analysis) -> Option<Role> {
    let gain = line.gain(0, line.our_plies().next_back()?);
    let owed = gain.pawns() - gain.net().pawns();
    let lead = line.before(0).balance(line.us()) + owed;
    if gain.is_recapture() && owed >= WORTHWHILE && lead <= WORTHWHILE {
        line.previous(0)?.capture()
    } else {
        None
    }
}

/// All that the line takes, where a count of captures has some of it go again, but the search finds that it stays.
fn kept_whole(line: &Analysis, last: usize) -> Option<Gain> {
    const CENTIPAWNS: i64 = 100;
    let moves: Vec<_> = line.steps().take(last + 1).map(|step| step.played).collect();
    let shown = Gain::running(&moves, true).last()?;
    let is_in_doubt =
        shown.pawns() - line.won(0, last) >= WORTHWHILE && line.after(last).loss_on(line.step(last).to) == 0;
    let lead = i64::from(line.after(last).balance(line.us()).max(shown.pawns()));
    if is_in_doubt && line.worth().rank() >= lead * CENTIPAWNS { Some(shown) } else { None }
}

/// The count at the end of the line.
pub(crate) fn in_all(line: &Analysis, gain: Gain) -> Message {
    match just_lost(line) {
        Some(lost) => blanks(line, 0).gain(gain).role("lost", lost).say(Say::GainsOnBalance),
        None => blanks(line, 0).gain(gain).say(Say::GainsInAll),
    }
}

/// The same after a sentence about another branch.
pub(crate) fn as_played(line: &Analysis, gain: Gain) -> Message {
    if just_lost(line).is_some() {
        in_all(line, gain)
    } else {
        blanks(line, 0).gain(gain).say(Say::GainsAsPlayed)
    }
}

/// What a worthwhile gain is, naming the move that collects it unless that `is_named` already.
pub(crate) fn won(line: &Analysis, gain: Gain, is_named: impl Fn(usize) -> bool) -> Message {
    let pays = |&ply: &usize| {
        if gain.promoted().is_some() {
            line.step(ply).promotion.is_some()
        } else {
            // Not a capture that only ends an exchange.
            line.step(ply).captured == gain.won().first().copied()
                && line.just_lost(ply).is_none()
                && line.is_our_last(ply)
                && line.before(ply).wins_by(line.step(ply).from, line.step(ply).to)
        }
    };
    match line.our_plies().rfind(pays).filter(|&payoff| payoff > 0 && !(payoff..line.len()).any(&is_named)) {
        _ if gain.is_mate() => blanks(line, 0).say(Say::WinsByMate),
        _ if just_lost(line).is_some() => in_all(line, gain),
        _ if is_hidden(line, gain) => blanks(line, 0).gain(gain).say(Say::GainsAfterCaptures),
        _ if only_catches_up(line, gain) && line.worth().standing() == Standing::Won => {
            blanks(line, 0).gain(gain).say(Say::RegainsAndWins)
        }
        Some(payoff) if gain.promoted().is_some() => blanks(line, payoff).say(Say::EndsByPromoting),
        Some(payoff) => blanks(line, payoff).gain(gain).say(Say::GainsInTheEnd),
        None if line
            .our_plies()
            .rfind(|&ply| line.step(ply).is_capture())
            .is_some_and(|last| !is_named(last)) =>
        {
            in_all(line, gain)
        }
        None => blanks(line, 0).gain(gain).say(Say::Gains),
    }
}

/// Whether a capture elsewhere, past the line, pays for the best man that it is seen to win or adds a piece to the price.
fn is_hidden(line: &Analysis, gain: Gain) -> bool {
    let moves: Vec<_> = line.steps().map(|step| step.played).collect();
    let shown = Gain::running(&moves, true).last().unwrap_or(gain);
    let last = line.step(line.len() - 1);
    let is_unseen =
        |price: &Role| *price > Role::Pawn && *price != last.role && !shown.given().contains(price);
    gain.promoted().is_none()
        && (shown.won().first().is_some_and(|prize| !gain.won().contains(prize))
            || gain.given().iter().any(is_unseen))
}

/// Whether we are still not ahead with the gain.
fn only_catches_up(line: &Analysis, gain: Gain) -> bool {
    gain.promoted().is_none() && line.before(0).balance(line.us()) + gain.pawns() <= 0
}

/// What the `sequel` of a line wins. Its moves are quoted if they are few, and it `is_named` says which are told already.
pub(crate) fn won_later(
    line: &Analysis,
    sequel: &Analysis,
    gain: Gain,
    is_named: impl Fn(usize) -> bool,
) -> Message {
    let (last, payoff) = (line.len() - 1, sequel.len() - 1);
    let moves: Vec<_> = sequel.steps().skip(line.len()).map(|step| step.played).collect();
    let blanks = blanks(line, last).moves("variation", line.end(), &moves).gain(gain);
    let say = match moves.len() {
        _ if gain.is_mate() => Say::WinsByMate,
        _ if gain.promoted().is_some() && sequel.step(payoff).promotion.is_some() => {
            return crate::standing::queens(line, sequel.whence(sequel.step(payoff).from, payoff, last));
        }
        _ if is_named(payoff) && just_lost(line).is_some() => return in_all(line, gain),
        _ if is_named(payoff) => Say::Gains,
        1..=MOST_PLIES_QUOTED if is_named(last) => Say::GainsByPlayingOn,
        1..=MOST_PLIES_QUOTED => Say::GainsAfterPlayingOn,
        _ => Say::GainsLater,
    };
    blanks.say(say)
}

/// What the search at full strength wins against the best defence, past a line that has not paid. Endings are told by their plan.
pub(crate) fn won_by_best_play(
    line: &Analysis,
    so_far: Option<Gain>,
    is_named: impl Fn(usize) -> bool,
) -> Option<Message> {
    if line.before(line.len()).is_ending() || line.worth().standing() < Standing::Won {
        return None;
    }
    let beaten = line.beaten_best_defence().filter(|beaten| beaten.gain().is_worthwhile())?;
    let played_on = Line::clone(line).continued(beaten.moves().iter().copied());
    let whole = line.variation(&played_on);
    // A small search is trusted with a run of checks and captures, and with a defence that throws nothing away.
    let is_forced = |ply: usize| match ply % 2 {
        0 => whole.step(ply).is_check() || whole.step(ply).is_capture(),
        _ => !whole.is_sacrifice(ply),
    };
    let is_plain = beaten.moves().len() <= MOST_PLIES_QUOTED && (line.len()..whole.len()).all(is_forced);
    if !is_plain {
        return None;
    }
    Some(won_later(line, &whole, gain_beyond(&whole, so_far)?, |ply| ply < line.len() && is_named(ply)))
}
