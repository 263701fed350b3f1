//! PGN that imports as a Lichess study: a chapter for each line, with a comment for each motif.

use shakmaty::fen::Fen;
use shakmaty::{EnPassantMode, Position};
use tactica::{Finding, Verdict};

use super::notes::annotations;
use crate::Record;
use crate::csv::{HEADLINE, SETUP_MOVE, THEMES};
use crate::pgn::{CP_TAG, ID_TAG, Movetext, is_own_tag, push_tag};
use crate::record::check_variant;

/// The tags that the standard asks of every game, after `Event` and before `Result`, with their blanks.
const ROSTER: [(&str, &str); 5] =
    [("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

pub(super) fn write(record: &Record, verdict: &Verdict, explain: bool, out: &mut Vec<u8>) {
    let line = verdict.line();
    let first = line.setup().map_or(line.position(0), |setup| &setup.position);
    let result = record.game.as_ref().map_or("*", |game| game.result());
    source_tags(record, result, out);
    if first.castles().mode().is_chess960() && record.field("Variant").is_none() {
        push_tag(out, "Variant", "Chess960");
    }
    // Lichess shows a chapter from the side that moves first, unless it is told otherwise.
    if line.setup().is_some() && record.field("Orientation").is_none() {
        push_tag(out, "Orientation", line.solver().fold_wb("white", "black"));
    }
    push_tag(out, "SetUp", "1");
    push_tag(out, "FEN", &Fen::from_position(first, EnPassantMode::Legal).to_string());
    push_tag(out, ID_TAG, &record.id());
    if line.setup().is_some() {
        push_tag(out, SETUP_MOVE, "yes");
    }
    if let Some(cp) = record.cp {
        push_tag(out, CP_TAG, &cp.to_string());
    }
    push_tag(out, HEADLINE, &verdict.headline().iter().map(Finding::motif).collect::<Vec<_>>().join(" "));
    push_tag(out, THEMES, &verdict.themes().collect::<Vec<_>>().join(" "));

    let story = verdict.story().filter(|_| explain);
    let (notes, mut movetext) = (annotations(verdict, story), Movetext::new(out));
    story.iter().for_each(|story| movetext.signed_comment(&story.summary()));
    match &record.game {
        Some(game) if !record.completed => movetext.written_line(game.main_line(), first, &notes),
        game => {
            game.iter()
                .flat_map(|game| game.main_line().comments())
                .for_each(|comment| movetext.comment(comment));
            let given = line.steps().take(verdict.given_plies()).map(|step| step.played);
            let moves: Vec<_> = line.setup().map(|setup| setup.played).into_iter().chain(given).collect();
            movetext.line(&moves, first, &notes);
        }
    }
    movetext.finish(result);
}

/// A game keeps its tags as they are. Any other record gets the seven that PGN asks for, then its fields.
fn source_tags(record: &Record, result: &str, out: &mut Vec<u8>) {
    let mut written = Vec::new();
    if record.game.is_none() {
        push_tag(out, "Event", &record.field("Event").unwrap_or(record.id()));
        for (name, blank) in ROSTER {
            push_tag(out, name, &record.field(name).unwrap_or(blank.into()));
        }
        push_tag(out, "Result", result);
        written.extend(ROSTER.map(|(name, _)| name).into_iter().chain(["Event", "Result"]));
    }
    for (name, value) in record.fields() {
        // Only text can name a variant, but a tag cannot tell it from other JSON.
        let is_refused = name.eq_ignore_ascii_case("Variant") && check_variant(&value).is_err();
        if !is_own_tag(name) && !is_refused && !written.iter().any(|done| done.eq_ignore_ascii_case(name)) {
            push_tag(out, name, &value);
        }
    }
}
