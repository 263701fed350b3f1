//! Signs in what the move does to its own side: passed pawns, a pin, a square.

use shakmaty::{Color, Role, Square};
use tactica::prelude::sentences;
use tactica::{Line, Sentence};
use tactica_analysis::{Analysis, Pawn, spoils};

use super::{Contrast, DECISIVE, Sign, end, quoted, scene};
use crate::pins::pin_on;
use crate::trumps::{NEAR, PROMPT, is_late};

sentences! {
    BlocksItsPawn => "{move} blocks {pawn}, which was about to queen, and gives time for {line}.",
    PawnRuns => "{move} lets a passed pawn run: after {line} it stands on {square}.",
    MakesAPasser => "{move} gives the opponent a passed pawn: after {line} it stands on {square}.",
    StaysPinned => "{move} leaves {front} pinned to {behind}, where {better} gets out of the pin.",
    Undeveloped => "{move} loses time for development: after {line}, {men} have still not come out.",
    ShutsIn => "{move} shuts in {man}, and gives time for {line}.",
    GivesUpASquare => "After {move} the {piece} no longer guards {square}, which allows {line}.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// What a passed pawn accounts for, in centipawns: so much, less so much for each step that it has to go.
const A_PASSER: (i64, i64) = (700, 120);

/// The same for a pin and a square.
const A_PIN: i64 = 140;
const A_SQUARE: i64 = 110;

impl Contrast<'_> {
    /// The move stands in the way of a passed pawn of ours that was about to queen.
    pub(super) fn blocked_pawn(&self) -> Option<Sign> {
        let is_blocked = |pawn: &Pawn, line: &Line| {
            pawn.way().contains(line.step(0).to) && line.step(0).from != pawn.square
        };
        let mut passers = scene(self.line, 0).passers(self.us);
        let pawn = passers.find(|pawn| {
            pawn.steps() == 1 && is_blocked(pawn, self.line) && !is_blocked(pawn, self.better)
        })?;
        let plies = quoted(&self.played.theirs.line) + 1;
        let told = self.words(plies).men("pawn", [pawn.man()]).try_to_say(Say::BlocksItsPawn.into())?;
        self.sign(DECISIVE, plies, told)
    }

    /// The opponent gets a passed pawn, or brings one near its goal.
    pub(super) fn passed_pawn(&self) -> Option<Sign> {
        let foremost = |line: &Line, plies| scene(line, plies).passers(!self.us).next();
        let steps = |line: &Line, plies| foremost(line, plies).map_or(u32::MAX, Pawn::steps);
        let otherwise = (0..=end(self.better)).map(|plies| steps(self.better, plies)).min()?;
        // A pawn that only sets off later is not what the move allowed.
        let last = end(self.line).min(PROMPT + 1);
        let reached = steps(self.line, last);
        let is_new = otherwise == u32::MAX;
        let is_a_danger = reached < NEAR + u32::from(scene(self.line, 0).is_ending())
            || (is_new && is_late(scene(self.line, last)));
        if reached >= otherwise.saturating_sub(u32::from(reached >= NEAR))
            || !is_a_danger
            || reached == u32::MAX
        {
            return None;
        }
        let plies = (0..=last).find(|&plies| steps(self.line, plies) <= reached)?;
        let (shown, last) = (plies.max(2), end(self.line));
        let square = foremost(self.line, shown)?.square;
        // A line in which a piece is given for it is about more than the pawn.
        if Analysis::new(self.line).swing(0, shown - 1).abs() > 1 {
            return None;
        }
        // Nor is it what a quiet move of a piece is after, if pieces then come off.
        let (reply, mut steps) = (self.line.step(1), self.line.steps().take(shown).skip(2));
        let is_quiet = reply.role != Role::Pawn && !reply.is_capture() && !reply.is_check();
        if is_quiet && steps.any(|step| spoils(step.played) > 1) {
            return None;
        }
        // Nor did the move make one that takes a pawn which we offer later.
        if shown > 2
            && Analysis::new(self.line).is_taken(shown - 2)
            && !self.line.step(shown - 2).is_capture()
        {
            return None;
        }
        // It must last to the end of the line.
        if shown >= last || Analysis::new(self.line).whereabouts(square, shown - 1, last).is_none() {
            return None;
        }
        let words = self.words(plies).square("square", square);
        // Among many pieces a passed pawn is easily stopped.
        let steps = reached + if scene(self.line, 0).is_ending() { 0 } else { reached.min(2) };
        let worth = A_PASSER.0 - A_PASSER.1 * i64::from(steps);
        self.sign(worth, plies, words.say(if is_new { Say::MakesAPasser } else { Say::PawnRuns }))
    }

    /// The better move frees a pinned piece, which after this one stays pinned.
    pub(super) fn pin_left(&self) -> Option<Sign> {
        let start = scene(self.line, 0);
        let is_pinned = |line: &Line, plies, piece| pin_on(scene(line, plies), piece).is_some();
        let is_left = |&piece: &Square| {
            (1..=PROMPT).all(|plies| is_pinned(self.line, plies, piece))
                && !self.best.first.is_capture()
                && !is_pinned(self.better, 1, piece)
        };
        let pin = start.pieces(self.us).into_iter().filter(is_left).find_map(|piece| pin_on(start, piece))?;
        let words = self.words(0).men("front", [pin.front]).men("behind", [pin.behind]);
        self.sign(A_PIN, quoted(&self.played.theirs.line) + 1, words.say(Say::StaysPinned))
    }

    /// The move brings no piece out, and a few moves later we are further behind in development than after the better one.
    pub(super) fn behind_in_development(&self) -> Option<Sign> {
        let plies = quoted(&self.played.theirs.line) + 1;
        let at_home = |line: &Line, plies, side: Color| {
            let scene = scene(line, plies);
            (scene.knights() | scene.bishops()) & scene.by_color(side) & side.backrank()
        };
        let lag = |line: &Line| {
            let [ours, theirs] = [self.us, !self.us].map(|side| at_home(line, plies, side).count() as i32);
            ours - theirs
        };
        let home = at_home(self.line, plies, self.us);
        let develops = at_home(self.line, 1, self.us).count() < at_home(self.line, 0, self.us).count();
        if develops || !home.more_than_one() || lag(self.line) <= lag(self.better).max(0) {
            return None;
        }
        let words = self.words(plies).men("men", scene(self.line, plies).men(home));
        self.sign(A_SQUARE, plies, words.say(Say::Undeveloped))
    }

    /// The move stands in the way of a bishop of ours, which loses most of its moves, and has more after the better one.
    pub(super) fn piece_shut_in(&self) -> Option<Sign> {
        let start = scene(self.line, 0);
        let moves = |line: &Line, plies, piece| scene(line, plies).reach(piece).count();
        let is_shut_in = |&piece: &Square| {
            let had = start.reach(piece).count().min(moves(self.better, 1, piece));
            start.reach(piece).contains(self.played.first.to()) && 3 * moves(self.line, 1, piece) < had
        };
        let own = start.by_piece(self.us.bishop()).without(self.played.first.from()?);
        let (piece, plies) = (own.into_iter().find(is_shut_in)?, quoted(&self.played.theirs.line) + 1);
        self.sign(A_SQUARE, plies, self.words(plies).men("man", start.man(piece)).say(Say::ShutsIn))
    }

    /// The man that moves kept the opponent off a square, which is used within two moves, and not after the better move.
    pub(super) fn square_given_up(&self) -> Option<Sign> {
        let (line, step) = (Analysis::new(self.line), self.line.step(0));
        let (before, after) = (line.before(0), line.after(0));
        let left = before.attacks_from(step.from) & !after.attacks_from(step.to).with(step.to);
        let is_used = |&ply: &usize| {
            let entry = line.step(ply);
            let was_barred = entry.role == Role::King
                || before.reach(entry.from).contains(entry.to) && before.exchange(entry.from, entry.to) < 0;
            left.contains(entry.to)
                && was_barred
                && (ply == 1 || entry.is_capture() || entry.role == Role::King)
                && !line.is_sacrifice(ply)
                && self.better.steps().take(PROMPT + 1).skip(1).step_by(2).all(|other| other.to != entry.to)
        };
        let ply = (1..line.len().min(PROMPT)).step_by(2).find(is_used)?;
        let words = self.words(ply + 1).role("piece", step.role).square("square", line.step(ply).to);
        self.sign(A_SQUARE, ply + 1, words.say(Say::GivesUpASquare))
    }
}
