//! Signs in where the kings stand, and in what covers ours.

use shakmaty::{Bitboard, File, Position, Rank, Role, Square};
use tactica::prelude::sentences;
use tactica::{Line, Sentence};
use tactica_analysis::Man;

use super::{Contrast, Sign, end, quoted, scene};
use crate::trumps::{PROMPT, besiegers, is_late, shelter};

sentences! {
    LetsTheKingIn => "{move} lets the king in: after {line} it stands on {square}.",
    OpensTheShelter => "{move} opens the shelter of its own king to {attackers}: {line}.",
    LoosensTheShelter => "{move} loosens the pawns before its own king, and allows {line}.",
    OpensAFile => "{move} opens a file for {attacker}, against its own king: {line}.",
    StaysInTheCentre => "{move} leaves the king in the centre, and {line} follows before it has castled.",
    LosesCastling => "{move} gives up castling, and leaves the king exposed on {square} with the queens on the board.",
    IsKeptFromCastling => "{move} allows {line}, and the king can no longer castle.",
    LeavesTheKingBehind => "{move} leaves the king out of play, where {better} brings it towards the centre.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// What a king accounts for, in centipawns: one that gets in, one that is in danger, and one that stays away.
const AN_ACTIVE_KING: i64 = 300;
const AN_UNSAFE_KING: i64 = 180;
const AN_IDLE_KING: i64 = 140;

/// What a [`shelter`] loses with a pawn that goes from next to the king to beyond its reach.
const A_NEAR_PAWN: usize = 2;

/// A king that takes longer than so many plies to get in was not let in by the move.
const WALK: usize = 6;

impl Contrast<'_> {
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
            return if most.any() { self.shelter_loosened(kept) } else { None };
        }
        let words = self.words(plies).men("attackers", scene(self.line, plies).men(most));
        self.sign(AN_UNSAFE_KING * most.count() as i64, plies, words.say(Say::OpensTheShelter))
    }

    /// The pawn leaves the king's file open, or goes from next to the king and leaves far less cover than could be `kept`.
    fn shelter_loosened(&self, kept: usize) -> Option<Sign> {
        let after = scene(self.line, 1);
        let file = after.king(self.us).square.file();
        let opens_its_file = self.line.step(0).from.file() == file
            && !after.by_piece(self.us.pawn()).intersects(Bitboard::from(file));
        if !opens_its_file && shelter(after, self.us) + A_NEAR_PAWN > kept {
            return None;
        }
        let plies = quoted(&self.played.theirs.line) + 1;
        let sign = self.sign(AN_UNSAFE_KING, plies, self.words(plies).say(Say::LoosensTheShelter))?;
        Some(Sign { point: 0, ..sign })
    }

    /// The move trades a pawn, and that clears a file by our king for a rook of theirs, with their queen on the board.
    pub(super) fn file_opened(&self) -> Option<Sign> {
        let rook = |line: &Line, plies| {
            let scene = scene(line, plies);
            let king = scene.king(self.us).square;
            let is_open = |rook: &Man| {
                let file = rook.square.file();
                file.distance(king.file()) <= 1 && !scene.pawns().intersects(Bitboard::from(file))
            };
            let has_a_queen = scene.by_piece((!self.us).queen()).any();
            scene.men(scene.by_piece((!self.us).rook())).find(is_open).filter(|_| has_a_queen)
        };
        let (step, line) = (self.line.step(0), self.line);
        if step.role != Role::Pawn || !step.is_capture() {
            return None;
        }
        let taken = (1..line.len().min(PROMPT)).step_by(2).find(|&ply| line.step(ply).to == step.to)?;
        let attacker = rook(self.line, taken + 1).filter(|rook| rook.square.file() == step.from.file())?;
        if rook(self.better, PROMPT).is_some() {
            return None;
        }
        let told = self.words(taken + 1).men("attacker", [attacker]).say(Say::OpensAFile);
        Some(Sign { point: 0, ..self.sign(2 * AN_UNSAFE_KING, taken + 1, told)? })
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
        self.sign(
            AN_IDLE_KING,
            quoted(&self.played.theirs.line) + 1,
            self.words(0).say(Say::LeavesTheKingBehind),
        )
    }
}
