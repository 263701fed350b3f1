//! What every front end does between a record or a game as it was read and the answer that it gives.

use shakmaty::{Color, Position};
use tactica::{Effort, Hints, Line, Tagger};
use tactica_engine::{Analyst, EngineError};
use tactica_record::{Judgement, Reason, Replayed, Threats};

use crate::{InputRecord, PgnGame, Place};

/// A line of ten moves a side is more likely a game than a combination.
const PLIES_OF_A_GAME: usize = 20;

/// Refuses to tag at quick effort, which cites no unplayed move, along with what does: a story, a continuation or an engine.
///
/// ```
/// use tactica::Effort;
///
/// assert!(tactica_formats::check_effort(Effort::Deep, true, true, true).is_ok());
/// assert!(tactica_formats::check_effort(Effort::Quick, false, true, false).unwrap_err().contains("--play-out"));
/// ```
pub fn check_effort(effort: Effort, explains: bool, plays_out: bool, has_engine: bool) -> Result<(), String> {
    let flags = [(explains, "--explain"), (plays_out, "--play-out"), (has_engine, "--engine")];
    match flags.into_iter().find(|(is_given, _)| *is_given) {
        Some((_, flag)) if effort == Effort::Quick => Err(format!(
            "--effort quick says only what the given line shows, and {flag} cites unplayed moves; leave one of them out"
        )),
        _ => Ok(()),
    }
}

impl InputRecord<'_> {
    /// What an engine knows of the line. It gives a line to a record that has none.
    pub fn hints_by(&mut self, analyst: &mut Analyst, tagger: &Tagger) -> Result<Hints, EngineError> {
        let mut hints = match (self.line(), self.bare_position()) {
            (Ok(line), _) => analyst.hints(line)?,
            (Err(_), Some(position)) => {
                let (line, hints) = analyst.solve(position.clone())?;
                self.complete(line);
                hints
            }
            (Err(_), None) => Hints::default(),
        };
        hints.scores.advantage = self.hints().scores.advantage.or(hints.scores.advantage);
        if let Ok(line) = self.line() {
            analyst.confirm(tagger, line, &mut hints)?;
        }
        Ok(hints)
    }

    /// Gives a judgement its id, its note and its other fields. `is_chosen` says that the user picked the move.
    pub fn describe_judgement(&self, answer: &mut Judgement, is_chosen: bool, has_engine: bool) {
        let has_more = !is_chosen && self.line().is_ok_and(|line| line.len() > 1);
        let notes = [
            (has_more, "only the first move is judged; --which chooses another"),
            (
                is_chosen && answer.ply == 0 && self.line().is_ok_and(|line| line.len() >= PLIES_OF_A_GAME),
                "for a whole game use annotate, whose verdicts are those of review and puzzles",
            ),
            (
                !has_engine && answer.reason == Some(Reason::Positional),
                "a fault of position alone is surer with --engine stockfish",
            ),
        ];
        let notes: Vec<_> = notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note).collect();
        answer.note = if notes.is_empty() { None } else { Some(notes.join("; ")) };
        (answer.id, answer.source) = (self.id().into_owned(), self.stored_fields());
    }

    /// The same for the threats before `ply` of `line`.
    pub fn describe_threats(&self, answer: &mut Threats, line: &Line, ply: usize) {
        if line.position(ply).is_game_over() {
            answer.note = Some("the game is over".to_owned());
        }
        (answer.id, answer.source) = (self.id().into_owned(), self.stored_fields());
    }
}

impl PgnGame<'_> {
    /// A moment of this game as it is shown. The player under review had the side `reviewed`, and `marks_allowed` says
    /// whether the opponent's moments name that player.
    pub fn shown(
        &self,
        record: Replayed,
        place: Place,
        reviewed: Option<Color>,
        marks_allowed: bool,
    ) -> Replayed {
        let is_marked = marks_allowed && record.moment.as_ref().is_some_and(|it| it.is_allowed_by(reviewed));
        let record = record.with(|record| self.describe(place, record));
        let Some(side) = reviewed.filter(|_| is_marked) else { return record };
        let name = self.player(side).to_owned();
        record
            .with(|record| record.moment.iter_mut().for_each(|it| it.allowed_by = Some(name.clone())))
            .with_account()
    }
}
