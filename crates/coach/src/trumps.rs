//! What the first moves of best play gain, short of a tactic: a pawn, time, a pin, a square, the better pawns.
//!
//! A line has a trump only if the line that it is compared with has not.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square};
use tactica::prelude::sentences;
use tactica::{Blanks, Gain, Line, Message, Sentence};
use tactica_analysis::{Analysis, Scene, spoils};

use crate::pins::pin_on;
use crate::words::blanks;

sentences! {
    Takes => "{move} wins {gain}.",
    ThreatensMate => "{move} threatens mate by {threat}.",
    Traps => "{move} attacks {target}, which has no safe square.",
    KingEnters => "The king gets in with {move}.",
    PasserAdvances => "{move} brings the passed pawn nearer to queening.",
    RookOnTheSeventh => "{move} brings the rook to the seventh rank.",
    Pins => "{move} pins {front} to {behind}.",
    PilesOn => "{move} attacks {front} again, which is pinned to {behind}.",
    GainsTime => "{move} gains time by attacking {targets}.",
    Doubles => "That leaves {pawns} doubled.",
    Isolates => "That leaves {pawns} isolated.",
    WinsTheBishopPair => "{move} wins the bishop pair.",
    Outpost => "{move} puts the knight where no pawn can drive it away.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The first move or the second makes the point.
const MOVES: usize = 2;

/// An exchange belongs to the first move if it is over within so many plies.
pub(crate) const PROMPT: usize = 5;

/// A passed pawn is a danger from so few steps before it queens.
pub(crate) const NEAR: u32 = 3;

/// With no queen and no more pieces than this, a king walks into the game.
const MOST_PIECES_FOR_A_WALK: usize = 4;

/// What the move at a ply gains, if it is of this kind.
type Kind = fn(&Analysis, usize) -> Option<Shown>;

/// The ply of the move that shows a trump, and what is said of it.
type Shown = (usize, Message);

/// The weightiest first.
const KINDS: [Kind; 12] = [
    capture,
    mate_threat,
    trap,
    king_entry,
    passer,
    seventh_rank,
    pin,
    pile_on,
    tempo,
    weak_pawns,
    bishop_pair,
    outpost,
];

/// Those of them that threaten mate or trap a piece.
const ATTACKS: [usize; 2] = [1, 2];

/// So many of them can be worth more than a pawn.
const WEIGHTY: usize = 9;

/// One such thing.
pub(crate) struct Trump {
    /// Its place among the kinds, from 0 for the weightiest.
    pub(crate) rank: usize,
    /// The ply of the move that shows it.
    pub(crate) ply: usize,
    pub(crate) told: Message,
}

impl Trump {
    /// Whether it threatens mate or traps a piece.
    pub(crate) fn is_an_attack(&self) -> bool {
        ATTACKS.contains(&self.rank)
    }

    pub(crate) fn is_weighty(&self) -> bool {
        self.rank < WEIGHTY
    }
}

/// The weightiest trump of the side that moves first in `line`, of a kind that it lacks in the `other`.
pub(crate) fn of(line: &Line, other: &Line) -> Option<Trump> {
    let find = |kind: Kind, line: &Line| {
        let line = Analysis::new(line);
        line.our_plies().take(MOVES).find_map(|ply| kind(&line, ply))
    };
    let own = |(rank, kind)| find(kind, line).map(|(ply, told)| Trump { rank, ply, told });
    KINDS.into_iter().enumerate().filter_map(own).find(|trump| find(KINDS[trump.rank], other).is_none())
}

/// Whether so little is left that a king is a fighting piece.
pub(crate) fn is_late(scene: Scene) -> bool {
    scene.queens().is_empty()
        && (scene.pieces(Color::White) | scene.pieces(Color::Black)).count() <= MOST_PIECES_FOR_A_WALK
}

/// Whether every move of a piece loses it.
pub(crate) fn is_stuck(scene: Scene, piece: Square) -> bool {
    scene.reach(piece).into_iter().all(|to| scene.exchange(piece, to) < 0)
}

fn words(line: &Analysis, ply: usize) -> Blanks {
    blanks().at(line, ply)
}

/// The plies after which the exchange that begins at `ply` is over, or all that there are.
fn exchange_over(line: &Line, ply: usize) -> usize {
    (ply + 1..line.len()).find(|&plies| !line.step(plies).is_capture()).unwrap_or(line.len())
}

/// The move takes a pawn, and keeps it.
fn capture(line: &Analysis, ply: usize) -> Option<Shown> {
    line.step(ply).captured.filter(|&role| role == Role::Pawn)?;
    let plies = exchange_over(line, ply);
    let moves: Vec<_> = line.steps().take(plies).map(|step| step.played).collect();
    let owed = line.setup().map_or(Gain::NOTHING, |setup| -Gain::of(setup.played));
    let gain = owed + Gain::running(&moves, true).last()?;
    let lasts = || line.swing(0, line.len().min(plies + PROMPT) - 1) + owed.pawns() > 0;
    // A line that stops in the midst of the exchange has not shown how it ends.
    if gain.pawns() <= 0 || !gain.given().is_empty() || plies == line.len() || !lasts() {
        return None;
    }
    Some((ply, words(line, ply).gain(gain).say(Say::Takes)))
}

pub(crate) fn mate_threat(line: &Analysis, ply: usize) -> Option<Shown> {
    let threat = line.mate_threat(ply)?.line;
    Some((ply, words(line, ply).line("threat", &threat, threat.len()).say(Say::ThreatensMate)))
}

fn trap(line: &Analysis, ply: usize) -> Option<Shown> {
    let (scene, to) = (line.after(ply), line.step(ply).to);
    let targets = scene.threatened_by(to) & scene.pieces(line.them());
    let target =
        scene.men(targets).find(|man| is_stuck(scene, man.square) && pin_on(scene, man.square).is_none())?;
    if line.is_taken(ply) {
        None
    } else {
        Some((ply, words(line, ply).men("target", [target]).say(Say::Traps)))
    }
}

/// In an ending the king steps forward, into the other half of the board.
fn king_entry(line: &Analysis, ply: usize) -> Option<Shown> {
    let step = line.step(ply);
    let [from, to] = [step.from, step.to].map(|square| step.color.relative_rank(square.rank()));
    let enters = step.role == Role::King && to > from && to >= Rank::Fifth && is_late(line.before(0));
    if enters { Some((ply, words(line, ply).say(Say::KingEnters))) } else { None }
}

fn passer(line: &Analysis, ply: usize) -> Option<Shown> {
    let mut passers = line.after(ply).passers(line.us());
    passers.find(|pawn| pawn.square == line.step(ply).to && pawn.steps() <= NEAR && !line.is_taken(ply))?;
    Some((ply, words(line, ply).say(Say::PasserAdvances)))
}

/// A rook reaches the seventh rank, where it has pawns to attack.
fn seventh_rank(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, seventh) = (line.step(ply), line.us().relative_rank(Rank::Seventh));
    let arrives = step.role == Role::Rook && step.to.rank() == seventh && step.from.rank() != seventh;
    let has_prey = line.after(ply).by_piece(line.them().pawn()).intersects(Bitboard::from(seventh));
    if arrives && has_prey && !line.is_taken(ply) {
        Some((ply, words(line, ply).say(Say::RookOnTheSeventh)))
    } else {
        None
    }
}

fn pin(line: &Analysis, ply: usize) -> Option<Shown> {
    let (scene, pinner) = (line.after(ply), line.step(ply).to);
    let mut pins = scene.pieces(line.them()).into_iter().filter_map(|piece| pin_on(scene, piece));
    let is_new = |front| pin_on(line.before(ply), front).is_none();
    let pin =
        pins.find(|pin| pin.attacker.square == pinner && is_new(pin.front.square) && !line.is_taken(ply))?;
    Some((ply, words(line, ply).men("front", [pin.front]).men("behind", [pin.behind]).say(Say::Pins)))
}

/// A man joins the attack on a piece that is pinned.
fn pile_on(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let targets = after.attacks_from(step.to) & after.pieces(line.them()) & !before.attacks_from(step.from);
    let pin = targets
        .into_iter()
        .filter_map(|piece| pin_on(after, piece))
        .find(|pin| pin.attacker.square != step.to)?;
    let words = words(line, ply).men("front", [pin.front]).men("behind", [pin.behind]);
    if line.is_taken(ply) { None } else { Some((ply, words.say(Say::PilesOn))) }
}

/// A quiet move attacks one man or two, which are then no longer safe where they stand.
fn tempo(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let targets = after.threatened_by(step.to) & !before.threatened_by(step.from);
    // A later attack on one man is only part of the play that follows.
    let is_felt = targets.more_than_one() || (ply == 0 && targets.any());
    if !is_felt || spoils(step.played) > 0 || line.is_taken(ply) {
        return None;
    }
    Some((ply, words(line, ply).men("targets", after.men(targets)).say(Say::GainsTime)))
}

/// The exchanges leave the opponent more doubled pawns, or more isolated ones.
fn weak_pawns(line: &Analysis, _: usize) -> Option<Shown> {
    let last = (0..line.len().min(PROMPT + 1)).rfind(|&ply| line.step(ply).is_capture())?;
    let pawns = |scene: Scene| scene.by_piece(line.them().pawn());
    let doubled: fn(Bitboard, File) -> bool = |pawns, file| (pawns & file).more_than_one();
    let isolated: fn(Bitboard, File) -> bool = |pawns, file| !pawns.intersects(beside(file));
    [(doubled, Say::Doubles), (isolated, Say::Isolates)].into_iter().find_map(|(is_weak, say)| {
        let [had, has] = [pawns(line.before(0)), pawns(line.after(last))]
            .map(|pawns| pawns.into_iter().filter(|pawn| is_weak(pawns, pawn.file())).collect::<Bitboard>());
        let file = has.into_iter().map(|pawn| pawn.file()).find(|&file| (had & file).is_empty())?;
        let is_worse = has.count() > had.count() && last < PROMPT;
        if is_worse {
            Some((last, blanks().men("pawns", line.after(last).men(has & file)).say(say)))
        } else {
            None
        }
    })
}

/// A bishop is taken, and only the side that takes it is left with two.
fn bishop_pair(line: &Analysis, ply: usize) -> Option<Shown> {
    let end = line.after(exchange_over(line, ply) - 1);
    let has_the_pair = |scene: Scene, side: Color| scene.by_piece(side.bishop()).more_than_one();
    let wins = line.step(ply).captured == Some(Role::Bishop)
        && has_the_pair(line.before(ply), line.them())
        && has_the_pair(end, line.us());
    if wins { Some((ply, words(line, ply).say(Say::WinsTheBishopPair))) } else { None }
}

/// A knight goes to the other half of the board, where a pawn guards it and none can attack it.
fn outpost(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, scene, us) = (line.step(ply), line.after(ply), line.us());
    let rank = us.relative_rank(step.to.rank());
    let mut pawns = (scene.by_piece(line.them().pawn()) & beside(step.to.file())).into_iter();
    let holds = step.role == Role::Knight
        && (Rank::Fifth..=Rank::Sixth).contains(&rank)
        && scene.attackers(step.to, us).intersects(scene.pawns())
        && pawns.all(|pawn| us.relative_rank(pawn.rank()) <= rank)
        && !line.is_taken(ply);
    if holds { Some((ply, words(line, ply).say(Say::Outpost))) } else { None }
}

fn beside(file: File) -> Bitboard {
    [-1, 1].into_iter().filter_map(|side| file.offset(side)).fold(Bitboard::EMPTY, |files, file| files | file)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is said of `moves`, where the other line has nothing.
    fn told(fen: &str, moves: &str) -> Option<String> {
        let line = Line::parse(fen, moves).unwrap();
        of(&line, &line.truncated(0)).map(|trump| trump.told.to_string())
    }

    #[test]
    fn each_kind_is_named() {
        let cases = [
            ("4k3/7p/8/3p4/4P3/8/7P/4K3 w - -", "exd5 Kd7 Kd2", "exd5 wins a pawn."),
            ("5rk1/5ppp/8/8/4Q3/5N2/8/6K1 w - -", "Ng5 g6", "Ng5 threatens mate by Qxh7#."),
            (
                "2r3k1/1p6/p7/8/B7/1P6/8/4K3 b - -",
                "b5 Kd2",
                "b5 attacks the bishop on a4, which has no safe square.",
            ),
            ("8/5k2/p7/P7/3K4/8/8/8 w - -", "Kc5 Ke6", "The king gets in with Kc5."),
            ("6k1/8/8/P7/8/8/8/6K1 w - -", "a6 Kf7", "a6 brings the passed pawn nearer to queening."),
            ("5rk1/5ppp/8/8/8/7P/8/R5K1 w - -", "Ra7 h6", "Ra7 brings the rook to the seventh rank."),
            ("4k3/1p6/2n5/8/8/8/8/4KB2 w - -", "Bb5 Kd7", "Bb5 pins the knight on c6 to the king on e8."),
            (
                "4k3/1p2p3/2n5/1B6/3P4/8/8/4K3 w - -",
                "d5 Kf8",
                "d5 attacks the knight on c6 again, which is pinned to the king on e8.",
            ),
            ("4k3/8/8/8/6b1/8/6PP/6K1 w - -", "h3 Bh5", "h3 gains time by attacking the bishop on g4."),
            (
                "6k1/5ppp/5n2/6B1/8/8/8/6K1 w - -",
                "Bxf6 gxf6 Kg2 Kg7",
                "That leaves the pawn on f7 and the pawn on f6 doubled.",
            ),
            ("2br2k1/8/3b4/8/4N3/8/8/2B2BK1 w - -", "Nxd6 Rxd6 Kg2 Kg7", "Nxd6 wins the bishop pair."),
            (
                "3q2k1/8/3p4/4p3/4P3/2N5/8/3Q2K1 w - -",
                "Nd5 Kg7",
                "Nd5 puts the knight where no pawn can drive it away.",
            ),
        ];
        for (fen, moves, expected) in cases {
            assert_eq!(told(fen, moves).as_deref(), Some(expected));
        }
    }

    #[test]
    fn an_even_trade_and_a_square_that_a_pawn_can_attack_are_none() {
        assert_eq!(told("4k3/8/2p1p3/3p4/4P3/8/8/4K3 w - -", "exd5 exd5 Kd2 Kd7"), None);
        assert_eq!(told("3q2k1/2p5/3p4/4p3/4P3/2N5/8/3Q2K1 w - -", "Nd5 Kg7"), None);
    }

    #[test]
    fn what_the_other_line_has_too_is_none() {
        let line = Line::parse("5rk1/5ppp/8/8/8/7P/8/R5K1 w - -", "Ra7 h6").unwrap();
        assert!(of(&line, &line).is_none());
    }
}
