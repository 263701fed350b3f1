//! Mate threat: a move that is no check threatens mate, and the opponent cannot stop it for free.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let fen = "r4rk1/pp3ppp/3p1q2/P1P1p3/2B5/2B2n2/2P2P1P/R2Q1R1K b - - 1 16";
//! let line = Line::parse(fen, "Qf4 Qxf3 Qxf3+").unwrap();
//! let findings = tactica_mate_threat::MATE_THREAT.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Qf4 threatens Qxh2#, and stopping that lets Qxf3+ win the queen for a knight."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds threats that are carried out or end in another mate (`unstoppable`), and ones that cost material (`costly`).
pub static MATE_THREAT: Detector = Detector::new(
    Theme::motif(
        "mateThreat",
        "Mate threat",
        "A move that is not a check threatens mate. Stopping it costs material or the balance or cannot be done, or the line ends with the threat.",
    )
    .shown_by(
        "Lichess puzzle 002Ua",
        "r4rk1/pp3ppp/3p1q2/P1P1p3/2B5/2B2n2/2P2P1P/R2Q1R1K b - - 1 16",
        "Qf4 Qxf3 Qxf3+",
    ),
    &[mate_threat],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(may_cost)
.at_a_second_look(&[keeps_us_ahead]);

conditions! {
    Checks => "{move} is a check, which is more than a threat.",
    NoThreat => "{move} is not shown to threaten a short mate.",
    Parried => "{move} threatens mate, but stopping it is not shown to cost anything.",
}

sentences! {
    Unstoppable => "{move} threatens {threat}, and the mate can only be put off: {payoff} ends it.",
    CarriedOut => "{move} threatens {threat}, and {reply} does not stop it.",
    Costly => "{move} threatens {threat}, and stopping that lets {payoff} win {gain}.",
    CostlyLater => "{move} threatens {threat}, and stopping that costs {gain}.",
    CostlyPlan => "{move} threatens {threat} with mate to follow, and stopping that costs {gain}.",
    Threatens => "{move} threatens {threat}.",
    TakesToo => "{move} takes the {victim.piece} and threatens {threat}.",
    AttacksToo => "{move} attacks {attacked} and threatens {threat}.",
    Slight => "{move} threatens {threat}, and putting that off costs at least a pawn.",
    SlightPlan => "{move} threatens {threat} with mate to follow, and putting that off costs at least a pawn.",
    OutOfCheck => "{move} gets out of check with {threat} threatened, and stopping that costs {gain}.",
}

/// A mate in three.
const LONGEST_QUOTE: usize = 5;

fn mate_threat(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::Checks.unless(!line.step(ply).is_check())?;
    Miss::NoThreat.unless(line.searches())?;
    let threat = threat(line, ply).ok_or(Miss::NoThreat)?;
    let first = threat.step(0);
    let Some((payoff, gain)) = price(line, ply) else {
        return if is_too_much(line, ply) {
            Ok(without_a_price(line, ply, &threat))
        } else {
            Err(Miss::Parried.so_far(line.stops_short(ply)))
        };
    };
    // Where the mate begins by taking the queen, she is what has to be saved.
    Miss::NoThreat.unless(gain == MATE || first.captured != Some(Role::Queen) || threat.len() == 1)?;
    // An even trade is taken back whatever it threatens, so the threat is not what costs material.
    Miss::Parried.unless(gain == MATE || !line.is_trade(ply))?;

    let is_mated = gain == MATE;
    // A mate that is long, or begins quietly, is quoted by its first move.
    let is_a_plan = !is_mated && (!first.is_check() || threat.len() > LONGEST_QUOTE);
    Ok(evidence(line, ply, &threat, if is_a_plan { 1 } else { threat.len() })
        .kind(if is_mated { "unstoppable" } else { "costly" })
        .wins(payoff, line.named_gain(ply, payoff))
        .part(if is_left_standing(line, ply) && !is_mated {
            Part::Incidental
        } else if line.is_taken(ply) && line.step(ply).is_capture() {
            Part::Supporting
        } else {
            Part::Leading
        })
        .tells(match is_mated {
            true if payoff == ply + 2 && line.step(payoff).played == first.played => Say::CarriedOut,
            true => Say::Unstoppable,
            false if gain < WORTHWHILE && is_a_plan => Say::SlightPlan,
            false if gain < WORTHWHILE => Say::Slight,
            false if is_a_plan => Say::CostlyPlan,
            false if line.answers_check(ply) => Say::OutOfCheck,
            false if payoff > ply + 2 || payoff >= line.given_plies() => Say::CostlyLater,
            false => Say::Costly,
        }))
}

/// Whether our move at `ply` is no check, and its threat may have a price. In a line that wins material and does not mate, it has
/// none if the move is the last, or takes a piece for nothing, or only trades.
fn may_cost(line: &Analysis, ply: usize) -> bool {
    let is_settled =
        || line.mating_ply().is_none() && !line.stops_short(ply) && line.swing(0, line.len()) >= WORTHWHILE;
    let is_by_the_way =
        || line.is_our_last(ply) || line.exchange(ply) >= value(Role::Knight) || line.is_trade(ply);
    line.searches() && !line.step(ply).is_check() && !(is_settled() && is_by_the_way())
}

/// Whether our move at `ply` is one more step of a king that has been in check since the line began, and so makes no threat.
fn is_left_standing(line: &Analysis, ply: usize) -> bool {
    ply > 0 && (0..=ply).step_by(2).all(|ours| line.answers_check(ours) && line.step(ours).role == Role::King)
}

/// The price of the threat is not shown, but the search at full strength has us ahead after it.
fn keeps_us_ahead(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::Checks.unless(!line.step(ply).is_check())?;
    Miss::Parried.unless(!line.is_trade(ply) && (ply == 0 || line.step(ply).captured <= Some(Role::Pawn)))?;
    let threat = line.mate_threat(ply).ok_or(Miss::NoThreat)?.line;
    Miss::Parried.unless(line.seems_better())?;
    Ok(without_a_price(line, ply, &threat))
}

fn without_a_price(line: &Analysis, ply: usize, threat: &Line) -> Evidence {
    let (step, after) = (line.step(ply), line.after(ply));
    let attacked = line.pieces_hit_beside(ply, threat);
    let victim = step.captured.filter(|&role| role != Role::Pawn).map(|role| Man { square: step.to, role });
    let evidence = evidence(line, ply, threat, threat.len()).kind("costly").part(Part::Supporting);
    match victim {
        Some(victim) => evidence.taken_man("victim", victim).tells(Say::TakesToo),
        None if attacked.any() => evidence.men("attacked", after.men(attacked)).tells(Say::AttacksToo),
        None => evidence.tells(Say::Threatens),
    }
}

/// The king, the mating square, and the first `plies` of the threat.
fn evidence(line: &Analysis, ply: usize, threat: &Line, plies: usize) -> Evidence {
    let moves: Vec<_> = threat.steps().take(plies).map(|step| step.played).collect();
    Evidence::at(ply)
        .man("king", line.after(ply).king(line.them()))
        .square("mate", threat.step(threat.len() - 1).to)
        .arrow(threat.step(0).from, threat.step(0).to)
        .quoting("threat", threat.position(0), &moves)
}

/// The line wins no piece, and was played for the threat, whose price lies too deep to name: it ends there, or leaves us
/// clearly better.
fn is_too_much(line: &Analysis, ply: usize) -> bool {
    !line.answers_check(ply)
        && !line.is_trade(ply)
        && line.mating_ply().is_none()
        && line.swing(0, line.len()) < WORTHWHILE
        && line.before(0).balance(line.us()) < WORTHWHILE
        && line.sequel().is_none()
        && (ply + 1 == line.len() || line.is_plainly_better())
}

/// The mate that our move threatens. One that begins quietly is searched for only if the reply shows a need
/// by giving material away.
fn threat(line: &Analysis, ply: usize) -> Option<Line> {
    let quiet = || {
        let is_desperate = line.get(ply + 1).is_some() && line.is_sacrifice(ply + 1);
        if is_desperate { line.threat_to_win(ply, MATE) } else { None }
    };
    Some(line.mate_threat(ply).or_else(quiet)?.line)
}

/// The mate that follows soon, or the gain that the answer to the threat allows.
fn price(line: &Analysis, ply: usize) -> Option<(usize, i32)> {
    let (payoff, gain) = line.goal(ply).filter(|&(payoff, _)| payoff <= ply + Analysis::HORIZON + 2)?;
    // A move that wins a piece by itself needs no threat to explain it.
    let own = line.exchange(ply);
    let is_added = || own < value(Role::Knight) && (gain > line.swing(ply, ply) || line.is_taken(ply));
    let is_conceded = || {
        let reply = line.step(ply + 1);
        (payoff == ply + 2 && !line.is_taken(ply))
            || reply.is_check()
            || line.is_taken(ply + 1)
            || line.try_test(ply, |_| true).is_some()
    };
    if gain == MATE || (is_added() && is_conceded()) { Some((payoff, gain)) } else { None }
}
