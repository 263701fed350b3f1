//! Notices a file whose lines start with the opponent's move, though nothing in it says so.

use shakmaty::Position;
use tactica::Line;
use tactica_analysis::Scene;

use crate::InputRecord;

/// How many records at the start of a file are looked at.
pub(super) const SAMPLE: usize = 40;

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
            let Some(line) = record.line().ok().filter(|_| !record.knows_first_move) else { continue };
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
pub(super) fn lead(line: &Line, ply: usize) -> i32 {
    Scene::of(line.position(ply).board()).balance(line.solver())
}
