//! A game with a comment on each moment, and each missed tactic as a variation.

use shakmaty::{Color, Position};
use tactica_record::{Outcome, numbered_moves};

use super::Told;
use crate::pgn::MISTAKE;
use crate::write::tags::{CHAPTER_NAME, ORIENTATION, is_chapter_tag, orientation, push_chapter, push_tags};
use crate::{Annotation, Game};

/// How many characters of each player's name a chapter's name has.
const PLAYER_IN_A_NAME: usize = 26;

pub(super) fn write(moments: &[Told], game: &Game, side: Option<Color>, out: &mut Vec<u8>) {
    // A game with no position to start from has no moments, and nothing is written for it.
    let Ok(start) = game.start() else { return };
    push_tags(out, game.tags().filter(|(name, _)| !is_chapter_tag(name)));
    let bottom = side.or(orientation(game.tag(ORIENTATION))).unwrap_or(start.turn());
    push_chapter(out, &chapter_name(moments, game, side), bottom);
    let notes: Vec<_> = moments.iter().filter_map(annotation).collect();
    game.write_moves(&start, &notes, out);
}

/// "Morphy - Duke: 2 found, 1 missed". A name of the user's stays, and one of ours from an earlier run is renewed.
fn chapter_name(moments: &[Told], game: &Game, side: Option<Color>) -> String {
    let short = |side| game.player(side).chars().take(PLAYER_IN_A_NAME).collect::<String>();
    let opening =
        format!("{} - {}: ", short(Color::White), short(Color::Black)).replace(char::is_control, " ");
    let count = |outcome| {
        moments.iter().filter(|(_, moment)| moment.outcome == outcome && !moment.is_allowed_by(side)).count()
    };
    match game.tag(CHAPTER_NAME) {
        Some(own) if !own.trim().is_empty() && !own.starts_with(&opening) => own.to_owned(),
        _ => format!("{opening}{} found, {} missed", count(Outcome::Found), count(Outcome::Missed)),
    }
}

fn annotation((record, moment): &Told) -> Option<Annotation> {
    let point = record.point().first()?;
    let (name, sentence, moves) =
        (point.name(), &point.text, numbered_moves(record.line(), 0..record.moves.len()));
    let tactic = record.line().steps().map(|step| step.played);
    let note = |text: String| Annotation::new(moment.ply, text);
    Some(match moment.outcome {
        Outcome::Missed => {
            note(format!("{name}, missed. {sentence}")).with_nag(MISTAKE).with_variation(tactic)
        }
        _ if record.played_instead().is_some() => {
            note(format!("This wins as well as {moves}. {name}. {sentence}")).with_variation(tactic)
        }
        // The arrows belong to the board after the finding's move, which the game may not reach.
        _ if point.ply == 0 => note(format!("{name}, found. {sentence}")).marking(point),
        _ => note(format!("{name}, found: {moves}. {sentence}")),
    })
}
