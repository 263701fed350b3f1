//! How much of a line of best play is forced, and what it has won by then.

use shakmaty::Role;
use tactica::{Gain, Line};
use tactica_analysis::{Analysis, WORTHWHILE, spoils};
use tactica_search::Kept;

use crate::payoff::Counted;

/// A gain is forced only if the defender has few choices on the way: two before the winner's third move, or else one.
/// To answer a check or to take back is no choice.
const MOST_CHOICES: usize = 2;

/// The last ply at which a pawn is still the point, for pawns change hands in most long lines. One that takes a mere threat to win must fall sooner still.
const LATEST_PAWN: usize = 4;

/// The same for what a long line may show by chance: two pawns' worth, or any gain after a first move that threatens nothing.
const LATEST_BY_CHANCE: usize = 6;

/// A combination may hold one move that threatens nothing at once. With more it is a plan.
const MOST_QUIET_MOVES: usize = 1;

/// The ply of our move that collects what a line wins by force, and that gain.
pub(crate) fn forced_gain(line: &Analysis, counted: Counted, latest: usize) -> Option<(usize, Gain)> {
    let (mut found, mut quiet_moves, mut choices) = (None::<(usize, Gain)>, 0, 0);
    for ply in line.our_plies().take_while(|&ply| ply <= latest) {
        let so_far = found.map_or(0, |(_, gain)| gain.pawns());
        let takes = spoils(line.step(ply).played) > 0;
        quiet_moves += usize::from(!is_pressing(line, ply));
        choices += usize::from(ply > 0 && is_a_choice(line, ply - 1));
        let is_a_plan =
            quiet_moves > MOST_QUIET_MOVES || choices > MOST_CHOICES - usize::from(ply > LATEST_PAWN);
        // With a piece won the defender's moves are arbitrary, and only what a check collects is still forced.
        let is_over = so_far >= WORTHWHILE && !takes || so_far > WORTHWHILE && !line.step(ply - 2).is_check();
        if is_a_plan || is_over {
            break;
        }
        if !takes {
            continue;
        }
        let taken = line.judge().gain(line, 0, ply, Kept::FOR_GOOD);
        let gain = match counted {
            Counted::FromTheMove => taken,
            Counted::Before(played) => -Gain::of(played) + taken,
        };
        // A pawn that is picked up after the point is not the point, and nor are two that come late.
        let least = match found {
            None => 1,
            Some(_) if ply > LATEST_PAWN => so_far + WORTHWHILE + 1,
            Some((_, first)) if choices > 0 || first.won().first() > Some(&Role::Pawn) => so_far + WORTHWHILE,
            Some(_) => so_far + 1,
        };
        // After a first move that threatens nothing, they need not have given the man up.
        let is_given = ply > 0 && !is_pressing(line, 0) && line.just_lost(ply).is_some();
        let is_in_time = ply <= LATEST_BY_CHANCE || (gain.pawns() > WORTHWHILE && is_pressing(line, 0));
        let is_the_point =
            takes_a_piece(line, ply) && gain.is_worthwhile() && is_in_time || is_prompt(line, ply);
        // A pawn that could simply be taken back is not lost, though best play lets it go.
        let is_let_go =
            ply == 0 && gain.pawns() == 1 && line.exchange(0) == 0 && spoils(line.step(0).played) == 1;
        if gain.pawns() >= least
            && !is_given
            && !is_let_go
            && is_the_point
            && was_threatened(line, ply, taken)
        {
            found = Some((ply, gain));
        }
    }
    found
}

/// Whether the defender could as well have played something else at `ply`: it neither answers a check nor takes back.
pub(crate) fn is_a_choice(line: &Analysis, ply: usize) -> bool {
    !line.answers_check(ply) && !line.is_taken(ply - 1)
}

/// Whether that is so, and it does not even save a man that the move before has attacked.
pub(crate) fn is_free(line: &Analysis, ply: usize) -> bool {
    let attacked = line.before(ply).threatened_by(line.step(ply - 1).to);
    is_a_choice(line, ply) && !attacked.contains(line.step(ply).from)
}

/// Whether each of our quiet moves before `last` threatens about all that is `taken` in the end. If not, the defender has
/// given up more than a pass would have cost.
fn was_threatened(line: &Analysis, last: usize, taken: Gain) -> bool {
    let is_quiet = |&ply: &usize| {
        let step = line.step(ply);
        !step.is_check() && spoils(step.played) == 0 && !line.answers_check(ply) && !runs(line, ply)
    };
    (0..last).step_by(2).filter(is_quiet).all(|ply| {
        let so_far = if ply == 0 { 0 } else { line.swing(0, ply) };
        let threatened =
            line.mate_threat(ply).or_else(|| line.threat(ply)).map_or(0, |threat| threat.gain.pawns());
        so_far + threatened + 1 >= taken.pawns()
    })
}

/// Whether the move at `ply` is that of a passed pawn.
fn runs(line: &Analysis, ply: usize) -> bool {
    let step = line.step(ply);
    line.after(ply).passed_pawns(step.color).contains(step.to)
}

/// Whether any of our moves up to `last` takes or makes a piece.
fn takes_a_piece(line: &Line, last: usize) -> bool {
    (0..=last).step_by(2).any(|ply| spoils(line.step(ply).played) > 1)
}

/// Whether our move at `last` comes soon enough, and by enough force, for a pawn to be the point.
fn is_prompt(line: &Analysis, last: usize) -> bool {
    match last {
        0 | 2 => is_pressing(line, 0),
        _ => last <= LATEST_PAWN && is_violent(line, last),
    }
}

/// Whether each of the solver's moves within so many `plies` is a check or a capture.
pub(crate) fn is_violent(line: &Line, plies: usize) -> bool {
    line.steps().take(plies).step_by(2).all(|step| step.is_check() || step.is_capture())
}

/// Whether the move at `ply` leaves the opponent no free hand, or has none itself. A running pawn is a threat.
pub(crate) fn is_pressing(line: &Analysis, ply: usize) -> bool {
    line.is_forcing(ply) || line.answers_check(ply) || runs(line, ply)
}
