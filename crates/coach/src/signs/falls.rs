//! A man that is in trouble from the first move on, and falls in best play though no short line forces that.

use shakmaty::{Role, Square};
use tactica::prelude::sentences;
use tactica::{Gain, Line, Sentence};
use tactica_analysis::{Analysis, Man, Scene, WORTHWHILE, spoils, value};
use tactica_record::{Habit, Reason};

use super::{Contrast, DECISIVE, HORIZON, Sign};
use crate::forced::is_a_choice;
use crate::trumps::is_late;

sentences! {
    CannotBeHeld => "{move} allows {line}, and {victim} cannot be held.",
    MissesAWeakMan => "{move} misses {line}, after which {victim} cannot be held.",
    AllowsAFork => "{move} allows {line}, which attacks {targets} and wins one of them.",
    AlsoAllowsAFork => "It also allows {line}, which attacks {targets}.",
    MissesAFork => "{move} misses {line}, which attacks {targets} and wins one of them.",
    IsTaken => "{move} loses {victim} to {line}.",
    GivesUp => "{move} gives up {victim} to {line}, and does not get enough for it.",
    PushedTooFar => "{move} pushes the passed pawn too far: after {line} it cannot be held.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// A man must come under attack by this ply, the winner's second move, for its loss to be the first move's doing.
const ATTACKED_BY: usize = 2;

/// The centipawns by which the scores must differ for each pawn of material that falls.
const BORNE_OUT: i64 = 50;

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

impl Contrast<'_> {
    /// The sign that a piece is lost, or could have been won.
    pub(super) fn piece_falls(&self) -> Option<Sign> {
        let is_a_piece = |role| role != Role::Pawn;
        self.lost(is_a_piece).or_else(|| self.given_up()).or_else(|| self.missed(is_a_piece))
    }

    /// The sign that a pawn is lost.
    pub(super) fn pawn_falls(&self) -> Option<Sign> {
        self.pushed_too_far().or_else(|| self.lost(|role| role == Role::Pawn))
    }

    /// The move is that of a passed pawn, which is then taken for nothing, whether or not it runs on.
    fn pushed_too_far(&self) -> Option<Sign> {
        let (line, better) = (Analysis::new(self.line), Analysis::new(self.better));
        let push = line.step(0);
        if !line.before(0).passed_pawns(push.color).contains(push.from) || push.is_capture() {
            return None;
        }
        let taken = (3..line.len().min(HORIZON / 2))
            .step_by(2)
            .find(|&ply| line.whereabouts(push.to, 0, ply + 1).is_none())?;
        let is_kept =
            better.whereabouts(self.otherwise(push.from), 0, better.len().min(HORIZON / 2)).is_some();
        if !is_kept || line.is_taken(0) || line.swing(0, (taken + 1).min(line.len() - 1)) >= 0 {
            return None;
        }
        Some(Sign {
            reason: Reason::LosesMaterial,
            gain: Some(Gain::of(line.step(taken).played)),
            habit: Some(Habit::EnPrise),
            ..self.sign(self.worth_of(WORTHWHILE), taken + 1, self.words(2).say(Say::PushedTooFar))?
        })
    }

    /// Where our man on `square` stands after the better move.
    fn otherwise(&self, square: Square) -> Square {
        if self.best.first.from() == Some(square) { self.best.first.to() } else { square }
    }

    fn lost(&self, is_wanted: fn(Role) -> bool) -> Option<Sign> {
        let (played, best) = (self.played, self.best);
        let fall =
            falls(&played.theirs.line, Gain::of(played.first)).find(|fall| is_wanted(fall.victim.role))?;
        let has_moved = fall.origin == played.first.to();
        let elsewhere = self.otherwise(if has_moved { played.first.from()? } else { fall.origin });
        let falls_anyway =
            falls(&best.theirs.line, Gain::of(best.first)).any(|other| other.origin == elsewhere);
        if falls_anyway || self.apart < i64::from(fall.gain.pawns()) * BORNE_OUT {
            return None;
        }
        let say = match (fall.taken, has_moved) {
            (1, true) => Say::GivesUp,
            (1, false) => Say::IsTaken,
            _ => Say::CannotBeHeld,
        };
        Some(self.sign_of(&fall, say, false))
    }

    fn missed(&self, is_wanted: fn(Role) -> bool) -> Option<Sign> {
        let fall =
            falls(self.better, Gain::NOTHING).find(|fall| is_wanted(fall.victim.role) && fall.taken > 1)?;
        let falls_anyway = falls(self.line, Gain::NOTHING).any(|other| other.origin == fall.origin);
        if falls_anyway || self.apart < i64::from(fall.gain.pawns()) * BORNE_OUT {
            return None;
        }
        Some(self.sign_of(&fall, Say::MissesAWeakMan, true))
    }

    /// The move puts a piece where it is taken for less, and the next two moves do not make that good.
    fn given_up(&self) -> Option<Sign> {
        let line = Analysis::new(self.line);
        let victim = line.arriving(0);
        let is_regained = [2, 4].into_iter().any(|ply| line.get(ply).is_some() && line.swing(0, ply) >= 0);
        if !line.is_taken(0) || !line.is_sacrifice(0) || victim.role == Role::Pawn || is_regained {
            return None;
        }
        let gain = Gain::of(line.step(1).played) + -Gain::of(self.played.first);
        let fall = Fall { victim, origin: victim.square, attacked: 1, taken: 1, gain };
        Some(self.sign_of(&fall, Say::GivesUp, false))
    }

    fn sign_of(&self, fall: &Fall, say: Say, is_missed: bool) -> Sign {
        let line = Analysis::new(if is_missed { self.better } else { &self.played.theirs.line });
        let (first, after) = (self.played.first, line.after(fall.attacked - 1));
        let targets = after.threatened_by(line.step(fall.attacked - 1).to) & !after.pawns();
        let words = self
            .words(0)
            .line("line", &line, fall.attacked)
            .men("victim", [fall.victim])
            .men("targets", after.men(targets));
        // Of two pieces that are attacked, either could be saved.
        let is_a_fork = fall.taken > 1 && targets.more_than_one() && targets.contains(fall.victim.square);
        let told = words.say(match (is_a_fork, is_missed) {
            (true, false) => Say::AllowsAFork,
            (true, true) => Say::MissesAFork,
            (false, _) => say,
        });
        let habit = match (is_missed || fall.origin != first.to(), first.is_capture()) {
            (true, _) => None,
            (false, true) => Some(Habit::Miscounted),
            (false, false) => Some(Habit::EnPrise),
        };
        Sign {
            reason: if is_missed { Reason::MissesGain } else { Reason::LosesMaterial },
            told: vec![told],
            also: if is_a_fork && !is_missed { vec![words.say(Say::AlsoAllowsAFork)] } else { Vec::new() },
            upshot: None,
            worth: if fall.victim.role == Role::Pawn { self.worth_of(fall.gain.pawns()) } else { DECISIVE },
            is_missed,
            plies: fall.taken,
            point: fall.taken - 1,
            gain: Some(fall.gain),
            needs_an_idea: !is_a_fork && self.needs_an_idea(fall.gain),
            habit,
        }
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
        // The exchange is over once a move takes nothing, unless it is a check of theirs that comes in between.
        let is_in_between = |next: usize| next <= ply + 2 && line.step(ply + 1).is_check();
        let over = (ply + 1..line.len()).find(|&next| spoils(moves[next]) == 0 && !is_in_between(next))?;
        let gain = counts[over - 1];
        let is_the_prize = |&best: &Role| value(best) >= value(role) && (role != Role::Pawn || best == role);
        if gain.pawns() <= 0 || !gain.won().first().is_some_and(is_the_prize) {
            return None;
        }
        if ply == 0 {
            let is_won_back = role != Role::Pawn
                && counts.get(3).is_some_and(|count| count.pawns() <= 0)
                && counts.get(4).is_none_or(|count| !count.is_worthwhile());
            let fall = Fall { victim: Man { square, role }, origin: square, attacked: 1, taken: 1, gain };
            return if is_won_back { None } else { Some(fall) };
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
        // A piece that is guarded falls too, if its guard is what is attacked and cannot go on guarding it.
        let guard_is_threatened = |&early: &usize| {
            let after = line.after(early);
            let guards = after.threatened_by(line.step(early).to) & after.attackers(stood, line.them());
            role != Role::Pawn
                && after.attackers(stood, line.us()).any()
                && guards.into_iter().any(|guard| !can_keep_guarding(after, guard, stood))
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

/// Whether the man on `guard` has a safe move after which the one on `ward` is still not lost.
fn can_keep_guarding(scene: Scene, guard: Square, ward: Square) -> bool {
    scene.reach(guard).into_iter().any(|to| {
        scene.keeps_king_safe(guard, to)
            && scene.exchange(guard, to) >= 0
            && Scene::of(&scene.with_move(guard, to)).loss_on(ward) == 0
    })
}
