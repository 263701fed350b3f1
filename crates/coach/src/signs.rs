//! What the board shows after best play, where no short tactic explains an error.
//!
//! A sign is something that best play after the move brings about, and best play after the better move does not.

use shakmaty::{Bitboard, Color, Position, Rank, Role, Square, attacks};
use tactica::prelude::sentences;
use tactica::{Blanks, Gain, Line, Message, Sentence};
use tactica_analysis::{Analysis, Man, Pawn, Scene, WORTHWHILE, spoils};
use tactica_record::Reason;
use tactica_search::Standing;

use crate::play::Play;
use crate::trumps::{self, NEAR, PROMPT, Trump, is_late, is_stuck};
use crate::words::blanks;

sentences! {
    CostsInTheEnd => "{move} costs {gain} after best play: {line}.",
    MissesASlowGain => "{move} misses {line}, which wins {gain} after best play.",
    IntoALostPawnEnding => "{move} trades into a lost pawn ending: {line}.",
    IntoALostEnding => "{move} trades into a lost ending: {line}.",
    IntoALevelEnding => "{move} trades the advantage away, into a level ending: {line}.",
    TradesQueens => "{move} lets the queens come off with {line}, where {better} keeps them on.",
    BlocksItsPawn => "{move} blocks {pawn}, which was about to queen, and gives time for {line}.",
    PawnRuns => "{move} lets a passed pawn run: after {line} it stands on {square}.",
    MakesAPasser => "{move} gives the opponent a passed pawn: after {line} it stands on {square}.",
    LetsTheKingIn => "{move} lets the king in: after {line} it stands on {square}.",
    OpensTheShelter => "{move} opens the shelter of its own king, and {line} follows.",
    ShelterIsOpened => "{move} lets the shelter of its king be opened: {line}.",
    KingIsDriven => "{move} lets its king be driven to {square}: {line}.",
    ShutsIn => "After {move} {line}, {man} is shut in: it has no safe move.",
    Allows => "{move} allows {line}.",
    AlsoAllows => "It also allows {line}.",
    Misses => "{move} misses {line}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// So many plies of best play are read. Beyond them a line has had too few of the nodes.
const HORIZON: usize = 12;

/// A king that takes longer than so many plies to get in was not let in by the move.
const WALK: usize = 8;

/// The centipawns by which the scores must differ for each pawn of material that falls slowly.
const BORNE_OUT: i64 = 50;

/// A difference of so many centipawns is not that of one pawn.
const MORE_THAN_A_PAWN: i64 = 200;

/// Two pawns down, an ending is lost.
const LOST_ENDING: i64 = -200;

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
        .or_else(|| futures.of_position())
        .or_else(|| futures.trump())
        // With many pieces about, a pawn that falls slowly is an accident of the line.
        .or_else(|| futures.material(1).filter(|_| is_late(scene(futures.line, 0))))
        .or_else(|| futures.queens_traded())
}

/// What else a move allows, if its score has lost far more than the `pawns` that it loses or misses.
pub(crate) fn besides(played: &Play, best: &Play, pawns: i32) -> Vec<Message> {
    let futures = Futures::new(played, best);
    let line = &played.theirs.line;
    let trump = || {
        // An attack that leaves the game level is simply met.
        let tells = |trump: &Trump| trump.is_an_attack() && played.score().standing() < Standing::Level;
        let trump = trumps::of(line, &best.theirs.line).filter(tells)?;
        let quoted = blanks().line("line", line, quoted(line).max(trump.ply + 1));
        Some(vec![quoted.say(Say::AlsoAllows), trump.told])
    };
    if !futures.is_more_than(pawns) {
        return Vec::new();
    }
    futures.of_position().map(|sign| sign.told).or_else(trump).unwrap_or_default()
}

/// The sign that more falls in the end than the pawn with which it begins.
pub(crate) fn more_than_a_pawn(played: &Play, best: &Play) -> Option<Sign> {
    Futures::new(played, best).material(WORTHWHILE + 1)
}

/// What the better move gains that the move played does not.
pub(crate) fn merit(played: &Play, best: &Play) -> Option<Trump> {
    trumps::of(&best.ours.line, &played.ours.line)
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
        let (told, plies) = (vec![told], plies.max(2) - 1);
        Some(Sign { reason: Reason::Positional, told, is_missed: false, plies, gain: None })
    }

    /// Whether the scores are too far apart for so many pawns to be the reason.
    fn is_more_than(&self, pawns: i32) -> bool {
        self.best.score().rank() - self.played.score().rank() >= i64::from(pawns) * MORE_THAN_A_PAWN
    }

    fn of_position(&self) -> Option<Sign> {
        self.trade()
            .or_else(|| self.blocked_pawn())
            .or_else(|| self.passed_pawn())
            .or_else(|| self.king_let_in())
            .or_else(|| self.shelter())
            .or_else(|| self.king_driven())
            .or_else(|| self.shut_in())
    }

    /// The move stands in the way of a passed pawn of ours that was about to queen.
    fn blocked_pawn(&self) -> Option<Sign> {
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

    /// The weightier of what the reply gains and what the better move would have.
    fn trump(&self) -> Option<Sign> {
        let allowed = trumps::of(&self.played.theirs.line, &self.best.theirs.line);
        let both = [(allowed, false), (merit(self.played, self.best), true)];
        let found = both.into_iter().filter_map(|(trump, is_missed)| Some((trump?, is_missed)));
        let found = found.filter(|(trump, _)| trump.is_weighty() || !self.is_more_than(1));
        let (trump, is_missed) = found.min_by_key(|(trump, _)| trump.rank)?;
        let (line, say) =
            if is_missed { (self.better, Say::Misses) } else { (&self.played.theirs.line, Say::Allows) };
        let plies = quoted(line).max(trump.ply + 1);
        let told = vec![self.words(0).line("line", line, plies).say(say), trump.told];
        Some(Sign { reason: Reason::Positional, told, is_missed, plies, gain: None })
    }

    /// At least so many pawns of material fall in one line and not in the other, too slowly for a tactic.
    fn material(&self, least: i32) -> Option<Sign> {
        let ((lost_by, lost), (won_by, won)) = (settled(self.line)?, settled(self.better)?);
        let apart = won.pawns() - lost.pawns();
        let is_borne_out =
            self.best.score().rank() - self.played.score().rank() >= i64::from(apart) * BORNE_OUT;
        if apart < least || !is_borne_out || !self.played.theirs.is_sound || !self.best.ours.is_sound {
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
                told: vec![told],
                is_missed: false,
                plies: lost_by - 1,
                gain: worthwhile(-lost),
            });
        }
        let takes_back = self.better.setup().is_some_and(|setup| setup.played.is_capture());
        if !is_in_time(won, won_by) || takes_back {
            return None;
        }
        let told = self.words(0).line("line", self.better, won_by).gain(won).say(Say::MissesASlowGain);
        Some(Sign {
            reason: Reason::MissesGain,
            told: vec![told],
            is_missed: true,
            plies: won_by,
            gain: worthwhile(won),
        })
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
        let (shown, last) = (plies.max(2), end(self.line));
        let square = foremost(self.line, shown)?.square;
        // It must last to the end of the line.
        Analysis::new(self.line).whereabouts(square, shown - 1, last).filter(|_| shown < last)?;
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

/// How many plies of best play are quoted: three or so, and not so as to stop in an exchange.
pub(crate) fn quoted(line: &Line) -> usize {
    let last = line.len().min(WALK);
    let is_a_pause = |&plies: &usize| !line.step(plies).is_capture() && !line.position(plies).is_check();
    (3..last).find(is_a_pause).unwrap_or(last)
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
