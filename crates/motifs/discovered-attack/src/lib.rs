//! Discovered attack: one man steps aside and unmasks another's attack, and that attack matters.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let fen = "2rr2k1/nb3p2/p3p2p/q1Bn2p1/Np1Q4/1P3N2/P1P2PPP/2KR1B1R b - - 7 20";
//! let line = Line::parse(fen, "Nc3 Bb6 Rxd4").unwrap();
//! let findings = tactica_discovered_attack::DISCOVERED_ATTACK.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Nc3 unmasks the rook on d8 against the queen on d4, and Rxd4 takes it."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds discovered checks (`check`), unmasked pieces that take their target (`capture`), double
/// threats (`doubleThreat`), and unmasked mates (`mateThreat`).
pub static DISCOVERED_ATTACK: Detector = Detector::new(
    Theme::motif(
        "discoveredAttack",
        "Discovered attack",
        "A move unmasks a line piece, which gives check, takes its target, or makes half of a double threat \
         that wins something at once.",
    )
    .shown_by(
        "Lichess puzzle 4NAYL",
        "2rr2k1/nb3p2/p3p2p/q1Bn2p1/Np1Q4/1P3N2/P1P2PPP/2KR1B1R b - - 7 20",
        "Nc3 Bb6 Rxd4",
    ),
    &[discovered_attack, discovered_mate_threat],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(may_discover)
.also_when_declined()
.also_on_branches();

conditions! {
    NothingUnmasked => "{move} unmasks no attack on an enemy man.",
    HarmlessAttack => "{move} uncovers an attack on {it}, but that threatens neither mate nor to win a piece in the exchange there.",
    StepsAway => "{move} uncovers an attack on {it}, but it is not taken there and no second threat is shown to win anything.",
}

sentences! {
    Check => "{move} uncovers a check from {attacker}.",
    CheckAndThreat => "{move} uncovers a check from {attacker} and attacks {threatened}, which {payoff} takes.",
    TakesWithCheck => "{move} takes the {victim.piece} and uncovers a check from {attacker}.",
    Capture => "{move} unmasks {attacker} against {target}, and {payoff} takes it.",
    DoubleThreat => "{move} unmasks {attacker} against {target} and makes a threat of its own, and {payoff} follows.",
    MateThreat => "{move} attacks {threatened} and unmasks {attacker}, which threatens mate on {target}, and {payoff} follows.",
}

/// Whether our move uncovers a check, or a line that could still pay.
#[inline(always)]
fn may_discover(line: &Analysis, ply: usize) -> bool {
    let step = line.step(ply);
    step.checkers.without(step.to).any() || line.may_pay_later(ply) && line.uncovered(ply).any()
}

fn discovered_attack(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let attacks = line.unmasked(ply).filter_map(|unmasked| Some((unmasked.attacker, unmasked.target?)));
    Miss::NothingUnmasked.unless_any(attacks.map(|(attacker, target)| matters(line, ply, attacker, target)))
}

/// The unmasked piece threatens mate on an empty square, and the man that stepped aside takes what it attacks.
fn discovered_mate_threat(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after, payoff) = (line.step(ply), line.after(ply), ply + 2);
    let next = line.get(payoff).ok_or(Miss::NothingUnmasked)?;
    let collects = next.piece == step.piece && next.is_capture() && line.stays(next.to, ply, payoff);
    Miss::NothingUnmasked.unless(collects && !step.is_check())?;
    let mate_of = |unmasked: Unmasked| {
        let mut squares = (unmasked.opened & !after.occupied()).into_iter();
        Some((unmasked.attacker, squares.find(|&square| after.is_mating(unmasked.attacker.square, square))?))
    };
    let (attacker, mate) = line.unmasked(ply).find_map(mate_of).ok_or(Miss::NothingUnmasked)?;
    Miss::NothingUnmasked
        .unless(line.won(ply, payoff) >= WORTHWHILE && discovered_attack(line, ply).is_err())?;
    Ok(Evidence::at(ply)
        .kind("mateThreat")
        .man("attacker", attacker)
        .men("threatened", after.man(next.to))
        .square("target", mate)
        .square("vacated", step.from)
        .arrow(attacker.square, mate)
        .arrow(step.to, next.to)
        .pays_off(payoff, line.won(ply, payoff))
        .tells(Say::MateThreat))
}

fn matters(line: &Analysis, ply: usize, attacker: Man, target: Man) -> Result<Evidence, Rejection> {
    let capture = capture_down_the_line(line, ply, attacker);
    let takes_target =
        |&payoff: &usize| line.step(payoff).to == target.square && line.stays(target.square, ply, payoff);
    let evidence = if target.role == Role::King {
        let payoff = if line.is_our_last(ply) { ply } else { ply + 2 };
        let evidence =
            Evidence::at(ply).kind("check").pays_off(payoff, line.yields(ply, payoff)).part(Part::Decisive);
        match (prize_of_the_check(line, ply), line.step(ply).captured) {
            (Some(prize), _) => evidence.man("threatened", prize).tells(Say::CheckAndThreat),
            (None, Some(role)) if role != Role::Pawn => evidence
                .taken_man("victim", Man { square: line.step(ply).to, role })
                .tells(Say::TakesWithCheck),
            (None, _) => evidence.tells(Say::Check),
        }
    } else if let Some(payoff) = capture.filter(takes_target) {
        // To take a pawn, or to trade, is a step on the way to whatever wins.
        let strike = line.step(payoff);
        let wins = line.mates_at(payoff)
            || line.before(payoff).exchange(strike.from, strike.to) >= WORTHWHILE
            || line.is_our_last(payoff) && line.won(ply, payoff) > 0;
        Evidence::at(ply)
            .kind("capture")
            .pays_off(payoff, line.yields(ply, payoff))
            .part(if payoff == ply + 2 && wins { Part::Decisive } else { Part::Supporting })
            .tells(Say::Capture)
    } else {
        double_threat(line, ply, attacker, target)?.kind("doubleThreat")
    };
    Ok(evidence
        .man("attacker", attacker)
        .man("target", target)
        .square("vacated", line.step(ply).from)
        .squares("taken", capture.map(|payoff| line.step(payoff).to))
        .arrow(attacker.square, target.square))
}

/// The piece that the man which uncovers a check at `ply` attacks, and takes next.
fn prize_of_the_check(line: &Analysis, ply: usize) -> Option<Man> {
    let next = line
        .get(ply + 2)
        .filter(|next| next.from == line.step(ply).to && next.captured > Some(Role::Pawn))?;
    line.after(ply).man(next.to).filter(|_| line.stays(next.to, ply, ply + 2))
}

fn double_threat(line: &Analysis, ply: usize, attacker: Man, target: Man) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    let wins_piece = target.role != Role::Pawn && after.exchange(attacker.square, target.square) > 0;
    let mates = |from| after.is_mating(from, target.square);
    let threatens_mate = || after.attackers(target.square, line.us()).into_iter().any(mates);
    Miss::HarmlessAttack.about(target).unless(wins_piece || threatens_mate())?;
    let others = after.threatened_by(step.to).without(target.square);
    let steps_away = Miss::StepsAway.about(target);
    steps_away
        .unless(step.is_check() || others.any() || line.new_mate_threat(ply, Bitboard::EMPTY).is_some())?;
    steps_away.so_far(line.is_open_ended(ply)).unless(!line.is_our_last(ply))?;
    let (payoff, next) = (ply + 2, line.step(ply + 2));
    let takes_other =
        next.piece == step.piece && others.contains(next.to) && line.stays(next.to, ply, payoff);
    let mates = line.mates_at(payoff) && !step.is_check();
    // The target has to stop the mate, and the only square from which it can is one where it is taken.
    let is_given_up = line.step(ply + 1).from == target.square
        && line.is_taken(ply + 1)
        && !line.is_taken(ply)
        && line.new_mate_threat(ply, Bitboard::EMPTY).is_some();
    steps_away.unless((takes_other || mates || is_given_up) && line.yields(ply, payoff) > 0)?;
    let others: Bitboard =
        others.into_iter().filter(|&other| other == next.to || line.threatens(ply, step.to, other)).collect();
    Ok(Evidence::at(ply)
        .men("threatened", after.men(others))
        .arrows(step.to, others)
        .pays_off(payoff, line.yields(ply, payoff))
        .tells(Say::DoubleThreat))
}

/// The unmasked piece's next move, if that captures across the square that was vacated.
fn capture_down_the_line(line: &Analysis, ply: usize, attacker: Man) -> Option<usize> {
    let next = line.our_plies_after(ply).find(|&later| line.step(later).from == attacker.square)?;
    let is_down_the_line =
        line.crossed(next).intersects(line.before(ply).occupied() & !line.after(ply).occupied());
    if line.step(next).is_capture() && is_down_the_line && line.stays(attacker.square, ply, next) {
        Some(next)
    } else {
        None
    }
}
