//! Material that falls in best play after the move and not after the better one, though no short line forces it.
//!
//! The far end of such a line is one way among many, so it is never quoted. What is told is the man that is in trouble from
//! the first move on.

use shakmaty::{Position, Role, Square};
use tactica::prelude::sentences;
use tactica::{Gain, Line, Sentence};
use tactica_analysis::{Analysis, Man, WORTHWHILE, spoils, value};
use tactica_record::{Habit, Reason};

use super::{HORIZON, Sign, quoted};
use crate::forced::is_a_choice;
use crate::play::Play;
use crate::trumps::{self, Weight, is_late};
use crate::words::blanks;

sentences! {
    CannotBeHeld => "{move} allows {line}, and {victim} cannot be held.",
    MissesAWeakMan => "{move} misses {line}, after which {victim} cannot be held.",
    AllowsAFork => "{move} allows {line}, which attacks {targets} and wins one of them.",
    MissesAFork => "{move} misses {line}, which attacks {targets} and wins one of them.",
    IsTaken => "{move} loses {victim} to {line}.",
    GivesUp => "{move} gives up {victim} to {line}, and does not get enough for it.",
    PushedTooFar => "{move} pushes the passed pawn too far: after {line} it cannot be held.",
    CostsInTheEnd => "{move} allows {line}, and in best play that goes on to cost {gain}.",
    MissesASlowGain => "{move} misses {line}, which in best play goes on to win {gain}.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// A man must come under attack by this ply, the winner's second move, for its loss to be the first move's doing.
const ATTACKED_BY: usize = 2;

/// The centipawns by which the scores must differ for each pawn of material that falls.
const BORNE_OUT: i64 = 50;

/// The same where nothing but the far end of the line shows it.
const FAR_BORNE_OUT: i64 = 80;

/// A man that a line wins, though not at once.
struct Fall {
    /// The man, where it stands when it is attacked.
    victim: Man,
    /// Where it stood before the line.
    origin: Square,
    /// The plies after which it is under attack, and after which it has been taken.
    attacked: usize,
    taken: usize,
    /// What the winner has come out with by then.
    gain: Gain,
}

/// The sign that a piece is lost, or could have been won.
pub(crate) fn piece(played: &Play, best: &Play) -> Option<Sign> {
    let is_a_piece = |role| role != Role::Pawn;
    lost(played, best, is_a_piece).or_else(|| given_up(played)).or_else(|| missed(played, best, is_a_piece))
}

/// The sign that a pawn is lost.
pub(crate) fn pawn(played: &Play, best: &Play) -> Option<Sign> {
    pushed_too_far(played, best).or_else(|| lost(played, best, |role| role == Role::Pawn))
}

/// The move is that of a passed pawn, which is then taken for nothing, whether or not it runs on.
fn pushed_too_far(played: &Play, best: &Play) -> Option<Sign> {
    let (line, better) = (Analysis::new(&played.ours.line), Analysis::new(&best.ours.line));
    let push = line.step(0);
    if !line.before(0).passed_pawns(push.color).contains(push.from) || push.is_capture() {
        return None;
    }
    let taken = (3..line.len().min(HORIZON / 2))
        .step_by(2)
        .find(|&ply| line.whereabouts(push.to, 0, ply + 1).is_none())?;
    let stands = if best.first.from() == Some(push.from) { best.first.to() } else { push.from };
    let is_kept = better.whereabouts(stands, 0, better.len().min(HORIZON / 2)).is_some();
    if !is_kept || line.is_taken(0) || line.swing(0, (taken + 1).min(line.len() - 1)) >= 0 {
        return None;
    }
    let words = blanks().line("move", &line, 1).line("line", &played.theirs.line, 1);
    let told = vec![words.say(Say::PushedTooFar)];
    Some(Sign {
        reason: Reason::LosesMaterial,
        told,
        is_missed: false,
        plies: taken,
        gain: Some(Gain::of(line.step(taken).played)),
        habit: Some(Habit::EnPrise),
    })
}

/// The sign that a piece's worth falls somewhere along one line, and the scores leave no doubt of it.
pub(crate) fn far_off(played: &Play, best: &Play) -> Option<Sign> {
    let ((lost_by, lost), (won_by, won)) = (settled(&played.ours.line)?, settled(&best.ours.line)?);
    let pawns = won.pawns() - lost.pawns();
    if pawns <= WORTHWHILE || played.short_of(best) < i64::from(pawns) * FAR_BORNE_OUT {
        return None;
    }
    let takes_back = best.ours.line.setup().is_some_and(|setup| setup.played.is_capture());
    let (say, course, plies, gain) = if -lost.pawns() > WORTHWHILE && lost_by > 1 {
        (Say::CostsInTheEnd, &played.theirs, lost_by - 1, -lost)
    } else if won.pawns() > WORTHWHILE && !takes_back {
        (Say::MissesASlowGain, &best.ours, won_by, won)
    } else {
        return None;
    };
    let words = blanks().line("move", &played.ours.line, 1).gain(gain);
    let told = vec![words.line("line", &course.line, quoted(&course.line).min(plies)).say(say)];
    let is_missed = matches!(say, Say::MissesASlowGain);
    let reason = if is_missed { Reason::MissesGain } else { Reason::LosesMaterial };
    if course.is_sound {
        Some(Sign { reason, told, is_missed, plies, gain: Some(gain), habit: None })
    } else {
        None
    }
}

fn lost(played: &Play, best: &Play, is_wanted: fn(Role) -> bool) -> Option<Sign> {
    let line = &played.theirs.line;
    let fall = falls(line, Gain::of(played.first)).find(|fall| is_wanted(fall.victim.role))?;
    // The same man, after the better move.
    let home = if fall.origin == played.first.to() { played.first.from()? } else { fall.origin };
    let elsewhere = if best.first.from() == Some(home) { best.first.to() } else { home };
    let falls_anyway = falls(&best.theirs.line, Gain::of(best.first)).any(|other| other.origin == elsewhere);
    if falls_anyway || played.short_of(best) < i64::from(fall.gain.pawns()) * BORNE_OUT {
        return None;
    }
    let say = match (fall.taken, fall.origin == played.first.to()) {
        (1, true) => Say::GivesUp,
        (1, false) => Say::IsTaken,
        _ => Say::CannotBeHeld,
    };
    Some(fall.sign(played, line, say, Reason::LosesMaterial))
}

fn missed(played: &Play, best: &Play, is_wanted: fn(Role) -> bool) -> Option<Sign> {
    let line = &best.ours.line;
    let fall = falls(line, Gain::NOTHING).find(|fall| is_wanted(fall.victim.role) && fall.taken > 1)?;
    let falls_anyway = falls(&played.ours.line, Gain::NOTHING).any(|other| other.origin == fall.origin);
    if falls_anyway || played.short_of(best) < i64::from(fall.gain.pawns()) * BORNE_OUT {
        return None;
    }
    Some(fall.sign(played, line, Say::MissesAWeakMan, Reason::MissesGain))
}

/// The move puts a piece where it is taken for less, whatever comes back later.
fn given_up(played: &Play) -> Option<Sign> {
    let line = Analysis::new(&played.ours.line);
    let victim = line.arriving(0);
    let is_regained = line.get(2).is_some() && line.swing(0, 2) >= 0;
    if !line.is_taken(0) || !line.is_sacrifice(0) || victim.role == Role::Pawn || is_regained {
        return None;
    }
    let gain = Gain::of(line.step(1).played) + -Gain::of(played.first);
    let fall = Fall { victim, origin: victim.square, attacked: 1, taken: 1, gain };
    Some(fall.sign(played, &played.theirs.line, Say::GivesUp, Reason::LosesMaterial))
}

impl Fall {
    fn sign(&self, played: &Play, line: &Line, say: Say, reason: Reason) -> Sign {
        let words = blanks().line("move", &played.ours.line, 1).line("line", line, self.attacked);
        let (analysis, last) = (Analysis::new(line), self.attacked - 1);
        let targets = analysis.after(last).threatened_by(line.step(last).to) & !analysis.after(last).pawns();
        let words = words.men("victim", [self.victim]).men("targets", analysis.after(last).men(targets));
        let is_a_piece_won_later = self.victim.role != Role::Pawn && self.taken > 1;
        // Of two pieces that are attacked, either could be saved.
        let is_a_fork =
            is_a_piece_won_later && targets.more_than_one() && targets.contains(self.victim.square);
        let mut told = vec![words.say(match (is_a_fork, reason.is_a_miss()) {
            (true, false) => Say::AllowsAFork,
            (true, true) => Say::MissesAFork,
            (false, _) => say,
        })];
        if is_a_piece_won_later
            && !is_a_fork
            && let Some(why) = trumps::of(line, &line.truncated(0))
            && why.ply <= last
            && why.weight > Weight::Light
        {
            told.push(why.told);
        }
        let habit = match (reason.is_a_miss() || self.origin != played.first.to(), played.first.is_capture())
        {
            (true, _) => None,
            (false, true) => Some(Habit::Miscounted),
            (false, false) => Some(Habit::EnPrise),
        };
        Sign { reason, told, is_missed: reason.is_a_miss(), plies: self.taken, gain: Some(self.gain), habit }
    }
}

/// The men that the solver of a line takes at once, or attacks by its second move and takes later, and is then ahead by.
/// Such a man stays where it is, or only sells itself. The move before the line took what was `paid`.
fn falls(line: &Line, paid: Gain) -> impl Iterator<Item = Fall> {
    let moves: Vec<_> = line.steps().map(|step| step.played).collect();
    let counts: Vec<_> = Gain::running(&moves, true).map(|count| -paid + count).collect();
    let line = Analysis::new(line);
    (0..line.len().min(HORIZON) - usize::from(!line.is_empty())).step_by(2).filter_map(move |ply| {
        let (role, square) = (line.step(ply).captured?, line.step(ply).victim_square()?);
        // The exchange is over once a move takes nothing.
        let over = (ply + 1..line.len()).find(|&next| spoils(moves[next]) == 0)?;
        let gain = counts[over - 1];
        if gain.pawns() <= 0 || gain.won().first().is_none_or(|&best| value(best) < value(role)) {
            return None;
        }
        if ply == 0 {
            return Some(Fall { victim: Man { square, role }, origin: square, attacked: 1, taken: 1, gain });
        }
        let sells_itself = line.just_lost(ply).is_some_and(|prize| value(prize) < value(role));
        let (stood, until) = if sells_itself { (line.step(ply - 1).from, ply - 1) } else { (square, ply) };
        let mut early =
            (0..ply.min(ATTACKED_BY + 1)).step_by(2).filter(|&early| line.stays(stood, early, until));
        // Pawns hang here and there in most lines, so it must be the move itself that attacks one.
        let is_threatened = |&early: &usize| match role {
            _ if line.after(early).threat_on(stood, line.us()).is_none() => false,
            Role::Pawn => line.before(early).threat_on(stood, line.us()).is_none(),
            _ => true,
        };
        // A piece that is guarded falls too, if its guard is what is attacked.
        let guard_is_threatened = |&early: &usize| {
            let after = line.after(early);
            role != Role::Pawn
                && after.attackers(stood, line.us()).any()
                && after.threatened_by(line.step(early).to).intersects(after.attackers(stood, line.them()))
        };
        // A second move counts only if the reply before it could not have been another, or only moved the man away.
        let is_one_idea = |&early: &usize| {
            let flees = || {
                line.step(1).to == stood && line.after(0).threat_on(line.step(1).from, line.us()).is_some()
            };
            (!line.is_taken(early) || sells_itself && early + 2 == ply)
                && (early == 0 || is_late(line.before(0)) || !is_a_choice(&line, 1) || flees())
        };
        let attacked =
            early.find(|early| is_one_idea(early) && (is_threatened(early) || guard_is_threatened(early)))?;
        let origin = line.whence(stood, until, 0);
        Some(Fall {
            victim: Man { square: stood, role },
            origin,
            attacked: attacked + 1,
            taken: ply + 1,
            gain,
        })
    })
}

/// What the solver comes out with where a line is last quiet, and after how many plies that stands.
fn settled(line: &Line) -> Option<(usize, Gain)> {
    let moves: Vec<_> = line.steps().map(|step| step.played).collect();
    let is_quiet = |&plies: &usize| {
        !line.position(plies).is_check()
            && moves.get(plies..plies + 2).is_some_and(|next| next.iter().all(|&it| spoils(it) == 0))
    };
    let last = (1..=line.len().min(HORIZON)).rev().find(is_quiet)?;
    let gains: Vec<_> = Gain::running(&moves[..last], true).collect();
    let is_reached = |&plies: &usize| gains[plies - 1].pawns() == gains[last - 1].pawns() && is_quiet(&plies);
    let plies = (1..=last).find(is_reached)?;
    let taken_by = (1..=plies).rev().find(|&plies| spoils(moves[plies - 1]) > 0).unwrap_or(plies);
    Some((taken_by, gains[plies - 1]))
}
