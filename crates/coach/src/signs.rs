//! What the board shows after best play, where no short tactic explains an error.
//!
//! A sign is something that best play after the move brings about, and best play after the better move does not.

use shakmaty::{Bitboard, Color, Position, Rank, Role, Square, attacks};
use tactica::prelude::sentences;
use tactica::{Blanks, Gain, Line, Message, Sentence};
use tactica_analysis::{Man, Pawn, Scene, WORTHWHILE, spoils};
use tactica_record::Reason;
use tactica_search::Standing;

use crate::play::Play;
use crate::words::blanks;

sentences! {
    CostsInTheEnd => "{move} costs {gain} after best play: {line}.",
    MissesASlowGain => "{move} misses {line}, which wins {gain} after best play.",
    IntoALostPawnEnding => "{move} trades into a lost pawn ending: {line}.",
    IntoALostEnding => "{move} trades into a lost ending: {line}.",
    IntoALevelEnding => "{move} trades the advantage away, into a level ending: {line}.",
    TradesQueens => "{move} lets the queens come off with {line}, where {better} keeps them on.",
    PawnRuns => "{move} lets a passed pawn run: after {line} it stands on {square}.",
    MakesAPasser => "{move} gives the opponent a passed pawn: after {line} it stands on {square}.",
    LetsTheKingIn => "{move} lets the king in: after {line} it stands on {square}.",
    OpensTheShelter => "{move} opens the shelter of its own king, and {line} follows.",
    ShelterIsOpened => "{move} lets the shelter of its king be opened: {line}.",
    KingIsDriven => "{move} lets its king be driven to {square}: {line}.",
    ShutsIn => "After {move} {line}, {man} is shut in: it has no safe move.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// So many plies of best play are read. Beyond them a line has had too few of the nodes.
const HORIZON: usize = 12;

/// A trade, or the opening of a shelter, belongs to the move if it is over within so many plies.
const PROMPT: usize = 5;

/// The centipawns by which the scores must differ for each pawn of material that falls slowly.
const BORNE_OUT: i64 = 50;

/// Two pawns down, an ending is lost.
const LOST_ENDING: i64 = -200;

/// A passed pawn is a danger from so few steps before it queens.
const NEAR: u32 = 3;

/// With no queen and no more pieces than this, a king walks into the game.
const MOST_PIECES_FOR_A_WALK: usize = 4;

/// One such thing.
pub(crate) struct Sign {
    pub(crate) reason: Reason,
    pub(crate) told: Message,
    /// How many plies of the refutation show it, or of the better line if it is missed.
    pub(crate) plies: usize,
    /// What they win, if it is material.
    pub(crate) gain: Option<Gain>,
}

/// Best play after the move and after the better one. Both lines start with their move.
struct Futures<'a> {
    played: &'a Play,
    best: &'a Play,
    line: &'a Line,
    better: &'a Line,
    us: Color,
}

/// The sign that explains most, if there is any.
pub(crate) fn of(played: &Play, best: &Play) -> Option<Sign> {
    let futures = Futures::new(played, best);
    futures
        .material(WORTHWHILE)
        .or_else(|| futures.trade())
        .or_else(|| futures.passed_pawn())
        .or_else(|| futures.king_let_in())
        .or_else(|| futures.shelter())
        .or_else(|| futures.king_driven())
        .or_else(|| futures.shut_in())
        .or_else(|| futures.queens_traded())
        .or_else(|| futures.material(1))
}

/// The sign that the move trades into an ending, if it does.
pub(crate) fn trade(played: &Play, best: &Play) -> Option<Sign> {
    Futures::new(played, best).trade()
}

impl<'a> Futures<'a> {
    fn new(played: &'a Play, best: &'a Play) -> Futures<'a> {
        let (line, better) = (&played.ours.line, &best.ours.line);
        Futures { played, best, line, better, us: line.solver() }
    }

    /// The move, and the replies up to the position after `plies` of its line.
    fn words(&self, plies: usize) -> Blanks {
        blanks().line("move", self.line, 1).line("line", &self.played.theirs.line, plies.max(2) - 1)
    }

    fn sign(&self, plies: usize, told: Message) -> Option<Sign> {
        Some(Sign { reason: Reason::Positional, told, plies: plies.max(2) - 1, gain: None })
    }

    /// At least so many pawns of material fall in one line and not in the other, too slowly for a tactic.
    fn material(&self, least: i32) -> Option<Sign> {
        let ((lost_by, lost), (won_by, won)) = (settled(self.line)?, settled(self.better)?);
        let apart = won.pawns() - lost.pawns();
        let is_borne_out =
            self.best.score().rank() - self.played.score().rank() >= i64::from(apart) * BORNE_OUT;
        if apart < least || !is_borne_out {
            return None;
        }
        // Pawns change hands in most long lines.
        let is_in_time =
            |gain: Gain, plies| gain.pawns() >= least && (gain.pawns() > WORTHWHILE || plies <= PROMPT + 1);
        let worthwhile = |gain: Gain| if gain.is_worthwhile() { Some(gain) } else { None };
        if is_in_time(-lost, lost_by) && lost_by > 1 {
            let told = self.words(lost_by).gain(-lost).say(Say::CostsInTheEnd);
            return Some(Sign {
                reason: Reason::LosesMaterial,
                told,
                plies: lost_by - 1,
                gain: worthwhile(-lost),
            });
        }
        let takes_back = self.better.setup().is_some_and(|setup| setup.played.is_capture());
        if !is_in_time(won, won_by) || takes_back {
            return None;
        }
        let told = self.words(0).line("line", self.better, won_by).gain(won).say(Say::MissesASlowGain);
        Some(Sign { reason: Reason::MissesGain, told, plies: won_by, gain: worthwhile(won) })
    }

    /// The move or its reply begins an exchange of pieces that leaves an ending.
    fn trade(&self) -> Option<Sign> {
        let pieces = |scene: Scene| Color::ALL.map(|side| scene.pieces(side).count());
        let [white, black] = pieces(scene(self.line, 0));
        let ending = |line: &Line| {
            (2..=PROMPT.min(line.len())).find(|&plies| {
                let left = pieces(scene(line, plies));
                left[0] < white && left[1] < black && left.iter().all(|&count| count <= 1)
            })
        };
        let plies = ending(self.line).filter(|_| ending(self.better).is_none())?;
        let takes_a_piece = |ply| self.line.step(ply).captured.is_some_and(|role| role != Role::Pawn);
        let say = match self.played.score().standing() {
            _ if !takes_a_piece(0) && !takes_a_piece(1) => return None,
            Standing::Level if self.best.score().standing() > Standing::Level => Say::IntoALevelEnding,
            _ if self.played.score().rank() > LOST_ENDING => return None,
            _ if scene(self.line, plies).is_pawn_ending() => Say::IntoALostPawnEnding,
            _ => Say::IntoALostEnding,
        };
        self.sign(plies, self.words(plies).say(say))
    }

    /// The queens are exchanged at once, where the better line keeps them.
    fn queens_traded(&self) -> Option<Sign> {
        let queens = |line: &Line, plies: usize| scene(line, plies.min(line.len())).queens().count();
        let plies = (2..=3).find(|&plies| queens(self.line, 0) == 2 && queens(self.line, plies) == 0)?;
        let told = self.words(plies).line("better", self.better, 1).say(Say::TradesQueens);
        self.sign(plies, told).filter(|_| queens(self.better, end(self.better)) == 2)
    }

    /// The opponent gets a passed pawn, or brings one near its goal.
    fn passed_pawn(&self) -> Option<Sign> {
        let foremost = |line: &Line, plies| scene(line, plies).passers(!self.us).next();
        let steps = |line: &Line, plies| foremost(line, plies).map_or(u32::MAX, Pawn::steps);
        let otherwise = (0..=end(self.better)).map(|plies| steps(self.better, plies)).min()?;
        // With many pieces about, a pawn that only sets off later is not what the move allowed.
        let last = if is_late(scene(self.line, 0)) { end(self.line) } else { end(self.line).min(PROMPT + 1) };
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
        let words = self.words(plies).square("square", foremost(self.line, plies.max(2))?.square);
        self.sign(plies, words.say(if is_new { Say::MakesAPasser } else { Say::PawnRuns }))
    }

    /// In an ending, the opponent's king walks into our half of the board.
    fn king_let_in(&self) -> Option<Sign> {
        let them = !self.us;
        let king = |line: &Line, plies| scene(line, plies).king(them).square;
        let rank = |line: &Line, plies| them.relative_rank(king(line, plies).rank());
        let otherwise = (0..=end(self.better)).map(|plies| rank(self.better, plies)).max()?;
        let plies = (2..=end(self.line)).rev().max_by_key(|&plies| rank(self.line, plies))?;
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
            return self.sign(opened, self.words(opened).say(Say::ShelterIsOpened)).filter(|_| is_forced);
        }
        let plies =
            (2..=end(self.line)).find(|&plies| besiegers(scene(self.line, plies), self.us) == most)?;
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
        let ply = driven(self.line).filter(|_| driven(self.better).is_none())?;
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

fn scene(line: &Line, plies: usize) -> Scene<'_> {
    Scene::of(line.position(plies).board())
}

/// How many plies of a line are read.
fn end(line: &Line) -> usize {
    line.len().min(HORIZON)
}

/// What the solver comes out with where a line is last quiet, and after how many plies that stands.
fn settled(line: &Line) -> Option<(usize, Gain)> {
    let moves: Vec<_> = line.steps().map(|step| step.played).collect();
    let is_quiet = |&plies: &usize| {
        !line.position(plies).is_check()
            && moves.get(plies..plies + 2).is_some_and(|next| next.iter().all(|&it| spoils(it) == 0))
    };
    let last = (1..=end(line)).rev().find(is_quiet)?;
    let gains: Vec<_> = Gain::running(&moves[..last], true).collect();
    let is_reached = |&plies: &usize| gains[plies - 1].pawns() == gains[last - 1].pawns() && is_quiet(&plies);
    let plies = (1..=last).find(is_reached)?;
    let taken_by = (1..=plies).rev().find(|&plies| spoils(moves[plies - 1]) > 0).unwrap_or(plies);
    Some((taken_by, gains[plies - 1]))
}

/// Whether so little is left that a king is a fighting piece.
fn is_late(scene: Scene) -> bool {
    scene.queens().is_empty()
        && (scene.pieces(Color::White) | scene.pieces(Color::Black)).count() <= MOST_PIECES_FOR_A_WALK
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
    let is_stuck = |&piece: &Square| scene.reach(piece).into_iter().all(|to| scene.exchange(piece, to) < 0);
    (scene.pieces(side) & !Bitboard::from(side.backrank())).into_iter().filter(is_stuck).collect()
}
