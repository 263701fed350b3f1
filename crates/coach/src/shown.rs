//! The lines that a verdict shows, each cut at its point and tagged.

use shakmaty::Position;
use tactica::{Message, Part, Verdict};
use tactica_analysis::Analysis;
use tactica_engine::EngineError;
use tactica_record::{Detail, Judgement, Record};

use crate::counsel::Counsel;
use crate::payoff::Payoff;
use crate::play::{Course, Play};
use tactica_search::Standing;

/// The motifs that save a game, and so win nothing that can be counted.
const DRAWING: [&str; 2] = ["perpetualCheck", "stalemate"];

/// The motifs that win an ending long before any man falls.
const WINNING_AN_ENDING: [&str; 6] =
    ["zugzwang", "opposition", "passedPawn", "pawnMarch", "breakthrough", "simplification"];

/// So many plies of a line that wins nothing are looked at for a draw: a check, another, and the first again.
const PLIES_OF_A_DRAW: usize = 7;

/// The same for an ending's idea, which must start with the first move.
const PLIES_OF_AN_ENDING: usize = 3;

/// The centipawns within which engines score a forced draw.
const DRAWN: i64 = 10;

/// A line as it is shown.
pub(crate) struct Shown {
    pub(crate) record: Record,
    /// Its idea in words, if it has one that the moves alone do not tell.
    pub(crate) idea: Vec<Message>,
}

impl Shown {
    fn of(id: &str, verdict: &Verdict) -> Shown {
        let story = verdict.story().filter(|_| !verdict.headline().is_empty());
        let idea = story.map(|story| story.idea()).unwrap_or_default();
        Shown { record: Record::new(id, verdict, Detail::Words), idea }
    }
}

/// A course up to its payoff, tagged. With no payoff it is only its first move, and has no motif.
pub(crate) fn show(
    counsel: &mut Counsel,
    id: &str,
    course: &Course,
    payoff: Option<Payoff>,
) -> Result<Shown, EngineError> {
    let Some(payoff) = payoff else {
        let first = course.line.truncated(1);
        let story = tactica_story::Story::tell(&Analysis::new(&first), &[]);
        return Ok(Shown { record: Record::without_motifs(id, &first, &story), idea: Vec::new() });
    };
    let mut shown = Shown::of(id, &counsel.tag(&course.line.truncated(payoff.plies), course.score)?);
    // Taking a man that hangs needs no more words.
    if payoff.plies == 1
        && !course.line.position(1).is_checkmate()
        && shown.record.headline.iter().all(|key| &**key == "hangingPiece")
    {
        shown.idea.clear();
    }
    Ok(shown)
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
        Standing::Won if may_win => (&WINNING_AN_ENDING, PLIES_OF_AN_ENDING),
        _ => return Ok(None),
    };
    let line = course.line.truncated(plies.min(course.line.len()));
    let verdict = counsel.tag(&line, course.score)?;
    let is_the_point = verdict
        .headline()
        .first()
        .is_some_and(|point| motifs.contains(&point.motif()) && point.part() >= Part::Leading);
    Ok(is_the_point.then(|| Shown::of(id, &verdict)))
}

/// Tells what a sound move does, after `opening`.
pub(crate) fn praise(
    counsel: &mut Counsel,
    played: &Play,
    opening: Message,
    judgement: &mut Judgement,
) -> Result<(), EngineError> {
    let payoff = played.ours.profit();
    let shown = show(counsel, "line", &played.ours, payoff)?;
    let won = payoff.map(|payoff| payoff.won(&played.ours.line));
    judgement.say(&[opening].into_iter().chain(won).chain(shown.idea).collect::<Vec<_>>());
    judgement.line = Some(shown.record);
    Ok(())
}
