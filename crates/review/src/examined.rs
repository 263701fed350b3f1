//! The moments of a game whose moves a coach has examined. Each is an error of that pass, or a short mate.

use tactica::{Gain, Hints, Score, Tagger, Verdict};
use tactica_coach::{Examined, Reason, Tactic, is_short_mate};

use crate::course::slip;
use crate::moment::Blame;
use crate::naming::without_its_past;
use crate::swing::Swing;
use crate::{Basis, Game, Moment};

/// The motif of a piece that gets away. That is no tactic for the other side to have allowed.
const RETREAT: &str = "defence";

/// Every moment, before those that repeat another are left out.
pub(crate) fn moments(game: &Game, moves: &[Examined], tagger: &Tagger) -> Vec<Moment> {
    (0..=moves.len()).filter_map(|ply| moment(game, moves, tagger, ply)).collect()
}

/// The tactic of the side to move at `ply`: what the move before allowed, or what its own move missed or found.
fn moment(game: &Game, moves: &[Examined], tagger: &Tagger, ply: usize) -> Option<Moment> {
    let (previous, own) = (ply.checked_sub(1).map(|before| &moves[before]), moves.get(ply));
    let erred = previous.filter(|previous| previous.weighed.is_error());
    let [fault, comment] = [erred, own].map(|made| made?.comment.as_deref());
    let is_missed = own.is_some_and(|own| own.weighed.is_error());
    let allowed = fault.and_then(|fault| fault.allowed.as_ref());
    let mate = comment.and_then(|comment| comment.found.as_ref());
    let missed = comment.and_then(|comment| comment.missed.as_ref()).filter(|_| is_missed);
    // Who has a choice of short mates is shown the one that they chose, unless an error allowed a quicker one.
    let is_chosen = |Examined { weighed, .. }: &Examined| {
        is_short_mate(weighed.played.score)
            && (allowed.is_none() || weighed.played.score == weighed.best.score)
    };
    let mate = mate.filter(|_| own.is_some_and(is_chosen));
    let reason = fault.and_then(|fault| fault.judgement.reason);
    let is_punished = matches!(reason, Some(Reason::LosesMaterial | Reason::AllowsMate));
    let verdict = match [mate, allowed, missed].into_iter().flatten().find_map(|tactic| named(tactic, tagger))
    {
        None if is_punished => allowed?.named_plainly(reason == Some(Reason::AllowsMate))?,
        verdict => verdict?,
    };

    let best = match own {
        Some(own) => own.weighed.best.score,
        None => -previous?.weighed.played.score,
    };
    let swing = Swing {
        before: previous.map_or(best, |previous| -previous.weighed.best.score),
        best,
        played: own.map_or(best, |own| own.weighed.played.score),
        is_missed,
    };
    // After a new error of the opponent's, the player's next is a miss of that.
    let error = |at: usize| {
        let is_spoilt = moves[at].weighed.is_error() && !moves[at - 1].weighed.is_error();
        if is_spoilt { Some(moves[at].weighed.played.score) } else { None }
    };
    let slip = slip(game.line(), ply, verdict.line(), best, error);
    let missing = slip.map_or(comment, |slip| moves[slip.ply].comment.as_deref());
    let is_a_retreat = is_a_retreat(&verdict) && !is_punished;
    let blame = Blame {
        is_allowed: erred.is_some() && !is_a_retreat,
        is_missed: is_missed || slip.is_some(),
        is_chiefly_a_miss: missing
            .and_then(|comment| comment.judgement.reason)
            .is_some_and(|it| it.is_a_miss()),
        habits: [fault, missing].map(|comment| comment?.habit),
    };
    if is_a_retreat && !blame.is_missed {
        return None;
    }
    let moment = Moment::new(game, ply, verdict, Basis::Engine, Some(swing))?.spoilt_by(game, slip);
    Some(moment.avoided_by(previous.map(|previous| previous.weighed.best.moves[0])).blamed(blame))
}

/// Whether the point is a piece that gets away, and the solver comes out with no worthwhile gain.
fn is_a_retreat(verdict: &Verdict) -> bool {
    let moves: Vec<_> = verdict.line().steps().map(|step| step.played).collect();
    verdict.headline()[0].motif() == RETREAT
        && !Gain::running(&moves, true).last().is_some_and(Gain::is_worthwhile)
}

/// The tactic's line with a motif. Where the moves up to its point have none, it is named by the play that follows,
/// or as if no exchange were under way.
fn named(tactic: &Tactic, tagger: &Tagger) -> Option<Verdict<'static>> {
    let has_a_name = |verdict: &Verdict| !verdict.headline().is_empty();
    if has_a_name(&tactic.verdict) {
        return Some(tactic.verdict.clone());
    }
    let (line, whole) = (tactic.verdict.line(), &tactic.best_play);
    let mut hints = Hints::default();
    hints.scores.is_best_play = true;
    hints.continuation = Some(whole.steps().skip(line.len()).map(|step| step.played).collect());
    let alone = without_its_past(line);
    let mates = whole.ends_in_mate() && whole.len() % 2 == 1;
    if mates {
        hints.scores.advantage = Some(Score::Mates(whole.len().div_ceil(2) as u32));
    }
    let tagger = tagger.clone().play_out(true);
    let lines = if mates { vec![whole] } else { vec![line, &alone] };
    lines.into_iter().map(|line| tagger.tag_with(line, &hints).into_owned()).find(has_a_name)
}
