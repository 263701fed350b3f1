//! Tells from the first lines of a file whose move comes first: whether a sheet with a `PuzzleId` is one's own or
//! Lichess's, and whether lines start with the opponent's move though nothing says so.

use std::sync::Arc;

use shakmaty::Position;
use tactica::Line;
use tactica_analysis::Scene;

use super::batch::Origin;
use super::json_cut::Piece;
use super::{Batch, InputFormat, Reading, Window, sniff};
use crate::InputRecord;
use crate::csv::Holds;
use crate::lichess::Likeness;

/// How many records at the start of a file are looked at.
const SAMPLE: usize = 40;

/// One move and its answer may be a sacrifice and its acceptance.
const LEAST_PLIES: usize = 4;

/// What the first records of a file show.
#[derive(Debug, Default)]
pub(super) struct FirstMoves {
    records: usize,
    /// The lines of which neither the file nor the user says whose move is first.
    lines: usize,
    plies: usize,
    /// Those that end with a move of the side that moves second.
    even: usize,
    /// Those of them in which that side mates or wins material.
    won: usize,
}

impl FirstMoves {
    /// Takes in records, and returns whether it has seen enough.
    pub(super) fn see<'a>(&mut self, records: impl Iterator<Item = InputRecord<'a>>) -> bool {
        for record in records.take(SAMPLE - self.records) {
            self.records += 1;
            let (Ok(line), false) = (record.line(), record.knows_first_move) else { continue };
            (self.lines, self.plies) = (self.lines + 1, self.plies + line.len());
            if line.len() % 2 == 0 {
                self.even += 1;
                self.won += usize::from(is_lost(line));
            }
        }
        self.records == SAMPLE
    }

    /// A solution ends with the solver's move and gains by it. Nine in ten of these end with the other side's,
    /// and in two of three that side gains.
    pub(super) fn look_like_the_opponents(&self) -> bool {
        self.plies >= LEAST_PLIES && self.even * 10 >= self.lines * 9 && self.won * 3 >= self.lines * 2
    }
}

/// Whether the side that moves first is mated or loses material.
pub(crate) fn is_lost(line: &Line) -> bool {
    if line.ends_in_mate() { line.len().is_multiple_of(2) } else { lead(line, line.len()) < lead(line, 0) }
}

/// How far the side that moves first is ahead in material before `ply`, in pawns.
fn lead(line: &Line, ply: usize) -> i32 {
    Scene::of(line.position(ply).board()).balance(line.solver())
}

/// A lead of so many lines settles it, so that a slow stream is seldom waited for.
const DECISIVE: i32 = 5;

impl Origin {
    /// Whether its records have a `PuzzleId`, and nothing else that says whose move is first.
    pub(super) fn has_only_an_id(&self, window: &mut Window) -> bool {
        match &self.columns {
            Some(columns) => columns.likeness == Likeness::Id && !columns.holds.contains(&Holds::SetupMove),
            None => self.format == InputFormat::Jsonl && sniff::json_likeness(window) == Likeness::Id,
        }
    }

    /// Looks at the first records, which stay in the window, for whether they are the user's own.
    pub(super) fn settle_first_move(&mut self, window: &mut Window) {
        let reading = Reading { setup_move: Some(false), ..self.reading };
        let from_the_first_move = Arc::new(Origin { reading, ..self.clone() });
        let (mut at, mut open_lists, mut records, mut votes) = (0, 0, 0, 0_i32);
        while records < SAMPLE && votes.abs() < DECISIVE {
            let cut = |text: &[u8], at_end| self.cut(&text[at..], at_end, open_lists > 0);
            window.look_ahead(&|text, at_end| Some(at + cut(text, at_end)?.1));
            let Some((piece, length @ 1..)) = cut(window.text(), window.at_end()) else { break };
            match piece {
                Piece::Record => {
                    let mut batch = Batch::new(Arc::clone(&from_the_first_move), length, (0, 0));
                    batch.push(0, &window.text()[at..at + length]);
                    records += batch.len();
                    votes += batch.records().filter_map(|record| record.line().ok().map(vote)).sum::<i32>();
                }
                Piece::Gap => {}
                Piece::ListStart => open_lists += 1,
                Piece::ListEnd => open_lists -= 1,
            }
            at += length;
        }
        self.reading.is_own = votes > 0;
        if self.reading.is_own
            && let Some(columns) = &mut self.columns
        {
            columns.likeness = Likeness::None;
        }
    }
}

/// Above 0 if the side that moves first looks like the solver, and below if the other does.
fn vote(line: &Line) -> i32 {
    match line.len() {
        plies if plies % 2 == 1 => 1,
        _ if line.ends_in_mate() => -DECISIVE,
        _ if is_lost(line) => -1,
        // A set-up move may take a man, but the solution then gives no more away.
        plies => i32::from(lead(line, plies) > lead(line, 1).max(lead(line, 0))),
    }
}
