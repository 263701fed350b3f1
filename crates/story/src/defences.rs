//! What if they answer otherwise?

use shakmaty::Move;
use tactica_analysis::{Analysis, Branch, Kind};
use tactica_motif::{Sentence, sentences};

use crate::aside::{Aside, blanks};

sentences! {
    DefenceIsMated => "If {defence}, then {rest}.",
    DefenceCosts => "If {defence}, then {rest} wins {gain}.",
    DefenceIsBeaten => "If {defence}, then {rest} keeps the upper hand.",
    TakingIsMated => "Taking with {defence} allows {rest}.",
    TakingLoses => "Taking with {defence} loses to {rest}.",
    TakingStalemates => "Taking with {defence} is stalemate.",
    GoesOn => "Play could go on {variation}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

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

fn tell(line: &Analysis, defence: Branch) -> Aside {
    let (ply, shown) = (defence.ply() - 1, defence.line());
    let say = match shown.step(0).victim_square() == Some(line.step(ply).to) {
        _ if shown.len() == 1 => Say::TakingStalemates,
        true if shown.ends_in_mate() => Say::TakingIsMated,
        true => Say::TakingLoses,
        false if shown.ends_in_mate() => Say::DefenceIsMated,
        false if defence.gain().is_worthwhile() => Say::DefenceCosts,
        false => Say::DefenceIsBeaten,
    };
    Aside {
        message: blanks(line, ply).branch("defence", &defence).gain(defence.gain()).say(say),
        branch: defence,
    }
}
