//! Tells a sheet of one's own from a part of Lichess's database, where a `PuzzleId` is all that the names show.

use std::sync::Arc;

use tactica::Line;

use super::batch::Origin;
use super::first_move::{SAMPLE, is_lost, lead};
use super::json_cut::Piece;
use super::{Batch, InputFormat, Reading, Window, sniff};
use crate::csv::Holds;
use crate::lichess::Likeness;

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
        if let Some(columns) = self.columns.as_mut().filter(|_| self.reading.is_own) {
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
