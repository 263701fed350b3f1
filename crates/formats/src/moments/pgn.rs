//! A game with a comment on each moment, and each missed tactic as a variation.

use shakmaty::Color;
use tactica_record::{Course, MomentOutcome, numbered_moves};

use super::Told;
use crate::PgnGame;
use crate::pgn::{Annotation, MISTAKE};
use crate::write::pgn::write_game;
use crate::write::tags::CHAPTER_NAME;

pub(super) fn write(moments: &[Told], game: &PgnGame, side: Option<Color>, out: &mut Vec<u8>) {
    let notes: Vec<_> = moments.iter().flat_map(|told| annotations(told, side)).flatten().collect();
    write_game(game, &chapter_name(moments, game, side), side, &notes, None, out);
}

/// "Morphy - Duke: 2 found, 1 missed". A name of the user's stays, and one of ours from an earlier run is renewed.
fn chapter_name(moments: &[Told], game: &PgnGame, side: Option<Color>) -> String {
    let opening = format!("{}: ", game.pairing());
    let count = |outcome| {
        moments
            .iter()
            .filter(|(_, moment)| moment.counted_outcome() == outcome && !moment.is_allowed_by(side))
            .count()
    };
    match game.tag(CHAPTER_NAME) {
        Some(own) if !own.trim().is_empty() && !own.starts_with(&opening) => own.to_owned(),
        _ => {
            format!("{opening}{} found, {} missed", count(MomentOutcome::Found), count(MomentOutcome::Missed))
        }
    }
}

/// The notes on the move that allowed a tactic, on the move that had it, and on the move that spoilt it.
fn annotations(told @ (record, moment): &Told, side: Option<Color>) -> [Option<Annotation>; 3] {
    let is_told = moment.is_allowed_by(side) || moment.course == Some(Course::GameOver);
    let error = if is_told && moment.ply > 0 {
        let safe = moment.safe.and_then(|safe| safe.0.to_move(record.first_position()).ok());
        Some(Annotation::new(moment.ply - 1, record.account(side)).with_nag(MISTAKE).with_variation(safe))
    } else {
        None
    };
    let slip = moment.spoilt.as_ref().map(|spoilt| {
        let note = Annotation::new(spoilt.ply, "This spoils the combination.").with_nag(MISTAKE);
        let rest = record.line().steps().skip(spoilt.ply.saturating_sub(moment.ply)).map(|step| step.played);
        if spoilt.better_san.is_some() { note.with_variation(rest) } else { note }
    });
    [error, annotation(told), slip]
}

fn annotation((record, moment): &Told) -> Option<Annotation> {
    let point = record.point().first()?;
    let (name, sentence, moves) =
        (point.name(), &point.text, numbered_moves(record.line(), 0..record.moves.len()));
    let tactic = record.line().steps().map(|step| step.played);
    let note = |text: String| Annotation::new(moment.ply, text);
    Some(match record.course()? {
        Course::OtherMove => {
            note(format!("This does as well as {moves}. {name}. {sentence}")).with_variation(tactic)
        }
        Course::Spoilt => note(format!("{name}, begun: {moves}. {sentence}")),
        // The arrows belong to the board after the finding's move, which the game may not reach.
        Course::Played if point.ply == 0 => note(format!("{name}, found. {sentence}")).marking(point),
        Course::Played => note(format!("{name}, found: {moves}. {sentence}")),
        _ => note(format!("{name}, missed. {sentence}")).with_nag(MISTAKE).with_variation(tactic),
    })
}
