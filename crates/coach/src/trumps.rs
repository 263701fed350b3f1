//! What the first moves of best play gain, short of a tactic: a threat, a pin, a square, the better pawns.
//!
//! A line has a trump only if the line that it is compared with has not.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square};
use tactica::prelude::sentences;
use tactica::{Blanks, Line, Message, Sentence};
use tactica_analysis::{Analysis, Man, Scene, WORTHWHILE};

use crate::pins::pin_on;
use crate::words::blanks;

sentences! {
    ThreatensMate => "{move} threatens mate by {threat}.",
    Traps => "After {move}, {target} is attacked and has no safe square.",
    AttacksTwo => "{move} attacks {targets} at once.",
    GetsAtTheKing => "{move} gives up the {piece} to get at the king, with {check} to follow.",
    KingRaids => "With {move} the king heads for {target}.",
    KingEnters => "The king gets in with {move}.",
    PasserAdvances => "{move} brings the passed pawn nearer to queening.",
    RookOnTheSeventh => "{move} brings the rook to the seventh rank.",
    Pins => "{move} pins {front} to {behind}.",
    PilesOn => "{move} attacks {front} again, which is pinned to {behind}.",
    Chases => "That chases {target}, with a threat at each move.",
    Breaks => "{move} is a pawn break in the centre, against {targets}.",
    DrivesAway => "{move} gains space, and drives {target} away.",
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

/// A king's raid is followed for so many plies.
const RAID: usize = 11;

/// A passed pawn is a danger from so few steps before it queens.
pub(crate) const NEAR: u32 = 3;

/// With no queen and no more pieces than this, a king walks into the game.
const MOST_PIECES_FOR_A_WALK: usize = 4;

/// What the move at a ply gains, if it is of this kind.
type Kind = fn(&Analysis, usize) -> Option<Shown>;

/// The ply of the move that shows a trump, and what is said of it.
type Shown = (usize, Message);

/// The weightiest first.
const KINDS: [(Kind, Weight); 16] = [
    (mate_threat, Weight::Attack),
    (trap, Weight::Attack),
    (sacrifice, Weight::Heavy),
    (king_raid, Weight::Heavy),
    (double_attack, Weight::Heavy),
    (king_entry, Weight::Heavy),
    (passer, Weight::Heavy),
    (pile_on, Weight::Heavy),
    (seventh_rank, Weight::Heavy),
    (chase, Weight::Heavy),
    (pawn_break, Weight::Heavy),
    (pin, Weight::Light),
    (space, Weight::Light),
    (weak_pawns, Weight::Light),
    (bishop_pair, Weight::Light),
    (outpost, Weight::Light),
];

/// How much of a difference in the score a trump can account for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    /// A pawn or so.
    Light,
    /// More than that.
    Heavy,
    /// Any: it threatens mate or traps a piece.
    Attack,
}

/// One such thing.
pub(crate) struct Trump {
    pub(crate) weight: Weight,
    /// The ply of the move that shows it.
    pub(crate) ply: usize,
    pub(crate) told: Message,
}

/// The weightiest trump of the side that moves first in `line`, of a kind that it lacks in the `other`.
pub(crate) fn of(line: &Line, other: &Line) -> Option<Trump> {
    let find = |kind: Kind, line: &Line| {
        let line = Analysis::new(line);
        // After a first move that threatens nothing, the second depends on a reply that could have been another.
        let is_one_idea = !line.is_empty()
            && (line.is_forcing(0)
                || is_late(line.before(0))
                || line.get(2).is_some_and(|next| next.from == line.step(0).to));
        line.our_plies().take(if is_one_idea { MOVES } else { 1 }).find_map(|ply| kind(&line, ply))
    };
    KINDS.into_iter().find_map(|(kind, weight)| {
        let (ply, told) = find(kind, line)?;
        if find(kind, other).is_none() { Some(Trump { weight, ply, told }) } else { None }
    })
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

pub(crate) fn mate_threat(line: &Analysis, ply: usize) -> Option<Shown> {
    let threat = line.mate_threat(ply)?.line;
    Some((ply, words(line, ply).line("threat", &threat, threat.len()).say(Say::ThreatensMate)))
}

/// The move leaves a piece under attack that has no move to save it.
fn trap(line: &Analysis, ply: usize) -> Option<Shown> {
    let is_trapped = |scene: Scene, piece: Square| {
        scene.threat_on(piece, line.us()).is_some()
            && is_stuck(scene, piece)
            && pin_on(scene, piece).is_none()
    };
    let (before, after) = (line.before(ply), line.after(ply));
    let is_new = |man: &Man| is_trapped(after, man.square) && !is_trapped(before, man.square);
    let target = after.men(after.pieces(line.them())).find(is_new)?;
    // The piece may well sell itself for the man that traps it.
    let is_freed = line.is_taken(ply) && line.step(ply + 1).from != target.square;
    if is_freed || line.step(ply).is_check() {
        return None;
    }
    Some((ply, words(line, ply).men("target", [target]).say(Say::Traps)))
}

/// A piece is given for a pawn, and a check follows.
fn sacrifice(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, check) = (line.step(ply), line.get(ply + 2)?);
    let is_given = line.is_taken(ply) && line.before(ply).exchange(step.from, step.to) <= -WORTHWHILE;
    if ply > 0 || !is_given || !check.is_check() || line.swing(ply, ply + 2) > 0 {
        return None;
    }
    let words =
        words(line, ply).role("piece", step.role).moves("check", line.position(ply + 2), &[check.played]);
    Some((ply, words.say(Say::GetsAtTheKing)))
}

/// In an ending the king sets out, and goes on to take a pawn that stood out of its reach and has not moved.
fn king_raid(line: &Analysis, ply: usize) -> Option<Shown> {
    let step = line.step(ply);
    if step.role != Role::King || step.is_capture() || !is_late(line.before(ply)) {
        return None;
    }
    let takes_a_pawn = |&later: &usize| {
        let raid = line.step(later);
        raid.role == Role::King && raid.captured == Some(Role::Pawn) && line.stays(raid.to, ply, later)
    };
    let prey = line.step(line.our_plies_after(ply).take_while(|&later| later < RAID).find(takes_a_pawn)?).to;
    if step.to.distance(prey) >= step.from.distance(prey) {
        return None;
    }
    Some((ply, words(line, ply).men("target", line.after(ply).man(prey)).say(Say::KingRaids)))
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

/// The men that the move at `ply` newly threatens to win, unless it is taken itself.
fn attacked_by(line: &Analysis, ply: usize) -> Bitboard {
    let step = line.step(ply);
    if line.is_taken(ply) {
        return Bitboard::EMPTY;
    }
    line.after(ply).threatened_by(step.to) & !line.before(ply).threatened_by(step.from)
}

fn double_attack(line: &Analysis, ply: usize) -> Option<Shown> {
    let targets = attacked_by(line, ply);
    if !targets.more_than_one() {
        return None;
    }
    Some((ply, words(line, ply).men("targets", line.after(ply).men(targets)).say(Say::AttacksTwo)))
}

/// Two moves of pawns in a row attack the same piece.
fn chase(line: &Analysis, ply: usize) -> Option<Shown> {
    let (flight, next) = (line.get(ply + 1)?, line.get(ply + 2)?);
    let is_by_pawns =
        line.step(ply).role == Role::Pawn && next.role == Role::Pawn && flight.role != Role::Pawn;
    if !is_by_pawns
        || !attacked_by(line, ply).contains(flight.from)
        || !attacked_by(line, ply + 2).contains(flight.to)
    {
        return None;
    }
    Some((ply + 2, blanks().men("target", [line.leaving(ply + 1)]).say(Say::Chases)))
}

/// The first move pushes a pawn against one of theirs on the four central squares, before the ending.
fn pawn_break(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, after) = (line.step(ply), line.after(ply));
    let targets = after.attacks_from(step.to) & after.by_piece(line.them().pawn()) & Bitboard::CENTER;
    if ply > 0 || step.role != Role::Pawn || step.is_capture() || targets.is_empty() || is_late(after) {
        return None;
    }
    Some((ply, words(line, ply).men("targets", after.men(targets)).say(Say::Breaks)))
}

/// The first move takes a pawn to the fourth rank or beyond, off the rooks' files, and a piece has to give way to it.
fn space(line: &Analysis, ply: usize) -> Option<Shown> {
    let (step, flight) = (line.step(ply), line.get(ply + 1)?);
    let advances = step.role == Role::Pawn
        && line.us().relative_rank(step.to.rank()) >= Rank::Fourth
        && !matches!(step.to.file(), File::A | File::H);
    if ply > 0 || !advances || flight.role == Role::Pawn || !attacked_by(line, ply).contains(flight.from) {
        return None;
    }
    Some((ply, words(line, ply).men("target", [line.leaving(ply + 1)]).say(Say::DrivesAway)))
}

/// The exchanges with which a line begins leave the opponent more doubled pawns, or more isolated ones.
fn weak_pawns(line: &Analysis, _: usize) -> Option<Shown> {
    let last = (0..line.len()).take_while(|&ply| line.step(ply).is_capture()).last()?;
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
            (
                "rnbq1rk1/ppp2ppp/8/8/8/3B1N2/PPP2PPP/RNBQK2R w KQ -",
                "Bxh7+ Kxh7 Ng5+",
                "Bxh7+ gives up the bishop to get at the king, with Ng5+ to follow.",
            ),
            (
                "3qk3/2p5/4p3/3pP3/3P4/8/8/3QK3 b - -",
                "c5 Kf2",
                "c5 is a pawn break in the centre, against the pawn on d4.",
            ),
            (
                "8/5k2/p7/P7/3K4/8/8/8 w - -",
                "Kc5 Ke6 Kb6 Kd7 Kxa6",
                "With Kc5 the king heads for the pawn on a6.",
            ),
            (
                "6k1/8/8/1n3b2/8/8/8/K3R3 w - -",
                "Re5 Nd6",
                "Re5 attacks the knight on b5 and the bishop on f5 at once.",
            ),
            ("5rk1/5ppp/8/8/4Q3/5N2/8/6K1 w - -", "Ng5 g6", "Ng5 threatens mate by Qxh7#."),
            (
                "2r3k1/1p6/p7/8/B7/1P6/8/4K3 b - -",
                "b5 Kd2",
                "After b5, the bishop on a4 is attacked and has no safe square.",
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
            (
                "4k3/8/8/8/6b1/8/6PP/6K1 w - -",
                "h3 Bh5 g4",
                "That chases the bishop on g4, with a threat at each move.",
            ),
            (
                "6k1/5ppp/5n2/6B1/8/8/8/6K1 w - -",
                "Bxf6 gxf6 Kg2 Kg7",
                "That leaves the pawn on f7 and the pawn on f6 doubled.",
            ),
            (
                "4k3/3p4/2n5/8/3PP3/8/8/4K3 w - -",
                "d5 Ne7",
                "d5 gains space, and drives the knight on c6 away.",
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
    fn an_attack_that_is_simply_met_is_none() {
        assert_eq!(told("4k3/8/8/8/6b1/8/6PP/6K1 w - -", "h3 Bd7 Kf2 Ke7"), None);
    }

    #[test]
    fn what_the_other_line_has_too_is_none() {
        let line = Line::parse("5rk1/5ppp/8/8/8/7P/8/R5K1 w - -", "Ra7 h6").unwrap();
        assert!(of(&line, &line).is_none());
    }
}
