//! Counting: a series of captures comes out ahead.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("3r2k1/5pp1/7p/3n4/8/7P/3R1PP1/3R2K1 w - - 0 1", "Rxd5 Rxd5 Rxd5").unwrap();
//! let findings = tactica_counting::COUNTING.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Rxd5 wins a knight by the count: d5 is attacked more often than it is defended."
//! );
//! ```

mod order;
mod words;

use tactica_motif::prelude::*;

use crate::order::{just_lost, race, right_recapture, trade_first, wrong_start};
use crate::words::{Miss, Say};

/// Finds first moves that take a defended man and come out ahead by the `number`, the `order` or the `worth` of
/// the men that bear on it. Also the right `recapture`, a `trade` that must come before another capture, and a
/// `race` in which both sides keep taking.
pub static COUNTING: Detector = Detector::new(
    Theme::motif(
        "counting",
        "Counting",
        "The first move begins a series of captures that comes out ahead. We have more attackers than they \
         have defenders, or cheaper ones, or we take in the right order.",
    )
    .shown_by(
        "A constructed position",
        "3r2k1/5pp1/7p/3n4/8/7P/3R1PP1/3R2K1 w - - 0 1",
        "Rxd5 Rxd5 Rxd5",
    ),
    &[counting],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.at_a_second_look(&[comes_out_ahead]);

fn counting(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let target = line.before(ply).man(line.step(ply).to).filter(|_| ply == 0).ok_or(Miss::NoCapture)?;
    Miss::NoCapture.unless(line.step(ply).is_capture())?;
    Miss::Mates.unless(line.mating_ply().is_none())?;
    let evidence = on_one_square(line, target).or_else(|miss| {
        trade_first(line).or_else(|| race(line)).or_else(|| right_recapture(line)).ok_or(miss)
    })?;
    Ok(evidence.taken_man("target", target))
}

/// Both sides take, on more than one square, and we come out a piece or the exchange ahead.
fn comes_out_ahead(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let target = line.before(0).man(line.step(0).to).filter(|_| ply == 0 && line.step(0).is_capture());
    let target = target.ok_or(Miss::NoCapture)?;
    let is_forcing = |&ours: &usize| {
        line.step(ours).is_capture() || line.step(ours).is_check() || line.answers_check(ours)
    };
    let captures = line.follow_ups(0).take_while(is_forcing).filter(|&ours| line.step(ours).is_capture());
    let last = captures.last().ok_or(Miss::NothingWon)?;
    let gain = line.named_gain(0, last);
    let is_answered = (1..last).step_by(2).any(|theirs| line.step(theirs).is_capture());
    Miss::NothingWon.unless(is_answered && gain.is_worthwhile() && !gain.is_mate())?;
    Ok(Evidence::at(0)
        .kind("race")
        .taken_man("target", target)
        .man("attackers", line.arriving(0))
        .wins(last, gain)
        .part(Part::Supporting)
        .tells(Say::Series))
}

/// The `target` is defended, but not well enough.
fn on_one_square(line: &Analysis, target: Man) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(0), line.after(0));
    let guards = after.attackers(step.to, line.them());
    Miss::Undefended.unless(guards.any())?;
    let (count, last) = (line.before(0).exchange(step.from, step.to), last_capture(line));
    // A pawn by the count is enough where the line plays the series out, and wins little else by it.
    let is_played_out = || count > 0 && last > 0 && line.won(0, last) <= count + WORTHWHILE;
    Miss::CountFails.unless(count >= WORTHWHILE || is_played_out())?;
    let is_cheaper = value(target.role) - value(step.role) >= WORTHWHILE;
    let is_free = |guard: Square| after.kings().contains(guard) || after.keeps_king_safe(guard, step.to);
    Miss::DefenderPinned.unless(is_cheaper || guards.into_iter().all(is_free))?;
    let gain = line.won(0, last);
    let is_kept = gain >= count.min(WORTHWHILE) && (last > 0 || is_cheaper || is_safe_from_recapture(line));
    Miss::NothingWon.unless(is_kept)?;
    Miss::EvenRecapture.unless(last > 0 || just_lost(line) < value(target.role))?;

    let bearing = bearing_on(after, step.to);
    let (backers, defenders) = (bearing & after.by_color(line.us()), bearing & after.by_color(line.them()));
    let evidence = Evidence::at(0)
        .man("attackers", line.arriving(0))
        .men("attackers", after.men(backers))
        .men("defenders", after.men(defenders))
        .arrows_to(bearing, step.to)
        .wins(last, line.named_gain(0, last))
        .part(if is_cheaper || count < WORTHWHILE { Part::Supporting } else { Part::Leading });
    Ok(match wrong_start(line, gain) {
        Some(wrong) => evidence.contrasted_with(&wrong).kind("order").tells(Say::Order),
        None if is_cheaper => evidence.kind("worth").tells(Say::CheapAttacker),
        None if backers.count() >= defenders.count() && gain <= value(target.role) + value(Role::Pawn) => {
            evidence.kind("number").tells(Say::Number)
        }
        None => evidence.kind("worth").tells(Say::DearDefender),
    })
}

/// The men of both sides that bear on a square, with the line pieces that are lined up behind them.
fn bearing_on(board: Scene, square: Square) -> Bitboard {
    let mut men = Bitboard::EMPTY;
    loop {
        let occupied = board.occupied() & !men;
        let [white, black] = Color::ALL.map(|side| board.attacks_to(square, side, occupied) & occupied);
        if (white | black).is_empty() {
            return men;
        }
        men |= white | black;
    }
}

/// Our last capture in the series that the first move begins.
fn last_capture(line: &Analysis) -> usize {
    let takes_back = |&ours: &usize| line.is_taken(ours - 2) && line.is_taken(ours - 1);
    line.our_plies_after(0).take_while(takes_back).last().unwrap_or(0)
}

/// Whether each recapture that the line leaves unplayed is answered on the same square, with the gain kept.
fn is_safe_from_recapture(line: &Analysis) -> bool {
    let (square, after) = (line.step(0).to, line.after(0));
    let guards = after.attackers(square, line.them()).into_iter();
    guards.filter(|&from| after.keeps_king_safe(from, square)).all(|from| {
        let board = after.with_move(from, square);
        let board = Scene::of(&board);
        let so_far = board.balance(line.us()) - line.before(0).balance(line.us());
        board.threat_on(square, line.us()).is_some_and(|answer| {
            line.wins_at_least(&board, 0, answer.from, answer.to, WORTHWHILE - so_far) == Some(true)
        })
    })
}
