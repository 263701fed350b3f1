//! PGN that imports as a Lichess study: a chapter for each line, with a comment for each motif.

use shakmaty::{Color, Position};
use tactica_record::Replayed;

use super::fields::{changes, joined, of_moment};
use super::notes::annotations;
use super::tags::{
    CHAPTER_NAME, ORIENTATION, ROSTER, is_chapter_tag, orientation, push_chapter, push_tag, push_tags,
};
use crate::csv::{HEADLINE, SETUP_MOVE, THEMES};
use crate::pgn::{Annotation, CP_TAG, ID_TAG, Movetext, is_own_tag};
use crate::values::check_variant;
use crate::{InputRecord, PgnGame};

/// Keeps a field `Result` that is not the result of the line.
const GAME_RESULT: &str = "GameResult";

/// How many characters of its id a chapter's name has, so that it is short enough for a list of chapters.
const ID_IN_A_NAME: usize = 30;

/// `result` is that of a line that has no game of its own.
pub(super) fn write(
    record: &Replayed,
    input: Option<&InputRecord>,
    result: &str,
    explain: bool,
    out: &mut Vec<u8>,
) {
    let (line, first) = (record.line(), record.first_position());
    let own = input.and_then(|input| input.game.as_deref());
    let embedded = input.and_then(|input| input.embedded.as_ref()?.game());
    let game = own.or(embedded.as_ref());
    let result = game.map_or(result, |game| game.result());
    source_tags(record, if own.is_none() { Some(result) } else { None }, out);
    if record.is_chess960() && record.field("Variant").is_none() {
        push_tag(out, "Variant", "Chess960");
    }
    push_chapter(out, &chapter_name(record), orientation(record.field(ORIENTATION)).unwrap_or(line.solver()));
    push_tag(out, "SetUp", "1");
    push_tag(out, "FEN", record.setup.as_ref().map_or(&record.fen, |setup| &setup.fen));
    push_tag(out, ID_TAG, &record.id);
    if line.setup().is_some() {
        push_tag(out, SETUP_MOVE, "yes");
    }
    if let Some(cp) = record.cp {
        push_tag(out, CP_TAG, &cp.to_string());
    }
    push_tag(out, HEADLINE, &joined(&record.headline));
    push_tag(out, THEMES, &joined(&record.themes));

    let summary = if explain { record.summary.as_ref() } else { None };
    let (notes, mut movetext) = (annotations(record, summary.is_some()), Movetext::new(out));
    // What stands before the first move of an exercise is its question, and must not give the answer away.
    if let Some(preface) = record.exercise.as_ref().map(|exercise| &exercise.prompt).or(summary) {
        movetext.signed_comment(preface);
    }
    match game {
        Some(game) if input.is_some_and(|input| !input.completed) => {
            movetext.written_line(game.main_line(), first, &notes, None)
        }
        game => {
            for comment in game.iter().flat_map(|game| game.main_line().comments()) {
                movetext.comment(comment);
            }
            let given = line.steps().take(record.moves.len()).map(|step| step.played);
            let moves: Vec<_> = line.setup().map(|setup| setup.played).into_iter().chain(given).collect();
            movetext.line(&moves, first, &notes);
        }
    }
    movetext.finish(result);
}

/// A whole game as a chapter, with its own notes and ours. The `side` under review is at the bottom of the board.
pub(crate) fn write_game(
    game: &PgnGame,
    name: &str,
    side: Option<Color>,
    notes: &[Annotation],
    preface: Option<&str>,
    out: &mut Vec<u8>,
) {
    let Ok(start) = game.start() else { return };
    push_tags(out, game.tags().filter(|(name, _)| !is_chapter_tag(name)));
    push_chapter(out, name, side.or(orientation(game.tag(ORIENTATION))).unwrap_or(start.turn()));
    let mut movetext = Movetext::new(out);
    movetext.written_line(game.main_line(), &start, notes, preface);
    movetext.finish(game.result());
}

/// "Fork: 06k0H". A name of the user's stays, and one of ours from an earlier run is renewed.
fn chapter_name(record: &Replayed) -> String {
    let id = record.id.replace(char::is_control, " ");
    let start = id.char_indices().rev().nth(ID_IN_A_NAME - 1).map_or(0, |(start, _)| start);
    let ending = format!(": {}{}", if start > 0 { "…" } else { "" }, &id[start..]);
    let outcome = record.moment.as_ref().map(|moment| format!(", {}", moment.counted_outcome().as_str()));
    match record.field(CHAPTER_NAME) {
        Some(own) if outcome.is_none() && !own.trim().is_empty() && !own.ends_with(&ending) => own.to_owned(),
        _ => format!("{}{}{ending}", record.title(), outcome.unwrap_or_default()),
    }
}

/// A game keeps its tags. Any other record gets the seven that PGN asks for, with this `result`, then its fields.
fn source_tags(record: &Replayed, result: Option<&str>, out: &mut Vec<u8>) {
    let mut written = Vec::new();
    if let Some(result) = result {
        push_tag(out, "Event", record.field("Event").unwrap_or(&record.id));
        for (name, blank) in ROSTER {
            push_tag(out, name, record.field(name).unwrap_or(blank));
        }
        push_tag(out, "Result", result);
        if result == "*"
            && let Some(other) = record.field("Result")
            && !matches!(other.trim(), "" | "*")
            && record.field(GAME_RESULT).is_none()
        {
            push_tag(out, GAME_RESULT, other);
        }
        written.extend(ROSTER.map(|(name, _)| name).into_iter().chain(["Event", "Result"]));
    }
    let ours: Vec<_> = of_moment(record).chain(changes(record)).collect();
    written.extend(ours.iter().map(|(name, _)| *name));
    let is_kept = |&(name, value): &(&str, &str)| {
        // Only text can name a variant, but a tag cannot tell it from other JSON.
        let is_refused = name.eq_ignore_ascii_case("Variant") && check_variant(value).is_err();
        let is_written = written.iter().any(|done| done.eq_ignore_ascii_case(name));
        !(is_own_tag(name) || is_chapter_tag(name) || is_refused || is_written)
    };
    let fields = record.source.iter().map(|(name, value)| (name.as_str(), value.as_str())).filter(is_kept);
    push_tags(out, fields.chain(ours.iter().map(|(name, value)| (*name, value.as_str()))));
}
