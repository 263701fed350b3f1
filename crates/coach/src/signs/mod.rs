//! What the board shows after best play, where no short tactic explains an error.
//!
//! A sign is something that best play after the move brings about, and best play after the better move does not, or the
//! other way round. Each can account for so much of the difference in their scores, and the one that accounts for most is told.

mod choice;
mod endings;
mod falls;
mod kings;
mod position;
mod preparation;
mod toll;
mod trades;
mod upshot;

use shakmaty::{Color, Position, Role};
use tactica::prelude::sentences;
use tactica::{Blanks, Gain, Line, Message, Sentence};
use tactica_analysis::{Analysis, Scene};
use tactica_record::{Habit, Reason};
use tactica_search::Standing;

pub(crate) use toll::comes_out_with;

use crate::play::{Course, Play};
use crate::trumps::{self, PROMPT, Trump, is_late};
use crate::words::blanks;

sentences! {
    IdleCheck => "{move} is only a check: after {line} nothing follows.",
    IdleThreat => "{move} makes a threat that {line} simply meets.",
    Allows => "{move} allows {line}:",
    Misses => "{move} misses {line}:",
    AllowsAReply => "{move} allows a strong reply:",
    MissesAMove => "{move} misses a strong move:",
    AlsoAllows => "It also allows {line}:",
    AlsoAllowsAReply => "It also allows a strong reply:",
    BetterWas => "Better was {line}:",
    ThereWasBetter => "There was better:",
    PutsOff => "{move} puts off {better}, and so gives time for {reply}.",
    TooEarly => "{move} comes too early, and allows {reply}: {better} had to come first, as in {line}.",
}

pub(crate) const SENTENCES: [&[Sentence]; 9] = [
    Say::ALL,
    endings::SENTENCES,
    falls::SENTENCES,
    kings::SENTENCES,
    position::SENTENCES,
    preparation::SENTENCES,
    toll::SENTENCES,
    trades::SENTENCES,
    upshot::SENTENCES,
];

/// So many plies of best play are read. Beyond them a line has had too few of the nodes.
const HORIZON: usize = 12;

/// A difference of so many centipawns is not that of a small advantage in position.
pub(crate) const MORE_THAN_POSITION: i64 = 300;

/// The worth of a sign that decides the game.
const DECISIVE: i64 = 2000;

/// A sign of so many centipawns is worth a word beside another fault.
const A_WEIGHTY_SIGN: i64 = 180;

/// What a move in vain accounts for, one that comes too early, and one that puts a capture off.
const A_TEMPO: i64 = 70;
const MOVE_ORDER: i64 = 130;
const A_DELAY: i64 = 170;

/// One such thing.
pub(crate) struct Sign {
    pub(crate) reason: Reason,
    pub(crate) told: Vec<Message>,
    /// The same after another fault has been told, if it is worth a word then.
    pub(crate) also: Vec<Message>,
    /// What best play makes of it in material.
    pub(crate) upshot: Option<Message>,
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
    /// Whether the idea of that line belongs beside it.
    pub(crate) needs_an_idea: bool,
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

    /// Whether the gain needs an idea to be understood. A pawn does only in an ending.
    fn needs_an_idea(&self, gain: Gain) -> bool {
        gain.won().first() > Some(&Role::Pawn) || is_late(scene(self.line, 0))
    }

    fn of_material(&self) -> Vec<Sign> {
        let signs = [self.piece_falls(), self.pawn_falls(), self.toll()];
        signs.into_iter().flatten().collect()
    }

    fn of_position(&self) -> Vec<Sign> {
        let first = [
            self.known_draw(),
            self.trade_into_an_ending(),
            self.forced_ending(),
            self.checks_that_draw(),
            self.blocked_pawn(),
            self.recapture_missed(),
            self.wrong_capture(),
            self.two_pieces_for_a_rook(),
            self.passed_pawn(),
            self.own_shelter(),
            self.file_opened(),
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
            self.too_early(),
            self.put_off(),
            self.behind_in_development(),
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
        let ways = match (ply, is_missed) {
            (0, false) => [Say::AllowsAReply, Say::AlsoAllowsAReply],
            (0, true) => [Say::MissesAMove, Say::ThereWasBetter],
            (_, false) => [Say::Allows, Say::AlsoAllows],
            (_, true) => [Say::Misses, Say::BetterWas],
        };
        let words = self.words(0).line("line", line, ply + 1);
        let [told, also] = ways.map(|say| vec![words.say(say), told.clone()]);
        let plies = quoted(line).max(ply + 1);
        Sign {
            reason: Reason::Positional,
            told,
            also,
            upshot: None,
            worth,
            is_missed,
            plies,
            point: ply,
            gain: None,
            needs_an_idea: false,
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
            // That says nothing against it where the better move is a check too.
            _ if step.is_check() && self.better.step(0).is_check() => return None,
            _ if step.is_check() => Say::IdleCheck,
            true => Say::IdleThreat,
            false => return None,
        };
        self.sign(A_TEMPO, 2, self.words(2).say(say))
    }

    /// The better line plays the same move next, after a forcing one.
    fn too_early(&self) -> Option<Sign> {
        if self.better.get(2)?.played != self.played.first || !Analysis::new(self.better).is_forcing(0) {
            return None;
        }
        let told = self
            .words(0)
            .line("reply", &self.played.theirs.line, 1)
            .line("line", self.better, 3)
            .try_to_say(Say::TooEarly.into())?;
        Some(Sign { is_missed: true, plies: 3, point: 0, ..self.sign(MOVE_ORDER, 2, told)? })
    }

    /// The better move is a capture, and best play makes it a move later.
    fn put_off(&self) -> Option<Sign> {
        let (later, now) = (self.line.get(2)?, self.better.step(0));
        let is_the_same = later.role == now.role && later.to == now.to && later.captured == now.captured;
        if !is_the_same || !now.is_capture() || self.line.step(1).to == now.to {
            return None;
        }
        let told = self.words(0).line("reply", &self.played.theirs.line, 1).say(Say::PutsOff);
        let mut sign = self.sign(A_DELAY, 2, told)?;
        let merits = trumps::of(self.better, self.best.score(), &self.better.truncated(0));
        sign.told.extend(merits.into_iter().find(|merit| merit.ply == 0).map(|merit| merit.told));
        Some(sign)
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
            also: if worth >= A_WEIGHTY_SIGN { told.clone() } else { Vec::new() },
            told,
            upshot: None,
            worth,
            is_missed: false,
            plies,
            point: plies - 1,
            gain: None,
            needs_an_idea: false,
            habit: None,
        })
    }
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
