//! Signs in what is exchanged.

use shakmaty::{Color, Role};
use tactica::prelude::sentences;
use tactica::{Gain, Sentence};
use tactica_analysis::{Analysis, Man, Scene, WORTHWHILE, spoils};
use tactica_search::Standing;

use super::toll::{Toll, counts};
use super::{Contrast, DECISIVE, MORE_THAN_POSITION, Sign, scene};
use crate::trumps::PROMPT;

sentences! {
    TwoPiecesForARook => "{move} gives two pieces for a rook, and they are worth more: {line}.",
    TradesWhenBehind => "{move} lets pieces come off with {line}, which helps the side that is ahead in material.",
    TradesQueens => "{move} lets the queens come off with {line}, where {better} keeps them on.",
    LightBishopGoes => "{move} lets the light-squared bishop be traded off, while the opponent keeps theirs: {line}.",
    DarkBishopGoes => "{move} lets the dark-squared bishop be traded off, while the opponent keeps theirs: {line}.",
    GivesTheLightBishop => "{move} gives up the light-squared bishop, and after {line} only the opponent has one.",
    GivesTheDarkBishop => "{move} gives up the dark-squared bishop, and after {line} only the opponent has one.",
    DoesNotTakeBack => "{move} lets the {piece} on {square} stand, where {better} takes back.",
    TakesTheWrongPiece => "{move} takes the wrong piece: {victim} stays to take with {line}, where {better} removes it.",
    IdleTrade => "{move} leads to no more than an even trade: {line}.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// The centipawns that a trade can account for: of two pieces for a rook, when behind, of a bishop, and any other.
const TWO_PIECES: i64 = 250;
const WHEN_BEHIND: i64 = 200;
const A_BISHOP: i64 = 150;
const A_TRADE: i64 = 110;

impl Contrast<'_> {
    /// The better move takes back a piece, and the move played never does.
    pub(super) fn recapture_missed(&self) -> Option<Sign> {
        let (line, square) = (Analysis::new(self.line), self.best.first.to());
        let taker =
            line.before(0).man(square).filter(|taker| taker.role != Role::Pawn && self.best.takes_back())?;
        if self.played.first.to() == square || line.whereabouts(square, 0, line.len().min(PROMPT)).is_none() {
            return None;
        }
        let told = self.words(0).role("piece", taker.role).square("square", square).say(Say::DoesNotTakeBack);
        Some(Sign { is_missed: true, ..self.sign(DECISIVE, 2, told)? })
    }

    /// Both moves take a piece, and the one that the move leaves takes a piece of ours.
    pub(super) fn wrong_capture(&self) -> Option<Sign> {
        let (left, reply) = (self.best.first.to(), self.line.get(1)?);
        let take_pieces = [self.played.first, self.best.first, reply.played].iter().all(|&it| spoils(it) > 1);
        if !take_pieces || reply.from != left || reply.to == self.played.first.to() {
            return None;
        }
        let words = self.words(2).men("victim", scene(self.line, 0).man(left));
        self.sign(DECISIVE, 2, words.say(Say::TakesTheWrongPiece))
    }

    /// The move or its reply takes something, and two pieces have soon gone for a rook, which the better line does without.
    pub(super) fn two_pieces_for_a_rook(&self) -> Option<Sign> {
        let gives_them = |toll: &Toll| {
            let minors =
                toll.gain.given().into_iter().filter(|role| matches!(role, Role::Knight | Role::Bishop));
            minors.count() == 2
                && toll.gain.won().first() == Some(&Role::Rook)
                && toll.gain.pawns().abs() <= 1
        };
        if !self.line.steps().take(2).any(|step| step.is_capture()) {
            return None;
        }
        let plies =
            counts(self.line).last().filter(|toll| gives_them(toll) && toll.plies <= PROMPT + 2)?.plies;
        if counts(self.better).last().is_some_and(gives_them) {
            return None;
        }
        // Where the move itself is taken, the count is the point. Otherwise the reply may have a better one.
        let worth = if Analysis::new(self.line).is_taken(0) { MORE_THAN_POSITION } else { TWO_PIECES };
        let sign = self.sign(worth, plies, self.words(plies).say(Say::TwoPiecesForARook))?;
        Some(Sign { point: 0, ..sign })
    }

    /// The move or its reply begins an exchange of pieces that suits the opponent, and that the better line does without.
    pub(super) fn poor_trade(&self) -> Option<Sign> {
        // The reply may bring up the man that takes.
        let comes_on = self.line.get(3).is_some_and(|next| next.from == self.line.step(1).to);
        let first = (0..self.line.len().min(if comes_on { 4 } else { 2 }))
            .find(|&ply| self.line.step(ply).is_capture())?;
        let plies = (first..self.line.len()).find(|&ply| !self.line.step(ply).is_capture())?;
        let moves: Vec<_> = self.line.steps().take(plies).map(|step| step.played).collect();
        let gain = Gain::running(&moves, true).last()?;
        let [start, traded, otherwise] =
            [scene(self.line, 0), scene(self.line, plies), scene(self.better, PROMPT)];
        let is_off = |count: &dyn Fn(Scene) -> usize| count(traded) < count(start).min(count(otherwise));
        if gain.pawns().abs() > 1 || !is_off(&|scene| scene.pieces(self.us).count()) {
            return None;
        }
        let bishops = |scene: Scene, side: Color| scene.by_piece(side.bishop());
        let is_unopposed = |bishop: &Man| {
            let is_met = |scene| {
                bishops(scene, self.us).into_iter().any(|own| own.is_light() == bishop.square.is_light())
            };
            is_met(start) && is_met(otherwise) && !is_met(traded)
        };
        let rival = traded.men(bishops(traded, !self.us)).find(is_unopposed);
        let is_behind =
            traded.balance(self.us) <= -WORTHWHILE && self.played.score().standing() < Standing::Level;
        let (say, worth) = if is_behind {
            (Say::TradesWhenBehind, WHEN_BEHIND)
        } else if let Some(rival) = rival {
            let say = match (first == 0 && self.played.first.role() == Role::Bishop, rival.square.is_light())
            {
                (true, true) => Say::GivesTheLightBishop,
                (true, false) => Say::GivesTheDarkBishop,
                (false, true) => Say::LightBishopGoes,
                (false, false) => Say::DarkBishopGoes,
            };
            (say, A_BISHOP)
        } else if is_off(&|scene| scene.queens().count()) {
            (Say::TradesQueens, A_TRADE)
        } else if self.lets_an_edge_go() && gain.pawns() == 0 {
            (Say::IdleTrade, A_TRADE)
        } else {
            return None;
        };
        self.sign(worth, plies, self.words(plies).say(say))
    }
}
