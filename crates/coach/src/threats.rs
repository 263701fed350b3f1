//! What each side would win if it were to move, and the men that it could take.

use shakmaty::{Chess, Color, Move, Position, Square};
use tactica::prelude::sentences;
use tactica::{Line, MATE, Score, Sentence};
use tactica_analysis::WORTHWHILE;
use tactica_analysis::{Analysis, Man, Scene, value};
use tactica_board::position::passed;
use tactica_engine::EngineError;
use tactica_record::{Detail, Hanging, Record, SideThreats, StoredThreat, Threats};

use crate::counsel::Counsel;
use crate::forced::is_pressing;
use crate::payoff::{Counted, Payoff};
use crate::pins;
use crate::play::{Course, Play};
use crate::words::blanks;
use tactica_search::Standing;

sentences! {
    Hangs => "{man} hangs to {capture}.",
    WinsLater => "{line} wins, though no short line collects.",
    SeemsToHang => "{man} only seems to hang: {capture} is met by {reply}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// So many of the search's best moves are looked at, besides each capture that seems to win.
const CANDIDATES: usize = 3;

/// The centipawns that a side may concede in position and still be said to have won the material.
const COMPENSATION: i64 = 150;

/// What one side can do.
#[derive(Default)]
struct Attack {
    threats: Vec<StoredThreat>,
    /// The other side's men.
    hanging: Vec<Hanging>,
    poisoned: Vec<Hanging>,
}

pub(crate) fn find(counsel: &mut Counsel, position: &Chess) -> Result<Threats, EngineError> {
    let mut attack_of = |side: Color| {
        // A side that is in check cannot pass.
        let to_move = if side == position.turn() { Some(position.clone()) } else { passed(position) };
        to_move
            .filter(|_| !position.is_game_over())
            .map_or(Ok(Attack::default()), |start| attack(counsel, start))
    };
    let (white, black) = (attack_of(Color::White)?, attack_of(Color::Black)?);
    let side = |color: Color, threats, hanging, poisoned| {
        let mut side = SideThreats::default();
        side.in_check = position.turn() == color && position.is_check();
        (side.threats, side.hanging, side.poisoned) = (threats, hanging, poisoned);
        side.pinned = pins::of(Scene::of(position.board()), color);
        side
    };
    Ok(Threats::new(
        position,
        side(Color::White, white.threats, black.hanging, black.poisoned),
        side(Color::Black, black.threats, white.hanging, white.poisoned),
    ))
}

fn attack(counsel: &mut Counsel, position: Chess) -> Result<Attack, EngineError> {
    let start = Line::new(position);
    let (position, scene) = (start.end(), Scene::of(start.end().board()));
    let prey = scene.men(scene.by_color(!position.turn()) & !scene.kings());
    let captures: Vec<(Man, Move)> = prey
        .filter_map(|man| Some((man, scene.threat_on(man.square, position.turn())?.legal_in(position)?)))
        .collect();
    let mut firsts: Vec<_> = captures.iter().map(|&(_, capture)| capture).collect();
    let searched =
        if position.is_game_over() { Vec::new() } else { counsel.candidates(&start, CANDIDATES)? };
    firsts.extend(searched.into_iter().filter(|first| captures.iter().all(|(_, capture)| capture != first)));
    let mut plays = Vec::new();
    for first in firsts {
        let variation = counsel.after(&start, first)?;
        plays.push(Play::new(counsel, &start, &variation)?);
    }
    let best = plays.iter().map(|play| play.score().rank()).max().unwrap_or(0);
    let wins = |play: &Play| is_won(&play.ours, best);

    let mut attack = Attack::default();
    for (&(man, _), by_the_count) in captures.iter().zip(&plays) {
        let takes_it =
            |play: &&Play| play.ours.line.step(0).victim_square() == Some(man.square) && wins(play);
        let play =
            plays.iter().filter(takes_it).max_by_key(|play| play.score().rank()).unwrap_or(by_the_count);
        let words = blanks().men("man", [man]).line("capture", &play.ours.line, 1).line(
            "reply",
            &punishment(play),
            1,
        );
        let told = |say: Say| Hanging::new(man.role, man.square, &start, play.first, &words.say(say));
        if wins(play) {
            attack.hanging.push(told(Say::Hangs));
        } else if !play.theirs.line.is_empty() {
            attack.poisoned.push(told(Say::SeemsToHang));
        }
    }
    let mut courses: Vec<_> = plays.iter().filter(|play| wins(play)).map(|play| &play.ours).collect();
    // Of two ways to the same man, the one that does not dawdle is the threat.
    courses.sort_by_key(|course| {
        (-course.gain(), course.payoff.map(|payoff| payoff.plies), -course.score.rank())
    });
    let (mut targets, mut squares) = (Vec::new(), Vec::new());
    for (course, payoff) in courses.into_iter().filter_map(|course| Some((course, course.payoff?))) {
        let line = course.line.truncated(payoff.plies);
        let target = if payoff.gain.pawns() == MATE { None } else { target(&line) };
        // A weaker way to strike on the same square is no second threat.
        if !targets.contains(&target) && !squares.contains(&line.step(0).to) {
            squares.push(line.step(0).to);
            targets.push(target);
            let record = Record::new("threat", &counsel.tag(&line, course.score)?, Detail::Words);
            attack.threats.push(StoredThreat::new(
                payoff.gain.pawns(),
                course.score,
                &payoff.won(&course.line),
                record,
            ));
        }
    }
    if attack.threats.is_empty()
        && let Some(course) = only_win(&plays)
    {
        let line = course.line.truncated(1);
        let told = blanks().line("line", &line, 1).say(Say::WinsLater);
        let record = Record::new("threat", &counsel.tag(&line, course.score)?, Detail::Words);
        let gain = if let Score::Mates(_) = course.score { MATE } else { 0 };
        attack.threats.push(StoredThreat::new(gain, course.score, &told, record));
    }
    Ok(attack)
}

/// The reply to a capture that does not pay. An engine that is winning anyway may play anything, so a capture that wins
/// material comes first.
fn punishment(play: &Play) -> Line {
    let (theirs, start) = (&play.theirs.line, play.theirs.line.truncated(0));
    let wins =
        tactica_search::judge(start.end(), start.solver()).filter(|outcome| outcome.gain.is_worthwhile());
    match wins {
        Some(wins) if play.score().standing() == Standing::Lost => start.continued(wins.moves),
        _ => theirs.clone(),
    }
}

/// The move that wins where no other does, which is a tactic though its gain lies further off.
fn only_win(plays: &[Play]) -> Option<&Course> {
    let mut courses: Vec<_> = plays.iter().map(|play| &play.ours).collect();
    courses.sort_by_key(|course| -course.score.rank());
    let [best, second, ..] = courses[..] else { return None };
    let stands_alone = best.score.chances() - second.score.chances() >= Score::MARGIN;
    let only_takes = best.line.step(0).is_capture() && best.payoff.is_some();
    if stands_alone && !only_takes && best.score.standing() == Standing::Won { Some(best) } else { None }
}

/// Whether a course wins by force, with a score that bears the gain out. `best` ranks the side's best score.
fn is_won(course: &Course, best: i64) -> bool {
    let Some(payoff) = course.payoff else { return false };
    if let Score::Mates(_) = course.score {
        return payoff.plies == course.line.len()
            || Payoff::in_material(&course.line, Counted::FromTheMove).is_some();
    }
    let line = Analysis::new(&course.line);
    let by_the_count = i64::from(line.before(0).balance(line.us()) + payoff.gain.pawns()) * 100;
    let is_borne_out = course.score.rank() + COMPENSATION >= best.min(by_the_count);
    // A quiet move is a threat only if no plainer one does as well.
    is_borne_out
        && (is_pressing(&line, 0) || (payoff.gain.pawns() >= WORTHWHILE && course.score.rank() == best))
}

/// Where the best man that a line wins stands at its start. For a promotion, the pawn's square.
fn target(line: &Line) -> Option<Square> {
    let prizes = line.steps().step_by(2).filter_map(|step| match step.promotion {
        Some(new) => Some((value(new), step.piece.origin())),
        None => Some((value(step.captured?), step.victim?.origin())),
    });
    prizes.max_by_key(|&(worth, _)| worth).map(|(_, square)| square)
}
