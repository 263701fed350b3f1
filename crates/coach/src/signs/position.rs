//! Signs in where the men end up: passed pawns, the kings, and a piece that is shut in.

use shakmaty::{Bitboard, Color, Position, Rank, Role, Square, attacks};
use tactica::prelude::sentences;
use tactica::{Line, Sentence};
use tactica_analysis::{Analysis, Man, Pawn, Scene};

use super::{Contrast, Sign, end, quoted, scene};
use crate::trumps::{NEAR, PROMPT, is_late, is_stuck};

sentences! {
    BlocksItsPawn => "{move} blocks {pawn}, which was about to queen, and gives time for {line}.",
    PawnRuns => "{move} lets a passed pawn run: after {line} it stands on {square}.",
    MakesAPasser => "{move} gives the opponent a passed pawn: after {line} it stands on {square}.",
    LetsTheKingIn => "{move} lets the king in: after {line} it stands on {square}.",
    OpensTheShelter => "{move} opens the shelter of its own king, and {line} follows.",
    ShelterIsOpened => "{move} lets the shelter of its king be opened: {line}.",
    KingIsDriven => "{move} lets its king be driven to {square}: {line}.",
    ShutsIn => "After {move} {line}, {man} is shut in: it has no safe move.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// A king that takes longer than so many plies to get in was not let in by the move.
const WALK: usize = 6;

impl Contrast<'_> {
    pub(super) fn of_position(&self) -> Option<Sign> {
        self.passed_pawn()
            .or_else(|| self.king_let_in())
            .or_else(|| self.shelter())
            .or_else(|| self.king_driven())
            .or_else(|| self.shut_in())
    }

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
        self.sign(plies, told)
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
        let is_a_danger = reached <= NEAR || (is_new && is_late(scene(self.line, last)));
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
        // It must last to the end of the line.
        if shown >= last || Analysis::new(self.line).whereabouts(square, shown - 1, last).is_none() {
            return None;
        }
        let words = self.words(plies).square("square", square);
        self.sign(plies, words.say(if is_new { Say::MakesAPasser } else { Say::PawnRuns }))
    }

    /// In an ending, the opponent's king walks into our half of the board.
    fn king_let_in(&self) -> Option<Sign> {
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
        self.sign(plies, self.words(plies).square("square", square).say(Say::LetsTheKingIn))
    }

    /// A pawn before our king goes, and the opponent's pieces come at it.
    fn shelter(&self) -> Option<Sign> {
        let cover = |line: &Line, plies: usize| shelter(scene(line, plies.min(line.len())), self.us);
        let kept = cover(self.line, 0).min(cover(self.better, PROMPT));
        let opened = (1..=PROMPT.min(self.line.len())).find(|&plies| cover(self.line, plies) < kept)?;
        let king = scene(self.line, 0).king(self.us).square;
        let pressure =
            |line: &Line| (0..=end(line)).map(|plies| besiegers(scene(line, plies), self.us)).max();
        let most = pressure(self.line)?;
        if scene(self.line, opened).king(self.us).square != king
            || cover(self.line, PROMPT) >= kept
            || most < 2
            || Some(most) <= pressure(self.better)
        {
            return None;
        }
        if opened > 1 {
            let is_forced = self.line.step(opened - 1).is_capture();
            return if is_forced {
                self.sign(opened, self.words(opened).say(Say::ShelterIsOpened))
            } else {
                None
            };
        }
        let plies = (2..=end(self.line).min(PROMPT + 1))
            .find(|&plies| besiegers(scene(self.line, plies), self.us) == most)?;
        self.sign(plies, self.words(plies).say(Say::OpensTheShelter))
    }

    /// With queens on the board, checks drive our king off its home rank, or take away its right to castle.
    fn king_driven(&self) -> Option<Sign> {
        let driven = |line: &Line| {
            (2..PROMPT.min(line.len())).step_by(2).find(|&ply| {
                let (step, before) = (line.step(ply), line.position(ply));
                let leaves_home =
                    step.from.rank() == self.us.backrank() && step.to.rank() != self.us.backrank();
                step.role == Role::King
                    && before.is_check()
                    && (leaves_home || before.castles().has_color(self.us))
            })
        };
        let (Some(ply), None) = (driven(self.line), driven(self.better)) else { return None };
        if scene(self.line, end(self.line)).by_piece((!self.us).queen()).is_empty() {
            return None;
        }
        self.sign(
            ply + 1,
            self.words(ply + 1).square("square", self.line.step(ply).to).say(Say::KingIsDriven),
        )
    }

    /// A piece of ours that had moves is left with no safe one, and stays so.
    fn shut_in(&self) -> Option<Sign> {
        let shut = |line: &Line, plies| shut_in(scene(line, plies), self.us);
        let lasting = |line: &Line, from: usize| {
            (from..=end(line)).fold(Bitboard::FULL, |men, plies| men & shut(line, plies))
        };
        let known = shut(self.line, 0) | shut(self.better, end(self.better));
        let plies = (2..PROMPT)
            .find(|&plies| plies + PROMPT <= end(self.line) && (lasting(self.line, plies) & !known).any())?;
        let man: Man =
            scene(self.line, plies).men(lasting(self.line, plies) & !known).max_by_key(|man| man.role)?;
        self.sign(plies, self.words(plies).men("man", [man]).say(Say::ShutsIn))
    }
}

/// The pawns in the two rows before a king that the enemy queen could come at, of which the near row counts double.
fn shelter(scene: Scene, side: Color) -> usize {
    let forward = side.fold_wb(8, -8);
    let king = scene.king(side).square;
    let abreast = (attacks::king_attacks(king) & king.rank()).with(king);
    let pawns = |row: Bitboard| (row & scene.by_piece(side.pawn())).count();
    2 * pawns(abreast.shift(forward)) + pawns(abreast.shift(2 * forward))
}

/// The enemy pieces that bear on the squares around a king. Without their queen they are no attack.
fn besiegers(scene: Scene, side: Color) -> usize {
    let king = scene.king(side).square;
    let around = attacks::king_attacks(king).with(king);
    let bears = |&piece: &Square| scene.attacks_from(piece).intersects(around);
    if scene.by_piece((!side).queen()).is_empty() {
        0
    } else {
        scene.pieces(!side).into_iter().filter(bears).count()
    }
}

/// A side's pieces that have left the home rank, and have no move that does not lose them.
fn shut_in(scene: Scene, side: Color) -> Bitboard {
    (scene.pieces(side) & !Bitboard::from(side.backrank()))
        .into_iter()
        .filter(|&piece| is_stuck(scene, piece))
        .collect()
}
