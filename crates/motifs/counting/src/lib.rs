//! Counting: a series of captures on one square comes out ahead.

use shakmaty::Move;
use tactica_motif::prelude::*;

/// Finds first moves that take a defended man and come out ahead by the `number` of the attackers, by their
/// `order`, or because their `worth` is less than the defenders'.
pub static COUNTING: Detector = Detector::new(
    Theme::motif(
        "counting",
        "Counting",
        "The first move takes a man that is defended, but not well enough. The captures on its square come out \
         ahead, because we have more attackers or cheaper ones, or use them in the right order.",
    )
    .shown_by("A constructed position", "3r2k1/5pp1/7p/3n4/8/7P/3R1PP1/3R2K1 w - - 0 1", "Rxd5 Rxd5 Rxd5"),
    &[counting],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    NoCapture => "{move} is not a capture that begins the line.",
    Undefended => "{move} takes a man that nothing defends, so there is nothing to count.",
    WinsAnyway => "{move} takes a man worth more than the {it.piece}, and needs no second attacker.",
    DefenderPinned => "{move} takes a man whose defender is pinned, so the count does not decide.",
    CountFails => "By the count alone, the captures that {move} begins win no more than a pawn.",
    Mates => "{move} is played for mate, not for what the captures win.",
    NothingWon => "The count favours {move}, but the captures are not shown to win material.",
}

sentences! {
    Number => "{move} wins material by the count: {attackers} outnumber {defenders} on {target.square}.",
    Order => "{move} takes on {target.square} in the right order: starting with {try} would come out worse.",
    Worth => "{move} wins material although {target.square} is defended by {defenders}: taking back costs them more than it brings.",
}

/// A pawn is seldom what a line is played for: the least is the exchange.
const LEAST_PRIZE: i32 = 2;

fn counting(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, before, after) = (line.step(ply), line.before(ply), line.after(ply));
    let target = before.man(step.to).filter(|_| ply == 0 && step.is_capture()).ok_or(Miss::NoCapture)?;
    let bearing = bearing_on(after, step.to);
    let (attackers, defenders) =
        (bearing.with(step.to) & after.by_color(line.us()), bearing & after.by_color(line.them()));
    let guards = after.attackers(step.to, line.them());
    Miss::Undefended.unless(guards.any())?;
    Miss::WinsAnyway
        .about(line.arriving(ply))
        .unless(value(target.role) <= value(step.role) && step.promotion.is_none())?;
    let is_free = |guard: Square| after.kings().contains(guard) || after.keeps_king_safe(guard, step.to);
    Miss::DefenderPinned.unless(guards.into_iter().all(is_free))?;
    Miss::CountFails.unless(before.exchange(step.from, step.to) >= LEAST_PRIZE)?;
    Miss::Mates.unless(line.mating_ply().is_none())?;
    let (payoff, gain) = last_capture(line).ok_or(Miss::NothingWon)?;

    let evidence = Evidence::at(ply)
        .taken_man("target", target)
        .man("attackers", line.arriving(ply))
        .men("attackers", after.men(attackers.without(step.to)))
        .men("defenders", after.men(defenders))
        .arrows_to(bearing, step.to)
        .pays_off(payoff, gain);
    Ok(match wrong_order(line, gain) {
        Some(rival) => evidence.kind("order").quoting("try", line.position(ply), &[rival]).tells(Say::Order),
        None if attackers.count() > defenders.count() => evidence.kind("number").tells(Say::Number),
        None => evidence.kind("worth").tells(Say::Worth),
    })
}

/// The men of both sides that bear on a square, with the line pieces that are lined up behind them.
fn bearing_on(board: Scene, square: Square) -> Bitboard {
    let mut men = Bitboard::EMPTY;
    loop {
        let occupied = board.occupied() & !men;
        let joining = Color::ALL.map(|side| board.attacks_to(square, side, occupied) & occupied);
        if (joining[0] | joining[1]).is_empty() {
            return men;
        }
        men |= joining[0] | joining[1];
    }
}

/// Our last capture in the series that the first move begins, and what the series wins.
fn last_capture(line: &Analysis) -> Option<(usize, i32)> {
    let last = line
        .our_plies()
        .take_while(|&ours| ours == 0 || (line.is_taken(ours - 2) && line.is_taken(ours - 1)))
        .last()?;
    let gain = line.won(0, last);
    (gain >= LEAST_PRIZE && (last > 0 || is_safe_from_recapture(line))).then_some((last, gain))
}

/// Whether each recapture that the line leaves unplayed is answered on the same square, with the gain kept.
fn is_safe_from_recapture(line: &Analysis) -> bool {
    let (step, after) = (line.step(0), line.after(0));
    let mut recaptures = after
        .attackers(step.to, line.them())
        .into_iter()
        .filter(|&from| after.keeps_king_safe(from, step.to));
    recaptures.all(|from| {
        let board = after.with_move(from, step.to);
        let board = Scene::of(&board);
        let so_far = board.balance(line.us()) - line.before(0).balance(line.us());
        let answer = board.threat_on(step.to, line.us());
        answer
            .and_then(|answer| line.trial(&board, 0, answer.from, answer.to))
            .is_some_and(|gain| so_far + gain >= LEAST_PRIZE)
    })
}

/// The capture that a player might begin with instead, by a man worth no more, if it throws the `gain` away.
fn wrong_order(line: &Analysis, gain: i32) -> Option<Move> {
    let (step, before) = (line.step(0), line.before(0));
    let rivals = before.men(before.attackers(step.to, line.us()).without(step.from));
    let throws_it_away = |rival: &Man| {
        line.trial(&before, 0, rival.square, step.to)
            .is_some_and(|left| left < LEAST_PRIZE && left + LEAST_PRIZE <= gain)
    };
    let rival = rivals.filter(|rival| value(rival.role) <= value(step.role)).find(throws_it_away)?;
    line.position(0)
        .capture_moves()
        .into_iter()
        .find(|capture| capture.from() == Some(rival.square) && capture.to() == step.to)
}
