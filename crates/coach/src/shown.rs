//! The lines that a verdict shows, each cut at its point and tagged.

use shakmaty::san::{SanPlus, Suffix};
use tactica::{Argument, Line, Message, Part, Verdict};
use tactica_analysis::{Analysis, WORTHWHILE};
use tactica_engine::EngineError;
use tactica_record::{Detail, Record};
use tactica_search::Standing;

use crate::comment::{Comment, Tactic};
use crate::counsel::Counsel;
use crate::defences::failed_recapture;
use crate::payoff::Payoff;
use crate::play::{Course, Play};
use crate::trumps::{self, mate_threat};

/// The motifs that save a game, and so win nothing that can be counted.
const DRAWING: [&str; 2] = ["perpetualCheck", "stalemate"];

/// The motifs that win an ending long before any man falls.
const WINNING_AN_ENDING: [&str; 6] =
    ["zugzwang", "opposition", "passedPawn", "pawnMarch", "breakthrough", "simplification"];

/// The motifs whose sentence says no more than the moves do, where a gain has been counted.
const PLAIN_TO_SEE: [&str; 3] = ["hangingPiece", "tempo", "defence"];

/// So many plies of a line that wins nothing are looked at for a draw: a check, another, and the first again.
const PLIES_OF_A_DRAW: usize = 7;

/// The same for the idea of an ending or of a slow gain, which must start with the first move.
const PLIES_OF_AN_IDEA: usize = 3;

/// The centipawns within which engines score a forced draw.
const DRAWN: i64 = 10;

/// A trump that is worth no more centipawns than this is not why material is won.
const AN_IDEA: i64 = 200;

/// A line as it is shown.
pub(crate) struct Shown {
    pub(crate) record: Record,
    /// Its idea in words, if it has one that the moves alone do not tell.
    pub(crate) idea: Vec<Message>,
    /// The same line as it was tagged, if it has a point.
    pub(crate) tactic: Option<Tactic>,
}

impl Shown {
    fn of(id: &str, verdict: Verdict<'static>, course: &Course) -> Shown {
        let story = verdict.story().filter(|_| !verdict.headline().is_empty());
        let idea = story.map(|story| story.idea()).unwrap_or_default();
        let record = Record::new(id, &verdict, Detail::Words);
        Shown { record, idea, tactic: Some(Tactic { verdict, best_play: course.line.clone() }) }
    }

    /// The first `plies` of a course that is no tactic. A single move is told, if stories are wanted.
    pub(crate) fn plain(counsel: &Counsel, id: &str, course: &Course, plies: usize) -> Shown {
        let line = course.line.truncated(plies);
        let story = if plies == 1 && counsel.tells_plain_moves {
            Some(tactica_story::Story::tell(&Analysis::new(&line), &[]))
        } else {
            None
        };
        Shown { record: Record::without_motifs(id, &line, story.as_ref()), idea: Vec::new(), tactic: None }
    }
}

/// A course up to its payoff, tagged. With no payoff it is only its first move, and has no motif.
pub(crate) fn show(
    counsel: &mut Counsel,
    id: &str,
    course: &Course,
    payoff: Option<Payoff>,
) -> Result<Shown, EngineError> {
    let Some(payoff) = payoff else { return Ok(Shown::plain(counsel, id, course, 1)) };
    let mut shown = Shown::of(id, counsel.tag(&course.line.truncated(payoff.plies), course.score)?, course);
    // Taking a man that hangs needs no more words.
    let (first, start) = (course.line.step(0), Analysis::new(&course.line));
    let exchange = start.before(0).exchange(first.from, first.to);
    let hangs = exchange >= WORTHWHILE
        && (payoff.plies == 1 || exchange >= payoff.gain.pawns() && !start.is_taken(0));
    let is_plain_to_see = shown.record.headline.iter().all(|key| PLAIN_TO_SEE.contains(&&**key));
    // What the last capture goes on to threaten is not why it could be made.
    let is_an_afterthought = shown
        .record
        .point()
        .iter()
        .all(|point| &*point.motif == "quietThreat" && point.ply + 1 == payoff.plies && point.ply > 0);
    if !payoff.gain.is_mate() && (hangs || is_plain_to_see || is_an_afterthought) {
        shown.idea.clear();
    }
    shown.idea.retain(|idea| pays_off_in(idea, &course.line));
    // A second sentence about moves that are not quoted would lead the reader away.
    if shown.idea.get(1).is_some_and(|second| !keeps_to(second, &course.line, payoff.quoted + 2)) {
        shown.idea.truncate(1);
    }
    // A gain that rests on a threat of mate is not understood without it.
    let is_told = shown.idea.iter().any(quotes_a_mate)
        || shown.record.headline.iter().any(|key| &**key == "mateThreat");
    if !payoff.gain.is_mate() && !first.is_capture() && !is_told {
        shown.idea.splice(0..0, mate_threat(&start, 0).map(|(_, told)| told));
    }
    // A piece that is trapped or pinned may sell itself, and then the moves alone do not show why.
    if shown.idea.is_empty() && payoff.plies > 1 && !hangs {
        let trumps = trumps::of(&course.line.truncated(2), course.score, &course.line.truncated(0));
        shown.idea.extend(trumps.into_iter().find(|trump| trump.worth > AN_IDEA).map(|trump| trump.told));
    }
    if shown.idea.is_empty() && !payoff.gain.is_mate() {
        shown.idea.extend(failed_recapture(counsel, course)?);
    }
    Ok(shown)
}

/// The same for a gain that no short line forces. Its far end is one way among many, so only an idea of the first moves is kept.
pub(crate) fn show_slow(
    counsel: &mut Counsel,
    id: &str,
    course: &Course,
    payoff: Payoff,
) -> Result<Shown, EngineError> {
    let mut shown = show(counsel, id, course, Some(payoff))?;
    let first_moves: Vec<_> =
        (0..course.line.len().min(PLIES_OF_AN_IDEA)).map(|ply| course.line.san(ply)).collect();
    shown.idea.truncate(1);
    shown.idea.retain(|idea| moves_of(idea).next().is_some_and(|first| first_moves.contains(first)));
    Ok(shown)
}

/// The moves that a message quotes.
fn moves_of(message: &Message) -> impl Iterator<Item = &SanPlus> {
    message.arguments().iter().flat_map(|(_, argument)| match argument {
        Argument::Moves(moves) => &moves[..],
        _ => &[],
    })
}

/// Whether they are all among the first `plies` of a line.
fn keeps_to(message: &Message, line: &Line, plies: usize) -> bool {
    moves_of(message).all(|san| (0..plies.min(line.len())).any(|ply| line.san(ply) == *san))
}

/// Whether the move that collects in an idea, if it names one, is played in a line. If not, the idea is about another defence.
fn pays_off_in(idea: &Message, line: &Line) -> bool {
    idea.arguments().iter().all(|(blank, argument)| match argument {
        Argument::Moves(moves) if *blank == "payoff" => {
            (0..line.len()).any(|ply| moves.contains(&line.san(ply)))
        }
        _ => true,
    })
}

fn quotes_a_mate(message: &Message) -> bool {
    moves_of(message).any(|san| san.suffix == Some(Suffix::Checkmate))
}

/// A course whose point cannot be counted: it saves the game or, if `may_win`, it wins an ending.
pub(crate) fn uncounted(
    counsel: &mut Counsel,
    id: &str,
    course: &Course,
    may_win: bool,
) -> Result<Option<Shown>, EngineError> {
    let start = Analysis::new(&course.line);
    let (motifs, plies): (&[&str], _) = match course.score.standing() {
        _ if course.line.is_empty() => return Ok(None),
        Standing::Level if course.score.rank().abs() <= DRAWN && start.is_forcing(0) => {
            (&DRAWING, PLIES_OF_A_DRAW)
        }
        Standing::Won if may_win => (&WINNING_AN_ENDING, PLIES_OF_AN_IDEA),
        _ => return Ok(None),
    };
    let line = course.line.truncated(plies.min(course.line.len()));
    let verdict = counsel.tag(&line, course.score)?;
    let is_the_point = verdict
        .headline()
        .first()
        .is_some_and(|point| motifs.contains(&point.motif()) && point.part() >= Part::Leading);
    Ok(if is_the_point { Some(Shown::of(id, verdict, course)) } else { None })
}

/// Tells what a sound move does, after what is `told` already, and gives all that is told.
pub(crate) fn praise(
    counsel: &mut Counsel,
    played: &Play,
    mut told: Vec<Message>,
    comment: &mut Comment,
) -> Result<Vec<Message>, EngineError> {
    let payoff = played.ours.profit();
    let shown = show(counsel, "line", &played.ours, payoff)?;
    told.extend(payoff.map(|payoff| payoff.won(&played.ours.line)));
    told.extend(shown.idea);
    comment.judgement.say(&told);
    (comment.judgement.line, comment.found) = (Some(shown.record), shown.tactic);
    Ok(told)
}
