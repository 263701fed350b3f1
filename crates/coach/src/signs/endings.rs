//! Signs in the ending or the draw that a line comes to.

use shakmaty::{Color, Role};
use tactica::prelude::sentences;
use tactica::{Line, Sentence};
use tactica_analysis::{Analysis, Scene};
use tactica_search::{Draw, Standing};

use super::{Contrast, DECISIVE, MORE_THAN_POSITION, Sign, scene};
use crate::play::Course;
use crate::trumps::PROMPT;

sentences! {
    IntoALostPawnEnding => "{move} trades into a lost pawn ending: {line}.",
    IntoALostEnding => "{move} trades into a lost ending: {line}.",
    IsForcedIntoAnEnding => "{move} allows {line}, which forces a lost ending.",
    IntoALevelEnding => "{move} trades the advantage away, into a level ending: {line}.",
    AllowsChecks => "{move} allows {line}, and the checks hold the draw.",
    MissesChecks => "{move} misses {line}, where the checks hold the draw.",
    MissesTheLastPawn => "{move} misses {line}, which leaves the opponent too little to mate with.",
    MissesADrawnEnding => "{move} misses {line}, which leaves an ending that is known to be drawn.",
    AllowsTheLastPawn => "{move} allows {line}, which leaves too little to mate with.",
    AllowsADrawnEnding => "{move} allows {line}, which leaves an ending that is known to be drawn.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// Two pawns down, an ending is lost.
const LOST_ENDING: i64 = -200;

/// A trade that takes more checks than this to force is not the first one's doing.
const LONGEST_RUN: usize = 3;

impl Contrast<'_> {
    /// The move or its reply begins an exchange of pieces that leaves an ending, or the last pieces soon come off.
    pub(crate) fn trade_into_an_ending(&self) -> Option<Sign> {
        let pieces = |scene: Scene| Color::ALL.map(|side| scene.pieces(side).count());
        let [white, black] = pieces(scene(self.line, 0));
        let ending = |line: &Line, most: usize| {
            (2..=(PROMPT + 2 - most).min(line.len())).find(|&plies| {
                let left = pieces(scene(line, plies));
                left[0] < white && left[1] < black && left.iter().all(|&count| count <= most)
            })
        };
        let plies = (0..=1)
            .find_map(|most| ending(self.line, most).filter(|_| ending(self.better, most).is_none()))?;
        let is_a_pawn_ending = scene(self.line, plies).is_pawn_ending();
        let takes_a_piece = |ply| self.line.step(ply).captured.is_some_and(|role| role != Role::Pawn);
        let say = match self.played.score().standing() {
            _ if !takes_a_piece(0) && !takes_a_piece(1) && !is_a_pawn_ending => return None,
            Standing::Level if self.best.score().standing() > Standing::Level => Say::IntoALevelEnding,
            _ if self.played.score().rank() > LOST_ENDING => return None,
            _ if is_a_pawn_ending => Say::IntoALostPawnEnding,
            _ => Say::IntoALostEnding,
        };
        self.sign(DECISIVE, plies, self.words(plies).say(say))
    }

    /// A run of checks ends in a trade of the queens, and the ending is lost.
    pub(super) fn forced_ending(&self) -> Option<Sign> {
        let theirs = &self.played.theirs.line;
        let checks = theirs.steps().step_by(2).take(LONGEST_RUN).take_while(|step| step.is_check()).count();
        let (plies, has_queens) = (2 * checks + 1, |line: &Line, plies| scene(line, plies).queens().any());
        let is_traded = plies <= self.line.len() && has_queens(self.line, 1) && !has_queens(self.line, plies);
        if checks < 2 || !is_traded || !has_queens(self.better, plies) || !scene(self.line, plies).is_ending()
        {
            return None;
        }
        let is_lost = self.played.score().rank() <= LOST_ENDING && self.best.score().rank() > LOST_ENDING;
        let told = self.words(plies).say(Say::IsForcedIntoAnEnding);
        if is_lost && Analysis::new(self.line).swing(0, plies - 1) == 0 {
            self.sign(DECISIVE, plies, told)
        } else {
            None
        }
    }

    /// The reply or the better move begins checks that are repeated, and the score is that of a draw.
    pub(super) fn checks_that_draw(&self) -> Option<Sign> {
        let draws = |course: &Course| course.is_drawn() && repeats_a_check(&course.line);
        let (is_missed, line, say) = match (draws(&self.played.theirs), draws(&self.best.ours)) {
            (true, _) => (false, &self.played.theirs.line, Say::AllowsChecks),
            (_, true) => (true, self.better, Say::MissesChecks),
            _ => return None,
        };
        let sign = self.sign(MORE_THAN_POSITION, 4, self.words(0).line("line", line, 3).say(say))?;
        Some(Sign { is_missed, point: 0, ..sign })
    }

    /// The better move forces a dead draw where the move played loses, or the reply does where there was an advantage.
    pub(super) fn known_draw(&self) -> Option<Sign> {
        let is_missed = self.played.score().rank() <= LOST_ENDING;
        let line = if is_missed { self.better } else { &self.played.theirs.line };
        let (plies, draw) = forced_draw(line).filter(|_| is_missed || self.lets_an_edge_go())?;
        let say = match (draw, is_missed) {
            (Draw::Stalemate | Draw::Repetition | Draw::FiftyMoves, _) => return None,
            (Draw::TooLittle, true) => Say::MissesTheLastPawn,
            (Draw::TooLittle, false) => Say::AllowsTheLastPawn,
            (Draw::WrongBishop | Draw::KingHolds, true) => Say::MissesADrawnEnding,
            (Draw::WrongBishop | Draw::KingHolds, false) => Say::AllowsADrawnEnding,
        };
        let told = self.words(0).line("line", line, plies).say(say);
        Some(Sign { is_missed, plies, point: 0, ..self.sign(DECISIVE, 2, told)? })
    }
}

/// The draw that a line soon comes to by a capture, where each of the solver's moves is forcing, and its plies.
fn forced_draw(line: &Line) -> Option<(usize, Draw)> {
    let line = Analysis::new(line);
    let forcing = (0..line.len().min(PROMPT)).take_while(|&ply| ply % 2 == 1 || line.is_forcing(ply));
    forcing
        .filter(|&ply| line.step(ply).is_capture())
        .find_map(|ply| Some((ply + 1, Draw::at(&line, ply + 1)?)))
}

/// Whether a line begins with a check, and one of the solver's checks brings about the same position twice.
fn repeats_a_check(line: &Line) -> bool {
    let checks = || (0..line.len()).step_by(2).filter(|&ply| line.step(ply).is_check());
    let comes_again =
        |ply| checks().any(|later| later > ply && line.position_after(later) == line.position_after(ply));
    checks().next() == Some(0) && checks().any(comes_again)
}

#[test]
fn a_check_is_repeated_only_where_the_position_comes_back() {
    let repeats = |moves| {
        repeats_a_check(&Line::parse("2r3k1/1R3pp1/5q1p/1Q6/1P6/4P2P/5PP1/5K2 b - -", moves).unwrap())
    };
    assert!(repeats("Rc1+ Ke2 Rc2+ Kd1 Rc8 Ke2 Rc2+"));
    assert!(!repeats("Rc1+ Ke2 Rc2+ Kd1 Qa1+ Kxc2"));
}
