//! What the board shows after best play, where no short tactic explains an error.
//!
//! A sign is something that best play after the move brings about, and best play after the better move does not, or the
//! other way round. Each can account for so much of the difference in their scores, and the one that accounts for most is told.

mod falls;
mod position;
mod preparation;
mod toll;
mod trades;

use shakmaty::{Color, Position};
use tactica::prelude::sentences;
use tactica::{Blanks, Gain, Line, Message, Sentence};
use tactica_analysis::{Analysis, Scene, WORTHWHILE};
use tactica_engine::EngineError;
use tactica_record::{Habit, Reason};
use tactica_search::Standing;

pub(crate) use toll::comes_out_with;

use crate::counsel::Counsel;
use crate::play::{Course, Play};
use crate::trumps::{self, PROMPT, Trump, is_late};
use crate::words::blanks;

sentences! {
    IdleCheck => "{move} is only a check: after {line} nothing follows.",
    IdleThreat => "{move} makes a threat that {line} simply meets.",
    Allows => "{move} allows {line}:",
    Misses => "{move} misses {line}:",
    AlsoAllows => "It also allows {line}:",
    AlsoMisses => "It also misses {line}:",
    AlsoAllowsAReply => "It also allows a strong reply:",
    AlsoMissesAMove => "It also misses a strong move:",
    AllowsAReply => "{move} allows a strong reply:",
    MissesAMove => "{move} misses a strong move:",
}

pub(crate) const SENTENCES: [&[Sentence]; 6] = [
    Say::ALL,
    falls::SENTENCES,
    position::SENTENCES,
    preparation::SENTENCES,
    toll::SENTENCES,
    trades::SENTENCES,
];

/// So many plies of best play are read. Beyond them a line has had too few of the nodes.
const HORIZON: usize = 12;

/// A difference of so many centipawns is not that of a small advantage in position.
pub(crate) const MORE_THAN_POSITION: i64 = 300;

/// The worth of a sign that decides the game.
const DECISIVE: i64 = 2000;

/// A sign is told only if it accounts for one part in so many of the difference.
const LEAST_PART: i64 = 4;

/// Where a pawn leaves so many centipawns unexplained, a sign is told beside it that is worth the second figure or more.
const A_SECOND: i64 = 100;
const A_WEIGHTY_SIGN: i64 = 180;

/// A sign counts for so many centipawns less with each ply that it takes to show, as the line grows less sure.
const A_PLY: i64 = 8;

/// What a move in vain accounts for.
const A_TEMPO: i64 = 70;

/// One such thing.
pub(crate) struct Sign {
    pub(crate) reason: Reason,
    pub(crate) told: Vec<Message>,
    /// The centipawns that it can account for.
    pub(crate) worth: i64,
    /// Whether it lies in the better line.
    pub(crate) is_missed: bool,
    /// How many plies of the refutation show it, or of the better line if it is missed.
    pub(crate) plies: usize,
    /// The ply of that line at which it shows.
    pub(crate) point: usize,
    /// What they win, if it is material.
    pub(crate) gain: Option<Gain>,
    /// How the loss came about, if the man that moved is the one that falls.
    pub(crate) habit: Option<Habit>,
}

/// Best play after the move and after the better one. Both lines start with their move.
pub(crate) struct Contrast<'a> {
    played: &'a Play,
    best: &'a Play,
    line: &'a Line,
    better: &'a Line,
    us: Color,
    /// The centipawns by which their scores differ.
    apart: i64,
}

impl<'a> Contrast<'a> {
    pub(crate) fn new(played: &'a Play, best: &'a Play) -> Contrast<'a> {
        let (line, better) = (&played.ours.line, &best.ours.line);
        Contrast { played, best, line, better, us: line.solver(), apart: played.short_of(best).min(DECISIVE) }
    }

    /// The sign that accounts for most, if any does for a fair part. Only an error that `is_serious` is worth more searches.
    pub(crate) fn chief(&self, counsel: &mut Counsel, is_serious: bool) -> Result<Option<Sign>, EngineError> {
        let mut signs = self.of_material();
        signs.extend(self.of_position());
        if is_serious && signs.iter().all(|sign| sign.worth < self.apart) {
            signs.extend(self.preparation(counsel, false)?);
            signs.extend(self.preparation(counsel, true)?);
        }
        // Where other moves do as well as the better one, the fault is the move's own, and a merit of that one counts for half.
        let is_a_merit = |sign: &Sign| sign.is_missed && sign.gain.is_none();
        if is_serious
            && signs.iter().any(is_a_merit)
            && !counsel.stands_alone(&self.better.branch(0), self.best.first)?
        {
            signs
                .iter_mut()
                .filter(|sign| is_a_merit(sign))
                .for_each(|sign| sign.worth = sign.worth.min(self.apart) / 2);
        }
        Ok(weightiest(signs, self.apart).filter(|sign| sign.worth * LEAST_PART >= self.apart))
    }

    /// Whether a sign that needs no search accounts for most of the difference.
    pub(crate) fn is_explained(&self) -> bool {
        self.of_material().iter().chain(&self.of_position()).any(|sign| self.is_most(sign))
    }

    fn is_most(&self, sign: &Sign) -> bool {
        4 * sign.worth >= 3 * self.apart
    }

    /// The sign that is told in place of a pawn that is lost or `is_missed`. More material is at stake, a pawn of ours is kept
    /// from queening, or the other line accounts for most of a difference that is far more than a pawn.
    pub(crate) fn instead(&self, is_missed: bool) -> Option<Sign> {
        let least = self.worth_of(WORTHWHILE);
        let mut signs = self.of_material();
        signs
            .retain(|sign| sign.gain.is_some_and(Gain::is_worthwhile) && sign.worth.min(self.apart) >= least);
        let outweighs = |sign: &Sign| sign.is_missed != is_missed && self.is_most(sign);
        if self.apart >= 2 * least {
            signs.extend(self.of_position().into_iter().filter(outweighs));
        }
        self.blocked_pawn().or_else(|| weightiest(signs, self.apart))
    }

    /// What else is wrong with a move that loses or misses a pawn, if the scores differ by far more.
    pub(crate) fn besides(&self, is_missed: bool, has_an_idea: bool) -> Vec<Message> {
        let rest = self.apart - self.worth_of(1);
        let mut signs = if rest >= A_SECOND { self.of_position() } else { Vec::new() };
        // The first move of the line that takes the pawn is told already, and so is the rest if that has an idea.
        signs.retain(|sign| {
            sign.worth >= A_WEIGHTY_SIGN && (sign.is_missed != is_missed || sign.point > 0 && !has_an_idea)
        });
        let Some(Sign { mut told, is_missed, point, .. }) = weightiest(signs, rest) else {
            return Vec::new();
        };
        if told.len() > 1 && point == 0 {
            told[0] = blanks().say(if is_missed { Say::AlsoMissesAMove } else { Say::AlsoAllowsAReply });
        } else if told.len() > 1 {
            let (say, line) = if is_missed {
                (Say::AlsoMisses, self.better)
            } else {
                (Say::AlsoAllows, &self.played.theirs.line)
            };
            told[0] = blanks().line("line", line, point + 1).say(say);
        }
        told
    }

    /// What so many pawns' worth of material accounts for. The fewer the pieces, the more it is.
    fn worth_of(&self, pawns: i32) -> i64 {
        let start = scene(self.line, 0);
        let (first, others) = match (start.is_pawn_ending(), is_late(start)) {
            (true, _) => (DECISIVE, 0),
            (false, true) => (250, 150),
            (false, false) => (170, 120),
        };
        first + i64::from(pawns - 1) * others
    }

    fn of_material(&self) -> Vec<Sign> {
        let signs = [self.piece_falls(), self.pawn_falls(), self.toll()];
        signs.into_iter().flatten().collect()
    }

    fn of_position(&self) -> Vec<Sign> {
        let first = [
            self.trade_into_an_ending(),
            self.blocked_pawn(),
            self.recapture_missed(),
            self.passed_pawn(),
            self.own_shelter(),
        ];
        let last = [
            self.king_let_in(),
            self.king_left_in_the_centre(),
            self.castling_lost(),
            self.pin_left(),
            self.poor_trade(),
            self.square_given_up(),
            self.king_left_behind(),
            self.piece_shut_in(),
            self.in_vain(),
        ];
        let allowed = self.trumps(&self.played.theirs, &self.best.theirs, false);
        let missed = self.trumps(&self.best.ours, &self.played.ours, true);
        first.into_iter().flatten().chain(allowed).chain(missed).chain(last.into_iter().flatten()).collect()
    }

    /// What the solver gains in one `course` and not in the `other`.
    fn trumps(&self, course: &Course, other: &Course, is_missed: bool) -> Vec<Sign> {
        let trumps = trumps::of(&course.line, course.score, &other.line);
        trumps.into_iter().map(|trump| self.of_a_trump(trump, &course.line, is_missed)).collect()
    }

    fn of_a_trump(&self, Trump { worth, ply, told }: Trump, line: &Line, is_missed: bool) -> Sign {
        let say = match (ply, is_missed) {
            (0, false) => Say::AllowsAReply,
            (0, true) => Say::MissesAMove,
            (_, false) => Say::Allows,
            (_, true) => Say::Misses,
        };
        let told = vec![self.words(0).line("line", line, ply + 1).say(say), told];
        let plies = quoted(line).max(ply + 1);
        Sign {
            reason: Reason::Positional,
            told,
            worth,
            is_missed,
            plies,
            point: ply,
            gain: None,
            habit: None,
        }
    }

    /// The move is forcing and comes to nothing, where there was an advantage to keep.
    fn in_vain(&self) -> Option<Sign> {
        let line = Analysis::new(self.line);
        let (step, reply, next) = (line.step(0), line.get(1)?, line.get(2)?);
        if [step, reply, next].iter().any(|step| step.is_capture())
            || next.is_check()
            || !self.lets_an_edge_go()
        {
            return None;
        }
        let say = match line.after(0).threatened_by(step.to).contains(reply.from) {
            _ if step.is_check() => Say::IdleCheck,
            true => Say::IdleThreat,
            false => return None,
        };
        self.sign(A_TEMPO, 2, self.words(2).say(say))
    }

    /// Whether the better move keeps an advantage, and the move is no worse than level.
    fn lets_an_edge_go(&self) -> bool {
        self.best.score().standing() > Standing::Level && self.played.score().standing() >= Standing::Level
    }

    /// The two moves, and the replies up to the position after `plies` of the played line.
    fn words(&self, plies: usize) -> Blanks {
        let words = blanks().line("move", self.line, 1).line("better", self.better, 1);
        words.line("line", &self.played.theirs.line, plies.max(2) - 1)
    }

    fn sign(&self, worth: i64, plies: usize, told: Message) -> Option<Sign> {
        let (told, plies) = (vec![told], plies.max(2) - 1);
        Some(Sign {
            reason: Reason::Positional,
            told,
            worth,
            is_missed: false,
            plies,
            point: plies - 1,
            gain: None,
            habit: None,
        })
    }
}

/// The first of the signs that account for most of so many centipawns.
fn weightiest(signs: Vec<Sign>, apart: i64) -> Option<Sign> {
    signs.into_iter().rev().max_by_key(|sign| {
        sign.worth.min(apart) - if sign.gain.is_some() { 0 } else { A_PLY * sign.point as i64 }
    })
}

fn scene(line: &Line, plies: usize) -> Scene<'_> {
    Scene::of(line.position(plies.min(line.len())).board())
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
