//! What every front end does between a record or a game as it was read and the answer that it gives.

use shakmaty::{Color, Position};
use tactica::{Effort, Hints, Line, Score, Tagger};
use tactica_engine::{Analyst, EngineError};
use tactica_record::{GameResult, Judgement, Reason, Replayed, Threats};
use tactica_review::Termination;

use crate::{InputRecord, PgnGame, Place, RecordError};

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
    let flags = [(explains, "explaining"), (plays_out, "--play-out"), (has_engine, "--engine")];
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
        let record = record.with(|record| self.describe(place, record));
        let is_marked = marks_allowed && record.moment.as_ref().is_some_and(|it| it.is_allowed_by(reviewed));
        let (Some(side), true) = (reviewed, is_marked) else { return record };
        let marked = record.with(|record| {
            if let Some(moment) = &mut record.moment {
                moment.allowed_by = Some(self.player(side).to_owned());
            }
        });
        marked.with_account()
    }

    /// The main line for a [`Reviewer`](tactica_review::Reviewer), with its scores, best lines and clocks. It stops at a
    /// null move or at one that cannot be played, of which the [`warnings`](PgnGame::warnings) tell.
    pub fn to_review(&self) -> Result<tactica_review::Game, RecordError> {
        let plies = self.reviewed_plies()?;
        let mut game = tactica_review::Game::new(self.replay_up_to(plies)?);
        let moves = &self.main_line().moves()[..plies];
        let has_evals = moves.iter().any(|written| written.eval().is_some());
        for (ply, written) in moves.iter().enumerate() {
            match written.eval() {
                // Whether there is a mate on the board is for the rules to say.
                None | Some(Score::Mates(0) | Score::Mated(0)) => {}
                Some(eval) => game.set_eval(ply, eval),
            }
            if has_evals && let Some(best) = written.variations().first() {
                game.set_best_line(ply, best.legal_moves(game.line().position(ply)));
            }
            if let Some(seconds) = written.clock() {
                game.set_clock(ply, seconds);
            }
        }
        if let Some((start, increment)) = self.time_control() {
            game.set_time_control(start, increment);
        }
        // The result of a game that is cut short came of moves that are not seen.
        if plies == self.main_line().moves().len() {
            let results = [GameResult::WhiteWins, GameResult::BlackWins, GameResult::Draw];
            let result = results.into_iter().find(|result| result.as_str() == self.result());
            game.set_result(result.unwrap_or_default(), self.termination());
        }
        Ok(game)
    }

    /// From a `Termination` such as the standard's "time forfeit", or Chess.com's "Ann won by resignation". A player's
    /// name may hold any word, so only the end is read.
    fn termination(&self) -> Termination {
        const ENDINGS: [(&str, Termination); 5] = [
            ("time forfeit", Termination::Time),
            (" on time", Termination::Time),
            ("timeout vs insufficient material", Termination::Time),
            ("resignation", Termination::Resignation),
            ("abandoned", Termination::Abandoned),
        ];
        let written = self.tag("Termination").unwrap_or_default().to_lowercase();
        let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
        ENDINGS
            .into_iter()
            .find(|(ending, _)| written.ends_with(ending))
            .map(|(_, it)| it)
            .unwrap_or_default()
    }
}
