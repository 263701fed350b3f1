//! The defences that a line does not play: the one that a player would think of, and one that loses less.

use shakmaty::{Move, Position, Square};
use tactica::{Line, MATE};
use tactica_analysis::{Analysis, Man, WORTHWHILE, spoils};
use tactica_engine::EngineError;

use crate::counsel::Counsel;
use crate::forced::is_a_choice;
use crate::play::Course;
use crate::signs::comes_out_with;

/// So many defences are tried at each choice.
const DEFENCES: usize = 3;

/// Defences whose scores are within so many centipawns are as good as each other, or twice that by different searches.
pub(crate) const AS_GOOD: i64 = 60;

/// A piece that is not saved shows that within so many plies of the attack on it.
const SOON: usize = 4;

/// An attack is looked for within so many plies of a line that wins nothing: with the first move or the second.
const EARLY: usize = 3;

/// An attack on a piece that the defender does not answer by moving it to safety.
pub(crate) struct Attack {
    pub(crate) ply: usize,
    pub(crate) target: Man,
    /// The moves of that piece which look safe.
    pub(crate) flights: Vec<Move>,
}

impl Attack {
    /// The first within so many `plies`.
    pub(crate) fn unanswered(line: &Analysis, plies: usize) -> Option<Attack> {
        let mut early = line.our_plies().take_while(|&ply| ply < plies);
        let (ply, target) = early.find_map(|ply| Some((ply, unsaved(line, ply)?)))?;
        let is_a_flight = |flight: &Move| {
            flight.from() == Some(target.square) && line.after(ply).exchange(target.square, flight.to()) >= 0
        };
        let mut flights: Vec<_> =
            line.position(ply + 1).legal_moves().into_iter().filter(is_a_flight).collect();
        // It is the plain retreat that a player thinks of.
        if flights.iter().any(|flight| !flight.is_capture()) {
            flights.retain(|flight| !flight.is_capture());
        }
        Some(Attack { ply, target, flights })
    }
}

/// The one piece that the move at `ply` threatens to win, if the defender does not move it to safety and soon has less.
fn unsaved(line: &Analysis, ply: usize) -> Option<Man> {
    let (before, after, last) = (line.before(ply), line.after(ply), (ply + SOON + 1).min(line.len() - 1));
    let is_attacked = |piece: &Square| after.loss_on(*piece) >= WORTHWHILE.max(before.loss_on(*piece) + 1);
    let mut targets = after.pieces(line.them()).into_iter().filter(is_attacked);
    let target = targets.next().filter(|_| targets.next().is_none())?;
    let flees =
        |reply: usize| line.get(reply).is_some_and(|step| step.from == target && line.exchange(reply) >= 0);
    let is_met = line.is_taken(ply) && (line.step(ply + 1).from != target || line.exchange(ply + 1) >= 0);
    let flees_in_time = flees(ply + 1) || flees(ply + 3) && line.swing(ply + 1, ply + 3) <= 0;
    if line.step(ply).is_check() || is_met || flees_in_time || last < ply + 2 {
        return None;
    }
    if line.swing(ply + 1, last) > 0 { after.man(target) } else { None }
}

/// The cheapest man that could take back after the move at `ply`, where the line does not.
pub(crate) fn recapture(line: &Analysis, ply: usize) -> Option<Move> {
    let step = line.get(ply).filter(|step| step.is_capture() && !line.is_taken(ply))?;
    let recaptures =
        line.position(ply + 1).capture_moves().into_iter().filter(|capture| capture.to() == step.to);
    recaptures.min_by_key(|capture| capture.role())
}

/// The line of a `course` with the recapture or the retreat that it does without, if that is as good and gives less away.
pub(crate) fn natural(counsel: &mut Counsel, course: &Course) -> Result<Option<Line>, EngineError> {
    if course.gain() == MATE {
        return Ok(None);
    }
    let (line, plies) = (Analysis::new(&course.line), course.payoff.map_or(EARLY, |payoff| payoff.plies));
    let mut captures = line.our_plies().take_while(|&ply| ply < plies).filter(|&ply| line.exchange(ply) <= 0);
    let (ply, defences) = match captures.find_map(|ply| Some((ply, recapture(&line, ply)?))) {
        Some((ply, recapture)) => (ply, vec![recapture]),
        None => match Attack::unanswered(&line, plies - usize::from(course.payoff.is_some())) {
            Some(Attack { ply, flights, .. }) => (ply, flights),
            None => return Ok(None),
        },
    };
    let start = line.truncated(ply + 1);
    let Some(defence) = counsel.likeliest(&start, &defences)? else { return Ok(None) };
    let given = course.payoff.map_or(line.swing(0, ply), |it| (it.gain + it.paid).pawns());
    holding(counsel, course, start.continued([defence]), given - 1)
}

/// The line of a `course` in which the solver simply takes back with its second move, if it does not and that is as good.
pub(crate) fn taken_back(counsel: &mut Counsel, course: &Course) -> Result<Option<Line>, EngineError> {
    let line = Analysis::new(&course.line);
    let Some(recapture) = recapture(&line, 1).filter(|&capture| spoils(capture) > 1) else { return Ok(None) };
    let (line, score) = counsel.carried_on(line.truncated(2).continued([recapture]))?;
    Ok(if (-score).rank() + 2 * AS_GOOD >= course.score.rank() { Some(line) } else { None })
}

/// A line that leaves a `course`, carried on, if its last move is as good as the course's and gives `most` pawns away at most.
fn holding(
    counsel: &mut Counsel,
    course: &Course,
    line: Line,
    most: i32,
) -> Result<Option<Line>, EngineError> {
    let (line, score) = counsel.carried_on(line)?;
    let holds = score.rank() <= course.score.rank() + 2 * AS_GOOD;
    Ok(if holds && comes_out_with(&line).is_some_and(|gain| gain.pawns() <= most) {
        Some(line)
    } else {
        None
    })
}

/// The line of a `course` with another defence, if one is as good and gives a worthwhile amount less away.
pub(crate) fn cheapest(counsel: &mut Counsel, course: &Course) -> Result<Option<Line>, EngineError> {
    let Some(payoff) = course.payoff.filter(|it| !it.gain.is_mate()) else { return Ok(None) };
    let line = Analysis::new(&course.line);
    let most = (payoff.gain + payoff.paid).pawns() - WORTHWHILE;
    // A single capture leaves a choice too, if the line does without a recapture that would make it good.
    let plies = payoff.plies.max(if line.exchange(0) <= most { 2 } else { 0 }).min(line.len());
    for ply in (1..plies).step_by(2).filter(|&ply| is_a_choice(&line, ply) && most >= 0) {
        let start = line.truncated(ply);
        let defences = counsel.alternatives(&start, DEFENCES)?;
        let least = defences.first().map_or(0, |best| best.score.rank()) - AS_GOOD;
        let others = defences
            .into_iter()
            .filter(|it| it.score.rank() >= least && it.moves[0] != line.step(ply).played);
        for other in others {
            if let Some(other) = holding(counsel, course, start.clone().continued([other.moves[0]]), most)? {
                return Ok(Some(other));
            }
        }
    }
    Ok(None)
}
