//! The cards of a coach's answers.

use serde_json::json;
use tactica::Score;
use tactica_record::{Judgement, Replayed, Threats, numbered_moves};

use super::data::aside;
use super::entry::{Entry, Subject};
use crate::words;

impl Entry {
    /// A judged move, on the line that tells most about it.
    pub fn judgement(answer: &Judgement) -> Entry {
        let point = answer.point().and_then(|point| point.clone().replay().ok());
        let subject =
            point.map_or_else(|| Subject::Position(answer.fen.clone()), |it| Subject::of(&it, None));
        let entry = Entry::new(&answer.id, subject).described(answer.note.as_deref(), &answer.source);
        // A refutation starts after the move, and any other line with it or in its place.
        let is_refuted = answer.refutation.is_some() && answer.point() == answer.refutation.as_ref();
        let ply = if is_refuted { -1 } else { 0 };
        let better = answer.better.as_ref().filter(|&better| answer.point() != Some(better));
        let [played, best] = [answer.scores.played, answer.scores.best].map(Score::from);
        let written = answer.replay().map(|line| numbered_moves(&line, 0..1));
        let told = json!({
            "kind": "move",
            "title": written.unwrap_or_else(|| answer.played_san.to_string()),
            "verdict": answer.verdict,
            "remark": answer.summary,
            "scores": if played == best { played.to_string() } else { format!("{played} against {best}") },
            "hasScores": true,
            "played": aside(ply, &[answer.played]),
            "better": better.map(|better| aside(ply, &better.moves)),
        });
        Entry { answer: told, ..entry }
    }

    /// A card for each threat in a position, or one for the position if it has none.
    pub fn threats(answer: &Threats) -> Vec<Entry> {
        let card = |line: Replayed| {
            let solver = line.line().solver();
            let is_to_move = answer.fen.split(' ').nth(1).is_some_and(|turn| turn.starts_with(solver.char()));
            let verb = if is_to_move { "can play" } else { "threatens" };
            let title = format!("{} {verb} {}", words::side(solver), line.line().san(0));
            let remark = if is_to_move {
                None
            } else {
                Some(format!("This is what follows if {} passes.", words::side(!solver)))
            };
            Entry {
                answer: json!({ "kind": "threat", "title": title, "remark": remark }),
                ..Entry::record(&line, None)
            }
        };
        let cards: Vec<_> = answer.lines().map(card).collect();
        if !cards.is_empty() {
            return cards;
        }
        let facts = answer.sides().into_iter().flat_map(|(name, side)| {
            let check = if side.in_check { Some(format!("{name} is in check.")) } else { None };
            let loose = side.hanging.iter().chain(&side.poisoned).map(|man| man.text.clone());
            check.into_iter().chain(loose).chain(side.pinned.iter().map(|man| man.text.clone()))
        });
        let remark = facts.collect::<Vec<_>>().join(" ");
        let position = Entry::new(&answer.id, Subject::Position(answer.fen.clone()));
        let told = json!({ "kind": "threat", "title": "No threat was found", "remark": remark });
        vec![Entry { answer: told, ..position.described(answer.note.as_deref(), &answer.source) }]
    }
}
