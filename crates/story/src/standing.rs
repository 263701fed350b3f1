//! How the game stands after a line that has won no more than a pawn.

use shakmaty::{Role, Square};
use tactica_analysis::{Analysis, Branch, Gain, Man, Pawn, Score, Standing};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::{blanks, is_among};
use crate::outcome;

sentences! {
    QueensLater => "The pawn on {runner} then goes through.",
    QueensFromThere => "The pawn that has reached {runner} then goes through.",
    BothQueen => "Both sides queen, but {move} gets the checks in first.",
    MatesLater => "That goes on to force mate.",
    WinsAPawnLater => "The king goes on to take {prey}, which wins.",
    GetsThere => "The king gets there in time, and that wins.",
    TiesAPiece => "That leaves {stopper} tied to {pawn}, with a clear advantage.",
    ConnectedPassers => "With {pawns} connected and passed, the ending is won.",
    TwoPassers => "With {pawns} both passed, the ending is won.",
    LeavesAWonPawnEnding => "The pawn ending is won.",
    LeavesAWonEnding => "The ending is won.",
    LeavesAnAttack => "The attack goes on, and it is winning.",
    GainsAndWins => "That wins {gain}, with a winning position.",
    LeavesAWin => "That leaves a winning position.",
    LeavesAnEdge => "That leaves a clear advantage.",
    KeepsTheUpperHand => "That keeps the upper hand.",
    ChecksForEver => "That is at least a draw, by perpetual check.",
    HoldsTheGame => "That at least holds the game.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// `gain` is the pawn that the line wins, and `tried` the best try against its first move.
pub(crate) fn of(line: &Analysis, gain: Option<Gain>, tried: Option<&Branch>) -> Option<Message> {
    let (last, worth) = (line.our_plies().next_back()?, line.worth());
    let promotes = |side| line.steps().any(|step| step.promotion.is_some() && step.color == side);
    if promotes(line.us()) && promotes(line.them()) && line.step(last).is_check() {
        return Some(blanks(line, last).say(Say::BothQueen));
    }
    let was_saved = tried.and_then(Branch::score).is_some_and(|left| left.standing() == Standing::Lost);
    if worth.standing() == Standing::Better
        && worth.is_clearly_better()
        && let Some(message) = tied_piece(line)
    {
        return Some(message);
    }
    let say = match (worth.standing(), gain) {
        (Standing::Won, _) => return Some(of_a_win(line, gain, last)),
        (Standing::Level, _) if is_perpetual(line, last) => Say::ChecksForEver,
        (Standing::Level, _) if was_saved => Say::HoldsTheGame,
        (Standing::Better | Standing::Level, Some(gain)) => return Some(outcome::won(line, gain, |_| true)),
        (Standing::Better, None) if worth.is_clearly_better() => Say::LeavesAnEdge,
        (Standing::Better, None) => Say::KeepsTheUpperHand,
        _ => return None,
    };
    Some(blanks(line, 0).say(say))
}

/// That one piece alone keeps our pawn from queening when the line ends.
fn tied_piece(line: &Analysis) -> Option<Message> {
    let end = line.before(line.len());
    let pawn = end.passers(line.us()).find(|pawn| pawn.steps() == 1)?;
    let holders = end.attackers(pawn.goal(), line.them()).with(pawn.goal()) & end.by_color(line.them());
    let stopper = end.man(holders.single_square()?).filter(|stopper| stopper.role != Role::King)?;
    Some(blanks(line, 0).men("stopper", [stopper]).men("pawn", [pawn.man()]).say(Say::TiesAPiece))
}

/// Whether best play from our `last` move on is a draw in which every move of ours checks.
fn is_perpetual(line: &Analysis, last: usize) -> bool {
    /// Three checks bring the first position round again.
    const LEAST_PLIES: usize = 5;
    if !line.step(last).is_check() || line.worth() != Score::Centipawns(0) {
        return false;
    }
    let outlook = line.outlook();
    outlook.len() >= last + LEAST_PLIES && outlook.steps().skip(last).step_by(2).all(|ours| ours.is_check())
}

/// What wins: a mate, a pawn that runs, a pawn that falls, or the attack.
fn of_a_win(line: &Analysis, gain: Option<Gain>, last: usize) -> Message {
    let (end, blanks) = (line.before(line.len()), blanks(line, 0));
    if matches!(line.worth(), Score::Mates(_)) && !end.is_pawn_ending() {
        return blanks.say(Say::MatesLater);
    }
    let passers: Vec<_> = end.passers(line.us()).filter(|pawn| pawn.steps() <= 3).map(Pawn::man).collect();
    if end.is_ending() && matches!(passers[..], [one, other] if one.square.distance(other.square) == 1) {
        return blanks.men("pawns", passers).say(Say::ConnectedPassers);
    }
    if end.is_ending() || end.passers(line.us()).any(|pawn| pawn.steps() == 1) {
        let outlook = line.outlook();
        let whole = line.variation(&outlook);
        if let Some(prey) = prey(line, &whole).filter(|_| end.passed_pawns(line.us()).is_empty()) {
            return blanks.men("prey", [prey]).say(Say::WinsAPawnLater);
        }
        if let Some(runner) = runner(line, &whole) {
            return queens(line, runner);
        }
    }
    if let Some(message) = tied_piece(line) {
        return message;
    }
    let attacks = end.queens().any() && (line.step(last).is_check() || line.mate_threat(last).is_some());
    match gain {
        _ if end.is_ending() && passers.len() == 2 => blanks.men("pawns", passers).say(Say::TwoPassers),
        _ if end.is_pawn_ending() => blanks.say(Say::LeavesAWonPawnEnding),
        _ if attacks && !end.is_ending() => blanks.say(Say::LeavesAnAttack),
        Some(gain) if outcome::just_lost(line).is_some() => outcome::in_all(line, gain),
        Some(gain) => blanks.gain(gain).say(Say::GainsAndWins),
        None if end.is_ending() && end.queens().is_empty() => blanks.say(Say::LeavesAWonEnding),
        None => blanks.say(Say::LeavesAWin),
    }
}

/// That the king wins by the raid which has been told.
pub(crate) fn wins_by_it(line: &Analysis) -> Message {
    blanks(line, 0).say(Say::GetsThere)
}

/// That our pawn which is on `runner` when the line ends goes on to queen.
pub(crate) fn queens(line: &Analysis, runner: Square) -> Message {
    let has_moved = line.our_plies().any(|ply| line.step(ply).to == runner);
    blanks(line, 0).square("runner", runner).say(if has_moved {
        Say::QueensFromThere
    } else {
        Say::QueensLater
    })
}

/// Where the pawn of ours that promotes at the end of the `outlook` stands at the end of the line.
fn runner(line: &Analysis, outlook: &Analysis) -> Option<Square> {
    let last = outlook.len().checked_sub(1).filter(|&last| last >= line.len() && last % 2 == 0)?;
    outlook.step(last).promotion?;
    if outlook.is_sacrifice(last) || outlook.after(last).loss_on(outlook.step(last).to) > 0 {
        return None;
    }
    Some(outlook.whence(outlook.step(last).from, last, line.len() - 1))
}

/// The pawn that our king takes for nothing, as the first capture of the `outlook`, where it stands at the end of the line.
fn prey(line: &Analysis, outlook: &Analysis) -> Option<Man> {
    let first = (line.len()..outlook.len()).find(|&ply| outlook.step(ply).is_capture())?;
    let step = outlook.step(first);
    let is_a_raid = step.color == line.us() && step.role == Role::King && step.captured == Some(Role::Pawn);
    line.before(line.len())
        .man(step.to)
        .filter(|_| is_a_raid && outlook.stays(step.to, line.len() - 1, first))
}

/// Whether a message says that a pawn goes on to queen.
pub(crate) fn queens_later(message: &Message) -> bool {
    is_among(message, &[Say::QueensLater.into(), Say::QueensFromThere.into()])
}

/// Whether a message says why an ending is won.
pub(crate) fn shows_the_way(message: &Message) -> bool {
    queens_later(message)
        || is_among(
            message,
            &[
                Say::BothQueen.into(),
                Say::WinsAPawnLater.into(),
                Say::TwoPassers.into(),
                Say::ConnectedPassers.into(),
            ],
        )
}

/// Whether a message says that an ending is won.
pub(crate) fn wins_the_ending(message: &Message) -> bool {
    message.english().contains("ending") && message.english().ends_with("won.")
}
