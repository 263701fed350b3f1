//! Annotated games, out as text, as JSON Lines or as PGN.

mod text;

pub use text::habits_table;

use shakmaty::Color;
use tactica::Line;
use tactica_record::{AnnotatedGame, AnnotatedMove};

use crate::coaching::moves_of;
use crate::pgn::Annotation;
use crate::write::pgn::write_game;
use crate::write::push_line;
use crate::write::tags::CHAPTER_NAME;
use crate::{OutputFormat, PgnGame, Place, Writer};

impl PgnGame<'_> {
    /// Gives the annotation of this game, which starts at `place`, its id, its time, its tags, and the side of the player
    /// under review.
    pub fn describe_annotated(&self, place: Place, reviewed: Option<Color>, annotated: &mut AnnotatedGame) {
        (annotated.id, annotated.source) = (place.to_string(), self.source());
        (annotated.time, annotated.side) = (self.time(), reviewed.map(Into::into));
    }
}

impl Writer {
    /// Appends the annotation of a `game`. In PGN that is the game itself with its own notes and ours, as one chapter of a
    /// study. A sheet has no place for it, and gets text.
    pub fn write_annotated_game(&self, annotated: &AnnotatedGame, game: &PgnGame, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Jsonl => push_line(annotated, out),
            OutputFormat::Pgn => write_pgn(annotated, game, out),
            _ => text::write(annotated, self, out),
        }
    }
}

/// The game with a score on each move, and a glyph, a comment and variations on each that needs them.
fn write_pgn(annotated: &AnnotatedGame, game: &PgnGame, out: &mut Vec<u8>) {
    let Some(line) = annotated.replay() else { return };
    let own_name = game.tag(CHAPTER_NAME).filter(|name| !name.trim().is_empty());
    let notes: Vec<_> = annotated.moves.iter().flat_map(|made| notes(made, &line)).collect();
    let side = annotated.side.map(Into::into);
    write_game(game, own_name.unwrap_or(&game.pairing()), side, &notes, Some(&annotated.summary), out);
}

fn notes(made: &AnnotatedMove, game: &Line) -> impl Iterator<Item = Annotation> + use<> {
    let note =
        made.summary.as_ref().map_or(Annotation::silent(made.ply), |text| Annotation::new(made.ply, text));
    let note = note.with_eval(made.eval.into()).with_variation(moves_of(made.better.as_deref()));
    let note = note.with_nag(made.glyph.map(|glyph| glyph.nag()));
    // A line is a variation from where the game leaves it. What goes on past the game's end is left to the comment.
    let lines = [(made.ply + 1, &made.refutation), (made.ply, &made.line)].map(|(start, line)| {
        let moves = moves_of(line.as_deref());
        let is_played =
            |&index: &usize| game.get(start + index).is_some_and(|step| step.played == moves[index]);
        let shared = (0..moves.len()).take_while(is_played).count();
        Annotation::silent(start + shared).with_variation(moves[shared..].iter().copied())
    });
    [note].into_iter().chain(lines)
}
