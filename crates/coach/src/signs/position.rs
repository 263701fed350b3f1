//! Signs in what the move does to its own side: passed pawns, the king, a pin, a square.

use shakmaty::{Bitboard, Color, File, Position, Rank, Role, Square};
use tactica::prelude::sentences;
use tactica::{Line, Sentence};
use tactica_analysis::{Analysis, Pawn};

use super::{Contrast, DECISIVE, Sign, end, quoted, scene};
use crate::pins::pin_on;
use crate::trumps::{NEAR, PROMPT, besiegers, is_late, shelter};

sentences! {
    BlocksItsPawn => "{move} blocks {pawn}, which was about to queen, and gives time for {line}.",
    PawnRuns => "{move} lets a passed pawn run: after {line} it stands on {square}.",
    MakesAPasser => "{move} gives the opponent a passed pawn: after {line} it stands on {square}.",
    LetsTheKingIn => "{move} lets the king in: after {line} it stands on {square}.",
    OpensTheShelter => "{move} opens the shelter of its own king to {attackers}: {line}.",
    LoosensTheShelter => "{move} loosens the pawns before its own king, and allows {line}.",
    StaysInTheCentre => "{move} leaves the king in the centre, and {line} follows before it has castled.",
    LosesCastling => "{move} gives up castling, and leaves the king exposed on {square} with the queens on the board.",
    IsKeptFromCastling => "{move} allows {line}, and the king can no longer castle.",
    StaysPinned => "{move} leaves {front} pinned to {behind}, where {better} gets out of the pin.",
    LeavesTheKingBehind => "{move} leaves the king out of play, where {better} brings it towards the centre.",
    Undeveloped => "{move} loses time for development: after {line}, {men} have still not come out.",
    ShutsIn => "{move} shuts in {man}, and gives time for {line}.",
    GivesUpASquare => "After {move} the {piece} no longer guards {square}, which allows {line}.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// What a passed pawn accounts for, in centipawns: so much, less so much for each step that it has to go.
const A_PASSER: (i64, i64) = (700, 120);

/// The same for a king that gets in, one that is in danger, a pin and a square.
const AN_ACTIVE_KING: i64 = 300;
const AN_UNSAFE_KING: i64 = 180;
const A_PIN: i64 = 140;
const A_SQUARE: i64 = 110;

/// What a [`shelter`] loses with a pawn that goes from next to the king to beyond its reach.
const A_NEAR_PAWN: usize = 2;

/// A king that takes longer than so many plies to get in was not let in by the move.
const WALK: usize = 6;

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

    /// In an ending, the opponent's king walks into our half of the board.
    pub(super) fn king_let_in(&self) -> Option<Sign> {
        let them = !self.us;
        let king = |line: &Line, plies| scene(line, plies).king(them).square;
        let rank = |line: &Line, plies| them.relative_rank(king(line, plies).rank());
        let otherwise = (0..=end(self.better).min(WALK)).map(|plies| rank(self.better, plies)).max()?;
        let plies = (2..=end(self.line).min(WALK)).rev().max_by_key(|&plies| rank(self.line, plies))?;
        let (reached, square) = (rank(self.line, plies), king(self.line, plies));
        let is_driven = (1..plies).any(|ply| self.line.position(ply).is_check() && ply % 2 == 1);
        let prey = scene(self.line, plies).by_piece(self.us.pawn());
        let is_among_pawns = prey.into_iter().any(|pawn| pawn.distance(square) <= 2);
        if !is_late(scene(self.line, 0))
            || reached < Rank::Fifth
            || reached <= otherwise
            || is_driven
            || !is_among_pawns
        {
            return None;
        }
        self.sign(AN_ACTIVE_KING, plies, self.words(plies).square("square", square).say(Say::LetsTheKingIn))
    }

    /// The move takes a pawn from before our king, and the opponent's pieces come at it: more than otherwise, or as many against less cover.
    pub(super) fn own_shelter(&self) -> Option<Sign> {
        let cover = |line: &Line, plies| shelter(scene(line, plies), self.us);
        let kept = cover(self.line, 0).min(cover(self.better, PROMPT));
        let is_central = matches!(scene(self.line, 0).king(self.us).square.file(), File::D | File::E);
        if self.played.first.role() != Role::Pawn || is_central || cover(self.line, 2) >= kept {
            return None;
        }
        let attackers = |line: &Line, plies| besiegers(scene(line, plies), self.us);
        let peak = |line: &Line| (2..=PROMPT + 1).rev().max_by_key(|&plies| attackers(line, plies).count());
        let (plies, otherwise) = (peak(self.line)?, attackers(self.better, peak(self.better)?));
        let most = attackers(self.line, plies);
        if most.count() <= otherwise.count().max(attackers(self.line, 0).count()) {
            let is_loosened = most.any() && cover(self.line, 1) + A_NEAR_PAWN <= kept;
            let plies = quoted(&self.played.theirs.line) + 1;
            let sign = self.sign(AN_UNSAFE_KING, plies, self.words(plies).say(Say::LoosensTheShelter))?;
            return if is_loosened { Some(Sign { point: 0, ..sign }) } else { None };
        }
        let words = self.words(plies).men("attackers", scene(self.line, plies).men(most));
        self.sign(AN_UNSAFE_KING * most.count() as i64, plies, words.say(Say::OpensTheShelter))
    }

    /// The better move castles, and after this one the opponent checks or opens the centre first.
    pub(super) fn king_left_in_the_centre(&self) -> Option<Sign> {
        // What is wrong with an exchange is the exchange.
        if self.played.first.is_capture() {
            return None;
        }
        let steps = self.line.steps().take(PROMPT + 1).take_while(|step| !step.played.is_castle());
        let strikes = |step: &tactica::Step| {
            let is_central = step.to.file().distance(scene(self.line, 0).king(self.us).square.file()) <= 1;
            step.color != self.us
                && (step.is_check() || step.role == Role::Pawn && step.is_capture() && is_central)
        };
        let plies = steps.into_iter().position(strikes).filter(|_| self.best.first.is_castle())? + 1;
        self.sign(AN_UNSAFE_KING, plies, self.words(plies).say(Say::StaysInTheCentre))
    }

    /// With the queens on, our king moves without castling, where the better line castles or still may.
    pub(super) fn castling_lost(&self) -> Option<Sign> {
        let moves_the_king = |line: &Line| {
            let ply =
                (0..line.len().min(PROMPT)).step_by(2).find(|&ply| line.step(ply).role == Role::King)?;
            let loses_it =
                line.position(ply).castles().has_color(self.us) && !line.step(ply).played.is_castle();
            if loses_it { Some(ply) } else { None }
        };
        let ply = moves_the_king(self.line).filter(|&ply| ply == 0 || self.line.position(ply).is_check())?;
        if moves_the_king(self.better).is_some() || scene(self.line, PROMPT + 1).queens().count() < 2 {
            return None;
        }
        let words = self.words(ply + 1).square("square", self.line.step(ply).to);
        let say = if ply == 0 { Say::LosesCastling } else { Say::IsKeptFromCastling };
        self.sign(AN_UNSAFE_KING, ply + 1, words.say(say))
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

    /// In an ending the better move takes the king towards the centre, and it gets no nearer with the next two moves either.
    pub(super) fn king_left_behind(&self) -> Option<Sign> {
        let steps = |line: &Line, plies| {
            let king = scene(line, plies).king(self.us).square;
            let steps =
                |centre: Square| king.file().distance(centre.file()) + king.rank().distance(centre.rank());
            Bitboard::CENTER.into_iter().map(steps).min()
        };
        let comes_nearer =
            steps(self.better, 1) < steps(self.better, 0) && steps(self.line, 1) >= steps(self.line, 0);
        if !is_late(scene(self.line, 0))
            || !comes_nearer
            || steps(self.line, PROMPT) <= steps(self.better, PROMPT)
        {
            return None;
        }
        self.sign(A_PIN, quoted(&self.played.theirs.line) + 1, self.words(0).say(Say::LeavesTheKingBehind))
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
