//! Why a move is an error: by mate and material, by a tactic that cannot be counted, or by a sign on the board.

use shakmaty::Role;
use tactica::MATE;
use tactica_analysis::{Analysis, WORTHWHILE};
use tactica_engine::EngineError;
use tactica_record::{Grade, Reason};
use tactica_search::Standing;

use crate::counsel::Counsel;
use crate::forced::is_a_choice;
use crate::grade::grade;
use crate::payoff::Payoff;
use crate::play::Play;
use crate::shown::{Shown, uncounted};
use crate::signs::{Contrast, Sign};

/// The centipawns by which the scores must differ for each pawn that the better move is said to win, besides what the move
/// loses. Where they do not, the opponent has given the material for something.
const BORNE_OUT: i64 = 50;

/// Why a move is an error.
pub(crate) struct Diagnosis {
    pub(crate) reason: Reason,
    /// What its refutation wins, and what the better move would have.
    pub(crate) lost: Option<Payoff>,
    pub(crate) won: Option<Payoff>,
    pub(crate) sign: Option<Sign>,
    /// What the other line shows besides.
    pub(crate) second: Option<Sign>,
    /// The lines that have been tagged on the way.
    pub(crate) refutation: Option<Shown>,
    pub(crate) better: Option<Shown>,
}

impl Diagnosis {
    /// `counted` is the reason that mate and material give. Where they show little, it looks for a tactic that cannot be
    /// counted, and then for a sign on the board.
    pub(crate) fn of(
        counsel: &mut Counsel,
        [played, best]: [&Play; 2],
        verdict: Grade,
        counted: Option<Reason>,
    ) -> Result<Diagnosis, EngineError> {
        let (lost, won) = match counted {
            Some(reason) => (loss(played, best, reason), missed_gain(played, best, reason)),
            None => (None, None),
        };
        let is_small = is_small(lost, won);
        let (mut reason, mut refutation, mut better) = (counted, None, None);
        if verdict >= Grade::Mistake && played.draw().is_none() && (is_small || lost.is_none()) {
            refutation = uncounted(counsel, "refutation", &played.theirs, is_small)?;
            if refutation.is_some() {
                let is_draw = played.score().standing() == Standing::Level;
                reason = Some(if is_draw { Reason::AllowsDraw } else { Reason::AllowsTactic });
            }
        }
        if verdict >= Grade::Mistake && reason.is_none() {
            better = uncounted(counsel, "better", &best.ours, true)?;
            reason = better.as_ref().map(|_| Reason::MissesTactic);
        }
        let only_takes_back = won.is_none() && best.takes_back() && played.first.to() != best.first.to();
        // A man that falls later in the better line is won, even if it only makes up for another.
        let makes_up = reason == Some(Reason::MissesGain) && !only_takes_back;
        let won = if makes_up { won.or(best.ours.payoff) } else { won };
        let contrast = Contrast::new(played, best);
        let is_a_pawn = lost.into_iter().chain(won).all(|payoff| payoff.gain.given().is_empty()) && is_small;
        // An error of unsure cost is searched as closely, and so is the slip that begins a decline: it may be the game's turning point.
        let is_serious = grade(best.score(), played.score()) >= Grade::Mistake
            || played.score().standing() < Standing::Level && !(-best.score()).is_clearly_better();
        let (sign, second) = match reason {
            None => {
                let mut survey = contrast.survey(counsel, is_serious)?;
                let chief = survey.chief();
                let second = chief.as_ref().and_then(|chief| survey.second(Some(chief), chief.is_missed));
                (chief, second)
            }
            Some(Reason::AllowsTactic) => (contrast.trade_into_an_ending(), None),
            Some(reason @ (Reason::LosesMaterial | Reason::MissesGain)) if is_a_pawn && !only_takes_back => {
                let mut survey = contrast.survey(counsel, is_serious)?;
                let instead = survey.instead(reason.is_a_miss());
                let is_missed = instead.as_ref().map_or(reason.is_a_miss(), |sign| sign.is_missed);
                let second = survey.second(instead.as_ref(), is_missed);
                (instead, second)
            }
            Some(Reason::LosesMaterial) => (None, contrast.weighty(true)),
            Some(Reason::MissesGain) if lost.is_none() && played.score().standing() < Standing::Level => {
                (None, contrast.weighty(false))
            }
            _ => (None, None),
        };
        let (reason, lost, won) = match (reason, &sign) {
            (Some(Reason::AllowsTactic), _) => (Reason::AllowsTactic, lost, won),
            (_, Some(sign)) => (sign.reason, None, won.filter(|won| won.quoted == 1 && !sign.is_missed)),
            (reason, None) => (reason.unwrap_or(Reason::Positional), lost, won),
        };
        Ok(Diagnosis { reason, lost, won, sign, second, refutation, better })
    }
}

/// Whether a pawn at most changes hands.
pub(crate) fn is_small(lost: Option<Payoff>, won: Option<Payoff>) -> bool {
    lost.into_iter().chain(won).all(|payoff| payoff.gain.pawns() < WORTHWHILE)
}

/// What the best move wins, if that is more than the move played does.
pub(crate) fn better_payoff(played: &Play, best: &Play) -> Option<Payoff> {
    best.ours
        .profit()
        .filter(|payoff| payoff.gain.pawns() == MATE || payoff.gain.pawns() > played.ours.gain())
}

/// What the refutation wins, if that is part of the `reason`.
fn loss(played: &Play, best: &Play, reason: Reason) -> Option<Payoff> {
    let lost = played.theirs.payoff?;
    let is_told = match reason {
        Reason::AllowsMate | Reason::LosesMaterial => true,
        Reason::MissesGain => {
            let is_a_piece = lost.gain.won().first() > Some(&Role::Pawn);
            is_a_piece && played.theirs.gain() > best.theirs.gain() && !best.takes_back()
        }
        Reason::MissesMate => played.theirs.gain() >= best.theirs.gain() + WORTHWHILE,
        _ => false,
    };
    if is_told { Some(lost) } else { None }
}

/// What the better move wins. Beside another fault it is told only if it is at hand, or forced, worthwhile and borne out.
fn missed_gain(played: &Play, best: &Play, reason: Reason) -> Option<Payoff> {
    let won = better_payoff(played, best)?;
    let swing = won.gain.pawns() + played.theirs.gain().min(WORTHWHILE);
    let is_borne_out =
        played.short_of(best) >= i64::from(swing) * BORNE_OUT && best.score().standing() > Standing::Level;
    let line = Analysis::new(&best.ours.line);
    let is_forced = || !(1..won.plies).step_by(2).any(|ply| is_a_choice(&line, ply));
    let is_sure =
        won.quoted == 1 || won.gain.is_mate() || (won.gain.is_worthwhile() && is_borne_out && is_forced());
    if reason.is_a_miss() || is_sure { Some(won) } else { None }
}
