//! What the board shows after best play, where no short tactic explains an error.
//!
//! A sign is something that best play after the move brings about, and best play after the better move does not.

mod position;
pub(crate) mod slow;
mod trades;

use shakmaty::{Color, Position, Role};
use tactica::prelude::sentences;
use tactica::{Blanks, Gain, Line, Message, Sentence};
use tactica_analysis::{Analysis, Scene};
use tactica_record::{Habit, Reason};
use tactica_search::Standing;

use crate::play::Play;
use crate::trumps::{self, PROMPT, Weight, is_late};
use crate::words::blanks;

sentences! {
    IdleCheck => "{move} is only a check: after {line} nothing follows.",
    IdleThreat => "{move} makes a threat that {line} simply meets.",
    IdleTrade => "{move} leads to no more than an even trade: {line}.",
    Allows => "{move} allows {line}.",
    AlsoAllows => "It also allows {line}.",
    Misses => "{move} misses {line}.",
    AllowsAReply => "{move} allows a strong reply:",
    AlsoAllowsAReply => "It also allows a strong reply:",
    MissesAMove => "{move} misses a strong move:",
}

pub(crate) const SENTENCES: [&[Sentence]; 4] =
    [Say::ALL, position::SENTENCES, slow::SENTENCES, trades::SENTENCES];

/// So many plies of best play are read. Beyond them a line has had too few of the nodes.
const HORIZON: usize = 12;

/// A difference of so many centipawns is not that of one pawn.
const MORE_THAN_A_PAWN: i64 = 200;

/// Nor is one of so many that of a small advantage in position.
pub(crate) const MORE_THAN_POSITION: i64 = 300;

/// To pass a small advantage over costs no more than this.
const A_PAWN_OR_SO: i64 = 130;

/// One such thing.
pub(crate) struct Sign {
    pub(crate) reason: Reason,
    pub(crate) told: Vec<Message>,
    /// Whether it lies in the better line.
    pub(crate) is_missed: bool,
    /// How many plies of the refutation show it, or of the better line if it is missed.
    pub(crate) plies: usize,
    /// What they win, if it is material.
    pub(crate) gain: Option<Gain>,
    /// How the loss came about, if the man that moved is the one that falls.
    pub(crate) habit: Option<Habit>,
}

/// Best play after the move and after the better one. Both lines start with their move.
struct Contrast<'a> {
    played: &'a Play,
    best: &'a Play,
    line: &'a Line,
    better: &'a Line,
    us: Color,
}

/// The sign that explains most, if there is any. Unless the better move `stands_alone`, the fault is the move's own, and
/// no merit of that one move explains it.
pub(crate) fn of(played: &Play, best: &Play, stands_alone: bool) -> Option<Sign> {
    let contrast = Contrast::new(played, best);
    let allowed = |least| contrast.allowed_trump(least);
    let missed = |least| if stands_alone { contrast.missed_trump(least) } else { None };
    let light = || match played.short_of(best) {
        MORE_THAN_POSITION.. => None,
        A_PAWN_OR_SO.. => allowed(Weight::Light),
        _ => allowed(Weight::Light).or_else(|| missed(Weight::Light)),
    };
    slow::piece(played, best)
        .or_else(|| contrast.trade())
        .or_else(|| allowed(Weight::Attack))
        .or_else(|| contrast.blocked_pawn())
        .or_else(|| contrast.pawn_run())
        .or_else(|| slow::pawn(played, best))
        .or_else(|| missed(Weight::Attack))
        .or_else(|| contrast.king_walk())
        .or_else(|| contrast.of_position())
        .or_else(|| allowed(Weight::Heavy))
        .or_else(|| missed(Weight::Heavy))
        .or_else(|| slow::far_off(played, best))
        .or_else(light)
        .or_else(|| contrast.queens_traded())
        .or_else(|| contrast.queens_kept())
        .or_else(|| in_vain(played, best))
}

/// The last resort: the move is forcing and comes to nothing, where there was an advantage to keep.
fn in_vain(played: &Play, best: &Play) -> Option<Sign> {
    let (contrast, line) = (Contrast::new(played, best), Analysis::new(&played.ours.line));
    let (step, reply, next) = (line.step(0), line.get(1)?, line.get(2)?);
    let is_over = !next.is_capture() && !next.is_check();
    if !is_over || best.score().standing() <= Standing::Level || played.score().standing() < Standing::Level {
        return None;
    }
    let threatened = line.after(0).threatened_by(step.to);
    let say = match (step.is_capture(), reply.is_capture()) {
        (true, true) if line.is_taken(0) && line.swing(0, 1) == 0 => Say::IdleTrade,
        (false, false) if step.is_check() => Say::IdleCheck,
        (false, false) if threatened.contains(reply.from) => Say::IdleThreat,
        _ => return None,
    };
    contrast.sign(2, contrast.words(2).say(say))
}

/// What else a move allows, if its score has lost far more than the `pawns` that it loses or misses.
pub(crate) fn besides(played: &Play, best: &Play, pawns: i32) -> Vec<Message> {
    let contrast = Contrast::new(played, best);
    // What leaves the game level is simply met.
    if !contrast.is_more_than(pawns) || played.score().standing() >= Standing::Level {
        return Vec::new();
    }
    let line = &played.theirs.line;
    let attack = || {
        let trump = trumps::of(line, &line.truncated(0)).filter(|trump| trump.weight == Weight::Attack)?;
        let say = if trump.ply == 0 { Say::AlsoAllowsAReply } else { Say::AlsoAllows };
        Some(vec![blanks().line("line", line, trump.ply + 1).say(say), trump.told])
    };
    let sign = contrast.trade().or_else(|| contrast.blocked_pawn()).or_else(|| contrast.of_position());
    sign.map(|sign| sign.told).or_else(attack).unwrap_or_default()
}

/// The sign that the move trades into an ending, if it does.
pub(crate) fn trade(played: &Play, best: &Play) -> Option<Sign> {
    Contrast::new(played, best).trade()
}

impl<'a> Contrast<'a> {
    fn new(played: &'a Play, best: &'a Play) -> Contrast<'a> {
        let (line, better) = (&played.ours.line, &best.ours.line);
        Contrast { played, best, line, better, us: line.solver() }
    }

    /// The move, and the replies up to the position after `plies` of its line.
    fn words(&self, plies: usize) -> Blanks {
        blanks().line("move", self.line, 1).line("line", &self.played.theirs.line, plies.max(2) - 1)
    }

    fn sign(&self, plies: usize, told: Message) -> Option<Sign> {
        let (told, plies) = (vec![told], plies.max(2) - 1);
        Some(Sign { reason: Reason::Positional, told, is_missed: false, plies, gain: None, habit: None })
    }

    /// Whether the scores are too far apart for so many pawns to be the reason.
    fn is_more_than(&self, pawns: i32) -> bool {
        self.played.short_of(self.best) >= i64::from(pawns) * MORE_THAN_A_PAWN
    }

    /// What the reply gains, if it has at least this weight.
    fn allowed_trump(&self, least: Weight) -> Option<Sign> {
        self.trump([&self.played.theirs.line, &self.best.theirs.line], least, false)
    }

    /// The same for what the better move would have gained.
    fn missed_trump(&self, least: Weight) -> Option<Sign> {
        self.trump([self.better, self.line], least, true)
    }

    fn trump(&self, [line, other]: [&Line; 2], least: Weight, is_missed: bool) -> Option<Sign> {
        let trump = trumps::of(line, other).filter(|trump| trump.weight >= least)?;
        let say = match (trump.ply, is_missed) {
            (0, false) => Say::AllowsAReply,
            (0, true) => Say::MissesAMove,
            (_, false) => Say::Allows,
            (_, true) => Say::Misses,
        };
        let told = vec![self.words(0).line("line", line, trump.ply + 1).say(say), trump.told];
        let plies = quoted(line).max(trump.ply + 1);
        Some(Sign { reason: Reason::Positional, told, is_missed, plies, gain: None, habit: None })
    }

    /// The reply is a step of a passed pawn, which comes before whatever else falls meanwhile.
    fn pawn_run(&self) -> Option<Sign> {
        let reply = self.line.get(1)?;
        if !scene(self.line, 2).passed_pawns(!self.us).contains(reply.to) {
            return None;
        }
        self.passed_pawn().or_else(|| self.allowed_trump(Weight::Heavy))
    }

    /// In an ending the reply is a step of the king, which comes before whatever it wins on its way.
    fn king_walk(&self) -> Option<Sign> {
        let walks = self.line.get(1)?.role == Role::King && is_late(scene(self.line, 0));
        if walks { self.allowed_trump(Weight::Heavy) } else { None }
    }
}

fn scene(line: &Line, plies: usize) -> Scene<'_> {
    Scene::of(line.position(plies).board())
}

/// How many plies of best play are quoted: three or so, and not so as to stop in an exchange.
pub(crate) fn quoted(line: &Line) -> usize {
    let last = line.len().min(PROMPT + 2);
    let is_a_pause = |&plies: &usize| !line.step(plies).is_capture() && !line.position(plies).is_check();
    (3..last).find(is_a_pause).unwrap_or(last)
}

/// How many plies of a line are read.
fn end(line: &Line) -> usize {
    line.len().min(HORIZON)
}
