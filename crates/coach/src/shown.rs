//! The lines that a verdict shows, each cut at its point and tagged.

use tactica::{Message, Part, Verdict};
use tactica_analysis::Analysis;
use tactica_engine::EngineError;
use tactica_record::{Detail, Record};
use tactica_search::Standing;

use crate::comment::{Comment, Tactic};
use crate::counsel::Counsel;
use crate::idea;
use crate::payoff::Payoff;
use crate::play::{Course, Play};

/// The motifs that save a game, and so win nothing that can be counted.
const DRAWING: [&str; 2] = ["perpetualCheck", "stalemate"];

/// The motifs that win an ending long before any man falls.
const WINNING_AN_ENDING: [&str; 6] =
    ["zugzwang", "opposition", "passedPawn", "pawnMarch", "breakthrough", "simplification"];

/// So many plies of a line that wins nothing are looked at for a draw: a check, another, and the first again.
const PLIES_OF_A_DRAW: usize = 7;

/// The same for the idea of an ending or of a slow gain, which must start with the first move.
const PLIES_OF_AN_IDEA: usize = 3;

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

    fn tagged(
        counsel: &mut Counsel,
        id: &str,
        course: &Course,
        payoff: Payoff,
    ) -> Result<Shown, EngineError> {
        Ok(Shown::of(id, counsel.tag(&course.line.truncated(payoff.plies), course.score)?, course))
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
    let mut shown = Shown::tagged(counsel, id, course, payoff)?;
    shown.idea = idea::of_a_gain(counsel, course, payoff, &shown)?;
    Ok(shown)
}

/// The same for a gain that no short line forces. Its far end is one way among many, so only an idea of the first moves is kept.
pub(crate) fn show_slow(
    counsel: &mut Counsel,
    id: &str,
    course: &Course,
    payoff: Payoff,
) -> Result<Shown, EngineError> {
    let mut shown = Shown::tagged(counsel, id, course, payoff)?;
    idea::keep_the_start(&mut shown.idea, &course.line.truncated(course.line.len().min(PLIES_OF_AN_IDEA)));
    shown.idea = idea::of_a_gain(counsel, course, payoff, &shown)?;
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
        Standing::Level if course.is_drawn() && start.is_forcing(0) => (&DRAWING, PLIES_OF_A_DRAW),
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
