//! A record with its moves played on the board.

use std::ops::Deref;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position};
use tactica::{Line, Verdict};

use crate::{Course, Detail, Invalid, MoveNumber, Record, StoredFinding, StoredSetup, Uci, numbered_moves};

/// A [`Record`] with its moves played on the board, which is what showing it takes. It is stored as its record.
#[derive(Debug, Clone)]
pub struct Replayed {
    record: Record,
    line: Line,
}

impl Record {
    /// Plays its moves, and checks that its findings, its steps and its moment fit them.
    pub fn replay(self) -> Result<Replayed, Invalid> {
        let replayed = Replayed { line: self.line()?, record: self };
        replayed.misfit().map_or(Ok(replayed), |misfit| Err(Invalid::new(misfit)))
    }

    fn line(&self) -> Result<Line, Invalid> {
        let start = Line::parse(&self.fen, "").map_err(Invalid::new)?;
        let mut line = match &self.setup {
            Some(setup) => {
                Line::parse_with_setup(&setup.fen, &setup.played.to_string()).map_err(Invalid::new)?
            }
            None => start.clone(),
        };
        if (line.end().board(), line.solver()) != (start.end().board(), start.solver()) {
            return Err(Invalid::new("the set-up move does not lead to the position in \"fen\""));
        }
        let mut moves = self.moves.iter().chain(&self.continuation);
        moves.try_for_each(|uci| line.push_token(&uci.to_string())).map_err(Invalid::new)?;
        Ok(line)
    }
}

impl Replayed {
    /// As [`Record::new`], with the verdict's own line.
    pub fn new(id: impl Into<String>, verdict: &Verdict, detail: Detail) -> Replayed {
        Replayed { record: Record::new(id, verdict, detail), line: verdict.line().clone() }
    }

    /// The same line with the set-up move of `start`, a line of no moves that has the same position.
    #[must_use]
    pub fn after(mut self, start: &Line) -> Replayed {
        self.record.setup = start.setup().map(|setup| StoredSetup::new(&setup.position, setup.played));
        self.line = start.clone().continued(self.line.steps().map(|step| step.played));
        self
    }

    /// Changes the record. That is for its id, its source and the like: the line is not played again.
    #[must_use]
    pub fn with(mut self, change: impl FnOnce(&mut Record)) -> Replayed {
        change(&mut self.record);
        self
    }

    /// The moves that were given, followed by any continuation. The findings' plies index this line.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The position before the set-up move, or else before the first.
    pub fn first_position(&self) -> &Chess {
        self.line.setup().map_or(self.line.position(0), |setup| &setup.position)
    }

    /// Whether its castling rights need the rules of Chess960.
    pub fn is_chess960(&self) -> bool {
        CastlingMode::detect(&self.first_position().to_setup(EnPassantMode::Legal)).is_chess960()
    }

    /// The moves that were given, then any continuation in brackets.
    pub fn solution(&self) -> String {
        let given = numbered_moves(&self.line, 0..self.moves.len());
        match numbered_moves(&self.line, self.moves.len()..self.line.len()) {
            added if added.is_empty() => given,
            added => format!("{given} ({added})"),
        }
    }

    /// The set-up move with its number.
    pub fn setup_move(&self) -> Option<String> {
        let setup = self.line.setup()?;
        crate::numbered(&setup.position, [setup.played]).next().map(|(_, written, _)| written)
    }

    /// `moves` in place of the line's from `ply` on, for as long as they are legal.
    pub fn branch(&self, ply: usize, moves: &[Uci]) -> Vec<Move> {
        if ply <= self.line.len() { Uci::legal(self.line.position(ply), moves) } else { Vec::new() }
    }

    /// The move that a moment's game went on with, unless that is the first of the tactic.
    pub(crate) fn played_instead(&self) -> Option<Move> {
        let played = self.branch(0, &[self.moment.as_ref()?.played]).pop()?;
        self.line.get(0).filter(|first| first.played != played).map(|_| played)
    }

    /// The address of its game on Lichess or Chess.com, at this position where the site can show it.
    pub fn link(&self) -> Option<String> {
        let mut urls = ["Link", "GameUrl", "Site"].into_iter().filter_map(|name| self.field(name));
        let url = urls.find(|url| url.starts_with("https://") || url.starts_with("http://"))?;
        let game_id = url.strip_prefix("https://lichess.org/");
        if !game_id.is_some_and(|id| id.bytes().all(|byte| byte.is_ascii_alphanumeric())) {
            return Some(url.to_owned());
        }
        let plies = MoveNumber::of(self.line.position(0)).plies();
        Some(format!("{url}{}#{plies}", self.line.solver().fold_wb("", "/black")))
    }

    /// The first thing in the record that contradicts its line, or another of its keys.
    fn misfit(&self) -> Option<&'static str> {
        let plies = self.line.len();
        let findings = || self.motifs.iter().chain(self.suppressed.iter().map(|dropped| &dropped.finding));
        let is_legal = |ply, moves: &[Uci]| self.branch(ply, moves).len() == moves.len();
        let is_proved =
            |found: &StoredFinding| found.proof.iter().all(|proof| is_legal(proof.ply, &proof.moves));
        let mut variations = self.steps.iter().flat_map(|step| &step.variations);
        let conditions = [
            (!self.moves.is_empty(), "it has no moves"),
            (
                self.point().iter().map(|found| &found.motif).eq(&self.headline),
                "its headline is not its first motifs",
            ),
            (
                self.motifs.iter().all(|found| self.themes.contains(&found.motif)),
                "a motif is not among its themes",
            ),
            (findings().all(|found| found.ply < plies), "a finding's ply is beyond its moves"),
            (findings().all(is_proved), "a proof has a move that is not legal"),
            (
                findings().flat_map(|found| &found.arrows).all(|[from, to]| from != to),
                "an arrow has no length",
            ),
            (self.steps.is_sorted_by(|step, next| step.ply < next.ply), "its steps are out of order"),
            (self.steps.iter().all(|step| step.ply < plies), "a step's ply is beyond its moves"),
            (
                variations.all(|shown| shown.kind.follows_a_pass() || is_legal(shown.ply, &shown.moves)),
                "a variation has a move that is not legal",
            ),
            (
                self.flaw.iter().all(|flaw| is_legal(flaw.ply, &flaw.moves)),
                "its flaw has a move that is not legal",
            ),
            (self.moment.is_none() || !self.headline.is_empty(), "a moment has no headline"),
            (
                self.moment.iter().all(|it| it.course == Some(Course::GameOver) || is_legal(0, &[it.played])),
                "the move played is not legal",
            ),
            (
                self.exercise.iter().flat_map(|it| &it.accepted).all(|&first| is_legal(0, &[first])),
                "a move that its exercise accepts is not legal",
            ),
            (
                self.moment.iter().all(|moment| moment.color == self.line.solver()),
                "its color is not the side to move",
            ),
        ];
        conditions.into_iter().find(|(holds, _)| !holds).map(|(_, misfit)| misfit)
    }
}

impl Deref for Replayed {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.record
    }
}

impl Serialize for Replayed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replayed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Replayed, D::Error> {
        Record::deserialize(deserializer)?.replay().map_err(D::Error::custom)
    }
}
