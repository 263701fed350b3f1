//! Double attack: one move makes two threats, and the opponent can meet only one.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("8/5k2/8/p7/8/8/5PP1/3Q2K1 w - - 0 1", "Qh5+ Ke6 Qxa5").unwrap();
//! let findings = tactica_double_attack::DOUBLE_ATTACK.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Qh5+ checks and also threatens Qxa5, which follows.");
//! ```

use tactica_motif::prelude::*;

/// Finds a check with a threat (`check`), two threats (`threats`), and a threat of `mate` beside one to a piece.
pub static DOUBLE_ATTACK: Detector = Detector::new(
    Theme::motif(
        "doubleAttack",
        "Double attack",
        "One move makes two threats that are neither a fork nor a discovered attack: a check or a mate and a \
         pawn, a piece and a promotion, a capture and a combination. One of them lands.",
    )
    .shown_by("A constructed position", "8/5k2/8/p7/8/8/5PP1/3Q2K1 w - - 0 1", "Qh5+ Ke6 Qxa5"),
    &[double_attack, mate_and_piece],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(may_threaten)
.also_on_branches()
.at_a_second_look(&[piece_and_inroad]);

conditions! {
    NothingLands => "No new threat of {move} is shown to be carried out by our next move.",
    AlreadyWon => "{move} comes after the combination has paid, and only mops up.",
    OneThreat => "{move} threatens {next}, but is not shown to make a second threat.",
    OneManTwoPieces => "Both threats of {move} are the attacks of one man on pieces, or of the men that it unmasks.",
}

sentences! {
    CheckAndThreat => "{move} checks and also threatens {payoff}, which follows.",
    TwoThreats => "{move} threatens both {other} and {payoff}, and only one can be stopped.",
    PieceAndInroad => "{move} attacks {threatened}, and also has {payoff} in hand.",
    MateAndPiece => "{move} threatens both {other} and {threat}, and no answer meets the two without loss.",
}

fn double_attack(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let may_land = || {
        line.searches()
            && line.is_open_ended(ply)
            && threats(line, ply).nth(usize::from(!line.step(ply).is_check())).is_some()
    };
    if line.is_our_last(ply) {
        return Err(Miss::NothingLands.so_far(may_land()));
    }
    let (payoff, landed) = (ply + 2, line.step(ply + 2));
    Miss::AlreadyWon.unless(line.build_up(ply) == 0)?;
    // A pawn that the judge picks up beyond the line is seldom what the move was played for.
    Miss::NothingLands.unless(payoff < line.given_plies() || landed.captured != Some(Role::Pawn))?;
    Miss::NothingLands.unless(!line.is_taken(ply) && was_threatened(line, ply, payoff))?;
    let evidence = Evidence::at(ply).arrow(landed.from, landed.to).pays_off(payoff, line.yields(ply, payoff));
    let evidence = evidence.square("landed", landed.to).part(
        if landed.captured == Some(Role::Pawn) && !line.mates_at(payoff) {
            Part::Supporting
        } else {
            Part::Leading
        },
    );
    let king = line.after(ply).king(line.them());
    if line.step(ply).is_check() {
        // On the way to mate, what the next check happens to take is no second aim.
        Miss::NothingLands.unless(line.mating_ply().is_none())?;
        // A pawn that checks on its way to queening has one aim, and a capture that wins a piece needs no second.
        let is_own_gain = line.exchange(ply) >= value(Role::Knight);
        Miss::OneThreat
            .unless(!is_own_gain && (landed.role != Role::Pawn || landed.piece != line.step(ply).piece))?;
        // Another man's capture works only because of where the check sends the king.
        Miss::OneThreat.unless(landed.piece == line.step(ply).piece || landed.promotion.is_some())?;
        // In castling two men move: the rook checks, and the king may attack.
        let step = line.step(ply);
        let checker = step.castling_rook().map_or(step.to, |(_, rook)| rook);
        let is_plain = is_plain_attack(line, ply, landed.from, landed.to) && checker == step.to;
        Miss::OneManTwoPieces.unless(!is_plain && step.checkers == checker.into())?;
        return Ok(evidence
            .kind("check")
            .man("king", king)
            .arrow(checker, king.square)
            .tells(Say::CheckAndThreat));
    }
    // A capture that is answered by the capture of as good a man is a race, in which no threat is parried.
    let taken = |ply: usize| line.step(ply).captured.map_or(0, value);
    Miss::OneThreat.unless(taken(ply) < value(Role::Knight) || taken(ply + 1) < taken(ply))?;
    let is_other = |&(from, to): &(Square, Square)| {
        let is_same_pawn = from == landed.from && landed.role == Role::Pawn;
        let is_weighty = line.after(ply).worth(from, to) >= WORTHWHILE;
        to != landed.to
            && !is_same_pawn
            && is_weighty
            && is_met(line, ply, from, to)
            && line.threatens(ply, from, to)
    };
    let (from, to) = threats(line, ply).find(is_other).ok_or(Miss::OneThreat)?;
    Miss::OneManTwoPieces.unless(
        !is_plain_attack(line, ply, landed.from, landed.to) || !is_plain_attack(line, ply, from, to),
    )?;
    let (position, other) = line.after_a_pass(ply, from, to).ok_or(Miss::OneThreat)?;
    Ok(evidence
        .kind("threats")
        .square("parried", to)
        .arrow(from, to)
        .quoting("other", &position, &[other])
        .tells(Say::TwoThreats))
}

/// A move threatens a mate by checks and a piece, and the line wins whichever way they turn.
fn mate_and_piece(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    Miss::NothingLands
        .unless(!step.is_check() && step.captured <= Some(Role::Pawn) && line.build_up(ply) == 0)?;
    Miss::NothingLands.unless(line.searches() && threats(line, ply).next().is_some())?;
    let mate = line.mate_threat(ply).ok_or(Miss::NothingLands)?.line;
    let is_other = |&(from, to): &(Square, Square)| {
        after.pieces(line.them()).contains(to)
            && mate.steps().all(|mating| mating.to != to)
            && after.worth(from, to) >= WORTHWHILE
            && line.threatens(ply, from, to)
    };
    let (from, to) = threats(line, ply).find(is_other).ok_or(Miss::NothingLands)?;
    let (payoff, gain) = line.goal(ply).ok_or(Miss::NothingLands.so_far(line.stops_short(ply)))?;
    Miss::NothingLands.unless(payoff <= ply + Analysis::HORIZON && double_attack(line, ply).is_err())?;
    let (position, other) = line.after_a_pass(ply, from, to).ok_or(Miss::NothingLands)?;
    let moves: Vec<_> = mate.steps().map(|step| step.played).collect();
    Ok(Evidence::at(ply)
        .kind("mate")
        .men("threatened", after.man(to))
        .arrow(from, to)
        .arrow(mate.step(0).from, mate.step(0).to)
        .quoting("other", &position, &[other])
        .quoting("threat", mate.position(0), &moves)
        .pays_off(payoff, gain)
        .part(Part::Supporting)
        .tells(Say::MateAndPiece))
}

/// Our first move attacks a piece, and brings the same man within reach of the check that it gives next. The search at full
/// strength has us ahead against the best answer.
fn piece_and_inroad(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    Miss::NothingLands.unless(ply == 0 && !step.is_check() && step.captured <= Some(Role::Pawn))?;
    let payoff = line.follow_ups(ply).find(|&later| !line.answers_check(later)).ok_or(Miss::NothingLands)?;
    let check = line.step(payoff);
    let is_an_inroad = check.from == step.to && check.is_check() && check.captured <= Some(Role::Pawn);
    Miss::NothingLands.unless(is_an_inroad && !line.before(ply).reach(step.from).contains(check.to))?;
    let is_threatened = |piece: &Man| {
        line.is_new_threat(ply, step.to, piece.square) && line.threatens(ply, step.to, piece.square)
    };
    let piece = after
        .men(after.threatened_by(step.to) & !after.pawns())
        .find(is_threatened)
        .ok_or(Miss::OneThreat)?;
    Miss::NothingLands.unless(line.seems_forced(ply))?;
    Ok(Evidence::at(ply)
        .kind("threats")
        .man("threatened", piece)
        .square("landed", check.to)
        .arrows(step.to, [piece.square, check.to])
        .pays_off(payoff, 0)
        .part(Part::Supporting)
        .tells(Say::PieceAndInroad))
}

/// The mates in one, captures and promotions that seem to win after our move at `ply`, and did not before it.
fn threats<'a>(line: &'a Analysis, ply: usize) -> impl Iterator<Item = (Square, Square)> + 'a {
    line.after(ply).strikes(line.us()).filter(move |&(from, to)| line.is_new_threat(ply, from, to))
}

/// Whether our move at `payoff` wins, and is one that our move at `ply` made a threat.
fn was_threatened(line: &Analysis, ply: usize, payoff: usize) -> bool {
    let step = line.step(payoff);
    !step.takes(line.step(ply + 1))
        && line.after(ply).is_strike(line.us(), step.from, step.to)
        && line.is_new_threat(ply, step.from, step.to)
        && line.won(payoff, payoff) > 0
        && line.won(ply, payoff) > 0
}

/// Whether the reply to our move at `ply` takes the point out of a threat.
fn is_met(line: &Analysis, ply: usize, from: Square, to: Square) -> bool {
    let (then, now) = (line.after(ply), line.after(ply + 1));
    !now.reach(from).contains(to) || now.worth(from, to) < then.worth(from, to)
}

/// Whether a threat is the attack on a piece by the man that moved, or any attack by a man that it unmasked.
fn is_plain_attack(line: &Analysis, ply: usize, from: Square, to: Square) -> bool {
    let after = line.after(ply);
    let is_piece = (after.by_color(line.them()) & !after.pawns()).contains(to);
    let is_unmasked = |unmasked: Unmasked| {
        unmasked.attacker.square == from && unmasked.target.is_some_and(|man| man.square == to)
    };
    (from == line.step(ply).to && is_piece) || line.unmasked(ply).any(is_unmasked)
}

/// Whether a threat could still land. Listing the threats takes longer than the rules do, but less than a search.
fn may_threaten(line: &Analysis, ply: usize) -> bool {
    line.may_pay_later(ply) && (!line.searches() || threats(line, ply).next().is_some())
}
