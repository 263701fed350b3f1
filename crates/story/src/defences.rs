//! What if they answer otherwise?

use shakmaty::Move;
use tactica_analysis::{Analysis, Branch, Kind, Score, Standing};
use tactica_motif::{Message, Sentence, sentences};

use crate::aside::{Aside, blanks, shows};

sentences! {
    DefenceIsMated => "If {defence}, then {rest}.",
    DefenceCosts => "If {defence}, then {rest} wins {gain}.",
    DefenceIsMatedLater => "If {defence}, then {rest}, with mate to follow.",
    DefenceIsPunished => "{defence} is answered by {rest}.",
    DefenceLoses => "If {defence}, then {rest} wins.",
    DefenceIsBeaten => "If {defence}, then {rest} keeps the upper hand.",
    ElseMate => "After {move} the natural {defence} allows {rest}.",
    ElseCosts => "After {move} the natural {defence} loses {gain} to {rest}.",
    ElseLoses => "After {move} the natural {defence} loses to {rest}.",
    TakingIsMated => "Taking with {defence} allows {rest}.",
    TakingIsMatedLater => "Taking with {defence} allows {rest}, with mate to follow.",
    TakingLoses => "Taking with {defence} loses to {rest}.",
    TakingStalemates => "Taking with {defence} is stalemate.",
    GoesOn => "Play could go on {variation}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// A summary quotes their move, and three of ours or a mate in four.
const MOST_PLIES: usize = 6;

/// What happens if they take the man that we offer at `ply`, for each capture that the labels have refuted.
pub(crate) fn acceptances(line: &Analysis, ply: usize) -> impl Iterator<Item = Aside> {
    line.refuted_offers(ply).map(move |offer| {
        let taken = line.variation(&offer.line);
        let gain = taken.our_plies().next_back().map(|last| taken.gain(0, last));
        tell(
            line,
            Branch::new(
                Kind::Defence,
                ply + 1,
                &offer.line,
                1,
                gain.unwrap_or(tactica_analysis::Gain::NOTHING),
            ),
        )
    })
}

/// The best defence and its answer, where the line stops at our move at `ply` before it has won anything.
pub(crate) fn sequel(line: &Analysis, ply: usize) -> Option<Aside> {
    if ply + 1 != line.len() {
        return None;
    }
    let sequel = line.sequel().filter(|sequel| sequel.len() > line.len())?;
    let branch = Branch::new(Kind::Defence, line.len(), sequel, line.len(), tactica_analysis::Gain::NOTHING);
    Some(Aside { message: blanks(line, ply).branch("defence", &branch).say(Say::GoesOn), branch })
}

/// How we beat a reply to our move at `ply`, if the judge can show it.
pub(crate) fn beat(line: &Analysis, ply: usize, reply: Move) -> Option<Aside> {
    Some(tell(line, line.beaten_defence(ply + 1, reply)?))
}

/// How we beat the reply that would seem to save what they lose after our move at `ply`.
pub(crate) fn saving(line: &Analysis, ply: usize) -> Option<Aside> {
    Some(tell(line, line.beaten_in_full(ply + 1, line.saving_reply(ply + 1)?)?))
}

/// A defence to a later move, in a sentence that says which move it answers.
pub(crate) fn in_context(line: &Analysis, defence: &Branch) -> Option<Message> {
    let blanks = blanks(line, defence.ply() - 1).branch("defence", defence).gain(defence.gain());
    let say = match defence.score() {
        _ if defence.moves().len() == 1 || defence.moves().len() > MOST_PLIES + 2 => return None,
        _ if defence.line().ends_in_mate() => Say::ElseMate,
        _ if defence.gain().is_worthwhile() && shows(defence, defence.gain()) => Say::ElseCosts,
        _ if defence.gain().is_worthwhile() => Say::ElseLoses,
        Some(score) if score.standing() == Standing::Won => Say::ElseLoses,
        _ => return None,
    };
    Some(blanks.say(say))
}

/// Why our man cannot be taken, with only our answer where the proof is long.
pub(crate) fn in_short(line: &Analysis, taking: &Aside) -> Message {
    let (branch, shown) = (&taking.branch, taking.branch.line());
    if shown.len() <= MOST_PLIES {
        return taking.message.clone();
    }
    let blanks = blanks(line, branch.ply() - 1).branch("defence", branch);
    let say = if shown.ends_in_mate() { Say::TakingIsMatedLater } else { Say::TakingLoses };
    blanks.moves("rest", shown.position(1), &branch.moves()[1..2]).say(say)
}

fn tell(line: &Analysis, defence: Branch) -> Aside {
    let (ply, shown) = (defence.ply() - 1, defence.line());
    let say = match shown.step(0).victim_square() == Some(line.step(ply).to) {
        _ if shown.len() == 1 => Say::TakingStalemates,
        true if shown.ends_in_mate() => Say::TakingIsMated,
        true if matches!(defence.score(), Some(Score::Mates(_))) && !defence.gain().is_worthwhile() => {
            Say::TakingIsMatedLater
        }
        true => Say::TakingLoses,
        false if shown.ends_in_mate() => Say::DefenceIsMated,
        false if defence.gain().is_worthwhile() && shows(&defence, defence.gain()) => Say::DefenceCosts,
        false if defence.gain().is_worthwhile() => Say::DefenceIsPunished,
        false => match defence.score() {
            Some(Score::Mates(_)) => Say::DefenceIsMatedLater,
            Some(score) if score.standing() == Standing::Won => Say::DefenceLoses,
            _ => Say::DefenceIsBeaten,
        },
    };
    Aside {
        message: blanks(line, ply).branch("defence", &defence).gain(defence.gain()).say(say),
        branch: defence,
    }
}
