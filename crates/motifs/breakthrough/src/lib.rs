//! Breakthrough: pawns are given up so that one gets through.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1", "b6 axb6 c6 bxc6 a6").unwrap();
//! let findings = tactica_breakthrough::BREAKTHROUGH.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "b6 breaks through: pawns are given up to draw away the pawn on a7 and the pawn on b7, and the pawn on a5 \
//!      gets past."
//! );
//! ```

use tactica_analysis::Pawn;
use tactica_motif::prelude::*;

/// Finds breakthroughs that give up one pawn (`single`) or more (`multiple`).
pub static BREAKTHROUGH: Detector = Detector::new(
    Theme::motif(
        "breakthrough",
        "Breakthrough",
        "We give up a pawn, or several, to draw away the enemy pawns that hold another one back. That one \
         becomes a passed pawn, and decides the game.",
    )
    .shown_by("A textbook position", "7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1", "b6 axb6 c6 bxc6 a6"),
    &[breakthrough],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.step(ply).role == Role::Pawn && line.may_pay_later(ply))
.also_when_declined();

conditions! {
    TooManyPieces => "After {move} the opponent has a queen or more than two pieces to stop a pawn with.",
    NoPawnGivenUp => "{move} does not begin pawn play in which an enemy pawn takes one of ours for nothing.",
    NoPawnFreed => "{move} gives up a pawn, but the captures are not shown to free another to run.",
    NotDecisive => "{move} frees {it}, but that pawn is not shown to decide the game.",
}

sentences! {
    GivesOne => "{move} breaks through: a pawn is given up to draw away {sentries}, and {runner} gets past.",
    Prepares => "{move} prepares the breakthrough {offer}, which draws away {sentries} so that {runner} gets past.",
    GivesSeveral => "{move} breaks through: pawns are given up to draw away {sentries}, and {runner} gets past.",
}

/// The score, in hundredths of a pawn, that shows a pawn to be worth more than those given for it.
const WINNING: i32 = 200;
/// A breakthrough is a forced sequence: a preparing move and two offers are as long as it gets.
const LONGEST: usize = 6;
/// Against more pieces than this, pawns are given up to open lines and not to queen.
const MOST_DEFENDERS: usize = 2;
/// The freed pawn runs at once, or after one move in between. Later, it was not the offers that freed it.
const MOST_FOLLOW_UPS: usize = 2;

/// Pawn moves from `ply` on offer pawns, enemy pawns take them, and the pawn that they held back runs.
fn breakthrough(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let defenders = line.after(ply).pieces(line.them());
    Miss::TooManyPieces
        .unless(defenders.count() <= MOST_DEFENDERS && defenders.is_disjoint(line.after(ply).queens()))?;
    let offers = offers(line, ply);
    let &last = offers.last().ok_or(Miss::NoPawnGivenUp)?;
    let is_cut_short =
        last + 2 == line.len() || last + 3 == line.len() && line.step(last + 2).role == Role::Pawn;
    let (runner, sentries) = freed(line, ply, &offers).ok_or(Miss::NoPawnFreed.so_far(is_cut_short))?;
    let offered: Bitboard =
        offers.iter().map(|&offer| line.whence(line.step(offer).to, offer + 1, ply)).collect();
    let takes_part = |pawn: Square| {
        offered.with(runner.square).contains(pawn) || line.is_taken(ply) || line.step(ply).is_capture()
    };
    Miss::NoPawnGivenUp.unless(takes_part(line.step(ply).to))?;
    Miss::NoPawnGivenUp.unless(ply < 2 || breakthrough(line, ply - 2).is_err())?;
    let gain = gain(line, ply, runner).ok_or(Miss::NotDecisive.about(runner.man()))?;
    let (kind, say) =
        if offers.len() > 1 { ("multiple", Say::GivesSeveral) } else { ("single", Say::GivesOne) };
    let say = if offers[0] > ply && offers.len() == 1 { Say::Prepares } else { say };
    Ok(Evidence::at(ply)
        .kind(kind)
        .quoting("offer", line.position(offers[0]), &[line.step(offers[0]).played])
        .man("runner", runner.man())
        .men("offered", line.after(ply).men(offered))
        .men("sentries", line.after(ply).men(sentries))
        .arrow(runner.square, runner.goal())
        .gains(gain)
        .part(Part::Decisive)
        .tells(say))
}

/// In the unbroken run of our pawn moves from `ply`, those that an enemy pawn takes and we do not take back.
fn offers(line: &Analysis, ply: usize) -> Vec<usize> {
    let is_pawn_play =
        |&ours: &usize| line.step(ours).role == Role::Pawn && line.step(ours).captured <= Some(Role::Pawn);
    let is_given_up = |&ours: &usize| {
        line.is_taken(ours) && line.step(ours + 1).role == Role::Pawn && !line.is_taken(ours + 1)
    };
    let run = (ply..line.len().min(ply + LONGEST)).step_by(2).take_while(is_pawn_play);
    run.filter(is_given_up).filter(|&ours| line.swing(ply, ours + 1) < 0).collect()
}

/// Our pawn that a taker held back, and that then moves and is passed. With it, the takers. All stand as they
/// do after `ply`.
fn freed(line: &Analysis, ply: usize, offers: &[usize]) -> Option<(Pawn, Bitboard)> {
    let takers = offers.iter().map(|&offer| line.whence(line.step(offer + 1).from, offer + 1, ply));
    let sentries: Bitboard = takers.collect();
    let runs = |later: usize| {
        let to = line.step(later).to;
        let runner = line.after(ply).pawn(line.whence(to, later + 1, ply))?;
        let is_passed = line.after(later).passed_pawns(line.us()).contains(to);
        if is_passed && runner.span().intersects(sentries) { Some((runner, sentries)) } else { None }
    };
    line.follow_ups(*offers.last()?).take(MOST_FOLLOW_UPS).find_map(runs)
}

/// What the runner brings in: by queening in the line, or by the judge's best play after it.
fn gain(line: &Analysis, ply: usize, runner: Pawn) -> Option<i32> {
    let at = |later: usize| line.pawn_later(runner.square, ply, later);
    let queens = |&ours: &usize| {
        line.step(ours).promotion.is_some()
            && at(ours).is_some_and(|pawn| pawn.square == line.step(ours).from)
    };
    if let Some(queening) = line.our_plies_after(ply).find(queens) {
        let gain = line.yields(ply, queening);
        return if gain > 0 { Some(gain) } else { None };
    }
    at(line.len())?;
    let material = line.before(line.len()).balance(line.us());
    let won = Prospect::all(line).find(|prospect| prospect.reaches(WINNING + material.max(0) * 100))?;
    Some(line.variation(&won.line).swing(ply, won.line.len()).max(0))
}
